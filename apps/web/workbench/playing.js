// Taking a draft to the table, in a test's position or in a deck.
import { send } from "../common/api.js";
import { announce, element, fill, option, valueOf } from "../common/dom.js";
import { recall } from "../common/memory.js";
import { nameOf, opponentOf } from "../common/names.js";

/** @import {DeckReport, Options, Side} from "../common/types.js" */
/** @typedef {{title: string, type: string, side: Side}} Subject */

const COPIES = 3;

/** The tab is opened at once, as a browser allows that only in answer to a click. @param {() => Promise<Record<string, unknown>>} describeGame */
async function openTable(describeGame) {
  const tab = open("about:blank");
  try {
    /** @type {{token: string}} */
    const { token } = await send("lobby", {
      type: "create",
      name: recall("name", ""),
      opponent: valueOf("opponent"),
      ...(await describeGame()),
    });
    (tab ?? window).location.href = new URL(`table.html#${token}`, location.href).href;
  } catch (error) {
    tab?.close();
    announce(error);
  }
}

/** @param {string} test @param {unknown} drafts */
export function playTest(test, drafts) {
  openTable(async () => ({ side: valueOf("side"), test, drafts }));
}

/** @param {Subject} card @param {unknown} drafts */
export function playDeck(card, drafts) {
  openTable(async () => {
    /** @type {DeckReport} */
    const base = await send("lobby", { type: "deck", deck: { built_in: valueOf(`${card.side}-deck`) } });
    const cards = card.type === "identity" ? base.cards : { ...base.cards, [card.title]: COPIES };
    const list = Object.entries(cards ?? {})
      .map(([title, copies]) => `${copies} ${title}`)
      .join("\n");
    const own = { list, identity: card.type === "identity" ? card.title : base.identity };
    return {
      side: card.side,
      deck: own,
      opponent_deck: { built_in: valueOf(`${opponentOf(card.side)}-deck`) },
      drafts,
    };
  });
}

/** How games from the workbench are played. @param {HTMLElement} parent @param {Options} options */
export function drawGameChoices(parent, options) {
  /** @param {string} id @param {string} label @param {HTMLOptionElement[]} choices @param {string} usual */
  const select = (id, label, choices, usual) =>
    element(
      "div",
      { class: "field" },
      element("label", { for: id }, label),
      Object.assign(element("select", { id }, choices), { value: usual }),
    );
  /** @param {Side} side */
  const decks = (side) =>
    select(
      `${side}-deck`,
      `${nameOf(side)} deck`,
      options.decks.filter((deck) => deck.side === side).map((deck) => option(deck.name)),
      `${side}-starter`,
    );
  fill(
    parent,
    select(
      "opponent",
      "Opponent",
      [
        option("rules", nameOf("rules")),
        option("mcts", nameOf("mcts")),
        option("friend", "A friend, or another tab"),
      ],
      "rules",
    ),
    select("side", "Your side in a test", [option("runner", "Runner"), option("corp", "Corp")], "runner"),
    decks("corp"),
    decks("runner"),
  );
}
