// The effects that linger, and for how long.
import { element, fill } from "../common/dom.js";
import { nameAt } from "./changes.js";
import { isByTouch } from "./layout.js";
import { mention } from "./opened.js";

/** @import {Effect} from "../common/types.js" */

/** @type {Record<string, string>} */
const DURATIONS = {
  prolonged: "while a card keeps it",
  once: "until it happens",
  until: "until it is ended",
};

/** Equal effects are merged, and the text is that of one. @param {Effect} effect */
function totalOf({ text, amount = 1, copies = 1 }) {
  if (copies > 1) return `${copies} times, `;
  const said = text.match(/\d+/g)?.includes(String(Math.abs(amount)));
  return Math.abs(amount) > 1 && !said ? `${amount > 0 ? "+" : "−"}${Math.abs(amount)} in all, ` : "";
}

/** @param {import("../common/types.js").View} view @param {Effect} effect */
function subjectsOf(view, { cards }) {
  return cards.map((handle) => `${nameAt(view, handle)}, `).join("");
}

/** @param {HTMLElement} panel @param {import("./board.js").Scene} scene */
export function drawEffects(panel, scene) {
  const effects = (scene.view.effects ?? []).map((effect) =>
    element(
      "li",
      {},
      isByTouch() ? element("b", {}, effect.title) : mention(scene, effect.title),
      `: ${effect.text} `,
      element(
        "i",
        { class: "quiet" },
        subjectsOf(scene.view, effect),
        totalOf(effect),
        DURATIONS[effect.lasts] ?? `this ${effect.lasts}`,
      ),
    ),
  );
  panel.hidden = !effects.length;
  fill(panel, element("h2", {}, "In effect"), element("ul", {}, effects));
}
