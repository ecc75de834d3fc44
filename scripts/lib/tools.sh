# shellcheck shell=bash
# Finds or installs the tools that the scripts need. Sourced from the top of the checkout.
# Tools go in a cache outside the checkout, so that a fresh clone finds them again.

tools=${ZONGHENG_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/zongheng}
mkdir -p "$tools/bin"
export PATH="$tools/bin:$PATH"

trunk_version=0.21.14
mdbook_version=0.5.2
geckodriver_version=0.37.1
cargo_fuzz_version=0.13.2
cargo_bundle_licenses_version=5.0.0

say() { printf '==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null 2>&1; }

# give_up WHAT COMMAND: stops, naming the command that will install WHAT.
give_up() {
  printf 'Could not install %s. Run this, then try again:\n    %s\n' "$1" "$2" >&2
  exit 1
}

# system_command BREW_ARGUMENTS LINUX_PACKAGES: the install command of this system's package manager.
system_command() {
  if [ "$(uname)" = Darwin ]; then
    echo "brew install $1"
  elif has dnf; then
    echo "sudo dnf install ${2/chromium-driver/chromedriver}"
  elif has pacman; then
    echo "sudo pacman -S ${2/ chromium-driver/}"
  else
    echo "sudo apt-get install $2"
  fi
}

can_use_apt() { has apt-get && [ "$(id -u)" = 0 ]; }

from_apt() {
  can_use_apt || return 1
  say "Installing $* with apt-get"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

# from_conda PACKAGE PROGRAM
from_conda() {
  has micromamba || return 1
  say "Installing $1 from conda-forge into $tools"
  rm -rf "$tools/conda/$2"
  micromamba create -y -q -p "$tools/conda/$2" -c conda-forge "$1" >/dev/null &&
    ln -sf "$tools/conda/$2/bin/$2" "$tools/bin/$2"
}

# from_cargo CRATE VERSION [OPTION...]
from_cargo() {
  say "Compiling $1 $2 into $tools (several minutes, once)"
  # Light optimisation halves the wait. A mirror may lack a locked version, hence the second try.
  local install=(env CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=off
    CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16
    cargo install --quiet --force --root "$tools" "$1" --version "$2" "${@:3}")
  "${install[@]}" --locked || { say "Trying again with newer dependencies" && "${install[@]}"; }
}

need_rust_and_node() {
  has cargo || give_up Rust "curl --proto '=https' -sSf https://sh.rustup.rs | sh"
  has npm || give_up "Node.js 20 or later" "$(system_command node 'nodejs npm')"
}

need_wasm_target() {
  [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ] && return
  say "Adding Rust's wasm32-unknown-unknown target"
  rustup target add wasm32-unknown-unknown ||
    give_up "the WebAssembly target" "rustup target add wasm32-unknown-unknown"
}

need_trunk() {
  has trunk && [ "$(trunk --version)" = "trunk $trunk_version" ] && return
  from_conda "trunk=$trunk_version" trunk || from_cargo trunk "$trunk_version" ||
    give_up Trunk "cargo install --locked trunk --version $trunk_version"
  hash -r
}

# download_wasm_bindgen VERSION: its makers' own build.
download_wasm_bindgen() {
  local target
  case "$(uname -sm)" in
    "Linux x86_64") target=x86_64-unknown-linux-musl ;;
    "Linux aarch64") target=aarch64-unknown-linux-gnu ;;
    "Darwin x86_64") target=x86_64-apple-darwin ;;
    "Darwin arm64") target=aarch64-apple-darwin ;;
    *) return 1 ;;
  esac
  say "Downloading wasm-bindgen $1 into $tools"
  local name=wasm-bindgen-$1-$target
  curl --fail --silent --show-error --location --connect-timeout 10 --max-time 300 --output "$tools/$name.tar.gz" \
    "https://github.com/wasm-bindgen/wasm-bindgen/releases/download/$1/$name.tar.gz" &&
    tar -xzf "$tools/$name.tar.gz" -C "$tools/bin" --strip-components 1 "$name/wasm-bindgen" "$name/wasm-bindgen-test-runner" &&
    rm "$tools/$name.tar.gz" && "$tools/bin/wasm-bindgen" --version >/dev/null
}

need_wasm_bindgen() {
  # The program must be the very version of the crate.
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  has wasm-bindgen && [ "$(wasm-bindgen --version | cut -d' ' -f2)" = "$version" ] && return
  download_wasm_bindgen "$version" || from_cargo wasm-bindgen-cli "$version" ||
    give_up wasm-bindgen "cargo install wasm-bindgen-cli --version $version"
  hash -r
}

need_cargo_bundle_licenses() {
  has cargo-bundle-licenses || from_cargo cargo-bundle-licenses "$cargo_bundle_licenses_version" ||
    give_up cargo-bundle-licenses "cargo install cargo-bundle-licenses"
}

need_mdbook() {
  has mdbook && [ "$(mdbook --version)" = "mdbook v$mdbook_version" ] && return
  # The manual needs neither mdBook's server nor its file watcher, which are slow to compile.
  from_conda "mdbook=$mdbook_version" mdbook || from_cargo mdbook "$mdbook_version" --no-default-features --features search ||
    give_up mdBook "cargo install --locked mdbook --version $mdbook_version"
  hash -r
}

