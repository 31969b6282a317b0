// Finding one of the server's cards, with the search of the card docs.
import { send } from "./api.js";
import { announce, button, element, fill, showDialog } from "./dom.js";
import { faceElement } from "./faces.js";

/** @import {Child} from "./dom.js" */
/** @import {Drawn, Side} from "./types.js" */

/** @typedef {{title: string, isIdentity: boolean, decks: string[]}} Found With the built-in decks that have it. */

/**
 * @typedef {object} Purpose
 * @property {Side} [side] Only its cards are found.
 * @property {string} [format] The filter that the search starts with.
 * @property {(card: Found) => HTMLButtonElement} action In each row. Enter presses the shown card's.
 * @property {(card: Found) => Child | Child[]} details Under the card that is shown.
 */

/** @typedef {SearchIndex & {decks: Record<string, string[]>}} ServerIndex */

const BATCH = 30; // Rows are made so many at a time, as the list is scrolled.
const PAUSE_MILLISECONDS = 200; // Before a card is drawn, so that drawing seldom delays typing.

/** It is fetched when it is first wanted, so that no page waits for it. @type {ServerIndex | undefined} */
let serverIndex;

export class CardSearch {
  /** @type {number[]} */
  #found = [];
  #shown = -1;
  #pause = 0;
  #rows = element("ul", { class: "found", "aria-label": "Cards found", onscroll: () => this.#scrolled() });
  #face = element("div", { class: "face" });
  #details = element("div", { class: "details" });

  /** @param {ServerIndex} index @param {Purpose} purpose */
  constructor(index, purpose) {
    this.index = index;
    this.purpose = purpose;
    this.finder = new CardFinder(index, (found) => this.#list(found), {
      side: purpose.side,
      without: ["mechanic"],
    });
    this.finder.query.addEventListener("keydown", (event) => this.#steer(event));
    this.element = element(
      "div",
      { class: "card-search" },
      this.finder.form,
      this.#rows,
      element(
        "section",
        { class: "shown", tabindex: 0, "aria-label": "The card" },
        this.#face,
        this.#details,
      ),
    );
    this.finder.search(new URLSearchParams({ format: purpose.format ?? "" }));
  }

  /** @param {string} field @param {string} value */
  filterBy(field, value) {
    const state = field === "q" ? new URLSearchParams() : this.finder.state;
    state.set(field, value);
    this.finder.search(state);
  }

  /** @param {string} title */
  typeOf(title) {
    const card = this.index.titles.indexOf(title);
    return card < 0 ? undefined : this.finder.labels(card, "type")[0];
  }

  /** @param {number} card @returns {Found} */
  #describe(card) {
    const { titles, decks } = this.index;
    return {
      title: titles[card],
      isIdentity: this.finder.labels(card, "type").includes("Identity"),
      decks: Object.keys(decks).filter((name) => decks[name].includes(titles[card])),
    };
  }

  // ---- The list

  /** @param {number[]} found */
  #list(found) {
    this.#found = found;
    this.#rows.scrollTop = 0;
    fill(this.#rows);
    this.#addRows();
    this.#show(0);
  }

  #scrolled() {
    const { scrollTop, scrollHeight, clientHeight } = this.#rows;
    if (scrollHeight - scrollTop < 2 * clientHeight) this.#addRows();
  }

  #addRows() {
    const first = this.#rows.childElementCount;
    this.#rows.append(
      ...this.#found.slice(first, first + BATCH).map((card, i) => this.#row(card, first + i)),
    );
  }

  /** @param {number} card @param {number} place */
  #row(card, place) {
    const found = this.#describe(card);
    const facets = /** @type {const} */ (["type", "faction", "set"]);
    const about = facets.map((facet) => this.finder.labels(card, facet).join(", ")).join(" · ");
    return element(
      "li",
      { onfocusin: () => place === this.#shown || this.#show(place) },
      button([element("b", {}, found.title), element("small", {}, about)], () => this.#show(place)),
      this.purpose.action(found),
    );
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    const step = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
    const row = step !== undefined && this.#rows.children[this.#shown + step];
    if (!row || event.isComposing) return;
    event.preventDefault();
    if (!step) return /** @type {HTMLElement} */ (row.lastElementChild).click();
    this.#show(this.#shown + step);
    row.scrollIntoView({ block: "nearest" });
  }

  // ---- The card beside it

  /** @param {number} place In the list. */
  #show(place) {
    this.#rows.querySelector("[aria-current]")?.removeAttribute("aria-current");
    this.#rows.children[place]?.setAttribute("aria-current", "true");
    this.#shown = place;
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.#draw(this.#found[place]).catch(announce), PAUSE_MILLISECONDS);
  }

  /** @param {number | undefined} card */
  async #draw(card) {
    const found = card === undefined ? null : this.#describe(card);
    const faces = found ? await fetchFaces(found.title) : [];
    if (card !== this.#found[this.#shown]) return;
    fill(this.#face, faces);
    fill(this.#details, found && this.purpose.details(found));
  }
}

/** @param {string} title */
async function fetchFaces(title) {
  /** @type {{cards: Record<string, Drawn>}} */
  const { cards } = await send("lobby", { type: "cards", titles: [title] });
  return cards[title].faces.map(faceElement);
}

/** @param {Purpose} purpose */
export async function cardSearch(purpose) {
  serverIndex ??= /** @type {ServerIndex} */ (await send("lobby", { type: "search_index" }));
  closeCardSearch(); // A second click may have come while the index was on its way.
  return new CardSearch(serverIndex, purpose);
}

/** @param {Purpose & {title: string}} purpose */
export async function showCardSearch(purpose) {
  showDialog(purpose.title, (await cardSearch(purpose)).element);
}

export function closeCardSearch() {
  for (const search of document.querySelectorAll(".card-search")) search.closest("dialog")?.close();
}
