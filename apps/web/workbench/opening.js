// Bringing work in: a spreadsheet, a zipped set, card files and decks. Nothing is replaced unasked.
import { fileOf, readText, send, urlOf } from "../common/api.js";
import { button, element, showDialog } from "../common/dom.js";
import { pictureOf, requireRoom } from "./art.js";
import { FIRST_MANIFEST, MANIFEST } from "./drafts.js";

/** @import {Draft, Drafts} from "./drafts.js" */

const MOST_KEPT_BYTES = 64 << 20; // Of a zip's pictures as they are. Past it, the large ones are scaled down.

/** @param {string[]} lines @param {string} [kind] */
function list(lines, kind = "") {
  return element(
    "ul",
    { class: `listing ${kind}` },
    lines.map((line) => element("li", {}, line)),
  );
}

/** Gives undefined if the dialog is only closed. @param {Draft[]} clashing @returns {Promise<boolean | undefined>} */
function askToReplace(clashing) {
  return new Promise((resolve) => {
    /** @param {boolean} answer */
    const give = (answer) => {
      resolve(answer);
      dialog.close();
    };
    const dialog = showDialog(
      "The set has other versions of these",
      list(clashing.map(({ name }) => name)),
      element(
        "div",
        { class: "row" },
        button("Keep the ones here", () => give(false), { id: "keep", class: "primary" }),
        button("Replace them", () => give(true), { id: "replace" }),
      ),
    );
    dialog.addEventListener("close", () => resolve(undefined));
  });
}

/** @param {Drafts} drafts @param {Draft[]} files @returns {Promise<Draft[]>} Those that were taken. */
async function merge(drafts, files) {
  const clashing = files.filter(({ name, text, url }) => {
    const own = drafts.get(name);
    return own && own.text !== FIRST_MANIFEST && (own.text !== text || own.url !== url);
  });
  const replacing = clashing.length ? await askToReplace(clashing) : true;
  const taken = replacing === undefined ? [] : files.filter((file) => replacing || !clashing.includes(file));
  requireRoom(drafts, taken);
  drafts.put(...taken);
  return taken;
}

/** @param {Drafts} drafts @param {File} sheet */
async function openSheet(drafts, sheet) {
  /** @type {{files: Draft[], summary: string, notes: string[], problems: string[]}} */
  const { files, summary, notes, problems } = await send("workbench", {
    type: "sheet",
    url: await urlOf(sheet),
    drafts: drafts.message(),
  });
  const taken = await merge(drafts, files);
  showDialog(
    sheet.name,
    element("p", { id: "imported" }, summary),
    list(problems, "error"),
    list(notes, "quiet"),
  );
  return taken;
}

/** A zip may hold the set's folder, or what is in it. @param {Draft[]} files */
function withoutFolder(files) {
  const [manifest] = files
    .map(({ name }) => name)
    .filter((name) => name.replace(/.*\//, "") === MANIFEST)
    .sort((a, b) => a.length - b.length);
  const folder = manifest?.slice(0, -MANIFEST.length) ?? "";
  return files.map((file) => ({
    ...file,
    name: file.name.slice(file.name.startsWith(folder) ? folder.length : 0),
  }));
}

/** @param {Drafts} drafts @param {File} zip */
async function openZip(drafts, zip) {
  /** @type {{files: Draft[], left_out: string[]}} */
  const { files, left_out } = await send("workbench", { type: "unpack", url: await urlOf(zip) });
  if (!files.some(({ text }) => text !== undefined)) throw new Error(`${zip.name} holds no .card files.`);
  if (zip.size > MOST_KEPT_BYTES) for (const file of files) file.url &&= await pictureOf(fileOf(file.url));
  const taken = await merge(drafts, withoutFolder(files));
  if (left_out.length)
    showDialog("These are not cards, decks or pictures, and stay in the zip", list(left_out));
  return taken;
}

/** @param {File} file @returns {Promise<Draft>} */
async function readDraft(file) {
  const name = file.name.replace(/^\.+|[\\:]/g, "_").replace(/\.card$/i, ".card");
  if (!/\.(card|deck|txt|o8d)$/i.test(name))
    throw new Error(`${file.name} is not a spreadsheet, a zip, a .card file, a decklist or a picture.`);
  return { name: name.endsWith(".card") ? name : `decks/${name}`, text: await readText(file) };
}

/** @param {Drafts} drafts @param {File[]} files None of them a picture. @returns {Promise<Draft[]>} What it added or replaced. */
export async function openFiles(drafts, files) {
  const [taken, loose] = /** @type {Draft[][]} */ ([[], []]);
  for (const file of files)
    if (/\.(csv|tsv|xlsx?|ods|numbers)$/i.test(file.name)) taken.push(...(await openSheet(drafts, file)));
    else if (/\.zip$/i.test(file.name)) taken.push(...(await openZip(drafts, file)));
    else loose.push(await readDraft(file));
  return [...taken, ...(await merge(drafts, loose))];
}
