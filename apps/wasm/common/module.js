// Starting icewright.wasm, and passing text in and out of it. ../host.h lists what else passes.
import { WASI } from "@bjorn3/browser_wasi_shim";

/** @typedef {Record<string, (...values: number[]) => number> & {memory: WebAssembly.Memory}} Exports */
/** @typedef {Record<string, (...values: any[]) => unknown>} Imports */

const MONOTONIC = 1;

export class Module {
  /** By how much its clock is ahead. */
  skippedSeconds = 0;
  exports = /** @type {Exports} */ ({});

  /** @param {string[]} words @param {string[]} environment @param {import("@bjorn3/browser_wasi_shim").Fd[]} files */
  constructor(words, environment, files) {
    this.system = new WASI(words, environment, files, { debug: false });
  }

  /** @param {WebAssembly.Module} compiled @param {Imports} host Those of its own part. @param {Imports} [wasi] */
  async start(compiled, host, wasi) {
    const unprovided = WebAssembly.Module.imports(compiled).map(({ name }) => [name, () => this.#lack(name)]);
    const instance = await WebAssembly.instantiate(compiled, {
      wasi_snapshot_preview1: {
        ...this.system.wasiImport,
        clock_time_get: (/** @type {number} */ id, /** @type {bigint} */ _, /** @type {number} */ at) =>
          this.tellTime(id, at),
        ...wasi,
      },
      host: {
        ...Object.fromEntries(unprovided),
        seconds_east: (/** @type {number} */ time) => -60 * new Date(time * 1000).getTimezoneOffset(),
        ...host,
      },
    });
    this.exports = /** @type {Exports} */ (instance.exports);
    this.system.initialize({ exports: this.exports });
  }

  /** @param {string} name */
  #lack(name) {
    throw new Error(`This host has no ${name}.`);
  }

  /** @param {number} id @param {number} at */
  tellTime(id, at) {
    const milliseconds = id === MONOTONIC ? performance.now() + this.skippedSeconds * 1000 : Date.now();
    this.view.setBigUint64(at >>> 0, BigInt(Math.round(milliseconds * 1000)) * 1000n, true);
    return 0;
  }

  get view() {
    return new DataView(this.exports.memory.buffer);
  }

  /** They last only until its memory grows. @param {number} at @param {number} [count] */
  bytes(at, count) {
    return new Uint8Array(this.exports.memory.buffer, at >>> 0, count);
  }

  /** @param {number} at @param {number} [count] */
  text(at, count = this.bytes(at).indexOf(0)) {
    return new TextDecoder().decode(this.bytes(at, count));
  }

  /** Gives where it put the text, which is the module's to free. @param {string} text */
  give(text) {
    const bytes = new TextEncoder().encode(`${text}\0`);
    const at = this.exports.take(bytes.length);
    this.bytes(at).set(bytes);
    return at;
  }
}
