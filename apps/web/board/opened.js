// A card at full size: beside the pointer, or opened with all that can be done about it.
import { announce, button, element, fill, showDialog } from "../common/dom.js";
import { isPhone } from "./layout.js";

/** @import {Card, Hindrance} from "../common/types.js" */
/** @import {Library} from "./library.js" */
/** @import {Offer} from "./offers.js" */
/** @import {Scene} from "./pieces.js" */

const preview = element("div", { class: "preview", "aria-hidden": "true", hidden: true });

export function hidePreview() {
  preview.hidden = true;
  delete preview.dataset.title;
}

/** Beside the thing that is pointed at, on whichever side has room. @param {Library} library @param {string} title @param {Element} anchor @param {number} face */
async function showPreview(library, title, anchor, face) {
  preview.dataset.title = title;
  await library.load([title]);
  if (preview.dataset.title !== title || !anchor.isConnected) return;
  const faces = library.faces(title);
  fill(preview, (!face && library.imageOf(title)) || faces[face], faces.length === 2 && faces[1 - face]);
  (anchor.closest("dialog") ?? document.body).append(preview);
  preview.hidden = false;
  const { left, right, top } = anchor.getBoundingClientRect();
  const gap = 12;
  const fitsRight = right + gap + preview.offsetWidth < innerWidth;
  preview.style.left = `${Math.max(0, fitsRight ? right + gap : left - gap - preview.offsetWidth)}px`;
  preview.style.top = `${Math.max(gap, Math.min(top - 80, innerHeight - preview.offsetHeight - gap))}px`;
}

/** One at a time, with a button for each of the others. @param {Library} library @param {string} title @param {number} up */
function sidesOf(library, title, up) {
  const faces = library.faces(title);
  const image = library.imageOf(title);
  /** @param {number} face */
  const nameOf = (face) =>
    (!face ? "Front" : faces.length > 2 ? `Side ${face}` : "Flip side") +
    (face === up && faces.length > 1 ? " (up)" : "");
  const sides = [
    ...faces.map((picture, face) => ({ name: faces.length > 1 ? nameOf(face) : "As played", picture })),
    ...(image ? [{ name: "As printed", picture: image }] : []),
  ];
  const shown = element("div", { class: "face" });
  /** @param {number} place */
  const show = (place) => {
    fill(shown, sides[place]?.picture);
    tabs.forEach((tab, other) => tab.setAttribute("aria-pressed", String(other === place)));
  };
  const tabs = sides.map(({ name }, place) => button(name, () => show(place)));
  show(image && !up ? faces.length : up);
  return element(
    "div",
    { class: "sides" },
    shown,
    sides.length > 1 && element("div", { class: "row" }, tabs),
  );
}

/** @param {Hindrance} hindrance */
function hindranceElement({ what, why }) {
  return element("li", {}, element("span", { class: "quiet" }, what), element("b", {}, why));
}

/** @param {Scene} scene @param {Card} card @param {{offered?: Offer[], face?: number, state?: string}} [how] */
export async function openCard(
  { library, offers, tools, why },
  card,
  { offered = [], face = 0, state } = {},
) {
  await library.load(card.title ? [card.title] : []);
  hidePreview();
  const hindrances = element("ul", { class: "hindrances", "aria-label": "Not possible now" });
  const dialog = showDialog(
    card.title ?? "A facedown card",
    element(
      "div",
      { class: "opened" },
      element(
        "div",
        { class: "deeds" },
        offered.map((offer) => offers.button(offer)),
        !!state && element("p", { class: "quiet" }, state),
        hindrances,
        tools?.(card),
      ),
      card.title && sidesOf(library, card.title, face),
    ),
  );
  dialog.classList.add("of-a-card");
  dialog.classList.toggle("of-the-moment", !!dialog.querySelector("[data-choice], .edits"));
  if (card.title) fill(hindrances, ((await why?.(card)) ?? []).map(hindranceElement));
}

/**
 * A button that shows a card on hover or focus, and opens it on a click or a tap.
 * @param {Scene} scene @param {Card & {title: string}} card @param {import("../common/dom.js").Child | import("../common/dom.js").Child[]} label
 * @param {Record<string, unknown>} attributes @param {Parameters<typeof openCard>[2]} [how]
 */
export function cardButton(scene, card, label, attributes, how = {}) {
  const show = () =>
    isPhone() || showPreview(scene.library, card.title, made, how.face ?? 0).catch(hidePreview);
  const made = button(label, () => openCard(scene, card, how).catch(announce), {
    ...attributes,
    // Not on entering, which a card also does by sliding under a mouse that is still.
    onpointermove: (/** @type {PointerEvent} */ event) =>
      event.pointerType === "mouse" && preview.dataset.title !== card.title && show(),
    onfocus: () => made.matches(":focus-visible") && show(),
    onpointerleave: hidePreview,
    onblur: hidePreview,
  });
  return made;
}

/** For a card that is only spoken of. @param {Scene} scene @param {string} title @param {Record<string, unknown>} [attributes] */
export function mention(scene, title, attributes = {}) {
  return cardButton(scene, { handle: "", title }, title, { class: "mention", ...attributes });
}
