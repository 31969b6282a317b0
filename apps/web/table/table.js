// The table: a seat, an invitation or a spectator's place, by the token after the `#`.
import { drawBoard } from "../board/board.js";
import { Library, titlesIn } from "../board/library.js";
import { drawLog, watchLog } from "../board/log.js";
import { Offers } from "../board/offers.js";
import { hidePreview } from "../board/pieces.js";
import { drawRun } from "../board/run.js";
import { Refusal } from "../common/api.js";
import { announce, button, byId, confirmThen, download, element, fill, showDialog } from "../common/dom.js";
import { loadSymbols } from "../common/faces.js";
import { noteSeat } from "../common/memory.js";
import { showMoment } from "../common/moment.js";
import { nameOf } from "../common/names.js";
import { Connection } from "./connection.js";
import { cardEdits, drawJudge } from "./judge.js";
import { showLinks, showSettings } from "./menus.js";
import { drawPrompt } from "./prompt.js";
import { drawTalk, noteForm, watchChat } from "./talk.js";
import { drawWaitingRoom } from "./waiting_room.js";

/** @import {Card, Drawn, Side, State, View} from "../common/types.js" */

// A click that was meant for the last prompt must not answer one that has only just appeared.
const SETTLING_MILLISECONDS = { invited: 150, uninvited: 400 };

const connection = new Connection(location.hash.slice(1), show, drawTalk, report);
/** @type {Library | undefined} */
let library;
let settling = 0;
let judging = false; // The player has asked for the panel of edits.

/** @type {import("./prompt.js").Act} */
function act(message) {
  // An edit of no card means the same whatever has just changed, so several can be made quickly.
  const timeless = message.type === "edit" && !Object.hasOwn(Object(message.edit), "card");
  if (timeless || ["settings", "concede", "allow_edits"].includes(message.type))
    connection.insist(message).catch(announce);
  else if (!document.body.classList.contains("settling")) connection.act(message).catch(announce);
}

/** @param {import("../board/offers.js").Offer} offer */
function take(offer) {
  const choose = () => act({ type: "choose", choice: offer.index });
  if (offer.warning) confirmThen(`${offer.label}?`, offer.warning, "Go ahead", choose);
  else choose();
  if (offer.warning) byId("confirm").closest("dialog")?.classList.add("of-the-moment");
}

/** Taking one action after another needs no such pause. @param {State} state @param {boolean} invited */
function settle(state, invited) {
  const routine = invited && (state.view?.decision?.kind === "action" || state.window === "encounter");
  clearTimeout(settling);
  document.body.classList.toggle("settling", !routine);
  settling = setTimeout(
    () => document.body.classList.remove("settling"),
    SETTLING_MILLISECONDS[invited ? "invited" : "uninvited"],
  );
}

// ---- Drawing

/** @param {State} state @param {Side} side */
function playerName(state, side) {
  const { kind, name } = state.players[side];
  return kind === "person" ? name : nameOf(kind);
}

/** @param {State} state */
function showJudge({ edits, view }) {
  const due = !!edits?.now && (view?.decision?.kind ?? "by_hand") === "by_hand";
  byId("judge").hidden = !edits?.on || !view?.waiting_for || !(judging || due);
}

/** @param {State} state */
function toggleJudge(state) {
  judging = byId("judge").hidden;
  if (state.edits?.on) return showJudge(state);
  confirmThen(
    "Allow edits by hand?",
    "If both players agree, either can then change credits, cards and the rest on their move. The log shows every edit.",
    "Allow edits",
    () => act({ type: "allow_edits", allow: true }),
  );
}

/** @param {State} state @param {Card} card */
function toolsFor(state, card) {
  const placed = card.handle && !card.handle.startsWith("access.");
  return [
    ...(state.edits?.now && placed ? [cardEdits(card, act)] : []),
    ...(state.edits && card.title ? [noteForm(connection, card.title)] : []),
  ];
}

/** @param {State} state */
function drawMenu(state) {
  const takeMoment = () => connection.ask({ type: "moment" }).then(({ test }) => showMoment(test), announce);
  const playing = state.role !== "spectator" && !state.result;
  const concede = () =>
    confirmThen("Concede?", "Your opponent wins the game.", "Concede", () => act({ type: "concede" }));
  fill(
    byId("menu"),
    element("a", { class: "button", href: "./" }, "Lobby"),
    playing
      ? [
          button("Undo", () => act({ type: "undo" }), {
            id: "undo",
            disabled: !state.can_undo,
            "aria-keyshortcuts": "u",
          }),
          button("By hand", () => toggleJudge(state), { id: "by-hand" }),
          button("Stops", () => showSettings(state, act), { id: "settings" }),
          button("Share", () => showLinks(state), { id: "share" }),
          button("Concede", concede, { id: "concede" }),
        ]
      : [],
    state.edits &&
      button("Note", () => showDialog("A note on the game", noteForm(connection, "")), { id: "note" }),
    !state.result && button("As a test", takeMoment, { id: "as-test" }),
  );
}

