// The log, a turn at a time, with every title a way to its card.
import { element } from "../common/dom.js";
import { Offers } from "./offers.js";
import { cardButton } from "./pieces.js";

/** @import {Library} from "./library.js" */

const BOOKKEEPING =
  /^The \w+ (spends \d+ click|pays \d|passes |approaches |breaches |removes \d+ credit|shuffles )|^The run on .* is over|is trashed\.$/;

/** @param {Library} library @param {string} line */
function lineElement(library, line) {
  const turn = /^Turn \d+: the (\w+)/.exec(line);
  if (turn) return element("li", { class: `turn ${turn[1].toLowerCase()}` }, line.replace(/\.$/, ""));
  const scene = { library, offers: new Offers(null, () => {}) };
  const parts = line
    .split(library.titlePattern)
    .map((part, place) =>
      place % 2 ? cardButton(scene, part, part, { class: "mention", tabindex: -1 }) : part,
    );
  return element(
    "li",
    { class: BOOKKEEPING.test(line) ? "quiet" : /scores|steals/.test(line) ? "notable" : null },
    parts,
  );
}

/**
 * Replaces the lines from `from` on. It follows the end, unless the reader has scrolled back.
 * @param {HTMLElement} list @param {Library} library @param {number} from @param {string[]} lines
 */
export function drawLog(list, library, from, lines) {
  const following =
    list.scrollHeight - list.scrollTop - list.clientHeight < 60 || list.dataset.following !== "no";
  while (list.children.length > from) list.lastElementChild?.remove();
  list.append(...lines.map((line) => lineElement(library, line)));
  if (following) list.scrollTop = list.scrollHeight;
}

/** The arrow keys go through the titles, which would be far too many stops for Tab. @param {HTMLElement} list */
export function watchLog(list) {
  for (const gesture of ["wheel", "touchmove", "keydown", "pointerdown"])
    list.addEventListener(gesture, () => (list.dataset.following = "no"), { passive: true });
  list.addEventListener(
    "scroll",
    () => list.scrollHeight - list.scrollTop - list.clientHeight < 4 && delete list.dataset.following,
  );
  list.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const mentions = [...list.querySelectorAll("button")];
    const at = mentions.findIndex((mention) => mention === document.activeElement);
    if (!step) return;
    event.stopPropagation();
    mentions[at < 0 ? mentions.length - 1 : at + step]?.focus();
  });
}
