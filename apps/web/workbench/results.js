// What the server made of a draft: its errors, its cards and its tests.
import { deckReport } from "../decks/report.js";
import { acceptDrops, button, byId, element, fill } from "../common/dom.js";
import { faceElement, showArt } from "../common/faces.js";
import { placeOf } from "./editor.js";

/** @import {DeckReport, Side} from "../common/types.js" */
/** @typedef {{file: string, range: import("./editor.js").Range, warning: boolean, code: string, message: string, hint: string}} Diagnostic */
/** @typedef {import("./playing.js").Subject & {faces: string[], english: string, line: number}} Shown */
/** @typedef {{name: string, line: number, side: Side, tries_a_draft: boolean, by_hand: boolean, passed: boolean, report: string}} Test */
/** @typedef {{compiled: boolean, diagnostics: Diagnostic[], cards?: Shown[], tests?: Test[], tests_not_run?: number, contents?: import("./art.js").Listed[]}} Check */

/**
 * @typedef {object} Bench What the results can ask of the page.
 * @property {(file: string, place: CodeMirror.Position) => void} reveal
 * @property {(title: string) => {path?: string | null, url?: string}} artOf
 * @property {(title: string, files?: File[]) => void} giveArt With no files, asks for one.
 * @property {(title: string) => void} removeArt
 * @property {(card: Shown) => void} playDeckWith
 * @property {(side: Side) => void} playList
 * @property {(test: Test) => void} playTest
 */

/** @param {CodeMirror.Editor} editor @param {string} name Of the draft in it. @param {Diagnostic[]} diagnostics @param {Bench} bench */
export function drawDiagnostics(editor, name, diagnostics, bench) {
  for (const mark of editor.getAllMarks())
    if (/** @type {{className?: string}} */ (mark).className?.startsWith("mistake")) mark.clear();
  for (const { range, warning, message } of diagnostics.filter((each) => each.file === name))
    editor.markText(placeOf(range.start), placeOf(range.end), {
      className: warning ? "mistake doubt" : "mistake",
      attributes: { title: message },
    });
  fill(
    byId("diagnostics"),
    diagnostics.map(({ file, range, warning, code, message, hint }) =>
      element(
        "li",
        {},
        button(
          [
            `${file === name ? "Line" : `${file}, line`} ${range.start.line + 1}: ${message} [${code}]`,
            element("small", {}, hint),
          ],
          () => bench.reveal(file, placeOf(range.start)),
          { class: warning ? "warning" : "error" },
        ),
      ),
    ),
  );
}

/** The art is put in here, so that it need not travel with every check. @param {Shown} card @param {Bench} bench */
function cardElement(card, bench) {
  const faces = card.faces.map(faceElement);
  const { path, url } = bench.artOf(card.title);
  if (url) for (const face of faces) showArt(face, url);
  const shown = element(
    "div",
    { class: "shown" },
    faces,
    element(
      "div",
      { class: "about" },
      element("h2", {}, "Its English"),
      element("p", { class: "english" }, card.english || "It has no rules yet."),
      button("Play a deck with it", () => bench.playDeckWith(card), { class: "primary play-deck" }),
      button("Choose or drop art", () => bench.giveArt(card.title), { class: "choose-art" }),
      !!path && button("Remove its art", () => bench.removeArt(card.title), { class: "remove-art" }),
      !!path &&
        !url &&
        element("p", { class: "warning" }, `Its art, ${path}, is not among the set's pictures.`),
    ),
  );
  acceptDrops(shown, (files) => bench.giveArt(card.title, files));
  return shown;
}

/** One that has none of the author's cards in it says nothing of them, and does not count as passed. @param {Test} test */
function counts(test) {
  return test.passed && test.tries_a_draft;
}

/** @param {Test} test @param {Bench} bench */
function testElement(test, bench) {
  const [kind, verdict, sign] = counts(test)
    ? ["passed", "Passed", "✓"]
    : test.passed
      ? ["warning", "Proves nothing", "?"]
      : ["error", "Failed", "✗"];
  return element(
    "li",
    {},
    element("span", { class: kind, role: "img", "aria-label": verdict }, sign),
    element(
      "div",
      {},
      test.name,
      !counts(test) &&
        element(
          "pre",
          {},
          test.report || "No card of yours is in its `given`. Does it still name the original?",
        ),
    ),
    button("Open on the table", () => bench.playTest(test), { class: "play-test" }),
  );
}

/** While the open draft has errors, its last good results stay, dimmed. @param {Check} check @param {string} name @param {Bench} bench */
export function drawResults({ diagnostics, cards, tests = [], tests_not_run = 0 }, name, bench) {
  const broken = diagnostics.some(({ file, warning }) => file === name && !warning);
  byId("results").classList.toggle("stale", !cards || broken);
  if (!cards || (broken && !cards.length)) return;
  const hint =
    "This draft has no card. Start one with New card or from a shipped card, or open a spreadsheet.";
  fill(
    byId("cards"),
    cards.length ? cards.map((card) => cardElement(card, bench)) : element("p", { class: "quiet" }, hint),
  );
  fill(
    byId("tests"),
    tests.length > 0 && element("h2", {}, `Tests: ${tests.filter(counts).length} of ${tests.length} pass`),
    element(
      "ul",
      {},
      tests.toSorted((a, b) => Number(counts(a)) - Number(counts(b))).map((test) => testElement(test, bench)),
    ),
    tests_not_run > 0 &&
      element(
        "p",
        { class: "warning" },
        `${tests_not_run} more were not run here. \`icewright test\` runs them all.`,
      ),
  );
}

/** @param {DeckReport} report @param {Bench} bench */
export function drawDeck(report, bench) {
  const { side } = report;
  byId("results").classList.remove("stale");
  fill(byId("diagnostics"));
  fill(
    byId("cards"),
    element(
      "div",
      { class: "about" },
      deckReport(report),
      side && button("Play this deck", () => bench.playList(side), { class: "primary play-deck" }),
    ),
  );
}
