// The choices of a decision, as buttons wherever they belong.
import { button, element } from "../common/dom.js";
import { symbol } from "../common/faces.js";

/** @import {Card, Choice, Cost, Decision} from "../common/types.js" */
/** @typedef {Choice & {index: number}} Offer */

/** @type {Record<string, string>} */
const VERBS = { install_at: "Here", pick: "Choose", server: "Choose" };
const REPEATABLE = ["gain_credit", "draw", "advance", "use"]; // A player may well click these several times.

/** @param {Cost | null | undefined} cost @param {number} [usualClicks] That go without saying. */
export function costElement(cost, usualClicks = 0) {
  const clicks = cost && cost.clicks !== usualClicks ? cost.clicks : 0;
  if (!cost || !(cost.credits || clicks)) return null;
  return element(
    "span",
    { class: "price" },
    clicks > 3
      ? [clicks, symbol("click", "clicks")]
      : Array.from({ length: clicks }, () => symbol("click", "click")),
    cost.credits ? [cost.credits, symbol("credit", "credits")] : [],
  );
}

/** In an encounter, an ability goes by its first word, so that a breaker's two can be told apart. @param {Offer} offer */
function shortLabel(offer) {
  const use =
    offer.kind === "use" &&
    /: (Break|\+\d+ strength)/.test(offer.label) &&
    /(?:(\d+) credits?|[^:]*): (\+\d+|\p{L}+)[^:]*$/u.exec(offer.label.replace(/^[^:]*: (.* → )?/, ""));
  const boost = / for each /.test(offer.label) ? "Boost" : "$& for";
  if (use) return [use[2].replace(/^\+\d+/, boost), costElement({ credits: Number(use[1] ?? 0), clicks: 0 })];
  return [VERBS[offer.kind] ?? offer.kind[0].toUpperCase() + offer.kind.slice(1), costElement(offer.cost, 1)];
}

export class Offers {
  /** @type {Set<Offer>} */
  #placed = new Set();

  /** @param {Decision | null} decision @param {(offer: Offer) => unknown} take */
  constructor(decision, take) {
    const offers = (decision?.choices ?? []).map((choice, index) => ({ ...choice, index }));
    /** @type {Offer[]} */
    this.all = offers.filter((offer) => !offer.idle);
    /** Those that could do nothing are kept out of the way. @type {Offer[]} */
    this.idle = offers.filter((offer) => offer.idle);
    this.take = take;
    this.discarding = decision?.kind === "discard";
  }

  /** Copies in a hand or a pile are offered once, on the first. @param {Card} card @param {Card[]} [twins] */
  onCard(card, twins = []) {
    const own = this.all.filter((offer) => offer.card === card.handle);
    const first = twins.find((twin) => twin.title === card.title && twin.faceup === card.faceup);
    return own.length || !first ? own : this.all.filter((offer) => offer.card === first.handle);
  }

  /** @param {string} name */
  onServer(name) {
    return this.all.filter((offer) => offer.server === name);
  }

  /** The board shows these. @param {Offer[]} offers */
  place(offers) {
    for (const offer of offers) this.#placed.add(offer);
  }

  /** @param {Offer} offer */
  inFull({ label }) {
    return this.discarding ? label.replace(/^Choose /, "Discard ") : label;
  }

  /** A small button, on the card or the server itself. @param {Offer} offer */
  chip(offer) {
    this.place([offer]);
    return this.button(offer, this.discarding ? ["Discard"] : shortLabel(offer), {
      class: "chip",
      title: this.inFull(offer),
      "aria-label": this.inFull(offer),
    });
  }

  /** @param {Offer} offer @param {import("../common/dom.js").Child[]} [label] @param {Record<string, unknown>} [attributes] */
  button(offer, label = [offer.label, costElement(offer.cost)], attributes = {}) {
    return button(label, () => this.take(offer), {
      "data-choice": offer.index,
      "data-repeatable": REPEATABLE.includes(offer.kind),
      ...attributes,
    });
  }

  /** Those that the board had no place for. */
  unplaced() {
    return this.all.filter((offer) => !this.#placed.has(offer));
  }
}
