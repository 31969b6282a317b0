// Pictures, which are files of the set. A card has whichever one its source names as its `art`.
import { urlOf } from "../common/api.js";

/** @import {Draft, Drafts} from "./drafts.js" */
/** A card of the set, as a check lists it. @typedef {{title: string, file: string, line: number, art: string | null}} Listed */

const WIDEST = 900; // More than a card's picture needs at 300 dots an inch.
const KEPT_BYTES = 300 << 10; // An image that is no larger is kept as it is.
const MOST_BYTES = 96 << 20; // Of them all as data URLs, which is what the server takes.

/** @param {CanvasRenderingContext2D} context */
function hasClearParts(context) {
  const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] < 255) return true;
  return false;
}

/** A large one becomes a JPEG, or a PNG if that would fill in its clear parts. @param {Blob} file */
export async function pictureOf(file) {
  const image = await createImageBitmap(file).catch(() =>
    Promise.reject(new Error("That is not an image that this browser can read.")),
  );
  if (file.size <= KEPT_BYTES && /^image\/(png|jpeg)$/.test(file.type)) return urlOf(file);
  const scale = Math.min(1, WIDEST / Math.max(image.width, image.height));
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.ceil(image.width * scale),
    height: Math.ceil(image.height * scale),
  });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return hasClearParts(context) ? canvas.toDataURL() : canvas.toDataURL("image/jpeg", 0.85);
}

/** So that the set can always be downloaded and played. @param {Drafts} drafts @param {Draft[]} more */
export function requireRoom(drafts, more) {
  const all = new Map([...drafts.pictures, ...more].map(({ name, url }) => [name, url?.length ?? 0]));
  if ([...all.values()].reduce((sum, bytes) => sum + bytes, 0) > MOST_BYTES)
    throw new Error(
      `The set's pictures would come to more than ${MOST_BYTES >> 20} MiB, so nothing was added.`,
    );
}

// ---- Which picture a card has

/** From the top of the set. @param {Listed} card */
export function pathOfArt({ file, art }) {
  const parts = file.split("/").slice(0, -1);
  for (const part of art?.split(/[/\\]/) ?? [])
    if (part === "..") parts.pop();
    else if (part && part !== ".") parts.push(part);
  return art && parts.join("/");
}

/** Names are matched as the command line does. @param {string} a @param {string | null} b */
export function isSameName(a, b) {
  return a.normalize().toLowerCase() === b?.normalize().toLowerCase();
}

/** @param {Drafts} drafts @param {Listed} card */
export function pictureFor(drafts, card) {
  const path = pathOfArt(card);
  return path ? (drafts.get(path) ?? drafts.pictures.find(({ name }) => isSameName(name, path))) : undefined;
}

/** It goes by the text, so that a card with an error keeps its picture. @param {Drafts} drafts */
export function unusedPictures(drafts) {
  const sources = drafts.texts
    .map(({ text }) => text)
    .join("\n")
    .normalize()
    .toLowerCase();
  return drafts.pictures.filter(
    ({ name }) => !sources.includes(name.replace(/.*\//, "").normalize().toLowerCase()),
  );
}

// ---- The field in the source

/** Where a card's body starts, and where any `art` is in it. @param {string} text @param {number} start Of the card. */
function findArtField(text, start) {
  const opening = start + (/^(?:"(?:[^"\\]|\\.)*"|[^{"])*\{/.exec(text.slice(start))?.[0].length ?? 0);
  let depth = 0;
  for (const { 0: token, index } of text
    .slice(opening)
    .matchAll(/\bart *: *(?:"[^"]*"|“[^”]*”)|"(?:[^"\\]|\\.)*"|\/\/.*|[{}]/g)) {
    if (token.startsWith("art"))
      return { opening, from: opening + index, to: opening + index + token.length };
    depth += Number(token === "{") - Number(token === "}");
    if (depth < 0) break;
  }
  return { opening };
}

/** @param {string} text @param {number} start Of the card. @param {string} path */
export function addArtField(text, start, path) {
  const { opening, from, to } = findArtField(text, start);
  const field = `art: ${JSON.stringify(path)}`;
  if (from !== undefined) return text.slice(0, from) + field + text.slice(to);
  return `${text.slice(0, opening)}\n  ${field}${text[opening] === "\n" ? "" : "\n"}${text.slice(opening)}`;
}

/** With its comma, or its line if it has one to itself. @param {string} text @param {number} start Of the card. */
export function dropArtField(text, start) {
  const { from, to } = findArtField(text, start);
  if (from === undefined) return text;
  const [before, after] = [text.slice(0, from), text.slice(to)];
  if (/^ *,/.test(after)) return before + after.replace(/^ *, */, "");
  return (
    before.replace(/, *$|\n *$/, (found) => (found.startsWith(",") || /^ *\n/.test(after) ? "" : found)) +
    after
  );
}
