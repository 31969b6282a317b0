// One card on the table.
import { button, element } from "../common/dom.js";
import { symbol } from "../common/faces.js";
import { nameOf } from "../common/names.js";
import { nameAt } from "./changes.js";
import { isByTouch } from "./layout.js";
import { miniature } from "./miniature.js";
import { cardButton, openCard } from "./opened.js";

/** @import {Card, Hindrance, Side} from "../common/types.js" */
/** @import {Library} from "./library.js" */
/** @import {Offers} from "./offers.js" */

/**
 * @typedef {object} Scene
 * @property {Library} library
 * @property {Offers} offers
 * @property {import("../common/types.js").View} [view]
 * @property {Set<string>} [changed] Handles.
 * @property {(card: Card) => HTMLElement[]} [tools] What else the table lets a player do about a card.
 * @property {(card: Card) => Promise<Hindrance[]>} [why]
 */

const MOST_CHIPS = 2;

/** @param {Side} side */
export function cardBack(side) {
  return element("span", { class: `back ${side}` });
}

/** What a card has become or has chosen, which its face does not show. @param {Scene} scene @param {Card} card */
function notes({ view }, card) {
  return [
    card.chosen && view && `→ ${nameAt(view, card.chosen)}`,
    card.condition && "condition",
    card.chosen_server && nameOf(card.chosen_server),
    card.chosen_name,
    card.chosen_number !== undefined && `noted ${card.chosen_number}`,
  ].filter((note) => typeof note === "string");
}

/** The printed ones stand in until the card is in play. @param {Library} library @param {Card} card */
function statBadges(library, card) {
  const printed = library.card(card.title)?.stats ?? {};
  return /** @type {const} */ (["strength", "points"]).map((stat) => {
    const now = card[stat] ?? printed[stat];
    const change = Number(now) - Number(printed[stat]);
    const kind = change > 0 ? "raised" : change < 0 ? "lowered" : "";
    return now !== undefined && element("span", { class: `badge stat ${kind}` }, symbol(stat), now);
  });
}

/** @param {Scene} scene @param {Card} card @param {number} face */
function badges(scene, card, face) {
  const { library } = scene;
  const counters = Object.entries(card.counters ?? {}).map(([kind, count]) =>
    element(
      "span",
      { class: "badge", "data-kind": kind },
      count,
      kind === "credit" ? symbol("credit") : element("small", {}, kind === "advancement" ? "adv" : kind),
    ),
  );
  const sides = library.card(card.title)?.faces.length ?? 1;
  const marks = [...notes(scene, card), ...(sides > 1 ? [face ? "⟲ flipped" : "⟲ flips"] : [])];
  return [
    element(
      "span",
      { class: "badges" },
      counters,
      marks.map((mark) => element("span", { class: "badge" }, element("small", {}, mark))),
    ),
    element("span", { class: "badges stats" }, statBadges(library, card)),
  ];
}

/** All that is not printed on it. @param {Scene} scene @param {Card} card */
function stateOf(scene, card) {
  const rezzable = ["ice", "asset", "upgrade"].includes(scene.library.typeOf(card.title) ?? "");
  const installed = /\.(ice|root)\./.test(card.handle);
  return [
    ...(card.title && card.faceup === false ? [rezzable && installed ? "unrezzed" : "facedown"] : []),
    ...(card.host && scene.view ? [`hosted on ${nameAt(scene.view, card.host)}`] : []),
    ...(card.strength === undefined ? [] : [`strength ${card.strength}`]),
    ...(card.subtypes ? [card.subtypes.join(", ") || "no subtypes"] : []),
    ...Object.entries(card.counters ?? {}).map(([kind, count]) => `${count} ${kind}`),
    ...notes(scene, card),
  ];
}

/** @param {Scene} scene @param {Card} card @param {import("./offers.js").Offer[]} offered @param {() => unknown} open */
function chips({ offers }, card, offered, open) {
  offers.place(offered);
  if (!offered.length || isByTouch()) return null;
  const own = offered.map((offer) => offers.chip(offer));
  const fit = own.length <= MOST_CHIPS && new Set(own.map((chip) => chip.textContent)).size === own.length;
  const all = button("Choose…", open, {
    class: "chip",
    "aria-label": `Choose what to do with ${card.title}`,
  });
  return element("span", { class: "chips" }, fit ? own : all);
}

/**
 * @param {Scene} scene
 * @param {Card} card
 * @param {Side} side Whose back it has.
 * @param {{twins?: Card[], face?: number, kind?: string}} [how]
 */
export function piece(scene, card, side, { twins, face = card.flipped ? 1 : 0, kind = "" } = {}) {
  const { library, offers, changed, tools } = scene;
  const { title, handle } = card;
  const offered = offers.onCard(card, twins);
  const state = stateOf(scene, card);
  const printed = library.card(title);
  const about = printed ? [title, `${printed.faction} ${printed.type}`] : ["A facedown card"];
  const picture = [
    miniature(library, title, { face, subtypes: card.subtypes }) ?? cardBack(side),
    ...badges(scene, card, face),
  ];
  const attributes = { class: "picture-of", "aria-label": [...about, ...state].join(", ") };
  const how = { offered, face, state: state.length ? `Now: ${state.join(", ")}.` : "" };
  const open = () => openCard(scene, card, how);
  const classes = [
    "piece",
    kind,
    title && card.faceup === false && "facedown",
    offered.length && "offered",
    changed?.has(handle) && "changed",
  ];
  return element(
    "div",
    { class: classes.filter(Boolean).join(" "), "data-handle": handle },
    title
      ? cardButton(scene, { ...card, title }, picture, attributes, how)
      : offered.length || tools?.(card).length
        ? button(picture, open, attributes)
        : element("span", { ...attributes, role: "img" }, picture),
    chips(scene, card, offered, open),
  );
}

/**
 * With whatever is hosted on it, or set aside with it.
 * @param {import("./board.js").Scene} scene @param {Card} card @param {Side} side @param {string} [kind] @param {number} [face]
 * @returns {HTMLElement}
 */
export function installed(scene, card, side, kind = "", face = undefined) {
  const { rig, hosted, set_aside } = scene.view.zones;
  const inServers = scene.view.servers.flatMap((server) => server.guests ?? []);
  const guests = [...rig.cards, ...hosted.cards, ...set_aside.cards, ...inServers].filter(
    (guest) => guest.host === card.handle,
  );
  const own = piece(scene, card, side, { kind, face });
  if (!guests.length) return own;
  return element(
    "div",
    { class: "hosting" },
    own,
    guests.map((guest) => installed(scene, guest, card.handle.includes(".ice.") ? "runner" : side, kind)),
  );
}
