// The lobby: a new game, and the games that this browser has seats in.
import { persist } from "../common/api.js";
import { announce, byId, fill, valueOf } from "../common/dom.js";
import { loadSymbols } from "../common/faces.js";
import { listGames } from "../common/games.js";
import { goToTable, IS_SERVED } from "../common/host.js";
import { recall, remember } from "../common/memory.js";
import { opponentOf } from "../common/names.js";
import { DeckPicker } from "../decks/picker.js";

/** @import {Options, Side} from "../common/types.js" */

/** @type {HTMLFormElement} */
const form = byId("new-game");

/** @param {string} name */
function chosen(name) {
  return String(new FormData(form).get(name));
}

/** If a reply is lost, a second game is made, and nobody ever knows of the first. @param {DeckPicker} own @param {DeckPicker} other */
async function start(own, other) {
  remember("name", valueOf("name"));
  /** @type {{token: string}} */
  const { token } = await persist("lobby", {
    type: "create",
    name: valueOf("name"),
    side: own.side,
    deck: await own.deck(),
    opponent: chosen("opponent"),
    opponent_deck: await other.deck(),
    open_hq_access: /** @type {HTMLInputElement} */ (byId("open-hq")).checked,
    open_lists: /** @type {HTMLInputElement} */ (byId("open-lists")).checked,
  });
  goToTable(`table.html#${token}`);
}

/** @param {Options} options */
function prepareForm(options) {
  const [own, other] = [
    ["your-deck", "Your deck"],
    ["opponent-deck", "The other deck"],
  ].map(([id, label]) => new DeckPicker(id, label, options, (message) => persist("lobby", message)));
  const takeSides = () => {
    own.setSide(/** @type {Side} */ (chosen("side")));
    other.setSide(opponentOf(own.side));
  };
  const showOther = () => {
    byId("other-deck").hidden = chosen("opponent") === "friend";
    byId("open-lists-field").hidden = ["friend", "self"].includes(chosen("opponent"));
  };
  fill(byId("own-deck"), own.element);
  fill(byId("other-deck"), other.element);
  fill(
    byId("sets"),
    options.sets.length > 0 &&
      `Fan sets on this server: ${options.sets.join(", ")}. Choose one of their decks, or paste a list.`,
  );
  form.addEventListener("change", (event) =>
    /** @type {HTMLInputElement} */ (event.target).name === "side" ? takeSides() : showOther(),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    byId("start").toggleAttribute("disabled", true);
    start(own, other)
      .catch(announce)
      .finally(() => byId("start").removeAttribute("disabled"));
  });
  takeSides();
  showOther();
  byId("start").removeAttribute("disabled");
}

/** @type {HTMLInputElement} */ (byId("name")).value = recall("name", "");
if (!IS_SERVED) byId("friend").parentElement?.remove();
listGames(byId("games"));
persist("lobby", { type: "options" }).then(prepareForm, announce);
loadSymbols().catch(announce);
