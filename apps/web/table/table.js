// The table: a seat, an invitation or a spectator's place, by the token after the `#`.
import { drawBoard, fitBoard } from "../board/board.js";
import { changedCards, newsOf } from "../board/changes.js";
import { drawEffects } from "../board/effects.js";
import { togglePanel, watchLayout } from "../board/layout.js";
import { Library, titlesIn } from "../board/library.js";
import { Log } from "../board/log.js";
import { Offers } from "../board/offers.js";
import { hidePreview } from "../board/opened.js";
import { drawRun } from "../board/run.js";
import { identityOf } from "../board/seats.js";
import { Refusal, tokenInAddress } from "../common/api.js";
import { announce, byId, element, fill } from "../common/dom.js";
import { loadSymbols } from "../common/faces.js";
import { noteSeat } from "../common/memory.js";
import { nameOf, opponentOf, shortTitle } from "../common/names.js";
import { Connection } from "./connection.js";
import { cardEdits } from "./judge.js";
import { keepingFocus, watchKeys } from "./keys.js";
import { Moves } from "./moves.js";
import { drawMenu, drawResult } from "./panel.js";
import { drawPrompt } from "./prompt.js";
import { drawTalk, noteForm, watchChat } from "./talk.js";
import { undoAsides, undoWords } from "./undoing.js";
import { drawDeadEnd, drawWaitingRoom } from "./waiting_room.js";

/** @import {Card, Drawn, Hindrance, Side, State, View} from "../common/types.js" */

const connection = new Connection(tokenInAddress(), show, hear, report);
const moves = new Moves(connection);
const log = new Log(byId("log"));
/** @type {import("./prompt.js").Act} */
const act = (message) => moves.act(message);

/** @type {Library | undefined} */
let library;
/** @type {State | undefined} */
let shown;
/** @type {string[]} */
const lines = [];
/** The board and the length of the log when this player last did something. What differs is news. @type {{view?: View | null, lines: number}} */
let known = { lines: Infinity };
let remarksHeard = Infinity;

// ---- Drawing

/** @param {State} state @param {Side} side */
function playerName(state, side) {
  const { kind, name } = state.players[side];
  return kind === "person" ? name : nameOf(kind);
}

/** @param {State} state @param {Card} card */
function toolsFor(state, card) {
  const placed = card.handle && !card.handle.startsWith("access.");
  return [
    ...(state.edits?.now && placed ? [cardEdits(card, act)] : []),
    ...(state.edits && card.title
      ? [element("details", {}, element("summary", {}, "Write a note"), noteForm(connection, card.title))]
      : []),
  ];
}

/** @param {State} state @param {Card} card @returns {Promise<Hindrance[]>} */
async function hindrancesOf(state, { handle }) {
  if (!handle || !state.edits || !state.view?.waiting_for) return [];
  return (await connection.ask({ type: "why", card: handle })).hindrances;
}

function draw() {
  const state = shown;
  if (!state?.view || !library) return;
  const { view } = state;
  const scene = {
    library,
    view,
    before: known.view,
    changed: changedCards(known.view, view),
    news: newsOf(lines.slice(known.lines), view.viewer === "corp" ? "runner" : "corp"),
    offers: new Offers(view.decision, (offer) => moves.take(offer)),
    tools: (/** @type {Card} */ card) => toolsFor(state, card),
    why: (/** @type {Card} */ card) => hindrancesOf(state, card),
  };
  hidePreview();
  keepingFocus(() => {
    for (const dialog of document.querySelectorAll("dialog.of-the-moment"))
      /** @type {HTMLDialogElement} */ (dialog).close();
    drawBoard(byId("board"), scene, { corp: playerName(state, "corp"), runner: playerName(state, "runner") });
    drawRun(byId("run"), scene);
    drawEffects(byId("effects"), scene);
    drawPrompt(byId("prompt"), state, scene, act);
    drawMenu(state, connection, act);
    if (state.result) drawResult(state.result, connection);
    fitBoard(byId("board"));
  });
}