need_build_tools() {
  need_rust_and_node
  need_wasm_target
  need_trunk
  need_wasm_bindgen
  need_cargo_bundle_licenses
  need_mdbook
  # When npm itself runs the build, it has just installed the packages.
  if [ "${npm_lifecycle_event:-}" != prepare ] || [ ! -d node_modules/esbuild ]; then
    need_node_packages
  fi
  # Trunk runs offline so that it uses these tools, which makes cargo offline too.
  cargo fetch --locked --quiet
}

# Modules that use externref trap in Safari 15 to 16.3. The standard library still lists the feature,
# so this works only in the release profile, which strips that list before wasm-bindgen reads it.
without_externref() {
  export RUSTFLAGS="${RUSTFLAGS:-} -C target-feature=-reference-types"
}

need_cargo_fuzz() {
  has cargo-fuzz || from_cargo cargo-fuzz "$cargo_fuzz_version" || give_up cargo-fuzz "cargo install cargo-fuzz"
}

need_node_packages() {
  cmp -s package-lock.json node_modules/.installed-lock && return
  say "Installing the npm packages for building and testing into node_modules"
  npm ci --ignore-scripts --no-audit --no-fund --loglevel=error || give_up "the npm packages" "npm ci"
  cp package-lock.json node_modules/.installed-lock
}

need_rust_linters() {
  cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1 && return
  say "Adding clippy and rustfmt"
  rustup component add clippy rustfmt || give_up "clippy and rustfmt" "rustup component add clippy rustfmt"
}

# Debian's package, unpacked into the cache: this needs no root.
unpack_shellcheck() {
  has apt-get || return 1
  say "Unpacking the system's shellcheck package into $tools"
  mkdir -p "$tools/deb" &&
    (cd "$tools/deb" && apt-get download -qq shellcheck && dpkg -x shellcheck_*.deb .) &&
    ln -sf "$tools/deb/usr/bin/shellcheck" "$tools/bin/shellcheck"
}

need_shellcheck() {
  has shellcheck && return
  from_conda shellcheck shellcheck || from_apt shellcheck || unpack_shellcheck ||
    { has brew && say "Installing shellcheck with Homebrew" && brew install shellcheck; } ||
    give_up shellcheck "$(system_command shellcheck shellcheck)"
}

need_actionlint() {
  has actionlint || from_conda actionlint actionlint ||
    { has brew && say "Installing actionlint with Homebrew" && brew install actionlint; }
}

# Sets CHROME and CHROMEDRIVER, unless the user has.
find_browser() {
  local name
  for name in chrome-for-testing chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    CHROME=${CHROME:-$(command -v "$name" || true)}
  done
  CHROMEDRIVER=${CHROMEDRIVER:-$(command -v chromedriver || true)}
  export CHROME CHROMEDRIVER
  [ -n "$CHROME" ] && [ -n "$CHROMEDRIVER" ]
}

# download_for_testing PRODUCT NAME: Google's builds for testing need no root.
download_for_testing() {
  say "Downloading $1 into $tools"
  local program
  program=$(npx --yes @puppeteer/browsers@2 install "$1@stable" --path "$tools/browser" --format '{{path}}') || return 1
  # A wrapper, because Chrome on macOS does not start through a symbolic link.
  printf '#!/bin/sh\nexec "%s" "$@"\n' "$program" >"$tools/bin/$2"
  chmod +x "$tools/bin/$2"
}

need_browser() {
  find_browser && return
  unset CHROME CHROMEDRIVER
  from_apt chromium chromium-driver fonts-liberation fonts-noto-cjk ||
    { download_for_testing chrome chrome-for-testing && download_for_testing chromedriver chromedriver; } || true
  find_browser ||
    give_up "Chromium and its driver" "$(system_command '--cask google-chrome chromedriver' 'chromium chromium-driver')"
}

# The browsers that were asked for and could not be had.
untested=

# do_without BROWSER COMMAND: where it should have installed, as in CI, its lack is a failure.
do_without() {
  can_use_apt && give_up "$1" "$2"
  say "$1 is missing and cannot be installed from here, so its tests are skipped. To run them: $2"
  untested="$untested $1"
}

# Sets FIREFOX, unless the user has.
find_firefox() {
  local name
  for name in firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox; do
    FIREFOX=${FIREFOX:-$(command -v "$name" || true)}
  done
  [ -n "$FIREFOX" ]
}

need_firefox() {
  if ! { find_firefox || { from_apt firefox-esr && find_firefox; }; }; then
    do_without Firefox "$(system_command '--cask firefox' firefox-esr)"
  elif has geckodriver || from_conda geckodriver geckodriver || from_cargo geckodriver "$geckodriver_version"; then
    GECKODRIVER=$(command -v geckodriver)
    export FIREFOX GECKODRIVER
  else
    do_without Firefox "cargo install geckodriver"
  fi
}

need_webkit() {
  if { has WebKitWebDriver && has xvfb-run && has xauth; } || from_apt webkit2gtk-driver xvfb xauth; then
    WEBKITDRIVER=$(command -v WebKitWebDriver)
    export WEBKITDRIVER
  else
    do_without WebKit "sudo apt-get install webkit2gtk-driver xvfb xauth (on Debian or Ubuntu)"
  fi
}

# WebKit has no headless mode.
with_display() {
  if [ -n "${WEBKITDRIVER:-}" ]; then
    GDK_BACKEND=x11 xvfb-run --auto-servernum --auth-file="$tools/xauthority" --server-args='-screen 0 1280x900x24' "$@"
  else
    "$@"
  fi
}
