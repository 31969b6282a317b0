// The drawn cards of one game, fetched as they are first seen.
import { persist } from "../common/api.js";
import { element } from "../common/dom.js";
import { faceElement } from "../common/faces.js";

/** @import {Drawn} from "../common/types.js" */

const BATCH = 64; // The most that the server draws at once.

export class Library {
  /** @type {Map<string, Omit<Drawn, "faces"> & {faces: SVGSVGElement[]}>} */
  #cards = new Map();

  /** The URLs of the images that the server was given, by title. @type {Map<string, string> | undefined} */
  #images;

  /** @type {Set<string>} */
  #titles = new Set();
  /** Splits a line of the log so that every other part is a title. */
  titlePattern = /$^/;

  /** @param {string[]} titles @param {(titles: string[]) => Promise<Record<string, Drawn>>} fetchCards */
  constructor(titles, fetchCards) {
    this.fetchCards = fetchCards;
    this.learn(titles);
  }

  /** The title of a draft is itself a secret until its card is seen. @param {string[]} titles */
  learn(titles) {
    if (titles.every((title) => this.#titles.has(title))) return;
    for (const title of titles) this.#titles.add(title);
    const escaped = [...this.#titles]
      .sort((a, b) => b.length - a.length)
      .map((title) => title.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
    this.titlePattern = new RegExp(`(?<![\\p{L}\\d])(${escaped.join("|")})(?![\\p{L}\\d])`, "u");
  }

  /** @param {Iterable<string>} titles */
  async load(titles) {
    this.#images ??= new Map(Object.entries((await persist("lobby", { type: "images" })).images));
    const missing = [...new Set(titles)].filter((title) => !this.#cards.has(title));
    for (let at = 0; at < missing.length; at += BATCH)
      for (const [title, drawn] of Object.entries(await this.fetchCards(missing.slice(at, at + BATCH))))
        this.#cards.set(title, { ...drawn, faces: drawn.faces.map(faceElement) });
  }

  /** @param {string | null} title */
  typeOf(title) {
    return this.#cards.get(title ?? "")?.type;
  }

  /** @param {string | null} title */
  isCorps(title) {
    return this.#cards.get(title ?? "")?.side === "corp";
  }

  /** Copies, for the caller to keep. @param {string | null} title */
  faces(title) {
    return (this.#cards.get(title ?? "")?.faces ?? []).map(
      (face) => /** @type {SVGSVGElement} */ (face.cloneNode(true)),
    );
  }

  /** @param {string | null} title */
  card(title) {
    return this.#cards.get(title ?? "");
  }

  /** An image shows the printed card, so a draft of the same title has none. @param {string} title */
  imageOf(title, alt = `${title}, as printed`) {
    const src = this.card(title)?.drafted ? undefined : this.#images?.get(title);
    const onerror = () => this.#images?.delete(title);
    return src ? element("img", { class: alt ? "card" : null, src, alt, onerror }) : undefined;
  }
}

/** Every title anywhere in a view. @param {unknown} value @returns {string[]} */
export function titlesIn(value) {
  if (!value || typeof value !== "object") return [];
  return Object.entries(value).flatMap(([key, part]) =>
    key === "title" && part ? [part] : key === "at_least" ? Object.keys(part) : titlesIn(part),
  );
}