// ---- Each state

/** One who has just come is told of the turn before. After an undo, nothing is news. @param {State} state @param {boolean} invited */
function noteWhatIsKnown({ log: { from, lines: added }, role }, invited) {
  const rewritten = from < lines.length;
  lines.splice(from, Infinity, ...added);
  const turns = lines.flatMap((line, place) => (line.startsWith("Turn ") ? place : []));
  if (!shown?.view) known = { lines: turns.at(-2) ?? 0 };
  else if (rewritten) known = { lines: lines.length };
  else if (role === "spectator") known = { view: shown.view, lines: turns.at(-2) ?? 0 };
  else if (invited && added.length) known = { view: shown.view, lines: from };
  else known.view ??= shown.view;
}

/** @param {State} state @param {View} view */
async function loadCards(state, view) {
  /** @type {(titles?: string[]) => Promise<{titles: string[], cards: Record<string, Drawn>}>} */
  const fetchCards = (titles) => connection.ask({ type: "cards", titles });
  library ??= new Library((await fetchCards()).titles, async (titles) => (await fetchCards(titles)).cards);
  library.learn(state.drafted);
  await library.load(titlesIn(view));
}

/** For the lobby's list, where one game must be told from another. @param {State} state @param {Side} side */
function noteGame(state, side) {
  const { view, result, alone } = state;
  const other = opponentOf(side);
  /** @param {Side} whose */
  const identity = (whose) =>
    shortTitle((view && library && identityOf({ library, view }, whose)?.title) || nameOf(whose));
  const move = view?.decision ? "your move" : "their move";
  noteSeat({
    token: connection.token,
    when: Date.now(),
    over: !!result,
    about: view ? `${identity(side)} against ${identity(other)}` : `${nameOf(side)}, by invitation`,
    detail: view
      ? `${alone ? "Both seats" : playerName(state, other)} · ${view[side].points}–${view[other].points} · ${result?.text ?? `turn ${view.turn}, ${move}`}`
      : "Your friend has yet to join",
  });
}

/** @param {State} state @param {boolean} invited */
async function show(state, invited) {
  await (state.view ? loadCards(state, state.view) : drawWaitingRoom(byId("room"), state, connection));
  byId("room").hidden = !!state.view;
  byId("notice").hidden = !state.notice;
  fill(byId("notice"), state.notice);
  noteWhatIsKnown(state, invited);
  if (invited && lines.length !== log.length) {
    togglePanel(false);
    log.follow();
  }
  shown = state;
  draw();
  if (library) log.write(library, state.log.from, state.log.lines);
  log.markFresh(known.lines);
  moves.shown(state, invited);
  document.body.dataset.stamp = state.stamp;
  document.title = `${state.view?.decision ? "● " : ""}Icewright table`;
  if (state.role === "corp" || state.role === "runner") noteGame(state, state.role);
}

/** What the other player makes of an undo is announced as well. @param {State} state */
function hear(state) {
  drawTalk(state);
  log.interject(undoAsides(state));
  for (const remark of state.remarks.slice(remarksHeard))
    if (
      remark.kind === "undo" &&
      remark.by !== state.role &&
      ["allowed", "refused"].includes(remark.text) &&
      !state.result
    )
      announce(undoWords(state, remark));
  remarksHeard = state.remarks.length;
}

/** @param {Error | null} trouble */
function report(trouble) {
  byId("trouble").hidden = !trouble;
  fill(
    byId("trouble"),
    trouble instanceof Refusal ? trouble.message : `${trouble?.message} Trying again; your game is saved.`,
  );
}

// ---- Starting

addEventListener("hashchange", () => location.reload());
byId("panel-toggle").addEventListener("click", () => togglePanel());
watchLayout(draw);
watchKeys();
watchChat(connection);
await loadSymbols();
const why = connection.token
  ? (await connection.follow()).message
  : "It is cut short. A whole link ends in # and 32 letters and digits.";
report(null);
await drawDeadEnd(byId("room"), connection, why);
