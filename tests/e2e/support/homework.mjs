// A small activity, and the moves that do it.

import { deflateSync } from "node:zlib";

export const TASK = "topic=magic&board=3:8g,1g,6g,3g,5g,7g,4g&numbers=1-9";
export const WORDS = '<img src=x onerror="throw 1"> & 和是多少？';
export const ACTIVITY = { zongheng: "activity", v: 1, title: "<Week> & 3", pages: [{ link: TASK }, { text: WORDS, question: { answer: "1/2" } }] };

/** Returns a value as the keys `activity` and `hand-in` hold it. */
export const packed = (value) => `1${deflateSync(JSON.stringify(value)).toString("base64url")}`;

export async function finishTask(app) {
  await app.cell(3, 2).click();
  await app.button("9").click();
  await app.cell(3, 3).click();
  await app.button("2").click();
}

export async function answer(app, text) {
  await app.find(".page-panel input").fill(text);
  await app.button("Check").click();
}

/** Dispatches a paste with these clipboard types on an element. */
export const paste = (locator, types) =>
  locator.evaluate((element, all) => {
    const clipboardData = new DataTransfer();
    for (const [type, text] of Object.entries(all)) clipboardData.setData(type, text);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true, composed: true }));
  }, types);
