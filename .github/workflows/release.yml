name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      # The tests end by building dist/, so the files that are published are the ones that passed.
      - run: scripts/test
      - run: zip -r ../zongheng-site.zip ./*
        working-directory: dist
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes dist/zongheng.html zongheng-site.zip
        env:
          GH_TOKEN: ${{ github.token }}
