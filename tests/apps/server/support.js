// A server of the test's own, on loopback, and clients for it.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const HERE = fileURLToPath(new URL(".", import.meta.url));
const PROGRAM = process.env.ICEWRIGHT ?? path.join(HERE, "../../../build/icewright");
export const STARTERS = { corp: { built_in: "corp-starter" }, runner: { built_in: "runner-starter" } };
export const OPPONENT = { corp: "runner", runner: "corp" };

const SCRATCH = fs.mkdtempSync(path.join(os.tmpdir(), "icewright-"));
process.on("exit", () => fs.rmSync(SCRATCH, { recursive: true, force: true }));

export function scratch() {
  return fs.mkdtempSync(path.join(SCRATCH, "folder-"));
}

export function icewright(...words) {
  return spawnSync(PROGRAM, words, { encoding: "utf8", timeout: 60000 });
}

export function runSql(file, sql) {
  const script = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(sys.argv[2])";
  execFileSync("python3", ["-c", script, file, sql]);
}

const serversOf = new WeakMap();

export class Server {
  port = 0;
  agent = new http.Agent({ keepAlive: true });

  /** It is stopped after the test, and must then exit cleanly, which under the sanitizers means no leak. */
  static async start(t, options = ["--pace", "0"], data = scratch()) {
    const server = Object.assign(new Server(), { options, data });
    // In one hook, since one that fails ends the rest, and a server left running would hang the test.
    if (!serversOf.has(t)) {
      serversOf.set(t, []);
      t.after(() => Promise.all(serversOf.get(t).map((each) => each.stop())));
    }
    serversOf.get(t).push(server);
    await server.launch();
    return server;
  }

  async launch() {
    this.process = spawn(PROGRAM, [
      "serve",
      "--port",
      String(this.port),
      "--data",
      this.data,
      ...this.options,
    ]);
    this.errors = "";
    this.process.stderr.on("data", (text) => (this.errors += text));
    this.exited = once(this.process, "close");
    this.url = String((await Promise.race([once(this.process.stdout, "data"), this.exited]))[0]).trim();
    assert.match(this.url, /^http:\/\/127\.0\.0\.1:\d+\/$/, this.errors);
    this.port = Number(new URL(this.url).port);
  }

  async stop() {
    this.process.kill("SIGTERM");
    assert.equal((await this.exited)[0], 0, this.errors);
    this.agent.destroy();
  }

  async crashAndRestart() {
    this.process.kill("SIGKILL");
    await this.exited;
    this.agent.destroy();
    await this.launch();
  }

  /** Runs some SQL on the saved games, between two runs of the server. */
  async editStore(sql) {
    await this.stop();
    runSql(path.join(this.data, "games.sqlite"), sql);
    await this.launch();
  }

  request(method, route, body, headers = {}) {
    return new Promise((resolve, reject) => {
      const options = {
        method,
        agent: this.agent,
        headers: { "Content-Type": "application/json", ...headers },
      };
      const request = http.request(this.url + route, options, async (response) => {
        const text = await response.toArray().then((parts) => Buffer.concat(parts).toString(), reject);
        resolve({
          status: response.statusCode,
          headers: response.headers,
          text,
          reused: request.reusedSocket,
        });
      });
      request.on("error", reject).end(body);
    });
  }

  /** The reply, whether or not it is a refusal. */
  async post(route, message, token) {
    const { text } = await this.request(
      "POST",
      `api/${route}`,
      JSON.stringify(message),
      token ? { Authorization: `Bearer ${token}` } : {},
    );
    return Object.defineProperty(JSON.parse(text), "bytes", { value: text });
  }

  async seat(token) {
    const seat = new Seat(this, token);
    await seat.look();
    return seat;
  }

  async create(game) {
    const reply = await this.post("lobby", { type: "create", ...game });
    assert.ok(reply.token, reply.message);
    return this.seat(reply.token);
  }

  againstComputer(side, opponent = "rules", more = {}) {
    return this.create({
      side,
      opponent,
      deck: STARTERS[side],
      opponent_deck: STARTERS[OPPONENT[side]],
      ...more,
    });
  }

  /** Both seats and a spectator. */
  async betweenPeople(game = {}) {
    const corp = await this.create({ side: "corp", opponent: "friend", deck: STARTERS.corp, ...game });
    const { invite, spectate } = corp.state.links;
    const runner = await this.seat(
      (await this.post("seat", { type: "join", deck: STARTERS.runner }, invite)).token,
    );
    await corp.look();
    return { corp, runner, spectator: await this.seat(spectate), invite };
  }
}

export class Seat {
  received = [];
  log = [];

  constructor(server, token) {
    Object.assign(this, { server, token });
  }

  /** Takes a state in, and gives back whatever came. */
  async send(message) {
    const reply = await this.server.post(
      "seat",
      { stamp: this.state?.stamp, log_from: this.log.length, ...message },
      this.token,
    );
    if (!reply.stamp) return reply;
    if (reply.stamp !== this.state?.stamp) this.received.push(reply.bytes);
    this.log = [...this.log.slice(0, reply.log.from), ...reply.log.lines];
    return (this.state = reply);
  }

  look(wait = false) {
    return this.send({ type: "look", wait });
  }

  get choices() {
    return this.state.view?.decision?.choices ?? [];
  }

  async untilAsked() {
    while (!this.choices.length && !this.state.result) assert.ok((await this.look(true)).stamp);
  }

  async choose(label) {
    await this.look();
    const choice = this.choices.findIndex((each) => label.test(each.label));
    assert.ok(choice >= 0, `${label} is not among: ${this.choices.map((each) => each.label)}`);
    assert.ok((await this.send({ type: "choose", choice })).stamp);
  }

  chooseAtRandom() {
    return this.send({ type: "choose", choice: Math.floor(Math.random() * this.choices.length) });
  }

  async playOn(moves = Infinity) {
    for (await this.untilAsked(); moves-- > 0 && !this.state.result; await this.untilAsked())
      assert.ok((await this.chooseAtRandom()).stamp);
  }
}

/** The part of a `create` message that starts from a position. In it, ' stands for ". */
export function position(given, cards = "") {
  const text = `${cards}\ntest 'here' { given { ${given} }\n expect runner.credits >= 0 }`.replaceAll(
    "'",
    '"',
  );
  return { test: "here", drafts: { files: [{ name: "here.card", text }] } };
}

export function assertRefused(reply, error) {
  assert.equal(reply.error, error, reply.bytes?.slice(0, 300));
  assert.ok(reply.message.length > 10);
}
