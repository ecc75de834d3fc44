import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "../e2e/support/app.mjs";
import { serve } from "../e2e/support/server.mjs";

// The build in npm's own clone reuses what has been compiled here.
const env = { ...process.env, CARGO_TARGET_DIR: process.env.CARGO_TARGET_DIR ?? resolve("target") };
const run = (cwd, program, ...words) => execFileSync(program, words, { cwd, env, stdio: "pipe" });

const SOURCES = {
  "the packed file": (folder) => {
    run(".", "npm", "pack", "--pack-destination", folder);
    return join(folder, readdirSync(folder).find((file) => file.endsWith(".tgz")));
  },
  "a git URL": () => `git+${pathToFileURL(resolve("."))}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, the package shows a board and has types`, async ({ page, app }) => {
    const folder = mkdtempSync(join(tmpdir(), "zongheng-user-"));
    writeFileSync(join(folder, "package.json"), "{}");
    run(folder, "npm", "install", "--no-audit", "--no-fund", source(folder));

    writeFileSync(join(folder, "use.ts"), 'import "zongheng";\nexport const ys: Int32Array = Zongheng.construct({ topic: "queens" }).ys;');
    run(folder, resolve("node_modules/.bin/tsc"), "--strict", "--noEmit", "--target", "es2022", "--module", "preserve", "use.ts");

    writeFileSync(
      join(folder, "index.html"),
      '<link rel="icon" href="data:,"><script src="node_modules/zongheng/dist/zongheng.js" defer></script><zongheng-board step="end"></zongheng-board>',
    );
    const site = await serve({ folders: { "/": folder } });
    await page.goto(site.origin);
    await expect(app.status).toContainText("Solved.");
    site.close();
    rmSync(folder, { recursive: true });
  });
}
