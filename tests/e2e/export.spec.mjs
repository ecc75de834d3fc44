// Saved files, from the Share dialog and from `Zongheng.export`.

import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "./support/app.mjs";

async function openSaving(app, link) {
  await app.open(link);
  await app.button("Share").click();
  await app.button("Save").click();
}

const exported = (page, options) =>
  page.evaluate(
    (options) => Zongheng.export(options).then(async (blob) => ({ type: blob.type, text: await blob.text() }), ({ code, message }) => ({ code, message })),
    options,
  );

test("the script API gives the file that the dialog saves, named for its step", async ({ app, page }, info) => {
  await openSaving(app, "method=lux&n=6&step=6");
  const { link } = await app.state();
  for (const [format, extension, type] of [["svg", "svg", "image/svg+xml"], ["csv", "csv", "text/csv"], ["latex", "tex", "application/x-tex"]]) {
    if (format !== "svg") await page.getByLabel("Format").selectOption(format);
    const path = await app.download(format === "svg" ? "Save as SVG" : "Save the text below", info);
    expect(basename(path)).toBe(`magic-6-lux-step-6.${extension}`);
    expect(await exported(page, { format, link })).toEqual({ type, text: readFileSync(path, "utf8") });
  }
});

for (const link of ["method=double&n=8&step=5", "method=lux&n=18&step=60", "method=mirror&n=38&step=30", "method=siamese&beside=yang-hui&n=5&step=6&heat=1"]) {
  test(`${link}: the PNG looks like the SVG`, async ({ app, page }) => {
    await app.open();
    const { width, differing, inked } = await page.evaluate(async (link) => {
      const png = await createImageBitmap(await Zongheng.export({ format: "png", link }));
      const svg = new Image();
      svg.src = `data:image/svg+xml,${encodeURIComponent(await (await Zongheng.export({ format: "svg", link })).text())}`;
      await svg.decode();
      const [one, other] = [png, svg].map((image) => {
        const context = new OffscreenCanvas(png.width, png.height).getContext("2d");
        context.drawImage(image, 0, 0, png.width, png.height);
        return context.getImageData(0, 0, png.width, png.height).data;
      });
      const share = (holds) => one.filter(holds).length / one.length;
      return { width: png.width, differing: share((byte, place) => Math.abs(byte - other[place]) > 100), inked: share((byte) => byte < 128) };
    }, link);
    expect(width).toBe(2560);
    expect(inked).toBeGreaterThan(0.005);
    // Edges fall on slightly different pixels.
    expect(differing).toBeLessThan(inked / 4);
  });
}

test("both of two methods are previewed and saved, each under its name", async ({ app }, info) => {
  await openSaving(app, "method=siamese&beside=yang-hui&n=3&step=end");
  await expect(app.find(".preview .piece")).toHaveCount(18);
  const svg = readFileSync(await app.download("Save as SVG", info), "utf8");
  expect(svg.match(/class="piece /g)).toHaveLength(18);
  for (const name of await app.find(".pair h2").allTextContents()) expect(svg).toContain(`>${name}</text>`);
});

for (const [link, reason] of [["topic=magic&lesson=huge", "A huge board cannot be saved here"], ["topic=queens&lesson=count&n=5", "The count is not a board"]]) {
  test(`${link} is not offered as a file, and says why`, async ({ app, page }) => {
    await openSaving(app, link);
    await expect(app.find(".share")).toContainText(reason);
    await expect(app.find(".share").getByRole("button", { name: /^Save ./ })).toHaveText(["Save the whole app, for offline use"]);
    expect(await exported(page, { format: "png", link })).toEqual({ code: "not-exportable", message: expect.stringContaining(reason) });
  });
}

test("a failure to save is reported until a save works", async ({ app, page }, info) => {
  await openSaving(app, "method=siamese&n=3");
  // What a browser does when it is short of memory.
  await page.evaluate(() => void (HTMLCanvasElement.prototype.toBlob = (report) => report(null)));
  await app.button("Save as PNG").click();
  await expect(app.find(".share .error")).toContainText("That could not be saved");
  await app.download("Save as SVG", info);
  await expect(app.find(".share .error")).toBeEmpty();
  expect(await exported(page, { format: "png", link: "n=4" })).toMatchObject({ code: "out-of-memory" });
});

test("a bad request is refused with a code, in the caller's language", async ({ app, page }) => {
  await app.open();
  for (const [options, code] of [
    [undefined, "bad-value"],
    [{ format: "bmp", link: "n=4" }, "bad-value"],
    [{ format: "svg" }, "bad-value"],
    [{ format: "svg", link: { n: 4 } }, "bad-value"],
    [{ format: "svg", link: "method=nonesuch" }, "unknown-method"],
    [{ format: "csv", link: "method=lux&n=5" }, "wrong-size"],
    [{ format: "csv", link: "topic=magic&board=nonsense" }, "bad-link"],
  ]) {
    expect(await exported(page, options), JSON.stringify(options)).toMatchObject({ code });
  }
  expect((await exported(page, { format: "svg", link: "lesson=huge", lang: "zh-Hant" })).message).toContain("超大棋盤");
});

test("the built files carry the licence notices of the code in them", async ({ app, page }, info) => {
  const notices = readFileSync("dist/zongheng-licenses.txt", "utf8");
  for (const library of ["yew", "wasm-bindgen", "qrcodegen", "miniz_oxide", "pptxgenjs", "jszip", "pako", "gifenc", "fflate"]) {
    expect(notices).toMatch(new RegExp(`^${library} \\d`, "m"));
  }
  for (const holder of ["The Zongheng authors", "The Rust Project", "Project Nayuki", "Brent Ely"]) expect(notices).toContain(holder);
  expect(notices).not.toMatch(/NOT FOUND|^(playwright|proptest) /m);
  for (const script of ["zongheng", "zongheng-wasm", "zongheng-encoders"].flatMap((name) => [`${name}.js`, `${name}.mjs`])) {
    expect(readFileSync(`dist/${script}`).toString("utf8", 0, 200)).toMatch(/^\/\*!.*zongheng-licenses\.txt/);
  }

  // The single file has them too, and passes them on to the copy that it saves of itself.
  await page.goto(`${pathToFileURL(resolve("dist/zongheng.html"))}#topic=queens`);
  await app.button("Share").click();
  await app.button("Save").click();
  await page.goto(String(pathToFileURL(await app.download("Save the whole app, for offline use", info))));
  expect(await page.locator("#licenses").textContent()).toBe(notices);
});
