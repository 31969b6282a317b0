// Words for the choices that the engine gives as bare numbers.
import { identityOf } from "../board/seats.js";

/** @import {Scene} from "../board/board.js" */

/** @param {number} position From 1, the innermost. @param {number} last */
function positionLabel(position, last) {
  if (position === 1) return "Innermost, next to the server";
  if (position === last) return "Outermost";
  return `With ${position - 1} ice inside it and ${last - position} outside`;
}

/** @param {Scene} scene @param {number} reverse */
function reverseLabel(scene, reverse) {
  const { view, library } = scene;
  const title = view.waiting_for && identityOf(scene, view.waiting_for)?.title;
  const paragraphs = library.faces(title ?? null)[reverse]?.querySelectorAll(".text > g") ?? [];
  return [`Side ${reverse}:`, ...[...paragraphs].map((each) => each.textContent)].join(" ");
}

/** @param {Scene} scene @param {string} kind Of the decision. @param {number} number */
export function numberLabel(scene, kind, number) {
  if (kind === "position") return positionLabel(number, scene.offers.all.length);
  return kind === "reverse" ? reverseLabel(scene, number) : String(number);
}
