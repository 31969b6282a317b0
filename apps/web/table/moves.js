// Doing what the player meant: no less, and no more.
import { announce, byId, confirmThen } from "../common/dom.js";

/** @import {Offer} from "../board/offers.js" */
/** @import {Message} from "../common/api.js" */
/** @import {Choice, State} from "../common/types.js" */
/** @import {Connection} from "./connection.js" */

const SETTLING_MILLISECONDS = 400;
const DOUBLE_CLICK_MILLISECONDS = 200; // Nobody who means two clicks makes them so fast.

/** @param {State} state */
const questionOf = ({ view, log }) => JSON.stringify([view?.decision, log.from + log.lines.length]);

/** Within these, a player can be a move ahead of the screen. @param {State} state */
function routineOf({ view, window }) {
  if (view?.decision?.kind === "action") return `turn ${view.turn}`;
  return window === "encounter" ? `${view?.turn} ${view?.encounter?.ice}` : null;
}

/** @param {Choice} choice */
const meaningOf = ({ kind, label, cost, warning }) => JSON.stringify([kind, label, cost, warning]);

/** The index now of a choice that was made on an earlier screen, or -1. @param {Offer} offer @param {State} then @param {State} now */
function findAgain(offer, then, now) {
  if (questionOf(then) === questionOf(now)) return offer.index;
  if (!routineOf(then) || routineOf(then) !== routineOf(now) || offer.kind === "pass") return -1;
  return now.view?.decision?.choices.findIndex((choice) => meaningOf(choice) === meaningOf(offer)) ?? -1;
}

/** The second half of a double click would land on whatever the first has put under the pointer. */
function ignoreDoubleClicks() {
  let last = { name: "", time: 0 };
  /** @param {MouseEvent} event */
  const judge = (event) => {
    const target = /** @type {Element} */ (event.target);
    const pressed = target.closest("button");
    const name = pressed?.ariaLabel ?? pressed?.textContent ?? "";
    const again =
      pressed?.matches("[data-repeatable]") &&
      name === last.name &&
      event.timeStamp - last.time > DOUBLE_CLICK_MILLISECONDS;
    last = { name, time: event.timeStamp };
    if (event.detail < 2 || again || target.closest("input, label, select, .judge, .edits, .builder")) return;
    event.stopPropagation();
    event.preventDefault();
  };
  addEventListener("click", judge, true);
}

export class Moves {
  /** What is on the screen. @type {State | undefined} */
  #state;
  #settling = 0;

  /** @param {Connection} connection */
  constructor(connection) {
    this.connection = connection;
    ignoreDoubleClicks();
  }

  /** A question that comes by itself must not be answered by a click that was meant for something else. @param {State} state @param {boolean} invited */
  shown(state, invited) {
    const before = this.#state;
    this.#state = state;
    if (invited || !before || !state.view?.decision || questionOf(state) === questionOf(before)) return;
    clearTimeout(this.#settling);
    document.body.classList.add("settling");
    this.#settling = setTimeout(() => document.body.classList.remove("settling"), SETTLING_MILLISECONDS);
  }

  /** @param {(then: State, now: State) => Message | undefined} compose */
  #answer(compose) {
    const then = this.#state;
    if (!then || document.body.classList.contains("settling")) return;
    this.connection.act(() => compose(then, this.#state ?? then)).catch(announce);
  }

  /** @param {Offer} offer */
  #choose(offer) {
    this.#answer((then, now) => {
      const choice = findAgain(offer, then, now);
      if (choice >= 0) return { type: "choose", choice };
      if (routineOf(then) && offer.kind !== "pass")
        announce(`Not done, as the game had moved on: ${offer.label}`);
    });
  }

  /** @param {Offer} offer */
  take(offer) {
    if (!offer.warning) return this.#choose(offer);
    confirmThen(`${offer.label}?`, offer.warning, "Go ahead", () => this.#choose(offer));
    byId("confirm").closest("dialog")?.classList.add("of-the-moment");
  }

  /** One that is about a card or a question is only for the screen that it was made on. @param {Message} message */
  act(message) {
    if (message.type === "break_all" || Object.hasOwn(Object(message.edit), "card"))
      this.#answer((then, now) => (questionOf(then) === questionOf(now) ? message : undefined));
    else this.connection.act(() => message).catch(announce);
  }
}
