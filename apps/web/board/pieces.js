// One card on the table, and its full-size view.
import { button, element, fill, showDialog } from "../common/dom.js";
import { symbol } from "../common/faces.js";
import { nameOf } from "../common/names.js";

/** @import {Card, Side} from "../common/types.js" */
/** @import {Library} from "./library.js" */
/** @import {Offer, Offers} from "./offers.js" */

/**
 * @typedef {object} Scene
 * @property {Library} library
 * @property {Offers} offers
 * @property {(card: Card) => HTMLElement[]} [tools] What else the table lets a player do about a card.
 */

const preview = element("div", { class: "preview", "aria-hidden": "true", hidden: true });

export function hidePreview() {
  preview.hidden = true;
  delete preview.dataset.title;
}

/** Beside the thing that is pointed at, on whichever side has room. @param {Library} library @param {string} title @param {Element} anchor */
async function showPreview(library, title, anchor) {
  preview.dataset.title = title;
  await library.load([title]);
  if (preview.dataset.title !== title || !anchor.isConnected) return;
  fill(preview, library.faces(title));
  (anchor.closest("dialog") ?? document.body).append(preview);
  preview.hidden = false;
  const { left, right, top } = anchor.getBoundingClientRect();
  const gap = 12;
  const fitsRight = right + gap + preview.offsetWidth < innerWidth;
  preview.style.left = `${Math.max(0, fitsRight ? right + gap : left - gap - preview.offsetWidth)}px`;
  preview.style.top = `${Math.max(gap, Math.min(top - 80, innerHeight - preview.offsetHeight - gap))}px`;
}

/** @param {Scene} scene @param {Card} card @param {Offer[]} offered */
async function openCard({ library, offers, tools }, card, offered) {
  await library.load(card.title ? [card.title] : []);
  hidePreview();
  const deeds = [...offered.map((offer) => offers.button(offer)), ...(tools?.(card) ?? [])];
  const dialog = showDialog(
    card.title ?? "A facedown card",
    element(
      "div",
      { class: "opened" },
      library.faces(card.title),
      deeds.length > 0 && element("div", { class: "deeds" }, deeds),
    ),
  );
  dialog.classList.toggle("of-the-moment", !!dialog.querySelector("[data-choice], .edits"));
}

/**
 * A button that shows a card on hover or focus, and opens it on a click or a tap.
 * @param {Scene} scene @param {string} title @param {import("../common/dom.js").Child | import("../common/dom.js").Child[]} label
 * @param {Record<string, unknown>} attributes @param {Offer[]} [offered] @param {Card} [card] Where it is.
 */
export function cardButton(scene, title, label, attributes, offered = [], card = { handle: "", title }) {
  const made = button(label, () => openCard(scene, card, offered), {
    ...attributes,
    // Not on entering, which a card also does by sliding under a mouse that is still.
    onpointermove: (/** @type {PointerEvent} */ event) =>
      event.pointerType === "mouse" &&
      preview.dataset.title !== title &&
      showPreview(scene.library, title, made),
    onfocus: () => made.matches(":focus-visible") && showPreview(scene.library, title, made),
    onpointerleave: hidePreview,
    onblur: hidePreview,
  });
  return made;
}

/** @param {Side} side */
export function cardBack(side) {
  return element("span", { class: `back ${side}` });
}

/** What a card has become or has chosen, which its face does not show. @param {Card} card */
function notes(card) {
  return [
    card.condition && "condition",
    card.subtypes && (card.subtypes.join(", ") || "no subtypes"),
    card.chosen_server && nameOf(card.chosen_server),
    card.chosen_name,
    card.chosen_number !== undefined && `noted ${card.chosen_number}`,
  ].filter((note) => typeof note === "string");
}

/** @param {Card} card */
function badges(card) {
  const counters = Object.entries(card.counters ?? {}).map(([kind, count]) =>
    element(
      "span",
      { class: "badge", "data-kind": kind, title: `${count} ${kind}` },
      count,
      kind === "credit" ? symbol("credit") : element("small", {}, kind === "advancement" ? "adv" : kind),
    ),
  );
  return element(
    "span",
    { class: "badges" },
    counters,
    notes(card).map((note) => element("span", { class: "badge", title: note }, element("small", {}, note))),
    card.strength !== undefined &&
      element("span", { class: "badge stat" }, symbol("strength"), card.strength),
    card.points !== undefined && element("span", { class: "badge stat" }, symbol("points"), card.points),
  );
}

/** @param {Card} card */
function describe(card) {
  const counters = Object.entries(card.counters ?? {}).map(([kind, count]) => `${count} ${kind}`);
  const strength = card.strength === undefined ? [] : [`strength ${card.strength}`];
  return [
    card.title ?? "A facedown card",
    ...(card.title && card.faceup === false ? ["facedown"] : []),
    ...strength,
    ...counters,
    ...notes(card),
  ].join(", ");
}

/**
 * @param {Scene} scene
 * @param {Card} card
 * @param {Side} side Whose back it has.
 * @param {{twins?: Card[], face?: number, kind?: string}} [how]
 */
export function piece(scene, card, side, { twins, face = card.flipped ? 1 : 0, kind = "" } = {}) {
  const offered = scene.offers.onCard(card, twins);
  const picture = [scene.library.miniature(card.title, face) ?? cardBack(side), badges(card)];
  const attributes = { class: "picture-of", "aria-label": describe(card) };
  const classes = [
    "piece",
    kind,
    card.title && card.faceup === false ? "facedown" : "",
    offered.length ? "offered" : "",
  ];
  return element(
    "div",
    { class: classes.join(" "), "data-handle": card.handle },
    card.title
      ? cardButton(scene, card.title, picture, attributes, offered, card)
      : scene.tools?.(card).length
        ? button(picture, () => openCard(scene, card, offered), attributes)
        : element("span", { ...attributes, role: "img" }, picture),
    offered.length > 0 &&
      element(
        "span",
        { class: "chips" },
        offered.map((offer) => scene.offers.chip(offer)),
      ),
  );
}
