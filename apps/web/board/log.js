// The log, a turn at a time, with every title a way to its card.
import { element } from "../common/dom.js";
import { withSymbols } from "../common/faces.js";
import { isByTouch } from "./layout.js";
import { Offers } from "./offers.js";
import { mention } from "./opened.js";

/** @import {Library} from "./library.js" */

const BOOKKEEPING =
  /^The \w+ (spends \d+ click|pays \d|passes |approaches |breaches |removes \d+ credit|shuffles )|^The run on .* is over|^No option of|is trashed\.$/;
const AT_THE_END = 24; // Pixels from it, at most.

/** @param {string} line */
export function isBookkeeping(line) {
  return BOOKKEEPING.test(line);
}

/** @param {Library} library @param {string} line */
function lineElement(library, line) {
  const turn = /^Turn \d+: the (\w+)/.exec(line);
  if (turn) return element("li", { class: `turn ${turn[1].toLowerCase()}` }, line.replace(/\.$/, ""));
  const scene = { library, offers: new Offers(null, () => {}) };
  const parts = line
    .split(library.titlePattern)
    .map((part, place) => (place % 2 ? mention(scene, part, { tabindex: -1 }) : withSymbols(part)));
  return element(
    "li",
    { class: isBookkeeping(line) ? "quiet" : /scores|steals/.test(line) ? "notable" : null },
    ...parts,
  );
}

/** It follows the game, unless the reader has scrolled back. */
export class Log {
  /** @type {HTMLElement[]} */
  #lines = [];
  #following = true;
  #left = 0; // Where this last left the list. A scroll to anywhere else is the reader's.

  /** @param {HTMLElement} list */
  constructor(list) {
    this.list = list;
    list.addEventListener("scroll", () => {
      const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < AT_THE_END;
      if (atEnd || list.scrollTop < this.#left - AT_THE_END) this.#following = atEnd;
      if (atEnd) this.#left = list.scrollTop;
    });
    list.addEventListener("keydown", (event) => this.#steer(event));
    list.addEventListener("click", (event) => isByTouch() && this.#openFirstTitle(event));
    new ResizeObserver(() => this.#keepUp()).observe(list);
  }

  get length() {
    return this.#lines.length;
  }

  #keepUp() {
    if (!this.#following) return;
    this.list.scrollTop = this.list.scrollHeight;
    this.#left = this.list.scrollTop;
  }

  follow() {
    this.#following = true;
    this.#keepUp();
  }

  /** Replaces the lines from `from` on. @param {Library} library @param {number} from @param {string[]} lines */
  write(library, from, lines) {
    const added = lines.map((line) => lineElement(library, line));
    for (const old of this.#lines.splice(from, Infinity, ...added)) old.remove();
    this.list.append(...added);
    this.#keepUp();
  }

  /** Marks the lines from there on as new. @param {number} from */
  markFresh(from) {
    this.#lines.forEach((line, place) => line.classList.toggle("fresh", place >= from));
  }

  /** Puts in what was said about the game, each after so many of its lines. @param {{line: number, words: string}[]} asides */
  interject(asides) {
    for (const old of this.list.querySelectorAll(".aside")) old.remove();
    for (const { line, words } of asides)
      this.list.insertBefore(element("li", { class: "aside" }, words), this.#lines[line] ?? null);
    this.#keepUp();
  }

  /** The arrow keys go through the titles, which would be far too many stops for Tab. @param {KeyboardEvent} event */
  #steer(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || event.defaultPrevented) return;
    const mentions = [...this.list.querySelectorAll("button")];
    const at = mentions.findIndex((each) => each === document.activeElement);
    event.preventDefault();
    mentions[at < 0 ? mentions.length - 1 : at + step]?.focus();
  }

  /** A title is too small for a finger, so its whole line will do. @param {Event} event */
  #openFirstTitle({ target }) {
    if (target instanceof HTMLLIElement) target.querySelector("button")?.click();
  }
}
