// CodeMirror, taught the card language by the server.
import { send } from "../common/api.js";
import { fill } from "../common/dom.js";

/** @typedef {{line: number, character: number}} Position */
/** @typedef {{start: Position, end: Position}} Range */
/** @typedef {{label: string, sortText: string, detail?: string, documentation?: string, textEdit: {range: Range, newText: string}}} Completion */
/** @typedef {{word: string, english: string, side: string}} Declared */
/** @typedef {{keywords: string[], vocabulary: string[], types: {word: string, side?: string, template: string}[], factions: Declared[]}} Words */

const HELP_DELAY = 500; // In milliseconds, so that it does not compete with checking.

/** @param {Position} position */
export function placeOf({ line, character }) {
  return CodeMirror.Pos(line, character);
}

/** @param {Words} words */
function defineMode(words) {
  const keywords = new Set([
    ...words.keywords.flatMap((keyword) => keyword.split(" ")),
    ...words.types.map((type) => type.word),
  ]);
  const vocabulary = new Set(words.vocabulary);
  /** @param {CodeMirror.StringStream} stream */
  const token = (stream) => {
    if (stream.match(/^\/\/.*/)) return "comment";
    if (stream.match(/^(?:"(?:[^"\\]|\\.)*"?|“[^”]*”?)/)) return "string";
    if (stream.match(/^\d+/)) return "number";
    if (!stream.match(/^\w+/)) return stream.next() && null;
    if (stream.peek() === ":") return "property";
    return stream.peek() === "("
      ? "builtin"
      : keywords.has(stream.current())
        ? "keyword"
        : vocabulary.has(stream.current())
          ? "builtin"
          : null;
  };
  CodeMirror.defineMode("card", () => ({ token }));
}

/** @param {CodeMirror.Editor} editor */
function newLine(editor) {
  const { line, ch } = editor.getCursor();
  const text = editor.getLine(line);
  const indent = `\n${/^ */.exec(text)}`;
  const opening = text.slice(0, ch).trimEnd().endsWith("{");
  editor.replaceSelection(opening ? `${indent}  ` : indent);
  if (opening && text.slice(ch).trimStart().startsWith("}")) editor.replaceSelection(indent, "start");
}

/** @template Found @param {"complete" | "hover"} type @param {CodeMirror.Editor} editor @param {() => unknown} drafts @returns {Promise<Found | null>} */
async function askAtCursor(type, editor, drafts) {
  const { line, ch } = editor.getCursor();
  if (!drafts()) return null;
  const reply = await send("workbench", { type, drafts: drafts(), position: { line, character: ch } }).catch(
    () => null,
  );
  return reply?.found ?? null;
}

/** The server is asked once for each word, and the list is then narrowed here. @param {CodeMirror.Editor} editor @param {() => unknown} drafts @param {HTMLElement} help */
async function complete(editor, drafts, help) {
  /** @type {Completion[]} */
  const items = (await askAtCursor("complete", editor, drafts)) ?? [];
  items.sort((a, b) => a.sortText.localeCompare(b.sortText));
  const hint = () => {
    const from = placeOf(items[0].textEdit.range.start);
    const to = editor.getCursor();
    const typed = editor.getRange(from, to).toLowerCase();
    const fitting = items.filter(
      (item) => item.label.toLowerCase().startsWith(typed) && item.label !== typed,
    );
    const hints = {
      from,
      to,
      list: fitting.map((item) => ({ text: item.textEdit.newText, displayText: item.label, item })),
    };
    CodeMirror.on(hints, "select", (/** @type {any} */ { item }) =>
      fill(help, [item.detail, item.documentation].filter(Boolean).join(". ")),
    );
    return hints;
  };
  if (items.length && editor.hasFocus() && editor.getCursor().line === items[0].textEdit.range.start.line)
    editor.showHint({ hint, completeSingle: false });
}

/** @param {HTMLElement} parent @param {HTMLElement} help @param {Words} words @param {() => unknown} drafts With the one being edited first; null if that is no card file. */
export function createEditor(parent, help, words, drafts) {
  defineMode(words);
  const editor = CodeMirror(parent, {
    mode: "card",
    theme: "icewright",
    lineNumbers: true,
    lineWrapping: true,
    matchBrackets: true,
    autoCloseBrackets: '()[]{}""',
    screenReaderLabel: "The card's source",
    extraKeys: {
      Enter: newLine,
      Tab: false,
      "Shift-Tab": false,
      "Ctrl-Space": () => void complete(editor, drafts, help),
    },
  });
  editor.on("inputRead", (_, { text, to }) => {
    const starting =
      /(?:^|\W)[a-z]{2}$|\w\.$/.test(editor.getLine(to.line).slice(0, to.ch + 1)) &&
      text.join("").length === 1;
    if (starting && !editor.state.completionActive && !/comment|string/.test(editor.getTokenTypeAt(to)))
      complete(editor, drafts, help);
  });
  let waiting = 0;
  const explain = async () => {
    /** @type {{contents: {value: string}} | null} */
    const found = editor.state.completionActive ? null : await askAtCursor("hover", editor, drafts);
    if (!editor.state.completionActive)
      fill(
        help,
        found?.contents.value.replace(/```\w*|`|\*\*/g, "").replace(/^---$/gm, "·") ??
          "Ctrl-Space lists what can be written here.",
      );
  };
  editor.on("cursorActivity", () => {
    clearTimeout(waiting);
    waiting = setTimeout(explain, HELP_DELAY);
  });
  return editor;
}