/** @param {boolean} original */
async function saveRecord(original) {
  const record = await connection.ask({ type: "record", original });
  download(
    `icewright-game${original ? "-as-saved" : ""}.json`,
    new Blob([JSON.stringify(record)], { type: "application/json" }),
  );
}

/** @param {NonNullable<State["result"]>} result */
function drawResult({ text, has_replay, has_record, has_original }) {
  fill(
    byId("prompt"),
    element("p", { id: "result", class: "warning" }, text),
    has_replay &&
      element("a", { id: "watch", class: "button", href: `replay.html${location.hash}` }, "Watch the replay"),
    has_record && button("Download the record", () => saveRecord(false).catch(announce), { id: "record" }),
    has_original &&
      button("Download it as it was first saved", () => saveRecord(true).catch(announce), { id: "original" }),
    element("a", { class: "button", href: "./" }, "New game"),
  );
}

/** Everything is drawn anew, so the focus is put back on whatever stands where it was. @param {() => void} draw */
function keepingFocus(draw) {
  const focused = document.activeElement;
  const handle = focused?.closest("[data-handle]")?.getAttribute("data-handle");
  draw();
  if (focused === document.body || focused?.isConnected) return;
  const same = handle && document.querySelector(`[data-handle="${handle}"] button`);
  /** @type {HTMLElement} */ (same || byId("prompt")).focus({ preventScroll: true });
}

/** @param {State} state @param {View} view */
async function drawGame(state, view) {
  /** @type {(titles?: string[]) => Promise<{titles: string[], cards: Record<string, Drawn>}>} */
  const fetchCards = (titles) => connection.ask({ type: "cards", titles });
  library ??= new Library((await fetchCards()).titles, async (titles) => (await fetchCards(titles)).cards);
  library.learn(state.drafted);
  await library.load(titlesIn(view));
  /** @param {Card} card */
  const tools = (card) => toolsFor(state, card);
  const scene = { library, view, offers: new Offers(view.decision, take), tools };
  hidePreview();
  for (const dialog of document.querySelectorAll("dialog.of-the-moment"))
    /** @type {HTMLDialogElement} */ (dialog).close();
  keepingFocus(() => {
    drawBoard(byId("board"), scene, { corp: playerName(state, "corp"), runner: playerName(state, "runner") });
    drawRun(byId("run"), scene);
    drawPrompt(byId("prompt"), state, scene, act);
    drawMenu(state);
    if (state.edits?.on) drawJudge(byId("judge"), view, state.edits.now, act);
    showJudge(state);
    if (state.result) drawResult(state.result);
  });
  drawLog(byId("log"), library, state.log.from, state.log.lines);
}

/** @param {State} state @param {boolean} invited */
async function show(state, invited) {
  byId("room").hidden = !!state.view;
  byId("notice").hidden = !state.notice;
  fill(byId("notice"), state.notice);
  await (state.view ? drawGame(state, state.view) : drawWaitingRoom(byId("room"), state, connection));
  settle(state, invited);
  document.body.dataset.stamp = state.stamp;
  document.title = `${state.view?.decision ? "● " : ""}Icewright table`;
  if (state.role === "corp" || state.role === "runner") {
    const opponent = playerName(state, state.role === "corp" ? "runner" : "corp");
    noteSeat({
      token: connection.token,
      when: Date.now(),
      over: !!state.result,
      about: state.alone
        ? "Both seats"
        : `${nameOf(state.role)} against ${state.view ? opponent : "a friend who has yet to join"}`,
    });
  }
}

/** @param {Error | null} trouble */
function report(trouble) {
  byId("trouble").hidden = !trouble;
  fill(
    byId("trouble"),
    trouble instanceof Refusal
      ? trouble.message
      : "The connection is lost. Trying again; your game is saved.",
  );
}

// ---- Starting

addEventListener("keydown", (event) => {
  if (
    event.repeat ||
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    /** @type {Element} */ (event.target).matches("input, select") ||
    document.querySelector("dialog[open]") ||
    !byId("room").hidden
  )
    return;
  /** @type {HTMLElement | null} */ (
    document.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key.toLowerCase())}"]`)
  )?.click();
});
addEventListener("hashchange", () => location.reload());
watchLog(byId("log"));
watchChat(connection);
await loadSymbols();
connection.follow();
