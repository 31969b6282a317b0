// Decks, discard piles and the cards that are out of the game.
import { button, element, showDialog } from "../common/dom.js";
import { counted, nameOf } from "../common/names.js";
import { miniature } from "./miniature.js";
import { cardBack, piece } from "./pieces.js";

/** @import {Pile, Side} from "../common/types.js" */
/** @import {Scene} from "./board.js" */

/** Those that the viewer knows to be there, though they cannot say which is which. @param {Pile} pile */
export function knownCopies({ at_least = {} }) {
  return Object.entries(at_least).flatMap(([title, copies]) => Array(copies).fill({ handle: "", title }));
}

/** @param {Scene} scene @param {string} zone @param {Side} side @param {Pile} [contents] */
function openPile(scene, zone, side, contents = scene.view.zones[zone]) {
  const { count, cards } = contents;
  const shown = [...cards, ...knownCopies(contents).map((card) => ({ ...card, faceup: false }))];
  const dialog = showDialog(
    `${nameOf(zone)}: ${counted(count, "card")}`,
    element(
      "div",
      { class: "spread" },
      shown.map((card) => piece(scene, card, side, { twins: cards })),
    ),
    count > shown.length && element("p", { class: "quiet" }, `${count - shown.length} unseen.`),
  );
  dialog.classList.add("of-the-moment");
}

/** @param {Scene} scene @param {string} zone @param {Side} side */
export function pile(scene, zone, side) {
  const { count, cards } = scene.view.zones[zone];
  const fresh = cards.filter((card) => scene.changed?.has(card.handle));
  const top = (fresh.length ? fresh : cards).findLast((card) => card.faceup);
  return element(
    "div",
    { class: `piece pile ${count ? "" : "empty"} ${fresh.length ? "changed" : ""}` },
    button(
      [
        count > 0 && (miniature(scene.library, top?.title ?? null) ?? cardBack(side)),
        element("span", { class: "caption" }, nameOf(zone), element("b", {}, count)),
      ],
      () => openPile(scene, zone, side),
      { class: "picture-of", "data-pile": zone, "aria-label": `${nameOf(zone)}, ${counted(count, "card")}` },
    ),
  );
}

/** The view lists both sides' together. @param {Scene} scene @param {"outside" | "removed"} zone @param {Side} side */
export function pileApart(scene, zone, side) {
  const cards = (scene.view.zones[zone]?.cards ?? [])
    .filter(({ title }) => scene.library.isCorps(title) === (side === "corp"))
    .map((card) => ({ ...card, faceup: undefined }));
  const open = () => openPile(scene, zone, side, { count: cards.length, cards });
  const label = `${cards.length} ${zone === "outside" ? "outside" : "removed from"} the game`;
  const attributes = { class: "apart", "data-pile": zone, "aria-label": `${nameOf(side)}: ${label}` };
  return cards.length > 0 && button(label, open, attributes);
}
