// Taking a choice back: asking, answering, and saying what came of it.
import { button, confirmThen, element } from "../common/dom.js";
import { counted } from "../common/names.js";

/** @import {Remark, State} from "../common/types.js" */
/** @import {Act} from "./prompt.js" */

/** @type {Record<string, string>} */
const DEEDS = {
  asked: "asks to undo their last choice.",
  allowed: "allows the undo.",
  refused: "refuses the undo.",
  withdrawn: "plays on, without the undo.",
  taken: "takes back a choice.",
};

/** @param {State} state */
export function facesPerson({ alone, players }) {
  return !alone && players.corp.kind === "person" && players.runner.kind === "person";
}

/** @param {State} state @param {Act} act */
export function undoButton(state, act) {
  const undo = () => act({ type: "undo" });
  const other = state.players[state.role === "corp" ? "runner" : "corp"].name;
  const warning = `The game goes back to before your last choice. That also erases whatever ${other} has done since, so they are asked first.`;
  return button("Undo", facesPerson(state) ? () => confirmThen("Ask to undo?", warning, "Ask", undo) : undo, {
    id: "undo",
    disabled: !state.can_undo || state.undo_asked_by === state.role,
    "aria-keyshortcuts": "u",
    "data-repeatable": true,
  });
}

/** @param {State} state @param {Act} act */
export function undoRequest({ undo_asked_by: asker, undo_would_erase: moves, role, players }, act) {
  if (!asker || role === "spectator") return [];
  if (asker === role) return [element("span", { class: "quiet" }, "You have asked to undo.")];
  const cost = moves
    ? `That erases the ${counted(moves, "move")} that you have made since.`
    : "You have made no move since.";
  return [
    element("p", { class: "warning" }, `${players[asker].name} ${DEEDS.asked} ${cost}`),
    button("Allow the undo", () => act({ type: "answer_undo", allow: true }), { id: "allow-undo" }),
    button("Refuse the undo", () => act({ type: "answer_undo", allow: false }), { id: "refuse-undo" }),
  ];
}

/** @param {State} state @param {Remark} remark */
export function undoWords(state, { by, text }) {
  return `${state.players[by].name} ${DEEDS[text]}`;
}

/** An undo shortens the log, and what was noted in the lost part stays where that began. @param {State} state */
export function undoAsides(state) {
  const remarks = state.remarks.filter(({ kind }) => kind === "undo");
  return remarks.map((remark, place) => ({
    line: Math.min(...remarks.slice(place).map(({ line = 0 }) => line)),
    words: undoWords(state, remark),
  }));
}
