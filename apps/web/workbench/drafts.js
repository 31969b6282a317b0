// The set, as a folder that is kept in this browser's IndexedDB. Other tabs are told of each change.
import { outcomeOf } from "../common/stored.js";
import { addArtField } from "./art.js";

/** A card file or a deck has a `text`, and a picture a data `url`. @typedef {{name: string, text?: string, url?: string}} Draft */

/** @typedef {"saved" | "full" | "refused"} Keeping */

export const MANIFEST = "set.card";
export const FIRST_MANIFEST = `set "My set" { author: "Anonymous", version: "0.1" }

// The set's own subtypes, counters and keywords go here.
`;

/** As the name of a file. @param {string} words */
export function slugOf(words) {
  return (
    words
      .normalize("NFKD")
      .toLowerCase()
      .replace(/\p{M}/gu, "")
      .replace(/[^a-z0-9]+/g, "_")
      .replace(/^_|_$/g, "")
      .slice(0, 60) || "card"
  );
}

/** @param {string} name */
export function isDeck(name) {
  return /(^|\/)decks\/[^/]+$/.test(name) && !/\.card$/i.test(name);
}

/**
 * Version 1 kept each picture in its card's draft, by title, whatever the source said.
 * @param {Draft & {art?: Record<string, {file: string, url: string}>}} stored @returns {Draft[]}
 */
function withPicturesApart({ art = {}, ...draft }) {
  const pictures = Object.entries(art).map(([title, { file, url }]) => ({ title, name: `art/${file}`, url }));
  for (const { title, name } of pictures) {
    const at = draft.text?.indexOf(JSON.stringify(title)) ?? -1;
    if (draft.text && at >= 0) draft.text = addArtField(draft.text, at, name);
  }
  return [draft, ...pictures.map(({ name, url }) => ({ name, url }))];
}

export class Drafts {
  /** @type {Map<string, Draft>} */
  #byName = new Map([[MANIFEST, { name: MANIFEST, text: FIRST_MANIFEST }]]);
  /** @type {IDBDatabase | undefined} */
  #database;
  /** The names of those that the browser does not have as they are here. @type {Set<string>} */
  #unsaved = new Set();
  #tabs = new BroadcastChannel("icewright.drafts");

  /** @param {(names: string[]) => void} changedElsewhere @param {(keeping: Keeping) => void} report After each try at saving. */
  constructor(changedElsewhere, report) {
    this.report = report;
    this.#tabs.addEventListener("message", (/** @type {MessageEvent<Draft[]>} */ { data }) => {
      this.#take(data);
      changedElsewhere(data.map((draft) => draft.name));
    });
  }

  async load() {
    try {
      const opening = indexedDB.open("icewright", 1);
      opening.addEventListener("upgradeneeded", () =>
        opening.result.createObjectStore("drafts", { keyPath: "name" }),
      );
      this.#database = await outcomeOf(opening);
      const stored = await outcomeOf(this.#database.transaction("drafts").objectStore("drafts").getAll());
      this.#take(stored);
      this.put(...stored.filter((draft) => draft.art).flatMap(withPicturesApart));
    } catch {
      this.report("refused");
    }
  }

  close() {
    this.#tabs.close();
    this.#database?.close();
  }

  /** @param {Draft[]} drafts */
  #take(drafts) {
    for (const draft of drafts)
      if ((draft.text ?? draft.url) === undefined) this.#byName.delete(draft.name);
      else this.#byName.set(draft.name, draft);
  }

  /** The manifest, then the cards, then the decks. */
  get texts() {
    /** @param {Draft} draft */
    const rank = ({ name }) => (name === MANIFEST ? 0 : isDeck(name) ? 2 : 1);
    return [...this.#byName.values()]
      .filter((draft) => !draft.url)
      .sort((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name));
  }

  get pictures() {
    return [...this.#byName.values()].filter((draft) => draft.url);
  }

  /** @param {string} name */
  get(name) {
    return this.#byName.get(name);
  }

  /** All are saved, or none. One that has only its name is deleted. @param {...Draft} drafts */
  put(...drafts) {
    if (!drafts.length) return;
    this.#take(drafts);
    this.#tabs.postMessage(drafts);
    for (const { name } of drafts) this.#unsaved.add(name);
    try {
      this.#save(/** @type {IDBDatabase} */ (this.#database).transaction("drafts", "readwrite"));
    } catch {
      this.report("refused");
    }
  }

  /** What could not be saved before is tried again. @param {IDBTransaction} transaction */
  #save(transaction) {
    const names = [...this.#unsaved];
    this.#unsaved.clear();
    transaction.addEventListener("abort", () => {
      for (const name of names) this.#unsaved.add(name);
      this.report(transaction.error?.name === "QuotaExceededError" ? "full" : "refused");
    });
    transaction.addEventListener("complete", () => this.#unsaved.size || this.report("saved"));
    for (const name of names)
      if (this.#byName.has(name)) transaction.objectStore("drafts").put(this.#byName.get(name));
      else transaction.objectStore("drafts").delete(name);
    transaction.commit();
  }

  /** A name that no draft has, even where capitals make no difference. @param {string} stem @param {string} suffix */
  freeName(stem, suffix) {
    const taken = new Set([...this.#byName.keys()].map((name) => name.toLowerCase()));
    let name = `${stem}${suffix}`;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem}_${copy}${suffix}`;
    return name;
  }

  /** A card file, whose name it returns. @param {string} title @param {string} text */
  add(title, text) {
    const name = this.freeName(slugOf(title), ".card");
    this.put({ name, text });
    return name;
  }

  /** As the server takes them, with one first, and with no art. @param {string} [first] */
  message(first) {
    const all = this.texts.sort((a, b) => Number(b.name === first) - Number(a.name === first));
    return { files: all.filter(({ name }) => !isDeck(name)), decks: all.filter(({ name }) => isDeck(name)) };
  }
}
