// The deck picker's card search: finding a deck by a card in it, and adding a card to the pasted list.
import { closeCardSearch, showCardSearch } from "./card_search.js";
import { announce, button, element } from "./dom.js";

/** @import {Found} from "./card_search.js" */
/** @import {DeckPicker} from "./deck_picker.js" */

/** @param {DeckPicker} picker @param {Found} card */
function addButton(picker, { title, isIdentity }) {
  const add = () =>
    (isIdentity ? picker.useIdentity(title) : picker.addCard(title)).then((report) => {
      const copies = report?.cards?.[title];
      announce(
        isIdentity
          ? `${title} is the identity of your list.`
          : `Added ${title}${copies ? `; your list has ${copies}` : " to your list"}.`,
      );
    }, announce);
  const verb = isIdentity ? "Use" : "Add";
  return button(verb, add, { "aria-label": `${verb} ${title}` });
}

/** @param {DeckPicker} picker @param {Found} card */
function decksWith(picker, { decks }) {
  /** @param {string} name */
  const choose = (name) => {
    picker.chooseBuiltIn(name);
    closeCardSearch();
  };
  return [
    element(
      "p",
      { class: "quiet" },
      decks.length ? "Play a built-in deck that has it:" : "No built-in deck has it.",
    ),
    ...decks.map((name) => button(picker.labelOf(name), () => choose(name))),
  ];
}

/** @param {DeckPicker} picker */
export function searchForDeck(picker) {
  showCardSearch({
    title: "Find cards",
    side: picker.side,
    format: picker.format.value,
    action: (card) => addButton(picker, card),
    details: (card) => decksWith(picker, card),
  }).catch(announce);
}
