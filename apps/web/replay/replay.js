// The replay viewer. A seat's token after the `#` opens that game; otherwise it asks for a record.
import { drawBoard, fitBoard } from "../board/board.js";
import { changedCards } from "../board/changes.js";
import { drawEffects } from "../board/effects.js";
import { togglePanel, watchLayout } from "../board/layout.js";
import { Library, titlesIn } from "../board/library.js";
import { Log } from "../board/log.js";
import { Offers } from "../board/offers.js";
import { hidePreview } from "../board/opened.js";
import { drawRun } from "../board/run.js";
import { readText, send, tokenInAddress } from "../common/api.js";
import { acceptDrops, announce, byId, fill, valueOf } from "../common/dom.js";
import { loadSymbols } from "../common/faces.js";
import { showMoment } from "../common/moment.js";

/** @import {Drawn, State, View} from "../common/types.js" */
/** @typedef {{steps: {view: View, log: string[], moves?: number}[], cards: Record<string, Drawn>, result: string, problem: string | null, recorded_log?: string[]}} Replay */

/** @type {HTMLInputElement} */
const slider = byId("step");
/** @type {{record: string, replay: Replay, library: Library, lines: string[]} | undefined} */
let open;
/** The moves made by the moment that was last gone to. Each side has other steps, and this outlasts a change of side. */
let moment = 0;
const log = new Log(byId("log"));

/** @param {number} wanted */
function draw(wanted) {
  if (!open) return;
  const {
    replay: { steps, result, recorded_log },
    library,
    lines,
  } = open;
  const at = Math.max(0, Math.min(wanted, steps.length - 1));
  const [before, view] = [steps[at - 1]?.view, steps[at].view];
  const scene = {
    library,
    view,
    before,
    changed: changedCards(before, view),
    offers: new Offers(null, () => {}),
  };
  const read = steps.slice(0, at + 1).reduce((count, step) => count + step.log.length, 0);
  // Where the game went otherwise, its last step shows the whole log as it was recorded.
  const written = (at === steps.length - 1 && recorded_log) || lines.slice(0, read);
  const kept = recorded_log ? 0 : Math.min(read, log.length);
  slider.value = String(at);
  hidePreview();
  drawBoard(byId("board"), scene, { corp: "Corp", runner: "Runner" });
  drawRun(byId("run"), scene);
  drawEffects(byId("effects"), scene);
  fitBoard(byId("board"));
  log.write(library, kept, written.slice(kept));
  log.markFresh(read - steps[at].log.length);
  log.follow();
  fill(
    byId("position"),
    at === steps.length - 1 ? result : scene.view.turn ? `Turn ${scene.view.turn}` : "Setting up",
  );
}

/** @param {number} wanted */
function goTo(wanted) {
  draw(wanted);
  moment = open?.replay.steps[slider.valueAsNumber].moves ?? 0;
}

/** To the start of the next turn; or back to the start of this one, and from there of the one before. @param {number} direction */
function goByTurn(direction) {
  const turns = open?.replay.steps.map((step) => step.view.turn) ?? [];
  const at = slider.valueAsNumber;
  const first = turns.findIndex((turn) =>
    direction > 0 ? turn > turns[at] : turn === turns[Math.max(0, at - 1)],
  );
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
  if (role === "corp" || role === "runner") {
    Object.assign(byId("viewer"), { value: role });
    return openRecord(JSON.stringify(await send("seat", { type: "record" }, { token })));
  }
  await show("", await send("seat", { type: "watch" }, { token }));
}

/** @param {string} record @param {Replay} replay */
async function show(record, replay) {
  const library = new Library(Object.keys(replay.cards), async () => replay.cards);
  await library.load(titlesIn(replay.steps[0].view));
  Object.assign(byId("viewer"), record ? { disabled: false } : { disabled: true, value: "spectator" });
  if (record !== open?.record) moment = 0;
  open = { record, replay, library, lines: replay.steps.flatMap((step) => step.log) };
  slider.max = String(replay.steps.length - 1);
  byId("room").hidden = true;
  log.write(library, 0, []);
  draw(replay.steps.findLastIndex(({ moves = Infinity }) => moves <= moment));
  if (replay.problem) announce(`This is not the whole game as recorded: ${replay.problem}`);
}

/** With a record, the test has what this viewer could not see too. */
async function takeMoment() {
  const step = slider.valueAsNumber;
  /** @type {{test: string}} */
  const { test } = await (open?.record
    ? send("replay", { type: "open", record: open.record, viewer: valueOf("viewer"), moment: step })
    : send("seat", { type: "watch", moment: step }, { token: tokenInAddress() }));
  showMoment(test);
}

/** @param {File[]} files */
function openFile([file]) {
  if (file) readText(file).then(openRecord).catch(announce);
}

const moves = {
  previous: () => goTo(slider.valueAsNumber - 1),
  next: () => goTo(slider.valueAsNumber + 1),
  "previous-turn": () => goByTurn(-1),
  "next-turn": () => goByTurn(1),
};
/** @type {Record<string, (() => void) | undefined>} */
const keys = {
  ArrowLeft: moves.previous,
  ArrowRight: moves.next,
  PageUp: moves["previous-turn"],
  PageDown: moves["next-turn"],
  Home: () => goTo(0),
  End: () => goTo(Infinity),
};

/** They mean the same wherever the focus is, so no control may also take them its own way. @param {KeyboardEvent} event */
function press(event) {
  const move = keys[event.key];
  if (
    !move ||
    !open ||
    event.altKey ||
    event.ctrlKey ||
    event.metaKey ||
    document.querySelector("dialog[open]")
  )
    return;
  event.preventDefault();
  move();
}

/** @param {Error} error */
function explain(error) {
  byId("why-not").hidden = false;
  fill(byId("why-not"), `That link opens no replay. ${error.message}`);
}

for (const [id, move] of Object.entries(moves)) byId(id).addEventListener("click", move);
addEventListener("keydown", press, true);
addEventListener("hashchange", () => location.reload());
byId("panel-toggle").addEventListener("click", () => togglePanel());
byId("as-test").addEventListener("click", () => takeMoment().catch(announce));
slider.addEventListener("input", () => goTo(slider.valueAsNumber));
byId("viewer").addEventListener("change", () => open && openRecord(open.record).catch(announce));
const picker = /** @type {HTMLInputElement} */ (byId("file"));
picker.addEventListener("change", () => openFile([...(picker.files ?? [])]));
acceptDrops(document.body, openFile);
watchLayout(() => draw(slider.valueAsNumber));
await loadSymbols();
if (location.hash) openGame(tokenInAddress()).catch(explain);
