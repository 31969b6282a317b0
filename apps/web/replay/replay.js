// The replay viewer. A seat's token after the `#` opens that game; otherwise it asks for a record.
import { drawBoard } from "../board/board.js";
import { Library, titlesIn } from "../board/library.js";
import { drawLog, watchLog } from "../board/log.js";
import { Offers } from "../board/offers.js";
import { hidePreview } from "../board/pieces.js";
import { drawRun } from "../board/run.js";
import { readText, send } from "../common/api.js";
import { acceptDrops, announce, byId, fill, valueOf } from "../common/dom.js";
import { loadSymbols } from "../common/faces.js";
import { showMoment } from "../common/moment.js";

/** @import {Drawn, State, View} from "../common/types.js" */
/** @typedef {{steps: {view: View, log: string[]}[], cards: Record<string, Drawn>, result: string, problem: string | null, recorded_log?: string[]}} Replay */

/** @type {HTMLInputElement} */
const slider = byId("step");
/** @type {{record: string, replay: Replay, library: Library, lines: string[]} | undefined} */
let open;

/** @param {number} wanted */
function goTo(wanted) {
  if (!open) return;
  const {
    replay: { steps, result, recorded_log },
    library,
    lines,
  } = open;
  const at = Math.max(0, Math.min(wanted, steps.length - 1));
  const scene = { library, view: steps[at].view, offers: new Offers(null, () => {}) };
  const read = steps.slice(0, at + 1).reduce((count, step) => count + step.log.length, 0);
  // Where the game went otherwise, its last step shows the whole log as it was recorded.
  const log = (at === steps.length - 1 && recorded_log) || lines.slice(0, read);
  const kept = recorded_log ? 0 : Math.min(read, byId("log").children.length);
  slider.value = String(at);
  hidePreview();
  drawBoard(byId("board"), scene, { corp: "Corp", runner: "Runner" });
  drawRun(byId("run"), scene);
  drawLog(byId("log"), library, kept, log.slice(kept));
  fill(
    byId("position"),
    at === steps.length - 1 ? result : scene.view.turn ? `Turn ${scene.view.turn}` : "Setting up",
  );
}

function currentTurn() {
  return open?.replay.steps[slider.valueAsNumber].view.turn ?? 0;
}

/** @param {number} turn */
function goToTurn(turn) {
  const first = open?.replay.steps.findIndex((step) => step.view.turn >= turn) ?? 0;
  goTo(first < 0 ? Infinity : first);
}

/** @param {string} record */
async function openRecord(record) {
  const viewer = valueOf("viewer");
  /** @type {Replay} */
  const replay = await send("replay", { type: "open", record, viewer });
  if (viewer === valueOf("viewer") || record !== open?.record) await show(record, replay); // Or a later request is on its way.
}

/** A spectator gets no record, and so only their own view. @param {string} token */
async function openGame(token) {
  /** @type {State} */
  const { role } = await send("seat", { type: "look" }, { token });
  if (role !== "spectator")
    return openRecord(JSON.stringify(await send("seat", { type: "record" }, { token })));
  await show("", await send("seat", { type: "watch" }, { token }));
}

/** Viewers see different numbers of steps, so a change of viewer keeps only the turn. @param {string} record @param {Replay} replay */
async function show(record, replay) {
  const library = new Library(Object.keys(replay.cards), async () => replay.cards);
  await library.load(titlesIn(replay.steps[0].view));
  Object.assign(byId("viewer"), record ? { disabled: false } : { disabled: true, value: "spectator" });
  const turn = record === open?.record ? currentTurn() : 0;
  open = { record, replay, library, lines: replay.steps.flatMap((step) => step.log) };
  slider.max = String(replay.steps.length - 1);
  byId("room").hidden = true;
  fill(byId("log"));
  goToTurn(turn);
  if (replay.problem) announce(`This is not the whole game as recorded: ${replay.problem}`);
}

/** With a record, the test has what this viewer could not see too. */
async function takeMoment() {
  const moment = slider.valueAsNumber;
  /** @type {{test: string}} */
  const { test } = await (open?.record
    ? send("replay", { type: "open", record: open.record, viewer: valueOf("viewer"), moment })
    : send("seat", { type: "watch", moment }, { token: location.hash.slice(1) }));
  showMoment(test);
}

/** @param {File[]} files */
function openFile([file]) {
  if (file) readText(file).then(openRecord).catch(announce);
}

const moves = {
  previous: () => goTo(slider.valueAsNumber - 1),
  next: () => goTo(slider.valueAsNumber + 1),
  "previous-turn": () => goToTurn(currentTurn() - 1),
  "next-turn": () => goToTurn(currentTurn() + 1),
};
/** @type {Record<string, (() => void) | undefined>} */
const keys = {
  ArrowLeft: moves.previous,
  ArrowRight: moves.next,
  PageUp: moves["previous-turn"],
  PageDown: moves["next-turn"],
};

for (const [id, move] of Object.entries(moves)) byId(id).addEventListener("click", move);
addEventListener(
  "keydown",
  (event) => /** @type {Element} */ (event.target).matches("input, select, textarea") || keys[event.key]?.(),
);
byId("as-test").addEventListener("click", () => takeMoment().catch(announce));
slider.addEventListener("input", () => goTo(slider.valueAsNumber));
byId("viewer").addEventListener("change", () => open && openRecord(open.record).catch(announce));
const picker = /** @type {HTMLInputElement} */ (byId("file"));
picker.addEventListener("change", () => openFile([...(picker.files ?? [])]));
acceptDrops(document.body, openFile);
watchLog(byId("log"));
await loadSymbols();
if (location.hash) openGame(location.hash.slice(1)).catch(announce);
