// The table's menu, with the judge's panel that it opens; and what is offered once the game is over.
import { announce, button, byId, confirmThen, download, element, fill, showDialog } from "../common/dom.js";
import { togglePanel } from "../board/layout.js";
import { IS_SERVED } from "../common/host.js";
import { showMoment } from "../common/moment.js";
import { drawJudge } from "./judge.js";
import { showLinks, showSettings } from "./menus.js";
import { noteForm } from "./talk.js";
import { undoButton } from "./undoing.js";

/** @import {State} from "../common/types.js" */
/** @import {Connection} from "./connection.js" */
/** @import {Act} from "./prompt.js" */

let judging = false; // The player has asked for the panel of edits.

/** @param {State} state */
function showJudge({ edits, view }) {
  const due = !!edits?.now && (view?.decision?.kind ?? "by_hand") === "by_hand";
  byId("judge").hidden = !edits?.on || !view?.waiting_for || !(judging || due);
}

/** @param {State} state @param {Act} act */
function toggleJudge(state, act) {
  togglePanel(false);
  judging = byId("judge").hidden;
  if (state.edits?.on) return showJudge(state);
  confirmThen(
    "Allow edits by hand?",
    "If both players agree, either can then change credits, cards and the rest on their move. The log shows every edit.",
    "Allow edits",
    () => act({ type: "allow_edits", allow: true }),
  );
}

/** @param {State} state @param {Connection} connection @param {Act} act */
export function drawMenu(state, connection, act) {
  const takeMoment = () => connection.ask({ type: "moment" }).then(({ test }) => showMoment(test), announce);
  const playing = state.role !== "spectator" && !state.result;
  const concede = () =>
    confirmThen("Concede?", "Your opponent wins the game.", "Concede", () => act({ type: "concede" }));
  fill(
    byId("menu"),
    element("a", { class: "button", href: "./" }, "Lobby"),
    playing
      ? [
          undoButton(state, act),
          button("By hand", () => toggleJudge(state, act), { id: "by-hand" }),
          button("Stops", () => showSettings(state, connection), { id: "settings" }),
          IS_SERVED && button("Share", () => showLinks(state), { id: "share" }),
          button("Concede", concede, { id: "concede" }),
        ]
      : [],
    state.edits &&
      button("Note", () => showDialog("A note on the game", noteForm(connection, "")), { id: "note" }),
    !state.result && button("As a test", takeMoment, { id: "as-test" }),
  );
  if (state.edits?.on && state.view) drawJudge(byId("judge"), state.view, state.edits.now, act);
  showJudge(state);
}

/** @param {Connection} connection @param {boolean} original */
async function saveRecord(connection, original) {
  const record = await connection.ask({ type: "record", original });
  download(
    `icewright-game${original ? "-as-saved" : ""}.json`,
    new Blob([JSON.stringify(record)], { type: "application/json" }),
  );
}

/** @param {NonNullable<State["result"]>} result @param {Connection} connection */
export function drawResult({ text, has_replay, has_record, has_original }, connection) {
  fill(
    byId("prompt"),
    element("p", { id: "result", class: "warning" }, text),
    has_replay &&
      element(
        "a",
        { id: "watch", class: "button", href: `replay.html#${connection.token}` },
        "Watch the replay",
      ),
    has_record &&
      button("Download the record", () => saveRecord(connection, false).catch(announce), { id: "record" }),
    has_original &&
      button("Download it as it was first saved", () => saveRecord(connection, true).catch(announce), {
        id: "original",
      }),
    element("a", { class: "button", href: "./" }, "New game"),
  );
}
