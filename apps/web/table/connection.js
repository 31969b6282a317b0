// Keeping up with one game: every state comes through here, in order.
import { pause, persist, Refusal, send, Silence } from "../common/api.js";

/** @import {Message} from "../common/api.js" */
/** @import {State} from "../common/types.js" */

// A poll that the network has dropped looks just like a quiet game, until it is overdue.
const POLL_SECONDS = 10;
const OVERDUE_SECONDS = 4;
const LOOK_SECONDS = 8;
const FINAL_REFUSALS = ["bad_token", "bad_cards"];

export class Connection {
  #stamp = "";
  #lines = 0;
  #remarks = 0;
  #poll = new AbortController();
  #turn = Promise.resolve();

  /**
   * @param {string} token
   * @param {(state: State, invited: boolean) => Promise<void>} show `invited`: it answers what this player did.
   * @param {(state: State) => void} hear For its remarks, which can change by themselves.
   * @param {(trouble: Error | null) => void} report
   */
  constructor(token, show, hear, report) {
    this.token = token;
    this.show = show;
    this.hear = hear;
    this.report = report;
    // A phone that wakes up, or changes networks, has lost its poll.
    addEventListener("online", () => this.#poll.abort());
    addEventListener("visibilitychange", () => document.hidden || this.#poll.abort());
  }

  /** For the messages that do not give a state. @template Reply @param {Message} message @returns {Promise<Reply>} */
  ask(message) {
    return persist("seat", message, { token: this.token });
  }

  /** @param {Message} message */
  #addressed(message) {
    return { ...message, stamp: this.#stamp, log_from: this.#lines, remarks_read: this.#remarks };
  }

  /** @param {State} state @param {boolean} invited */
  async #take(state, invited) {
    if (state.stamp !== this.#stamp) await this.show(state, invited);
    this.report(null);
    this.hear(state);
    this.#stamp = state.stamp;
    this.#lines = state.log.from + state.log.lines.length;
    this.#remarks = state.remarks.length;
  }

  /** One request at a time, so that no reply can overtake another. @param {() => Promise<void>} task */
  #inTurn(task) {
    const done = this.#turn.then(task);
    this.#turn = done.catch(() => {});
    return done;
  }

  /** A move that arrives twice is stale the second time, so it is safe to send again. @param {Message} message */
  async #deliver(message) {
    let repeated = false;
    /** @param {Silence} silence */
    const onSilence = (silence) => {
      repeated = true;
      this.report(silence);
    };
    try {
      await this.#take(
        await persist("seat", this.#addressed(message), { token: this.token, onSilence }),
        true,
      );
    } catch (error) {
      if (!(repeated && error instanceof Refusal && ["stale", "illegal"].includes(error.code))) throw error;
      await this.#take(await this.ask(this.#addressed({ type: "look" })), true);
    }
  }

  /** The message is made up once all before it have been answered and shown. @param {() => Message | undefined} compose */
  act(compose) {
    this.#poll.abort();
    return this.#inTurn(async () => {
      const message = compose();
      if (message) await this.#deliver(message);
    });
  }

  /** @param {boolean} waiting @param {AbortSignal} signal */
  async #look(waiting, signal) {
    const message = this.#addressed({ type: "look", wait: waiting && POLL_SECONDS });
    const seconds = waiting ? POLL_SECONDS + OVERDUE_SECONDS : LOOK_SECONDS;
    await this.#take(await send("seat", message, { token: this.token, signal, seconds }), false);
  }

  /** Goes on until the token is refused, and gives that refusal. After trouble it looks without waiting, to tell when that is over. */
  async follow() {
    for (let waiting = false; ;) {
      const { signal } = (this.#poll = new AbortController());
      try {
        await this.#inTurn(() => this.#look(waiting, signal));
        waiting = true;
      } catch (error) {
        if (error instanceof Refusal && FINAL_REFUSALS.includes(error.code)) return error;
        if (signal.aborted) continue;
        if (!(waiting && error instanceof Silence)) {
          this.report(/** @type {Error} */ (error));
          await pause();
        }
        waiting = false;
      }
    }
  }
}
