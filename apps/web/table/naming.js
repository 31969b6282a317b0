// Naming a card, a type or a subtype. The list is the same whatever is in the decks.
import { cardButton } from "../board/opened.js";
import { element, fill } from "../common/dom.js";

/** @import {Scene} from "../board/board.js" */

const MOST_SHOWN = 12;

/** Without case, accents or punctuation. @param {string} text */
function plain(text) {
  return text
    .normalize("NFD")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toLowerCase();
}

/** @param {Scene} scene @param {string} typed */
function matches(scene, typed) {
  const wanted = plain(typed);
  const found = scene.offers.all.filter((offer) => plain(offer.label).includes(wanted));
  /** @param {string} label */
  const rank = (label) => (plain(label) === wanted ? 0 : plain(label).startsWith(wanted) ? 1 : 2);
  const shown = found.sort((a, b) => rank(a.label) - rank(b.label)).slice(0, MOST_SHOWN);
  return [
    ...shown.flatMap((offer) => [
      scene.offers.button(offer),
      offer.label.split(scene.library.titlePattern)[1] === offer.label &&
        cardButton(
          scene,
          { handle: "", title: offer.label },
          "?",
          { "aria-label": `Read ${offer.label}` },
          { offered: [offer] },
        ),
    ]),
    found.length > shown.length &&
      element("span", { class: "quiet" }, `and ${found.length - shown.length} more`),
    !found.length && element("span", { class: "quiet" }, "Nothing has that name."),
  ];
}

/** @param {Scene} scene */
export function namePicker(scene) {
  const results = element("span", { class: "names" }, matches(scene, ""));
  const field = element("input", {
    id: "name-search",
    type: "search",
    placeholder: "Search",
    "aria-label": "Search the names",
    oninput: () => fill(results, matches(scene, field.value)),
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      event.stopPropagation(); // Letters here are no shortcuts.
      if (event.key === "Enter" && field.value) results.querySelector("button")?.click();
    },
  });
  return element("span", { class: "names" }, scene.offers.all.length > MOST_SHOWN && field, results);
}
