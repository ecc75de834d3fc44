// Helpers for tests that put the app in a page of their own, or look at it before its module arrives.

export const SCRIPT = '<script src="app/zongheng.js" defer></script>';

export async function host(page, html) {
  await page.route("**/pasted.html", (route) => route.fulfill({ contentType: "text/html", body: `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">${html}` }));
  await page.goto("pasted.html");
}

/** Holds the module back, and returns the function that lets it through. */
export async function holdModule(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/zongheng\.wasm/, (route) => released.then(() => route.continue()));
  return release;
}
