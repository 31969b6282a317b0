// The file of saved games. It is used in memory, and kept in IndexedDB in chunks.
//
// Each use is inside one transaction, which first fetches what other tabs have written. So tabs take
// turns, and a message's writes are kept whole or not at all.
import { outcomeOf } from "../../web/common/stored.js";

/** @typedef {"full" | "refused" | "apart" | ""} Trouble Why the file is only in memory. */

const CHUNK_BYTES = 16 << 10;
const HEAD = -1; // The record that has the file's size.

/** @param {IDBTransaction} transaction @returns {Promise<void>} */
function endOf(transaction) {
  return new Promise((resolve, reject) => {
    transaction.addEventListener("complete", () => resolve());
    transaction.addEventListener("abort", () => reject(transaction.error));
  });
}

async function connect() {
  const opening = indexedDB.open("icewright.games", 1);
  opening.addEventListener("upgradeneeded", () =>
    opening.result.createObjectStore("chunks", { keyPath: "number" }).createIndex("version", "version"),
  );
  return outcomeOf(opening);
}

export class GamesFile {
  size = 0;
  /** @type {Trouble} */
  trouble = "";
  /** Rises whenever the file changes other than by write(). */
  edition = 0;
  #version = 0;
  /** @type {Map<number, Uint8Array<ArrayBuffer>>} */
  #chunks = new Map();
  /** @type {Set<number>} */
  #unsaved = new Set();
  /** @type {Promise<IDBDatabase> | undefined} */
  #database;

  /** @param {Uint8Array} bytes @param {number} offset @param {(part: Uint8Array, number: number, within: number) => void} visit */
  #forParts(bytes, offset, visit) {
    for (let done = 0; done < bytes.length;) {
      const within = (offset + done) % CHUNK_BYTES;
      const part = bytes.subarray(done, done + CHUNK_BYTES - within);
      visit(part, Math.floor((offset + done) / CHUNK_BYTES), within);
      done += part.length;
    }
  }

  /** @param {Uint8Array} bytes @param {number} offset */
  read(bytes, offset) {
    this.#forParts(bytes.fill(0), offset, (part, number, within) =>
      part.set(this.#chunks.get(number)?.subarray(within, within + part.length) ?? []),
    );
    bytes.fill(0, Math.max(0, this.size - offset));
  }

  /** @param {Uint8Array} bytes @param {number} offset */
  write(bytes, offset) {
    this.#forParts(bytes, offset, (part, number, within) => {
      const chunk = this.#chunks.get(number) ?? new Uint8Array(CHUNK_BYTES);
      chunk.set(part, within);
      this.#chunks.set(number, chunk);
      this.#unsaved.add(number);
    });
    this.size = Math.max(this.size, offset + bytes.length);
  }

  /** @param {number} size */
  truncate(size) {
    this.size = size;
    this.#unsaved.add(HEAD);
  }

  get contents() {
    const bytes = new Uint8Array(this.size);
    this.read(bytes, 0);
    return bytes;
  }

  set contents(bytes) {
    this.#chunks.clear();
    this.truncate(0);
    this.write(bytes, 0);
    this.edition++;
  }

  /** @param {IDBObjectStore} store */
  async #catchUp(store) {
    const { version = 0, size = 0 } = (await outcomeOf(store.get(HEAD))) ?? {};
    if (version === this.#version) return;
    if (this.#unsaved.size) throw new DOMException("Both have changed.", "VersionError");
    const newer = IDBKeyRange.lowerBound(version < this.#version ? 0 : this.#version, true);
    for (const { number, bytes } of await outcomeOf(store.index("version").getAll(newer)))
      if (number !== HEAD) this.#chunks.set(number, bytes);
    this.#version = version;
    this.size = size;
    this.edition++;
  }

  /** @param {IDBObjectStore} store */
  async #save(store) {
    if (!this.#unsaved.size) return;
    const version = this.#version + 1;
    try {
      for (const number of this.#unsaved) store.put({ number, version, bytes: this.#chunks.get(number) });
      store.delete(IDBKeyRange.lowerBound(Math.ceil(this.size / CHUNK_BYTES)));
      store.put({ number: HEAD, version, size: this.size });
    } catch (error) {
      store.transaction.abort();
      throw error;
    }
    await endOf(store.transaction);
    this.#version = version;
    this.#unsaved.clear();
  }

  /** @param {unknown} error */
  #noteTrouble(error) {
    const { name } = /** @type {Error} */ (error);
    this.trouble = name === "QuotaExceededError" ? "full" : name === "VersionError" ? "apart" : "refused";
  }

  /** Gives undefined if the browser will not. */
  async #begin() {
    try {
      const database = await (this.#database ??= connect());
      const store = database
        .transaction("chunks", "readwrite", { durability: "strict" })
        .objectStore("chunks");
      await this.#catchUp(store);
      this.trouble = "";
      return store;
    } catch (error) {
      this.#noteTrouble(error);
    }
  }

  /**
   * One at a time. What cannot be kept stays in memory, and is tried again with the next. If the task
   * throws, what it wrote is taken back.
   * @template Result @param {() => Result} task
   */
  async use(task) {
    const store = await this.#begin();
    const wasSaved = store && !this.#unsaved.size;
    let result;
    try {
      result = task();
    } catch (error) {
      if (wasSaved) this.#forget();
      throw error;
    }
    if (store) await this.#save(store).catch((error) => this.#noteTrouble(error));
    return result;
  }

  #forget() {
    this.#chunks.clear();
    this.#unsaved.clear();
    this.#version = this.size = 0;
    this.edition++;
  }
}
