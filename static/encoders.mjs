// The entry point of the encoders, which pack painted frames into a GIF or a deck. They are bundled
// apart from the app, and loaded only when they are needed.

import { pptx, servePacking } from "./encoders.deck.mjs";
import { gif } from "./encoders.gif.mjs";

export { gif, pptx };

// The same bundle also runs as the worker that packs a deck.
if ("importScripts" in globalThis) servePacking();
