// What the server made of a draft: its errors, its cards and its tests.
import { acceptDrops, button, byId, element, fill } from "../common/dom.js";
import { faceElement, fitFaces } from "../common/faces.js";
import { placeOf } from "./editor.js";

/** @typedef {{file: string, range: import("./editor.js").Range, warning: boolean, code: string, message: string, hint: string}} Diagnostic */
/** @typedef {import("./playing.js").Subject & {faces: string[], english: string, line: number}} Shown */
/** @typedef {{name: string, line: number, passed: boolean, report: string}} Test */
/** @typedef {{compiled: boolean, diagnostics: Diagnostic[], cards: Shown[], tests: Test[], tests_not_run: number}} Check */

/**
 * @typedef {object} Bench What the results can ask of the page.
 * @property {(file: string, place: CodeMirror.Position) => void} reveal
 * @property {(title: string) => string | undefined} artOf
 * @property {(card: Shown, files?: File[]) => void} giveArt With no files, asks for one.
 * @property {(card: Shown) => void} playDeck
 * @property {(name: string) => void} playTest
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
  const src = bench.artOf(card.title);
  for (const face of src ? faces : [])
    fill(/** @type {Element} */ (face.querySelector(".picture")), element("img", { src, alt: "" }));
  const shown = element(
    "div",
    { class: "shown" },
    faces,
    element(
      "div",
      { class: "about" },
      element("h2", {}, "Its English"),
      element("p", { class: "english" }, card.english || "It has no rules yet."),
      button("Play a deck with it", () => bench.playDeck(card), { class: "primary play-deck" }),
      button("Choose or drop art", () => bench.giveArt(card), { class: "choose-art" }),
    ),
  );
  acceptDrops(shown, (files) => bench.giveArt(card, files));
  return shown;
}

/** @param {Test} test @param {Bench} bench */
function testElement({ name, passed, report }, bench) {
  return element(
    "li",
    {},
    element(
      "span",
      { class: passed ? "passed" : "error", role: "img", "aria-label": passed ? "Passed" : "Failed" },
      passed ? "✓" : "✗",
    ),
    element("div", {}, name, !passed && element("pre", {}, report)),
    button("Open on the table", () => bench.playTest(name), { class: "play-test" }),
  );
}

/** While there are errors, the last good results stay, dimmed. @param {Check} check @param {Bench} bench */
export function drawResults({ compiled, cards, tests, tests_not_run }, bench) {
  byId("results").classList.toggle("stale", !compiled);
  if (!compiled) return;
  const passing = tests.filter((test) => test.passed).length;
  fill(
    byId("cards"),
    cards.length
      ? cards.map((card) => cardElement(card, bench))
      : element(
          "p",
          { class: "quiet" },
          "This draft has no card. Start one with New card, or from a shipped card.",
        ),
  );
  fill(
    byId("tests"),
    tests.length > 0 && element("h2", {}, `Tests: ${passing} of ${tests.length} pass`),
    element(
      "ul",
      {},
      tests.toSorted((a, b) => Number(a.passed) - Number(b.passed)).map((test) => testElement(test, bench)),
    ),
    tests_not_run > 0 &&
      element(
        "p",
        { class: "warning" },
        `${tests_not_run} more were not run here. \`icewright test\` runs them all.`,
      ),
  );
  fitFaces(byId("cards"));
}
