import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

/** @typedef {(response: import("node:http").ServerResponse, file: Buffer) => unknown} Answer */

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * Serves a folder on loopback like the least helpful of hosts: `/play` gets the page of `/play/`
 * with no redirect. Unlike a browser's offline switch, `stop` also cuts off service workers.
 * It reads `//play/` as `/play/`, as many hosts do.
 * @param {string} folder
 */
export async function startStaticHost(folder) {
  /** Answers in place of the plain one, by the file's name. @type {Map<string, Answer>} */
  const faults = new Map();
  const types = { ...TYPES };
  /** The bytes sent for each path. @type {Map<string, number>} */
  const sent = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(`http://127.0.0.1${request.url}`);
    try {
      const file = join(folder, decodeURI(pathname), extname(pathname) ? "" : "index.html");
      const bytes = await readFile(file);
      const fault = faults.get(basename(file));
      if (fault) return await fault(response, bytes);
      const body = await promisify(gzip)(bytes);
      sent.set(pathname, body.length);
      response
        .writeHead(200, { "Content-Type": types[extname(file)], "Content-Encoding": "gzip" })
        .end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    origin: `http://127.0.0.1:${port}`,
    sent,
    faults,
    types,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
