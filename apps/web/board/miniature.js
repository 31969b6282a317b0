// What tells a card at a glance, at the size that it has on the board.
import { element } from "../common/dom.js";
import { symbol } from "../common/faces.js";
import { capitalised, shortTitle } from "../common/names.js";

/** @import {Library} from "./library.js" */
/** @typedef {NonNullable<ReturnType<Library["card"]>>} Printed */

const RULER_SIZE = 100;
const ruler = /** @type {CanvasRenderingContext2D} */ (element("canvas").getContext("2d"));
ruler.font = `700 ${RULER_SIZE}px ${getComputedStyle(document.body).getPropertyValue("--narrow")}`;

/** How many ems it takes on one line, and on two. The styles choose a size from those. @param {string} name */
function titleElement(name) {
  /** @param {string[]} words */
  const width = (words) => ruler.measureText(words.join("").trim()).width / RULER_SIZE;
  const words = name.split(/(?<=[ -])/);
  const splits = words.map((_, at) => Math.max(width(words.slice(0, at)), width(words.slice(at))));
  const title = element("span", { class: "title" }, element("span", {}, name));
  title.style.setProperty("--one-line", String(width(words)));
  title.style.setProperty("--two-lines", String(Math.min(...splits)));
  return title;
}

/** @param {Library} library @param {string} title @param {SVGSVGElement} face */
function pictureOf(library, title, face) {
  const picture = /** @type {Element} */ (face.querySelector(".picture")?.cloneNode(true));
  for (const name of ["x", "y", "width", "height"]) picture.removeAttribute(name);
  const image = library.imageOf(title, "");
  const framed = image && element("span", { class: "picture" }, image);
  image?.addEventListener("error", () => framed?.replaceWith(picture));
  return framed ?? picture;
}

/** A program with a strength needs no word to say that it is an icebreaker. @param {Printed} printed @param {string[]} subtypes */
function kindOf(printed, subtypes) {
  const telling = subtypes.filter(
    (subtype) => subtypes.length === 1 || subtype.toLowerCase() !== "icebreaker",
  );
  return telling.map(capitalised).join(" · ") || capitalised(printed.type);
}

/** @param {Library} library @param {string | null} title @param {{face?: number, subtypes?: string[]}} [now] */
export function miniature(library, title, { face = 0, subtypes } = {}) {
  const printed = library.card(title);
  if (!title || !printed) return undefined;
  const name = printed.type === "identity" ? shortTitle(title) : title;
  const cost = printed.stats.cost ?? printed.stats.advancement;
  const made = element(
    "span",
    { class: `miniature of-${printed.type}` },
    titleElement(name),
    pictureOf(library, title, printed.faces[face] ?? printed.faces[0]),
    cost !== undefined && element("span", { class: "cost" }, cost),
    element("span", { class: "kind" }, symbol(printed.type), kindOf(printed, subtypes ?? printed.subtypes)),
  );
  made.style.setProperty("--faction", printed.colour);
  return made;
}
