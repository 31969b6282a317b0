// The server's hall, in WebAssembly.
import { ConsoleStdout } from "@bjorn3/browser_wasi_shim";
import { Module } from "../common/module.js";

const SQLITE = "SQLite format 3";

export class Hall {
  /** Of the file, as it was when the hall last opened it. */
  #edition = -1;
  /** What the last message wanted drawn, and had to go without. */
  undrawn = "";
  /** What the next is given if it wants that again. */
  drawn = "";

  /** @param {import("./games_file.js").GamesFile} file */
  constructor(file) {
    const complaints = ConsoleStdout.lineBuffered(console.error);
    this.file = file;
    this.module = new Module([], [], [complaints, complaints, complaints]);
  }

  /** @param {WebAssembly.Module} compiled */
  async start(compiled) {
    const { file, module } = this;
    /** @type {Record<string, (...values: number[]) => unknown>} */
    const host = {
      render: (job) => module.give(this.#render(job)),
      skip: (seconds) => (module.skippedSeconds += Math.max(seconds, 0)),
      read_games: (at, count, offset) => file.read(module.bytes(at, count), offset),
      write_games: (at, count, offset) => file.write(module.bytes(at, count), offset),
      size_of_games: () => file.size,
      truncate_games: (size) => file.truncate(size),
    };
    await module.start(compiled, host);
    return this;
  }

  /** A browser draws only in its own time, so the message is answered twice. @param {number} job */
  #render(job) {
    const { drawn } = this;
    this.undrawn = drawn ? "" : this.module.text(job);
    this.drawn = "";
    return drawn || "{}";
  }

  /** Gives what is wrong with the file, if anything is. */
  openGames() {
    const problem = this.#edition === this.file.edition ? 0 : this.module.exports.open_games();
    this.#edition = problem ? -1 : this.file.edition;
    return problem ? this.module.text(problem) : "";
  }

  /** The reply, and for how long it would have waited. @param {string} route @param {string} token @param {string} body */
  answer(route, token, body) {
    const { module } = this;
    const before = module.skippedSeconds;
    this.undrawn = "";
    const reply = module.exports.answer(...[`/api/${route}`, token, body].map((text) => module.give(text)));
    return { text: module.text(reply), seconds: module.skippedSeconds - before };
  }

  /** Puts other games in the place of those here, unless they cannot be opened. @param {Uint8Array<ArrayBuffer>} bytes */
  replaceGames(bytes) {
    const former = this.file.contents;
    this.file.contents = bytes;
    const isOurs = !bytes.length || new TextDecoder().decode(bytes.subarray(0, SQLITE.length)) === SQLITE;
    const problem = isOurs ? this.openGames() : "it is not a file of saved games";
    if (problem) this.file.contents = former;
    return problem ? { problem } : { seats: JSON.parse(this.module.text(this.module.exports.list_seats())) };
  }
}
