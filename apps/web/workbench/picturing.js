// Giving cards their pictures, and taking them away.
import {
  addArtField,
  dropArtField,
  isSameName,
  pathOfArt,
  pictureFor,
  pictureOf,
  requireRoom,
  unusedPictures,
} from "./art.js";
import { slugOf } from "./drafts.js";

/** @import {Listed} from "./art.js" */
/** @import {Documents} from "./documents.js" */

/** @param {Documents} documents @param {Listed} card @param {(text: string, start: number) => string} change */
function changeArt(documents, card, change) {
  const { drafts } = documents;
  const source = documents.of(card.file);
  const former = pictureFor(drafts, card);
  documents.rewrite(
    card.file,
    change(source.getValue(), source.indexFromPos(CodeMirror.Pos(card.line - 1, 0))),
  );
  if (former && unusedPictures(drafts).includes(former)) drafts.put({ name: former.name });
}

/** @param {Documents} documents @param {Listed} card */
export function removeArt(documents, card) {
  changeArt(documents, card, dropArtField);
}

/** A card that already names this very file keeps its source. @param {Documents} documents @param {Listed} card @param {File} image */
export async function giveArt(documents, card, image) {
  const { drafts } = documents;
  const url = await pictureOf(image);
  const awaited = !pictureFor(drafts, card) && namesFile(card, image) && pathOfArt(card);
  const name =
    awaited ||
    drafts.freeName(`art/${slugOf(card.title)}`, url.startsWith("data:image/png") ? ".png" : ".jpg");
  if (!drafts.get(card.file)) return;
  requireRoom(drafts, [{ name, url }]);
  drafts.put({ name, url });
  const path = "../".repeat(card.file.split("/").length - 1) + name;
  if (!awaited) changeArt(documents, card, (text, start) => addArtField(text, start, path));
}

/** @param {Listed} card @param {File} image */
function namesFile(card, image) {
  return isSameName(image.name, pathOfArt(card)?.replace(/.*\//, "") ?? null);
}

/** The card that names an image as its art, or else the one that it is named after. @param {Listed[]} cards @param {File} image */
export function cardFor(cards, image) {
  const stem = slugOf(image.name.replace(/\.\w+$/, ""));
  return cards.find((card) => namesFile(card, image)) ?? cards.find((card) => slugOf(card.title) === stem);
}
