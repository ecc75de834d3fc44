// The encoders that pack painted frames into a GIF or a deck. They are bundled apart from the app,
// and loaded only when they are needed.

import { pptx, servePacking } from "./encoders.deck.mjs";
import { gif } from "./encoders.gif.mjs";

export { gif, pptx };

// The same code is the worker that packs a deck.
if ("importScripts" in globalThis) servePacking();
