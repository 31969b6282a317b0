// The decks that this browser keeps. Each has a key of its own, so that two tabs cannot lose one.
import { forget, keysAfter, recall, remember } from "../common/memory.js";

/** @typedef {Record<string, number>} Counts */
/** @typedef {{id: string, name: string, side: import("../common/types.js").Side, format: string, identity: string, cards: Counts, outside?: Counts}} SavedDeck */

const KEY = "saved_deck.";

/** @param {string} id @returns {SavedDeck | null} */
export function savedDeck(id) {
  return recall(KEY + id, null);
}

/** @param {string} side */
export function savedDecks(side) {
  return keysAfter(KEY)
    .flatMap((id) => savedDeck(id) ?? [])
    .filter((deck) => deck.side === side)
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** Whether it could be kept. @param {SavedDeck} deck */
export function saveDeck(deck) {
  return remember(KEY + deck.id, deck);
}

/** @param {SavedDeck} deck */
export function deleteDeck(deck) {
  forget(KEY + deck.id);
}

/** @param {Counts} [counts] */
export function sizeOf(counts = {}) {
  return Object.values(counts).reduce((sum, copies) => sum + copies, 0);
}

/** @param {Counts} [counts] */
export function countedLines(counts = {}) {
  return Object.entries(counts).map(([title, copies]) => `${copies} ${title}`);
}

/** As the server and every command read it. @param {{identity?: string, cards?: Counts, outside?: Counts}} deck */
export function plainList({ identity, cards, outside }) {
  const brought = outside ? ["", "Outside the game", ...countedLines(outside)] : [];
  return [identity, ...countedLines(cards), ...brought, ""].join("\n");
}
