// Standard input, output and error.
import { Fd, wasi } from "@bjorn3/browser_wasi_shim";
import fs from "node:fs";
import { isatty } from "node:tty";
import { parentPort } from "node:worker_threads";
import { seek } from "./disk.js";

const READ_AHEAD = 1 << 16;
const RETRY_MILLISECONDS = 2;

/** Whoever shares a pipe can have set it not to wait. @param {() => number} transfer */
function patiently(transfer) {
  for (;;) {
    const [ret, count] = seek(transfer);
    if (ret !== wasi.ERRNO_AGAIN) return { ret, count: count ?? 0 };
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MILLISECONDS);
  }
}

class Stream extends Fd {
  /** @param {number} fd */
  constructor(fd) {
    super();
    this.fd = fd;
    this.isTerminal = isatty(fd);
  }

  fd_fdstat_get() {
    const type = this.isTerminal ? wasi.FILETYPE_CHARACTER_DEVICE : wasi.FILETYPE_UNKNOWN;
    return { ret: 0, fdstat: new wasi.Fdstat(type, 0) };
  }
}

export class Input extends Stream {
  ahead = Buffer.alloc(0);

  /** @param {number} size */
  fd_read(size) {
    if (size && !this.ahead.length) {
      const room = Buffer.allocUnsafe(READ_AHEAD);
      this.ahead = room.subarray(0, patiently(() => fs.readSync(this.fd, room)).count);
    }
    const data = this.ahead.subarray(0, size);
    this.ahead = this.ahead.subarray(size);
    return { ret: 0, data };
  }
}

export class Output extends Stream {
  /** @param {number} fd @param {() => void} unheard For when its reader has gone. */
  constructor(fd, unheard) {
    super(fd);
    this.unheard = unheard;
  }

  /** @param {Uint8Array} bytes */
  fd_write(bytes) {
    if (this.isTerminal) {
      parentPort?.postMessage({ fd: this.fd, bytes });
      return { ret: 0, nwritten: bytes.length };
    }
    const { ret, count } = patiently(() => (bytes.length ? fs.writeSync(this.fd, bytes) : 0));
    if (ret === wasi.ERRNO_PIPE) this.unheard();
    return { ret, nwritten: count };
  }
}
