// Before the game starts: inviting a friend, or being one; and a link that leads nowhere.
import { randomKey } from "../common/api.js";
import { announce, element, fill } from "../common/dom.js";
import { listGames } from "../common/games.js";
import { recall, remember } from "../common/memory.js";
import { nameOf, opponentOf } from "../common/names.js";
import { DeckPicker } from "../decks/picker.js";
import { linkField } from "./menus.js";

/** @import {State} from "../common/types.js" */
/** @import {Connection} from "./connection.js" */

/** It is kept before it is sent, so that the seat can be had again whatever becomes of the reply. @param {string} invitation */
function claimFor(invitation) {
  const claim = recall(`claim.${invitation}`, randomKey());
  remember(`claim.${invitation}`, claim);
  return claim;
}

/** Goes to the seat, if this browser is the one that took the invitation up. @param {Connection} connection */
async function reclaimSeat(connection) {
  const claim = recall(`claim.${connection.token}`, "");
  /** @type {{token: string} | undefined} */
  const seat = claim ? await connection.ask({ type: "join", claim }).catch(() => undefined) : undefined;
  if (seat) location.replace(`#${seat.token}`);
  return !!seat;
}

/** @param {HTMLElement} room @param {Connection} connection @param {string} why */
export async function drawDeadEnd(room, connection, why) {
  if (await reclaimSeat(connection)) return;
  room.hidden = false;
  fill(
    room,
    element(
      "div",
      { id: "dead-end", class: "sheet" },
      element("h2", {}, "This link opens no game"),
      element("p", {}, why),
      element(
        "p",
        { class: "quiet" },
        "If you joined in another browser, your seat is in the lobby there. Otherwise ask whoever sent the link for a new one, or for the link to watch.",
      ),
      element("a", { class: "button", href: "./" }, "Start a game of your own"),
      element("h2", {}, "Your games"),
      listGames(element("ul", { class: "games" })),
    ),
  );
}

/** @param {State} state @param {Connection} connection */
async function joiningForm(state, connection) {
  const side = state.players.corp.kind === "open" ? "corp" : "runner";
  const name = element("input", { id: "name", maxlength: 40, value: recall("name", "") });
  const picker = new DeckPicker(
    "your-deck",
    "Your deck",
    await connection.ask({ type: "options" }),
    (message) => connection.ask(message),
  );
  picker.setSide(side);
  const claim = claimFor(connection.token);
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    remember("name", name.value);
    /** @type {{token: string} | void} */
    const seat = await connection
      .ask({ type: "join", name: name.value, deck: await picker.deck(), claim })
      .catch(announce);
    if (seat) location.replace(`#${seat.token}`);
  };
  return element(
    "form",
    { class: "sheet", onsubmit },
    element("h2", {}, `${state.players[opponentOf(side)].name} invites you to play the ${nameOf(side)}`),
    state.open_hq_access && element("p", {}, "In this game the Corp sees which card is accessed in HQ."),
    !!state.drafted.length &&
      element(
        "p",
        { class: "drafted" },
        `It uses their own versions of these cards: ${state.drafted.join(", ")}.`,
      ),
    element("div", { class: "field" }, element("label", { for: "name" }, "Your name"), name),
    state.needs_deck && picker.element,
    element("button", { id: "join", class: "primary" }, "Join the game"),
  );
}

/** @param {HTMLElement} room @param {State} state @param {Connection} connection */
export async function drawWaitingRoom(room, state, connection) {
  const invite = state.links?.invite;
  const local = !state.links?.base && ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  if (state.notice) return fill(room, element("p", { class: "sheet" }, state.notice));
  fill(
    room,
    state.role === "invited"
      ? await joiningForm(state, connection)
      : element(
          "div",
          { class: "sheet" },
          element("h2", {}, "Waiting for the other player"),
          invite && linkField(state, "Send them this link. It works once.", invite, "invite-link"),
          invite &&
            element(
              "a",
              { class: "button", href: `#${invite}`, target: "_blank" },
              "Or take the other seat yourself, in a new tab",
            ),
          element("a", { class: "button", href: "./" }, "Back to the lobby. The invitation stays open."),
          invite &&
            local &&
            element(
              "p",
              { class: "quiet" },
              "This link works only on this computer. For a friend elsewhere, start the server with --listen 0.0.0.0 or --public-url.",
            ),
        ),
  );
}
