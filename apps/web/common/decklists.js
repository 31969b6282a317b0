// Writing in a decklist. Only the server reads one; docs/decks.md has the forms.

/** @import {DeckReport} from "./types.js" */

/** The cards under such a heading are not in the deck. */
const LEAVING_THE_DECK =
  /^\W*(outside( of)?( the game)?|extra cards|side ?(board|deck)|maybe(board)?|considering|cuts)[\W\d]*$/i;
const COUNTED = /^(\s*)(\d+)(x?\s+)(.*?)\s*$/;

/** @param {Record<string, number>} [counts] */
export function countedLines(counts = {}) {
  return Object.entries(counts).map(([title, copies]) => `${copies} ${title}`);
}

/** @param {DeckReport} report Of a deck that can be played. */
export function plainList({ identity, cards, outside }) {
  const brought = outside ? ["", "Outside the game", ...countedLines(outside)] : [];
  return [identity, ...countedLines(cards), ...brought, ""].join("\n");
}

/** JSON and XML have no place for one more line. @param {string} list */
export function takesLines(list) {
  return !/^\s*(<|\{|\[\s*\{)/.test(list);
}

/** The list with one more copy in the deck, and all else as it was typed. @param {string} list @param {string} title */
export function withCopyOf(list, title) {
  const lines = list.split("\n");
  const heading = lines.findIndex((line) => LEAVING_THE_DECK.test(line));
  const deck = heading < 0 ? lines : lines.slice(0, heading);
  const place = deck.findIndex((line) => COUNTED.exec(line)?.[4].toLowerCase() === title.toLowerCase());
  if (place < 0) lines.splice(deck.findLastIndex((line) => line.trim()) + 1, 0, `1 ${title}`);
  else lines[place] = lines[place].replace(/\d+/, (copies) => String(Number(copies) + 1));
  return lines.join("\n");
}
