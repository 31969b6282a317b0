// A bad network, between a browser and the test's own server.
import { once } from "node:events";
import http from "node:http";

export class Proxy {
  /** What becomes of a message: "pass", "delay", "lose request", "lose reply" or "502". */
  fate = () => "pass";
  fates = new Map();

  static async start(t, server) {
    const proxy = new Proxy();
    const listener = http.createServer((request, response) => proxy.#carry(server, request, response));
    await once(listener.listen(0, "127.0.0.1"), "listening");
    proxy.url = `http://127.0.0.1:${listener.address().port}/`;
    t.after(() => {
      listener.close();
      listener.closeAllConnections();
    });
    return proxy;
  }

  /** The next message of that kind meets this fate, and the promise then resolves. */
  once(fate, matches) {
    return new Promise((resolve) => {
      this.fate = (message) => {
        if (!matches(message)) return "pass";
        this.fate = () => "pass";
        resolve();
        return fate;
      };
    });
  }

  /** What is lost gets no answer at all, and its connection stays open. */
  async #carry(server, request, response) {
    const body = Buffer.concat(await request.toArray().catch(() => []));
    const fate = body.length ? this.fate(JSON.parse(body)) : "pass";
    this.fates.set(fate, (this.fates.get(fate) ?? 0) + 1);
    if (fate === "lose request") return;
    if (fate === "502")
      return response.writeHead(502, { "Content-Type": "text/html" }).end("<h1>Bad Gateway</h1>");
    const options = { method: request.method, headers: request.headers, agent: false };
    const onward = http.request(new URL(request.url.slice(1), server.url), options, (reply) => {
      const pass = () => reply.pipe(response.writeHead(reply.statusCode, reply.headers));
      reply.on("error", () => response.destroy());
      if (fate === "lose reply") reply.resume();
      else setTimeout(pass, fate === "delay" ? Math.random() * 300 : 0);
    });
    onward.on("error", () => response.destroy()).end(body);
  }
}
