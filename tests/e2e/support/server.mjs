// Serves the built files under a sub-path, and the test pages beside them, on loopback.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};
const FOLDERS = { "/lessons/app/": "dist", "/lessons/": "tests/e2e/pages", "/dist/": "dist", "/examples/": "examples" };
const POLICY = "default-src 'self'; img-src 'self' data:; script-src 'self' 'wasm-unsafe-eval'";

/** `headers` gives a path any further headers, or another type. `onSend` hears the path and the bytes of each file that is sent. */
export async function serve({ folders = FOLDERS, headers = () => ({}), gzips = false, onSend = () => {} } = {}) {
  // Compressed once, so that a benchmark does not time the server.
  const gzipped = new Map();
  const server = createServer(async (request, response) => {
    const path = normalize(new URL(request.url, "http://host").pathname).replace(/\/$/, "/index.html");
    const [prefix, folder] = Object.entries(folders).find(([start]) => path.startsWith(start)) ?? ["", "dist"];
    try {
      const body = await readFile(join(folder, path.slice(prefix.length)));
      const policy = path === "/lessons/app/index.html" ? { "Content-Security-Policy": POLICY } : {};
      if (gzips) {
        // Such a host also answers a browser that asks whether its copy is still good.
        response.setHeader("ETag", `"${body.length}"`);
        if (request.headers["if-none-match"] === `"${body.length}"`) return response.writeHead(304, headers(path)).end();
        if (!gzipped.has(path)) gzipped.set(path, gzipSync(body));
        response.setHeader("Content-Encoding", "gzip");
      }
      response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream", ...policy, ...headers(path) });
      onSend(path, (gzipped.get(path) ?? body).length);
      response.end(gzipped.get(path) ?? body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return { origin: `http://127.0.0.1:${server.address().port}`, close: () => server.close().closeAllConnections() };
}
