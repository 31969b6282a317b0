// The workbench: drafts in an editor, checked as they are typed.
import { Refusal, send } from "../common/api.js";
import { acceptDrops, announce, button, byId, confirmThen, element, fill } from "../common/dom.js";
import { loadSymbols } from "../common/faces.js";
import { recall, remember } from "../common/memory.js";
import { pathOfArt, pictureFor, unusedPictures } from "./art.js";
import { Documents } from "./documents.js";
import { Drafts, isDeck, MANIFEST, slugOf } from "./drafts.js";
import { createEditor } from "./editor.js";
import { openLink, showLink } from "./links.js";
import { openFiles } from "./opening.js";
import { cardFor, giveArt, removeArt } from "./picturing.js";
import { drawGameChoices, judgeDeck, playDeckWith, playList, playTest, playtestKey } from "./playing.js";
import { followRenaming } from "./renaming.js";
import { drawDeck, drawDiagnostics, drawResults } from "./results.js";
import { downloadSet, showExports, showKeeping } from "./sharing.js";
import { startDeck, startFromForm, startFromShipped } from "./starting.js";

/** @import {Listed} from "./art.js" */
/** @import {Bench, Check} from "./results.js" */

const RETRY_MILLISECONDS = 500;
const FIRST_DECK = "The Catalyst\n3 Sure Gamble\n";

const drafts = new Drafts(catchUp, (keeping) => showKeeping(drafts, keeping));
const documents = new Documents(drafts, check);
let current = MANIFEST;
/** Every card of the set, as of the last check. @type {Listed[]} */
let contents = [];
let edits = 0;
let checking = false;

const [words, options] = await Promise.all([
  send("workbench", { type: "words" }),
  send("lobby", { type: "options" }),
  drafts.load(),
  loadSymbols(),
]);
const editor = createEditor(byId("editor"), byId("help"), words, () =>
  isDeck(current) ? null : drafts.message(current),
);

/** @param {string} accept @param {(files: File[]) => unknown} take */
function pickFiles(accept, take) {
  const input = element("input", {
    type: "file",
    accept,
    multiple: true,
    onchange: () => take([...(input.files ?? [])]),
  });
  input.click();
}

/** @param {string} title */
function listed(title) {
  return contents.find((card) => card.title === title) ?? { title, file: current, line: 1, art: null };
}

/** @type {Bench} */
const bench = {
  reveal(file, place) {
    if (file !== current && drafts.get(file)) select(file);
    editor.focus();
    editor.setCursor(place);
  },
  artOf: (title) => ({ path: pathOfArt(listed(title)), url: pictureFor(drafts, listed(title))?.url }),
  giveArt: (title, files) =>
    files
      ? (files.length > 1 ? open(files) : giveArt(documents, listed(title), files[0]).then(check)).catch(
          announce,
        )
      : pickFiles("image/*", (picked) => bench.giveArt(title, picked)),
  removeArt: (title) => removeArt(documents, listed(title)),
  playDeckWith: (card) => playDeckWith(drafts, card),
  playList: (side) => playList(drafts, side, editor.getValue()),
  playTest: (test) => playTest(drafts, current, test),
};

// ---- Checking

/** @param {() => boolean} isLatest */
async function checkCards(isLatest) {
  /** @type {Check} */
  const result = await send("workbench", { type: "check", drafts: drafts.message(current) });
  if (!isLatest()) return;
  contents = result.contents ?? contents;
  drawDiagnostics(editor, current, result.diagnostics, bench);
  drawResults(result, current, bench);
  followRenaming(documents, current, result.cards ?? []);
}

/** @param {() => boolean} isLatest */
async function checkDeck(isLatest) {
  const report = await judgeDeck(drafts, { list: editor.getValue() });
  if (isLatest()) await listDecks();
  if (isLatest()) drawDeck(report, bench);
}

