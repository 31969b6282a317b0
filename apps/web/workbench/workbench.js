// The workbench: drafts in an editor, checked as they are typed.
import { readText, Refusal, send } from "../common/api.js";
import { acceptDrops, announce, button, byId, confirmThen, download, element, fill } from "../common/dom.js";
import { loadSymbols } from "../common/faces.js";
import { recall, remember } from "../common/memory.js";
import { nameArt, scaleImage } from "./art.js";
import { Drafts, MANIFEST, slugOf } from "./drafts.js";
import { createEditor } from "./editor.js";
import { drawGameChoices, playDeck, playTest } from "./playing.js";
import { drawDiagnostics, drawResults } from "./results.js";
import { startFromForm, startFromShipped } from "./starting.js";

/** @import {Bench, Check, Shown} from "./results.js" */

const RETRY_MILLISECONDS = 500;

const drafts = new Drafts(
  (name) => select(drafts.get(current) ? current : MANIFEST, name === current),
  announce,
);
let current = MANIFEST;
/** @type {Shown[]} */
let shownCards = [];
let edits = 0;
let checking = false;

const [words, options] = await Promise.all([
  send("workbench", { type: "words" }),
  send("lobby", { type: "options" }),
  drafts.load(),
  loadSymbols(),
]);
const editor = createEditor(byId("editor"), byId("help"), words, () => drafts.message(current));

/** @param {string} accept @param {(files: File[]) => unknown} take */
function pickFiles(accept, take) {
  const input = element("input", {
    type: "file",
    accept,
    multiple: accept === ".card",
    onchange: () => take([...(input.files ?? [])]),
  });
  input.click();
}

/** @type {Bench} */
const bench = {
  reveal(file, place) {
    if (file !== current && drafts.get(file)) select(file);
    editor.focus();
    editor.setCursor(place);
  },
  artOf: (title) => drafts.get(current)?.art[title]?.url,
  giveArt: (card, files) =>
    files
      ? giveArt(card, files[0]).catch(announce)
      : pickFiles("image/*", (picked) => bench.giveArt(card, picked)),
  playDeck: (card) => playDeck(card, drafts.message(current, "title")),
  playTest: (name) => playTest(name, drafts.message(current, "title")),
};

// ---- Checking

/** Art goes by title, so it follows a draft's only card when that is renamed. @param {Shown[]} cards */
function followRenaming(cards) {
  const draft = drafts.get(current);
  const art = Object.values(draft?.art ?? {});
  if (draft && cards.length === 1 && art.length === 1 && !draft.art[cards[0].title])
    drafts.set(current, { ...draft, art: { [cards[0].title]: art[0] } });
}

/** One check is under way at a time, and is followed at once by another if there have been edits. */
async function check() {
  const edit = ++edits;
  if (checking) return;
  checking = true;
  try {
    /** @type {Check} */
    const result = await send("workbench", { type: "check", drafts: drafts.message(current) });
    if (edit === edits) show(result);
  } catch (error) {
    const passing = !(error instanceof Refusal) || error.code === "busy";
    fill(
      byId("diagnostics"),
      element("li", { class: "warning" }, passing ? "Waiting for the server…" : error.message),
    );
    if (passing) setTimeout(check, RETRY_MILLISECONDS);
  }
  checking = false;
  if (edit !== edits) check();
}

/** @param {Check} result */
function show(result) {
  shownCards = result.cards ?? [];
  followRenaming(shownCards);
  drawDiagnostics(editor, current, result.diagnostics, bench);
  drawResults(result, bench);
  document.body.dataset.checked = String(edits);
}

// ---- Drafts

/** @param {string} name @param {boolean} [reload] Whether to, if it is already the one in the editor. */
function select(name, reload = true) {
  if (name !== current) for (const id of ["cards", "tests"]) fill(byId(id));
  if (name !== current || reload) editor.swapDoc(CodeMirror.Doc(drafts.get(name)?.text ?? "", "card"));
  current = name;
  remember("draft", name);
  fill(
    byId("drafts"),
    drafts.names.map((each) =>
      element(
        "li",
        {},
        button(each, () => select(each), { "aria-current": each === name && "true" }),
      ),
    ),
  );
  byId("delete").toggleAttribute("disabled", name === MANIFEST);
  check();
}

/** @type {import("./starting.js").Add} */
function add(title, text) {
  select(drafts.add(title, text));
}

/** @param {Shown} card @param {File} image */
async function giveArt(card, image) {
  const name = current;
  const art = {
    file: `${slugOf(`${name.replace(/\.card$/, "")} ${shownCards.length > 1 ? card.title : ""}`)}.jpg`,
    url: await scaleImage(image),
  };
  const draft = drafts.get(name);
  if (!draft || name !== current) return;
  drafts.set(name, { ...draft, art: { ...draft.art, [card.title]: art } });
  nameArt(editor, card.line, art.file);
}

/** @param {File[]} files */
async function openFiles(files) {
  for (const file of files) {
    if (file.type.startsWith("image/") && shownCards.length) await giveArt(shownCards[0], file);
    else if (!file.name.endsWith(".card"))
      throw new Error(`${file.name} is not a .card file, or art for a card that compiles.`);
    else if (file.name !== MANIFEST) add(file.name.replace(/\.card$/, ""), await readText(file));
    else
      await readText(file).then((text) =>
        confirmThen("Replace set.card?", "The one here will be lost.", "Replace", () =>
          replaceManifest(text),
        ),
      );
  }
}

/** @param {string} text */
function replaceManifest(text) {
  drafts.set(MANIFEST, { name: MANIFEST, text, art: {} });
  select(MANIFEST);
}

async function downloadSet() {
  /** @type {{url: string}} */
  const { url } = await send("workbench", { type: "archive", drafts: drafts.message(current, "file") });
  const bytes = Uint8Array.from(atob(url.split(",")[1]), (letter) => letter.charCodeAt(0));
  download(
    `${slugOf(/^set "(.*?)"/m.exec(drafts.get(MANIFEST)?.text ?? "")?.[1] ?? "set")}.zip`,
    new Blob([bytes], { type: "application/zip" }),
  );
}

function deleteDraft() {
  confirmThen(`Delete ${current}?`, "This cannot be undone.", "Delete", () => {
    drafts.set(current);
    select(drafts.names.at(-1) ?? MANIFEST);
  });
}

// ---- Starting

editor.on("change", () => {
  drafts.set(current, { art: {}, ...drafts.get(current), name: current, text: editor.getValue() });
  check();
});
const commands = {
  new: () => startFromForm(words, add),
  copy: () => startFromShipped(add).catch(announce),
  open: () => pickFiles(".card", (files) => openFiles(files).catch(announce)),
  download: () => downloadSet().catch(announce),
  delete: deleteDraft,
};
for (const [id, command] of Object.entries(commands)) byId(id).addEventListener("click", command);
acceptDrops(/** @type {HTMLElement} */ (document.querySelector(".writing")), (files) =>
  openFiles(files).catch(announce),
);
drawGameChoices(byId("game-choices"), options);
const last = recall("draft", MANIFEST);
select(drafts.get(last) ? last : MANIFEST);
