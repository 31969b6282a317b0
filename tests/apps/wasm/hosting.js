// A plain file server on loopback: under a sub-path, with no header but a type for what it knows.
import { once } from "node:events";
import fs from "node:fs/promises";
import http from "node:http";
import path from "node:path";
import { HERE } from "../server/support.js";

export const BUILD = process.env.BUILD ?? path.join(HERE, "../../../build");
const ROOT = "/some/where/";
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

export class Host {
  /** By a file's name, a function that alters it. */
  changes = {};

  static async start(t) {
    const host = new Host();
    host.server = http
      .createServer((request, response) => host.#respond(request, response))
      .listen(0, "127.0.0.1");
    await once(host.server, "listening");
    host.url = `http://127.0.0.1:${host.server.address().port}${ROOT}`;
    t?.after(() => host.stop());
    return host;
  }

  async #respond(request, response) {
    const wanted = new URL(request.url, this.url).pathname.replace(/\/$/, "/index.html");
    const name = wanted.startsWith(ROOT) && request.method === "GET" ? wanted.slice(ROOT.length) : "";
    const contents = await fs.readFile(path.join(BUILD, "site", name)).catch(() => undefined);
    response.writeHead(contents ? 200 : 404, {
      "Content-Type": TYPES[path.extname(name)] ?? "application/octet-stream",
    });
    response.end(this.changes[name]?.(String(contents)) ?? contents);
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }
}