/** One check is under way at a time, and is followed at once by another if there have been edits. */
async function check() {
  const edit = ++edits;
  if (checking) return;
  checking = true;
  try {
    await (isDeck(current) ? checkDeck : checkCards)(() => edit === edits);
    if (edit === edits) document.body.dataset.checked = String(edits);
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
  else offerToTidy();
}

async function listDecks() {
  drawGameChoices(byId("game-choices"), await send("lobby", { type: "options", drafts: drafts.message() }));
}

function offerToTidy() {
  const count = unusedPictures(drafts).length;
  byId("unused").hidden = !count;
  fill(byId("unused"), `Delete ${count} unused picture${count === 1 ? "" : "s"}`);
}

// ---- Drafts

/** @param {string} name */
function select(name) {
  if (name !== current) for (const id of ["cards", "tests"]) fill(byId(id));
  if (editor.getDoc() !== documents.of(name)) editor.swapDoc(documents.of(name));
  current = name;
  fill(
    byId("drafts"),
    drafts.texts.map((each) =>
      element(
        "li",
        {},
        button(each.name, () => choose(each.name), { "aria-current": each.name === name && "true" }),
      ),
    ),
  );
  byId("delete").toggleAttribute("disabled", name === MANIFEST);
  check();
}

/** It is also where the workbench next opens. @param {string} name */
function choose(name) {
  remember("draft", name);
  select(name);
}

/** @param {string[]} names Of drafts that have been saved or deleted, but not through the editor. */
function catchUp(names) {
  documents.refresh(names);
  if (document.body.dataset.checked) select(drafts.get(current) ? current : MANIFEST);
}

/** @type {import("./starting.js").Add} */
function add(title, text) {
  choose(drafts.add(title, text));
}

/** @param {string} title */
function addDeck(title) {
  const name = drafts.freeName(`decks/${slugOf(title)}`, ".txt");
  drafts.put({ name, text: FIRST_DECK });
  choose(name);
}

/** Later cards of a file go first, so that each is still on its line. @param {File[]} images */
async function sharePictures(images) {
  ({ contents = [] } = await send("workbench", { type: "check", drafts: drafts.message(current) }));
  const shown = images.length === 1 ? contents.find((card) => card.file === current) : undefined;
  const pairs = images.map((image) => ({ image, card: cardFor(contents, image) ?? shown }));
  for (const { image, card } of pairs.toSorted((a, b) => (b.card?.line ?? 0) - (a.card?.line ?? 0)))
    if (card) await giveArt(documents, card, image);
  const strays = pairs.filter(({ card }) => !card).map(({ image }) => image.name);
  check();
  if (strays.length)
    throw new Error(`Name each picture after its card. No card goes with: ${strays.join(", ")}.`);
}

/** @param {import("./drafts.js").Draft[]} taken */
async function showTaken(taken) {
  documents.refresh(taken.map(({ name }) => name));
  choose(
    taken.find(({ name }) => !/^set(_\d+)?\.card$/.test(name) && name.endsWith(".card"))?.name ??
      taken.find(({ url }) => !url)?.name ??
      current,
  );
  if (taken.some(({ name }) => isDeck(name))) await listDecks();
}

/** @param {File[]} files */
async function open(files) {
  const images = files.filter((file) => file.type.startsWith("image/"));
  const others = files.filter((file) => !images.includes(file));
  await showTaken(await openFiles(drafts, others));
  if (images.length) await sharePictures(images);
}

function followLink() {
  openLink(drafts, showTaken).catch(announce);
}

/** Another tab can change which draft is open while the question waits. */
function deleteDraft() {
  const name = current;
  confirmThen(`Delete ${name}?`, "This cannot be undone.", "Delete", () => {
    drafts.put({ name });
    catchUp([name]);
  });
}

function deleteUnusedPictures() {
  const asked = unusedPictures(drafts);
  confirmThen("Delete these pictures?", asked.map(({ name }) => name).join(", "), "Delete", () => {
    drafts.put(
      ...unusedPictures(drafts).flatMap((picture) =>
        asked.includes(picture) ? [{ name: picture.name }] : [],
      ),
    );
    offerToTidy();
  });
}

// ---- Starting

const commands = {
  new: () => startFromForm(words, add),
  copy: () => startFromShipped(add).catch(announce),
  "new-deck": () => startDeck(addDeck),
  open: () =>
    pickFiles(".csv,.tsv,.zip,.card,.deck,.txt,.o8d,image/*", (files) => open(files).catch(announce)),
  download: () => downloadSet(drafts).catch(announce),
  export: () => showExports(drafts),
  link: () => showLink(drafts, current).catch(announce),
  delete: deleteDraft,
  unused: deleteUnusedPictures,
};
for (const [id, command] of Object.entries(commands)) {
  byId(id).addEventListener("click", command);
  byId(id).removeAttribute("disabled");
}
for (const target of document.querySelectorAll(".writing, .drafts"))
  acceptDrops(/** @type {HTMLElement} */ (target), (files) => open(files).catch(announce));
byId("playtests").setAttribute("href", `set.html#${playtestKey()}`);
drawGameChoices(byId("game-choices"), options);
const last = recall("draft", MANIFEST);
select(drafts.get(last) ? last : MANIFEST);
if (drafts.message().decks.length) listDecks().catch(announce);
addEventListener("hashchange", followLink);
followLink();
