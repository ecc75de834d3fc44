// Playwright drives only its own builds of Firefox and WebKit. WebDriver drives the ones that people have.

import { Builder } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import remote from "selenium-webdriver/remote/index.js";

/** scripts/lib/tools.sh sets each `program` that it has found. */
export const BROWSERS = {
  Firefox: {
    program: process.env.GECKODRIVER,
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"], binary: process.env.FIREFOX } },
  },
  WebKit: { program: process.env.WEBKITDRIVER, capabilities: { browserName: "MiniBrowser" } },
};

/** Runs `use` with a session of the browser, and leaves nothing running. */
export async function withBrowser({ program, capabilities }, use) {
  const port = await findFreePort("127.0.0.1");
  const service = new remote.DriverService(program, { port, args: [`--port=${port}`], hostname: "127.0.0.1" });
  try {
    const server = await service.start();
    const driver = await new Builder().disableEnvironmentOverrides().usingServer(server).withCapabilities(capabilities).build();
    try {
      await driver.manage().window().setRect({ width: 1280, height: 800 });
      await use(driver);
    } finally {
      await driver.quit();
    }
  } finally {
    await service.kill();
  }
}
