// Running one command, with Node.js as its system.
import { WASIProcExit } from "@bjorn3/browser_wasi_shim";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { homedir } from "node:os";
import { fileURLToPath } from "node:url";
import { workerData } from "node:worker_threads";
import { Module } from "../common/module.js";
import { attempt, Disk, seek } from "./disk.js";
import { paths } from "./paths.js";
import { Signals } from "./signals.js";
import { Input, Output } from "./streams.js";

const SIGPIPE = 13;
const ENDED_BY_SIGNAL = 128;

const signals = new Signals(workerData.signals);
const words = ["icewright", ...workerData.words.map(paths.typed)];
const environment = Object.entries({ ...process.env, HOME: paths.whole(homedir()) }).map((pair) =>
  pair.join("="),
);
const unheard = () => signals.isCaught(SIGPIPE) || process.exit(ENDED_BY_SIGNAL + SIGPIPE);
const input = new Input(0);
const module = new Module(words, environment, [
  input,
  new Output(1, unheard),
  new Output(2, unheard),
  new Disk(),
]);

/** @param {number} at @param {number} [count] */
function pathAt(at, count) {
  return paths.native(module.text(at, count));
}

function raiseSignal() {
  const number = signals.take();
  if (number) module.exports.raise(number);
}

/** In a process of its own, since the program cannot wait for a promise. @param {string} job */
function render(job) {
  const script = fileURLToPath(new URL("draw.mjs", import.meta.url));
  const { status, stdout } = spawnSync(process.execPath, [script], { input: job, maxBuffer: Infinity });
  return status === 0 ? stdout.toString() : JSON.stringify({ error: "the cards could not be drawn" });
}

/** @type {Record<string, (...values: number[]) => unknown>} */
const HOST = {
  render: (job) => module.give(render(module.text(job))),
  real_path(path) {
    const [, real] = seek(() => fs.realpathSync.native(pathAt(path)));
    return real ? module.give(paths.whole(real)) : 0;
  },
  permissions: (path) => seek(() => fs.statSync(pathAt(path)).mode & 0o7777)[1] ?? -1,
  permit: (path, permissions) => (attempt(() => fs.chmodSync(pathAt(path), permissions)) ? -1 : 0),
  access: (path, mode) => attempt(() => fs.accessSync(pathAt(path), mode)),
  has_input: () => input.ahead.length > 0,
  process_id: () => process.pid,
  catch_signal: (number, caught) => signals.setCaught(number, !!caught),
  sleep(seconds) {
    signals.sleep(seconds);
    raiseSignal();
  },
};

/** The library counts a word's letters for its bytes, and renames in two steps. @type {typeof HOST} */
const WASI = {
  args_sizes_get(count, size) {
    module.view.setUint32(count, words.length, true);
    module.view.setUint32(size, Buffer.byteLength(words.join(" ")) + 1, true);
    return 0;
  },
  path_rename: (...[, from, fromLength, , to, toLength]) =>
    attempt(() => fs.renameSync(pathAt(from, fromLength), pathAt(to, toLength))),
  clock_time_get(...[id, , at]) {
    raiseSignal();
    return module.tellTime(id, at);
  },
};

await module.start(
  new WebAssembly.Module(fs.readFileSync(new URL("icewright.wasm", import.meta.url))),
  HOST,
  WASI,
);
try {
  module.exports.run();
} catch (error) {
  if (!(error instanceof WASIProcExit)) throw error;
  process.exit(error.code);
}
