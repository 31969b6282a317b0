// A link that carries drafts in its fragment, which a browser sends to no server.
import { fileOf, send, urlOf } from "../common/api.js";
import { announce, button, element, showDialog } from "../common/dom.js";
import { faceElement } from "../common/faces.js";
import { FIRST_MANIFEST, isDeck, MANIFEST, slugOf } from "./drafts.js";

/** @import {Drafts} from "./drafts.js" */
/** @typedef {{name: string, text: string}} Carried */

const START = "#cards=";
const MOST_LETTERS = 32000; // Of a fragment. Browsers take more, but mail and chat programs do not.
const MOST_BYTES = 1 << 20; // Unpacked.
const MOST_FILES = 200;
const DAMAGED = "That link is not whole. Ask for it again, or for the set as a file.";
const HEADING = /^set\s*"(?:[^"\\]|\\.)*"\s*\{(?:[^"}]|"(?:[^"\\]|\\.)*")*\}\s*/m;

// ---- Making one

/** @param {import("./drafts.js").Draft[]} files */
async function pack(files) {
  const json = new Blob([
    JSON.stringify({ version: 1, files: files.map(({ name, text }) => ({ name, text })) }),
  ]);
  const url = await urlOf(
    await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).blob(),
  );
  const letters = url.replace(/.*,|=/g, "").replaceAll("+", "-").replaceAll("/", "_");
  const fits = letters.length <= MOST_LETTERS && json.size <= MOST_BYTES && files.length <= MOST_FILES;
  return fits ? new URL(START + letters, location.href).href : "";
}

/** @param {string} id @param {string} label @param {string} link */
function linkField(id, label, link) {
  const field = element("input", { id, readonly: true, value: link });
  const copy = () => {
    field.select();
    navigator.clipboard?.writeText(link).then(() => announce("Copied."), announce);
  };
  return element(
    "div",
    { class: "field" },
    element("label", { for: id }, link ? `${label} (${link.length} letters)` : label),
    link
      ? element("div", { class: "row link" }, field, button("Copy", copy))
      : element("p", { class: "warning" }, "It is too large for a link. Download the set, and send that."),
  );
}

/** One draft goes with the manifest, which has the words that it may use. @param {Drafts} drafts @param {string} current */
export async function showLink(drafts, current) {
  const all = drafts.texts.filter(({ text }) => text !== FIRST_MANIFEST);
  const one = all.filter(({ name }) => name === current || name === MANIFEST);
  if (!all.length) throw new Error("There is nothing to share yet.");
  showDialog(
    "Share by a link",
    element(
      "p",
      { class: "quiet" },
      "The link itself holds the text, and no pictures. It does not follow later changes.",
    ),
    current !== MANIFEST && !isDeck(current) && linkField("card-link", current, await pack(one)),
    linkField("set-link", "The whole set", await pack(all)),
  );
}

// ---- Opening one

/** @param {string} letters */
async function unpack(letters) {
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, stream) {
      if ((size += chunk.length) > MOST_BYTES) stream.error();
      else stream.enqueue(chunk);
    },
  });
  const packed = fileOf(`data:;base64,${letters.replaceAll("-", "+").replaceAll("_", "/")}`).stream();
  const reader = packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit).getReader();
  const chunks = [];
  for (let next; !(next = await reader.read()).done;) chunks.push(next.value);
  const { version, files } = JSON.parse(await new Blob(chunks).text());
  if (version !== 1 || !files.length || files.length > MOST_FILES) throw new Error(DAMAGED);
  return /** @type {Carried[]} */ (files).map(({ name, text }) => ({
    name: plainName(name),
    text: String(text),
  }));
}

/** A name from a link is trusted for its words alone. @param {string} name */
function plainName(name) {
  const stem = slugOf(name.replace(/.*\/|\.\w+$/g, ""));
  return isDeck(name) ? `decks/${stem}.txt` : `${stem}.card`;
}

/** What is here already stays as it is. A set has one heading, so a second manifest comes without its own. @param {Drafts} drafts @param {Carried} file */
function addBeside(drafts, { name, text }) {
  const isFree = !drafts.get(name) || drafts.get(name)?.text === FIRST_MANIFEST;
  const own = name === MANIFEST && !isFree ? text.replace(HEADING, "") : text;
  if (!isFree && !own.replace(/\/\/.*/g, "").trim()) return [];
  const twin = drafts.texts.find((draft) => draft.text === text || draft.text === own);
  const [, stem, suffix] = /** @type {string[]} */ (/(.*)(\.\w+)/.exec(name));
  const draft = twin ?? { name: isFree ? name : drafts.freeName(stem, suffix), text: own };
  if (!twin) drafts.put(draft);
  return [draft];
}

/** As many as there is room to show. @param {Carried[]} files */
async function facesOf(files) {
  const text = files.flatMap((file) => (isDeck(file.name) ? [] : file.text)).join("\n");
  /** @type {import("./results.js").Check} */
  const { cards = [] } = await send("workbench", {
    type: "check",
    drafts: { files: [{ name: "link", text }] },
  });
  return cards.map(({ faces }) => faceElement(faces[0]));
}

/** Shows what the address carries, if anything, and adds it only if asked. @param {Drafts} drafts @param {(taken: import("./drafts.js").Draft[]) => unknown} show */
export async function openLink(drafts, show) {
  if (!location.hash.startsWith(START)) return;
  const letters = location.hash.slice(START.length).replace(/[^\w-].*/, "");
  const files = await unpack(letters.slice(0, MOST_LETTERS)).catch(() => Promise.reject(new Error(DAMAGED)));
  const take = () => {
    dialog.close();
    show(files.flatMap((file) => addBeside(drafts, file)));
  };
  const dialog = showDialog(
    "Somebody has shared this with you",
    element("div", { id: "carried", class: "shown" }, await facesOf(files)),
    files.map(({ name, text }) =>
      element("details", {}, element("summary", {}, name), element("pre", {}, text)),
    ),
    element("p", { class: "quiet" }, "Adding it changes none of your own drafts."),
    button("Add it to my drafts", take, { id: "take", class: "primary" }),
  );
  dialog.addEventListener("close", () => history.replaceState(null, "", location.pathname));
}
