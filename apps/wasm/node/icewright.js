#!/usr/bin/env node
// The command line. The program runs on a thread of its own, so that this one can hear Ctrl-C.
import { constants } from "node:os";
import { Worker } from "node:worker_threads";
import { Signals } from "./signals.js";

const STACK_MEGABYTES = 16; // A frame of WebAssembly is larger than a native one.

const signals = new Signals();
const program = new Worker(new URL("program.mjs", import.meta.url), {
  workerData: { words: process.argv.slice(2), signals: signals.shared },
  resourceLimits: { stackSizeMb: STACK_MEGABYTES },
  stdout: true, // Or Node.js would take the pipes over.
  stderr: true,
});

/** @param {NodeJS.Signals} name */
function interrupt(name) {
  if (signals.post(constants.signals[name])) return;
  process.off(name, interrupt);
  process.kill(process.pid, name);
}

process.on("SIGINT", interrupt);
process.on("SIGTERM", interrupt);

// Only this thread can write Unicode to a console on Windows.
program.on("message", (/** @type {{fd: number, bytes: Uint8Array}} */ { fd, bytes }) =>
  (fd === 1 ? process.stdout : process.stderr).write(bytes),
);
program.on("exit", (status) => (process.exitCode = status));
