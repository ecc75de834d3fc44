import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import * as vite from "vite";
import { expect, exported, test } from "../e2e/support/app.mjs";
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
  test(`installed from ${name}, the package has types, and works as a script, in Vite and in Node`, async ({ page, app }) => {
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
    await page.goto(`${site.origin}/node_modules/zongheng/dist/manual/gallery.html`);
    await expect(app.find(".board")).toBeVisible();
    site.close();

    // On a server it does nothing.
    for (const file of ["zongheng", "zongheng/dist/zongheng.mjs"]) run(folder, "node", "--input-type=module", "--eval", `import "${file}"`);

    writeFileSync(join(folder, "main.js"), 'import "zongheng";');
    writeFileSync(join(folder, "index.html"), '<link rel="icon" href="data:,"><script type="module" src="main.js"></script><zongheng-board step="end"></zongheng-board>');
    const options = { root: folder, logLevel: "error", server: { host: "127.0.0.1", port: 0 } };
    await vite.build(options);
    const [built, developed] = [await serve({ folders: { "/": join(folder, "dist") } }), await (await vite.createServer(options)).listen()];
    for (const address of [built.origin, developed.resolvedUrls.local[0]]) {
      await page.goto(address);
      await expect(app.status).toContainText("Solved.");
      expect(await page.evaluate(async () => String((await Zongheng.count({ n: 8 })).total))).toBe("92");
      expect(String((await exported(page, { format: "gif", link: "method=siamese&n=3&to=1" })).subarray(0, 6))).toBe("GIF89a");
    }
    await page.goto("about:blank");
    await Promise.all([built.close(), developed.close()]);
    rmSync(folder, { recursive: true });
  });
}
