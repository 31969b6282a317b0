// The bar that says what is being asked, or whom the game is waiting for.
import { cardsIn } from "../board/changes.js";
import { isByTouch } from "../board/layout.js";
import { costElement } from "../board/offers.js";
import { piece } from "../board/pieces.js";
import { button, element, fill, showDialog } from "../common/dom.js";
import { withSymbols } from "../common/faces.js";
import { nameOf } from "../common/names.js";
import { namePicker } from "./naming.js";
import { numberLabel } from "./numbers.js";
import { undoRequest } from "./undoing.js";

/** @import {Decision, State} from "../common/types.js" */
/** @import {Offer} from "../board/offers.js" */
/** @import {Scene} from "../board/board.js" */
/** @typedef {(message: import("../common/api.js").Message) => void} Act */

/** What each window asks, and what passing in it means. @type {Record<string, [string, string]>} */
const WINDOWS = {
  turn_start: ["Your turn is about to begin.", "Start turn"],
  turn_end: ["You have no actions left.", "End turn"],
  ice: ["The Runner approaches your unrezzed ice.", "No rez"],
  encounter: ["Break subroutines?", "Let subroutines fire"],
  server: ["The Runner is about to approach the server.", "Continue"],
  run: ["Use an ability in this run?", "Continue"],
  between_actions: ["Use an ability?", "Continue"],
};

/** @type {Record<string, string>} */
const KEYS = { pass: "p", gain_credit: "c", draw: "d", jack_out: "j" };
const MOST_IN_ORDER = 7;

/** @param {string | undefined} key @param {import("../common/dom.js").Child[]} label */
function keyed(key, label) {
  return {
    label: [
      key && key !== label[0] && element("kbd", { "aria-hidden": "true" }, key.toUpperCase()),
      ...label,
    ],
    attributes: { "aria-keyshortcuts": key },
  };
}

/** The question, and what passing means if the engine's words are not the best. @param {State} state @param {Scene} scene @param {Decision} decision @returns {[string, string?]} */
function wording(state, { view }, decision) {
  const accessed = decision.kind === "mid_access" && view.access?.title;
  if (accessed) return [`You access ${accessed}.`];
  if (state.window === "encounter" && view.encounter?.subroutines.every((each) => each.broken))
    return ["Nothing is left to break.", "Continue"];
  if (decision.kind === "position") return ["Where among that server's ice does it go?"];
  return WINDOWS[state.window ?? ""] ?? [decision.prompt];
}

/** @param {State} state @param {Scene} scene @param {Decision} decision @param {Offer} offer */
function labelOf(state, scene, decision, offer) {
  if (offer.kind === "pass") return wording(state, scene, decision)[1] ?? offer.label;
  if (offer.kind === "accept" && decision.kind === "mulligan") return "Take a mulligan";
  if (decision.kind === "by_hand") return "Done";
  if (offer.kind === "number") return numberLabel(scene, decision.kind, Number(offer.number));
  if (offer.kind === "use") return offer.label.replace(/^Use |Interface → /g, "");
  if (offer.kind === "pick") return scene.offers.inFull(offer).replace(/^Choose /, "");
  return offer.label.replace(/^Option \d+: /, "");
}

/** An amount is its own key. @param {Offer} offer */
function amountOf({ kind, number, label }) {
  return kind === "pay" ? /\d+/.exec(label)?.[0] : number;
}

/** Cards that are to be chosen from a deck or a pile, and so are not in sight. @param {Scene} scene */
function cardsToPick(scene) {
  const hidden = scene.offers.unplaced().filter(({ kind }) => kind === "pick" || kind === "access");
  const cards = cardsIn(scene.view).filter(
    ({ handle, title }) => title && hidden.some((offer) => offer.card === handle),
  );
  // A deck that is being searched has no order to keep.
  const ordered = cards.every(({ handle }) => /^(rd|stack)\./.test(handle)) && cards.length <= MOST_IN_ORDER;
  if (!ordered) cards.sort((a, b) => String(a.title).localeCompare(String(b.title)));
  return cards;
}

/** A question may be about cards of a deck that the player has just been shown. @param {Scene} scene @param {Decision} decision */
function cardsLookedAt({ view, offers }, decision) {
  const known = [view.zones.rd, view.zones.stack].flatMap(({ cards }) =>
    cards.length > MOST_IN_ORDER ? [] : cards,
  );
  const asked =
    ["option", "number", "name"].includes(decision.kind) ||
    (decision.kind === "target" && offers.unplaced().length > 1);
  return asked ? known : [];
}

