// The lobby: a new game, and the games that this browser has seats in.
import { send } from "../common/api.js";
import { DeckPicker } from "../common/deck_picker.js";
import { announce, byId, element, fill, valueOf } from "../common/dom.js";
import { loadSymbols } from "../common/faces.js";
import { knownSeats, recall, remember } from "../common/memory.js";
import { opponentOf } from "../common/names.js";

/** @import {Options, Side} from "../common/types.js" */

/** @type {HTMLFormElement} */
const form = byId("new-game");

/** @param {string} name */
function chosen(name) {
  return String(new FormData(form).get(name));
}

function listGames() {
  const games = knownSeats().map(({ token, about, when, over }) =>
    element(
      "li",
      {},
      element("a", { href: `table.html#${token}` }, about),
      element(
        "small",
        { class: "quiet" },
        `${over ? "Finished" : "In progress"}, ${new Date(when).toLocaleString()}`,
      ),
    ),
  );
  fill(
    byId("games"),
    games.length
      ? games
      : element(
          "li",
          { class: "quiet" },
          "None yet. A game is saved as you play, so you can leave it at any time.",
        ),
  );
}

/** @param {DeckPicker} own @param {DeckPicker} other */
async function start(own, other) {
  remember("name", valueOf("name"));
  /** @type {{token: string}} */
  const { token } = await send("lobby", {
    type: "create",
    name: valueOf("name"),
    side: own.side,
    deck: own.deck,
    opponent: chosen("opponent"),
    opponent_deck: other.deck,
    open_hq_access: /** @type {HTMLInputElement} */ (byId("open-hq")).checked,
  });
  location.href = `table.html#${token}`;
}

/** @param {Options} options */
function prepareForm(options) {
  const [own, other] = [
    ["your-deck", "Your deck"],
    ["opponent-deck", "The other deck"],
  ].map(([id, label]) => new DeckPicker(id, label, options, (message) => send("lobby", message)));
  const takeSides = () => {
    own.setSide(/** @type {Side} */ (chosen("side")));
    other.setSide(opponentOf(own.side));
  };
  const showOther = () => (byId("other-deck").hidden = chosen("opponent") === "friend");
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
    start(own, other).catch(announce);
  });
  takeSides();
  showOther();
  byId("start").removeAttribute("disabled");
}

/** @type {HTMLInputElement} */ (byId("name")).value = recall("name", "");
listGames();
send("lobby", { type: "options" }).then(prepareForm, announce);
loadSymbols().catch(announce);
