// The drafts, kept in this browser's IndexedDB. Other tabs are told of each change as it is made.

/** @typedef {{name: string, text: string}} File */
/** @typedef {File & {art: Record<string, {file: string, url: string}>}} Draft `art` is by title. */

export const MANIFEST = "set.card";
const FIRST_MANIFEST = `set "My set" { author: "Anonymous", version: "0.1" }

// The set's own subtypes, counters and keywords go here.
`;

/** @template Result @param {IDBRequest<Result>} request @returns {Promise<Result>} */
function outcomeOf(request) {
  return new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });
}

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

export class Drafts {
  /** @type {Map<string, Draft>} */
  #byName = new Map([[MANIFEST, { name: MANIFEST, text: FIRST_MANIFEST, art: {} }]]);
  /** @type {IDBDatabase | undefined} */
  #database;
  #tabs = new BroadcastChannel("icewright.drafts");

  /** @param {(name: string) => void} changedElsewhere @param {(words: string) => void} complain */
  constructor(changedElsewhere, complain) {
    this.complain = () => complain("This browser is not saving your drafts. Download the set to keep them.");
    this.#tabs.addEventListener("message", ({ data: { name, draft } }) => {
      if (draft) this.#byName.set(name, draft);
      else this.#byName.delete(name);
      changedElsewhere(name);
    });
  }

  async load() {
    try {
      const opening = indexedDB.open("icewright", 1);
      opening.addEventListener("upgradeneeded", () =>
        opening.result.createObjectStore("drafts", { keyPath: "name" }),
      );
      this.#database = await outcomeOf(opening);
      for (const draft of await outcomeOf(
        this.#database.transaction("drafts").objectStore("drafts").getAll(),
      ))
        this.#byName.set(draft.name, draft);
    } catch {
      this.complain();
    }
  }

  get names() {
    return [...this.#byName.keys()].sort(
      (a, b) => Number(b === MANIFEST) - Number(a === MANIFEST) || a.localeCompare(b),
    );
  }

  /** @param {string} name */
  get(name) {
    return this.#byName.get(name);
  }

  /** With no draft, deletes it. @param {string} name @param {Draft} [draft] */
  set(name, draft) {
    if (draft) this.#byName.set(name, draft);
    else this.#byName.delete(name);
    this.#tabs.postMessage({ name, draft });
    const transaction = this.#database?.transaction("drafts", "readwrite");
    if (!transaction) return this.complain();
    transaction.addEventListener("abort", this.complain);
    if (draft) transaction.objectStore("drafts").put(draft);
    else transaction.objectStore("drafts").delete(name);
    transaction.commit();
  }

  /** Under a name that no other has, which it returns. @param {string} title @param {string} text */
  add(title, text) {
    let name = `${slugOf(title)}.card`;
    for (let copy = 2; this.#byName.has(name); copy++) name = `${slugOf(title)}_${copy}.card`;
    this.set(name, { name, text, art: {} });
    return name;
  }

  /** As the server takes them, with one first. @param {string} first @param {"title" | "file"} [artBy] With no art if not given. */
  message(first, artBy) {
    const all = [...this.#byName.values()].sort(
      (a, b) => Number(b.name === first) - Number(a.name === first),
    );
    const art = artBy ? all.flatMap((draft) => Object.entries(draft.art)) : [];
    return {
      files: all.map(({ name, text }) => ({ name, text })),
      art: Object.fromEntries(art.map(([title, { file, url }]) => [artBy === "title" ? title : file, url])),
    };
  }
}
