// The games that this browser has seats in.
import { button, confirmThen, element, fill } from "./dom.js";
import { forgetSeat, knownSeats } from "./memory.js";

/** @param {HTMLElement} list @param {import("./memory.js").Seat} seat */
function entry(list, { token, about, detail, when, over }) {
  const remove = () => {
    forgetSeat(token);
    listGames(list);
  };
  const warning = "It is not over. Without the address of its table, you will have no way back to it.";
  const ask = () =>
    over ? remove() : confirmThen("Remove this game from the list?", warning, "Remove", remove);
  const time = new Date(when).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return element(
    "li",
    {},
    element(
      "a",
      { href: `table.html#${token}` },
      element("b", {}, about),
      element("small", {}, detail ?? (over ? "Finished" : "In progress")),
      element("small", { class: "quiet" }, time),
    ),
    button("×", ask, { "aria-label": `Remove ${about}, ${time}` }),
  );
}

/** @param {HTMLElement} list */
export function listGames(list) {
  const none = "None yet. A game is saved as you play, so you can leave it at any time.";
  const entries = knownSeats().map((seat) => entry(list, seat));
  fill(list, entries.length ? entries : element("li", { class: "quiet" }, none));
  return list;
}
