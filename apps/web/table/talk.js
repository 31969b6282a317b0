// Chat, and notes on cards.
import { randomKey } from "../common/api.js";
import { announce, byId, element, fill } from "../common/dom.js";
import { facesPerson } from "./undoing.js";

/** @import {Remark, State} from "../common/types.js" */
/** @import {Connection} from "./connection.js" */

/** @param {State} state @param {Remark} remark */
function remarkElement(state, { kind, by, text, card }) {
  const heading = `${state.players[by].name}${kind === "note" ? `, on ${card || "the game"}` : ""}: `;
  return element("li", { class: kind }, element("b", {}, heading), text);
}

/** @param {State} state */
export function drawTalk(state) {
  const list = byId("remarks");
  const said = state.remarks.filter(({ kind }) => kind !== "undo");
  byId("chat").hidden = !facesPerson(state);
  byId("talk").hidden = !state.edits || !(facesPerson(state) || said.length);
  if (list.children.length === said.length) return;
  fill(
    list,
    said.map((remark) => remarkElement(state, remark)),
  );
  byId("panel-toggle").classList.toggle("unread", !list.checkVisibility());
  list.scrollTop = list.scrollHeight;
}

/** What was typed stays until it has been sent. @param {Connection} connection */
export function watchChat(connection) {
  /** @type {HTMLInputElement} */
  const typed = byId("chat-text");
  byId("chat").addEventListener("submit", (event) => {
    const text = typed.value;
    const clear = () =>
      (typed.value = typed.value.startsWith(text) ? typed.value.slice(text.length) : typed.value);
    event.preventDefault();
    if (text.trim()) connection.act(() => ({ type: "chat", text, key: randomKey() })).then(clear, announce);
  });
}

/** Its dialog may close as the game moves on, so what is typed is kept here. @type {Map<string, string>} */
const unsent = new Map();

/** @param {Connection} connection @param {string} card Empty for a note on the game itself. */
export function noteForm(connection, card) {
  const text = element(
    "textarea",
    {
      id: "note-text",
      rows: 2,
      maxlength: 500,
      required: true,
      "aria-label": "Your note",
      placeholder: "Too strong? Unclear?",
      oninput: () => unsent.set(card, text.value),
    },
    unsent.get(card),
  );
  const sent = () => {
    unsent.delete(card);
    text.closest("dialog")?.close();
  };
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const note = { type: "note", card, text: text.value.replace(/\s+/g, " "), key: randomKey() };
    connection.act(() => note).then(sent, announce);
  };
  return element(
    "form",
    { class: "noting", onsubmit },
    text,
    element("button", { id: "add-note" }, "Pin a note to this moment"),
    element(
      "small",
      { class: "quiet" },
      "Once the game is over, your opponent can read it. So can the author of a fan set that is in the game, who also gets the position.",
    ),
  );
}
