// Keeping up with one game: every state comes through here, in order.
import { Refusal, send } from "../common/api.js";

/** @import {State} from "../common/types.js" */

const RETRY_MILLISECONDS = 1000;

export class Connection {
  #stamp = "";
  #lines = 0;
  #remarks = 0;
  #acting = false;
  #poll = new AbortController();
  #turn = Promise.resolve();

  /**
   * @param {string} token
   * @param {(state: State, invited: boolean) => Promise<void>} show `invited`: it answers what this player did.
   * @param {(state: State) => void} hear For its chat and notes, which can change by themselves.
   * @param {(trouble: Error | null) => void} report
   */
  constructor(token, show, hear, report) {
    this.token = token;
    this.show = show;
    this.hear = hear;
    this.report = report;
  }

  /** For the messages that do not give a state. @template Reply @param {{type: string} & Record<string, unknown>} message @returns {Promise<Reply>} */
  ask(message) {
    return send("seat", message, { token: this.token });
  }

  /** @param {{type: string} & Record<string, unknown>} message @param {AbortSignal} [signal] */
  async #exchange(message, signal) {
    /** @type {State} */
    const state = await send(
      "seat",
      { stamp: this.#stamp, ...message, log_from: this.#lines, remarks_read: this.#remarks },
      { token: this.token, signal },
    );
    this.report(null);
    this.hear(state);
    this.#remarks = state.remarks.length;
    if (state.stamp === this.#stamp) return;
    await this.show(state, !signal);
    this.#stamp = state.stamp;
    this.#lines = state.log.from + state.log.lines.length;
  }

  /** One request at a time, so that no reply can overtake another. @param {() => Promise<void>} task */
  #inTurn(task) {
    const done = this.#turn.then(task);
    this.#turn = done.catch(() => {});
    return done;
  }

  /** It goes with the stamp of what was on the screen when the player acted. @param {{type: string} & Record<string, unknown>} message */
  async act(message) {
    if (this.#acting) return;
    const stamp = document.body.dataset.stamp;
    this.#acting = true;
    this.#poll.abort();
    try {
      await this.#inTurn(() => this.#exchange({ ...message, stamp }));
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "stale")) throw error;
    } finally {
      this.#acting = false;
    }
  }

  /** For what holds whatever the state of the game: it is never dropped. @param {{type: string} & Record<string, unknown>} message */
  insist(message) {
    this.#poll.abort();
    return this.#inTurn(() => this.#exchange(message));
  }

  /** Goes on until the token is refused. After trouble it looks without waiting, to tell when that is over. */
  async follow() {
    for (let wait = false; ;) {
      const { signal } = (this.#poll = new AbortController());
      try {
        await this.#inTurn(() => this.#exchange({ type: "look", wait }, signal));
        wait = true;
      } catch (error) {
        if (signal.aborted) continue;
        this.report(/** @type {Error} */ (error));
        if (error instanceof Refusal && ["bad_token", "lost", "bad_cards"].includes(error.code)) return;
        wait = false;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
      }
    }
  }
}
