import { defineConfig } from "@playwright/test";

export default defineConfig({
  projects: [
    { name: "app", testDir: "tests/e2e" },
    { name: "browsers", testDir: "tests/browsers", fullyParallel: false },
    // Packing builds dist/ anew, so it waits until nothing else reads that.
    { name: "package", testDir: "tests/package", dependencies: ["app", "browsers"], fullyParallel: false, timeout: 1_200_000 },
  ],
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  workers: 2,
  reporter: "dot",
  timeout: 90_000,
  expect: { timeout: 10_000 },
  use: {
    actionTimeout: 15_000,
    locale: "en-GB",
    // It would answer in place of a test's own routes. offline.spec.mjs lets it run.
    serviceWorkers: "block",
    viewport: { width: 1280, height: 720 },
    launchOptions: { executablePath: process.env.CHROME },
  },
});
