// Runs Orca and Chromium on the desktop that scripts/screen-reader has set up, presses real keys,
// and collects what Orca says.

import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";

/** How long Orca may take to say what is expected. */
const PATIENCE_MILLIS = 20_000;
/** How long Orca must be silent before it is taken to have finished speaking. */
const SILENCE_MILLIS = 1_200;

/** Sends the speech to a null device, since the speech server hangs where there is no sound card. */
function silenceAudio() {
  const folder = join(process.env.XDG_CONFIG_HOME, "speech-dispatcher");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "speechd.conf"), 'AudioOutputMethod "libao"\nAddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\n');
  writeFileSync(join(process.env.HOME, ".libao"), "default_driver=null\n");
}

/** A Listener is a user of Orca, with one browser window. */
export class Listener {
  #programs = [];
  /** What Orca has said since the latest key or page. */
  #said = [];
  #browser;
  page;

  async start() {
    silenceAudio();
    this.#run("openbox");
    this.#run("speech-dispatcher", "--run-single", "--timeout", "0");
    await sleep(SILENCE_MILLIS);
    // Orca writes its log a line at a time only to a terminal, which `script` gives it.
    const orca = this.#run("script", "--quiet", "--flush", "--command", "exec orca --debug-file=/dev/tty", "/dev/null");
    createInterface({ input: orca.stdout }).on("line", (line) => {
      // Speech that has a line break in it is kept up to that break.
      const speech = /SPEECH OUTPUT: '(.*?)(?:' ?(?:voice=|\{)|'?$)/.exec(line)?.[1].trim();
      if (speech) this.#said.push(speech);
    });
    await this.hears(/Screen reader on/);
    this.#browser = await chromium.launch({
      executablePath: process.env.CHROME,
      headless: false,
      args: ["--force-renderer-accessibility"],
      env: { ...process.env, ACCESSIBILITY_ENABLED: "1" },
    });
  }

  #run(program, ...parameters) {
    const child = spawn(program, parameters, { stdio: ["pipe", "pipe", "ignore"] });
    this.#programs.push(child);
    return child;
  }

  async stop() {
    await this.#browser?.close();
    for (const program of this.#programs.reverse()) program.kill();
  }

  /** Opens an address in a new window with empty storage, and lets Orca finish reading it. */
  async open(address) {
    await this.page?.context().close();
    this.page = await this.#browser.newPage({ locale: "en-GB", serviceWorkers: "block", viewport: { width: 1280, height: 720 } });
    this.#said = [];
    await this.page.goto(address);
    await this.page.locator(".app[style]").waitFor();
    // A new window starts with the focus in its address bar.
    await this.page.bringToFront();
    await this.#silence();
    console.log(`    ${address}: ${this.#said.join(" | ")}`);
  }

  /** Presses keys, by their names in X. Playwright's own keys would not pass through Orca. */
  async press(...keys) {
    for (const key of keys) {
      this.#said = [];
      execFileSync("xdotool", ["key", key]);
      await this.#silence();
      console.log(`    ${key}: ${this.#said.join(" | ")}`);
    }
  }

  /** Presses a key until Orca says something that matches, and fails if that takes too many presses. */
  async pressUntil(key, pattern, most) {
    for (let presses = 0; presses < most; presses++) {
      await this.press(key);
      if (pattern.test(this.#said.join(" "))) return;
    }
    throw new Error(`Orca did not say ${pattern} within ${most} presses of ${key}.`);
  }

  /** Fails unless Orca has said something that matches each pattern since the latest key or page. */
  async hears(...patterns) {
    const deadline = Date.now() + PATIENCE_MILLIS;
    for (const pattern of patterns) {
      while (!pattern.test(this.#said.join(" "))) {
        if (Date.now() > deadline) throw new Error(`Orca did not say ${pattern}. It said: ${this.#said.join(" | ")}`);
        await sleep(100);
      }
    }
  }

  async #silence() {
    let count;
    do {
      count = this.#said.length;
      await sleep(SILENCE_MILLIS);
    } while (this.#said.length > count);
  }
}
