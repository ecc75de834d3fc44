// Serves the built files under a sub-path, and the test pages beside them, on loopback.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};
const FOLDERS = { "/lessons/app/": "dist", "/lessons/": "tests/e2e/pages" };
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

export async function serve(port = 0) {
  const server = createServer(async (request, response) => {
    const path = normalize(new URL(request.url, "http://host").pathname).replace(/\/$/, "/index.html");
    const [prefix, folder] = Object.entries(FOLDERS).find(([start]) => path.startsWith(start)) ?? ["", "dist"];
    try {
      const body = await readFile(join(folder, path.slice(prefix.length)));
      const policy = path === "/lessons/app/index.html" ? { "Content-Security-Policy": POLICY } : {};
      response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream", ...policy });
      response.end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(port, "127.0.0.1", resolve));
  return { origin: `http://127.0.0.1:${server.address().port}`, close: () => server.close().closeAllConnections() };
}