/** The whole of the ability that asks, since its options do not say what comes of them. @param {Decision} decision */
function asker({ kind, prompt, choices: [{ source }] }) {
  const asks =
    ["option", "number", "server", "bid"].includes(kind) && source && !prompt.includes(source.text);
  return asks && element("p", { class: "asker" }, `${source.title}: `, withSymbols(source.text));
}

/** Actions and abilities are on their cards, within reach of a mouse. The answers to a question are here as well. @param {State} state @param {Scene} scene @param {Decision} decision */
function answers(state, scene, decision) {
  const { offers } = scene;
  if (decision.kind === "name") return [namePicker(scene)];
  const onBoard =
    ["action", "discard"].includes(decision.kind) || (state.window === "encounter" && !isByTouch());
  const cards = cardsToPick(scene);
  const listed = (onBoard ? offers.unplaced() : offers.all).filter(
    (offer) => !cards.some(({ handle }) => handle === offer.card),
  );
  const usual = !state.full_break && !["target", "option", "break"].includes(decision.kind); // To pass.
  const tooMany = listed.some((offer) => Number(amountOf(offer)) > 9); // Typing 10 must not choose 1.
  let number = 0;
  const buttons = listed.map((offer) => {
    const key =
      KEYS[offer.kind] ?? (tooMany ? undefined : /^\d$/.exec(String(amountOf(offer) ?? ++number))?.[0]);
    const { label, attributes } = keyed(key, [
      labelOf(state, scene, decision, offer),
      costElement(offer.cost),
    ]);
    return offers.button(offer, label, {
      ...attributes,
      class: offer.kind === "pass" && usual ? "primary" : null,
    });
  });
  const spread = [...cards, ...cardsLookedAt(scene, decision).filter((card) => !cards.includes(card))].map(
    (card) => piece({ ...scene, changed: undefined }, { ...card, faceup: undefined }, "corp"),
  );
  const passFirst = state.window === "encounter" ? buttons.splice(-1) : [];
  return [...passFirst, ...buttons, spread.length > 0 && element("div", { class: "spread" }, spread)];
}

/** @param {Scene} scene */
function idleChoices({ offers }) {
  const open = () =>
    showDialog(
      "Legal, but of no use now",
      element(
        "div",
        { class: "deeds" },
        offers.idle.map((offer) => offers.button(offer)),
      ),
    ).classList.add("of-the-moment");
  return offers.idle.length > 0 && button("More…", open, { id: "idle", class: "quiet" });
}

/** @param {State} state @param {Act} act */
function breakAll(state, act) {
  const uses = new Intl.ListFormat("en").format(state.full_break?.uses ?? []);
  const { label, attributes } = keyed("b", [`Break all with ${uses}`, costElement(state.full_break)]);
  return (
    state.full_break &&
    button(label, () => act({ type: "break_all" }), { ...attributes, id: "break-all", class: "primary" })
  );
}

/** @param {State} state @param {Act} act */
function editsRequest(state, act) {
  const asker = state.edits?.asked_by;
  if (!asker) return [];
  if (asker === state.role) return [element("span", { class: "quiet" }, "You have asked to allow edits.")];
  return [
    element(
      "p",
      { class: "warning" },
      `${state.players[asker].name} asks that you both may edit the game by hand.`,
    ),
    button("Allow edits", () => act({ type: "allow_edits", allow: true }), { id: "allow-edits" }),
    button("Refuse edits", () => act({ type: "allow_edits", allow: false })),
  ];
}

/** @param {HTMLElement} bar @param {State} state @param {Scene} scene @param {Act} act */
export function drawPrompt(bar, state, scene, act) {
  const { decision, waiting_for } = scene.view;
  const waiting = waiting_for && element("p", { class: "quiet" }, `Waiting for the ${nameOf(waiting_for)}…`);
  bar.classList.toggle("asking", !!decision);
  fill(
    bar,
    decision
      ? [
          asker(decision),
          element("p", {}, withSymbols(wording(state, scene, decision)[0])),
          breakAll(state, act),
          ...answers(state, scene, decision),
          idleChoices(scene),
        ]
      : waiting,
    undoRequest(state, act),
    editsRequest(state, act),
  );
}
