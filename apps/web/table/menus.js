// The dialogs of the table: links, settings and keys.
import { announce, button, element, fill, showDialog } from "../common/dom.js";

/** @import {State} from "../common/types.js" */
/** @import {Connection} from "./connection.js" */

const SETTINGS = {
  stop_at_turn_start: "Stop before my turn begins",
  stop_at_server: "As the Corp, stop before the Runner reaches a server where I might act",
  stop_in_runs: "Stop in every other window of a run",
  stop_between_actions: "Stop between my opponent's actions",
  ask_to_jack_out: "Ask whether to jack out after each piece of ice",
  ask_to_make_room: "Offer to trash my own cards whenever I install",
  ask_order: "Ask the order of abilities and of accesses even when it can make no difference",
};

/** @param {State} state @param {string} label @param {string} token @param {string} id */
export function linkField(state, label, token, id) {
  const base = state.links?.base?.replace(/\/?$/, "/") ?? location.href;
  const field = element("input", { id, readonly: true, value: new URL(`table.html#${token}`, base).href });
  // The clipboard is only offered to secure pages, which one on a LAN is not.
  const copy = () => {
    field.select();
    navigator.clipboard?.writeText(field.value).then(() => announce("Copied."), announce);
  };
  return element(
    "div",
    { class: "field" },
    element("label", { for: id }, label),
    element("div", { class: "row link" }, field, button("Copy", copy)),
  );
}

/** @param {State} state */
export function showLinks(state) {
  showDialog(
    "Share this game",
    state.links &&
      linkField(
        state,
        "Anyone with this link can watch, and sees no hidden card",
        state.links.spectate,
        "spectate-link",
      ),
    element("p", { class: "quiet" }, "The address of this page is your seat. Keep it to yourself."),
  );
}

/** A box shows only what the server has. @param {Connection} connection @param {string} name @param {boolean | undefined} checked @param {HTMLElement} status */
function settingBox(connection, name, checked, status) {
  const change = async () => {
    const wanted = box.checked;
    Object.assign(box, { checked: !wanted, indeterminate: true });
    fill(status, "Saving…");
    try {
      await connection.act(() => ({ type: "settings", [name]: wanted }));
      box.checked = wanted;
      fill(status, "Saved.");
    } catch (error) {
      fill(status, element("b", { class: "error" }, `Not saved. ${/** @type {Error} */ (error).message}`));
    }
    box.indeterminate = false;
  };
  const box = element("input", { type: "checkbox", id: name, checked, onchange: change });
  return box;
}

/** @param {State} state @param {Connection} connection */
export function showSettings(state, connection) {
  const status = element("p", { id: "saving", role: "status" });
  const boxes = Object.entries(SETTINGS).map(([name, label]) =>
    element("label", {}, settingBox(connection, name, state.settings?.[name], status), ` ${label}`),
  );
  showDialog(
    "When to stop",
    element(
      "p",
      { class: "quiet" },
      "Any other window is passed for you. You are always asked about unrezzed ice.",
    ),
    boxes,
    status,
    element("h2", {}, "Keys"),
    element(
      "p",
      { class: "quiet" },
      "← and → go through what you can do, Tab through everything, and Enter chooses. P passes, C takes a credit, D draws, B breaks all, J jacks out, U undoes, and 1 to 9 answer a question. In the log, ← and → go through the cards.",
    ),
  );
}
