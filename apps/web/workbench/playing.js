// Taking drafts to the table, in a test's position or in a deck.
import { send } from "../common/api.js";
import { announce, byId, element, field, fill, option, valueOf } from "../common/dom.js";
import { IS_SERVED } from "../common/host.js";
import { recall, remember } from "../common/memory.js";
import { nameOf, opponentOf } from "../common/names.js";
import { withArt } from "./sharing.js";

/** @import {Deck, DeckReport, Options, Side} from "../common/types.js" */
/** @import {Drafts} from "./drafts.js" */
/** @typedef {{title: string, type: string, side: Side}} Subject */

const COPIES = 3;
const KEY_BYTES = 16;

/** The games that this browser starts are filed under it, for the set's page. */
export function playtestKey() {
  const fresh = Array.from(crypto.getRandomValues(new Uint8Array(KEY_BYTES)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  );
  const key = recall("playtests", fresh.join(""));
  remember("playtests", key);
  return key;
}

/**
 * The tab is opened at once, as a browser allows that only in answer to a click. The computer cannot
 * resolve a draft, so with one in the game its seat is the player's too.
 * @param {() => Promise<{byHand: boolean} & Record<string, unknown>>} describeGame
 */
async function openTable(describeGame) {
  const tab = open("about:blank");
  try {
    const { byHand, ...game } = await describeGame();
    const opponent = byHand && valueOf("opponent") !== "friend" ? "self" : valueOf("opponent");
    /** @type {{token: string}} */
    const { token } = await send("lobby", {
      type: "create",
      name: recall("name", ""),
      playtest: playtestKey(),
      opponent,
      ...game,
    });
    (tab ?? window).location.href = new URL(`table.html#${token}`, location.href).href;
  } catch (error) {
    tab?.close();
    announce(error);
  }
}

/** @param {Drafts} drafts @param {string} file @param {import("./results.js").Test} test */
export function playTest(drafts, file, { name, side, by_hand }) {
  openTable(async () => ({
    side: valueOf("side") || side,
    test: name,
    byHand: by_hand,
    drafts: await withArt(drafts, file),
  }));
}

/** @param {Drafts} drafts @param {Deck} deck @returns {Promise<DeckReport>} */
export function judgeDeck(drafts, deck) {
  return send("lobby", { type: "deck", deck, drafts: drafts.message() });
}

/** @param {Drafts} drafts @param {Side} side @param {Deck} deck */
async function gameWith(drafts, side, deck) {
  const other = { built_in: valueOf(`${opponentOf(side)}-deck`) };
  const reports = [await judgeDeck(drafts, deck), await judgeDeck(drafts, other)];
  const byHand = reports.some((report) => report.by_hand?.length);
  return { side, deck, opponent_deck: other, byHand, drafts: await withArt(drafts) };
}

/** @param {Drafts} drafts @param {Side} side @param {string} list */
export function playList(drafts, side, list) {
  openTable(() => gameWith(drafts, side, { list }));
}

/** @param {Drafts} drafts @param {Subject} card */
export function playDeckWith(drafts, card) {
  openTable(async () => {
    const base = await judgeDeck(drafts, { built_in: valueOf(`${card.side}-deck`) });
    if (!base.cards) throw new Error(base.errors.join("\n"));
    const cards = card.type === "identity" ? base.cards : { ...base.cards, [card.title]: COPIES };
    const list = Object.entries(cards)
      .map(([title, copies]) => `${copies} ${title}`)
      .join("\n");
    return gameWith(drafts, card.side, {
      list,
      identity: card.type === "identity" ? card.title : base.identity,
    });
  });
}

/** How games from the workbench are played. What was chosen stays so. @param {HTMLElement} parent @param {Options} options */
export function drawGameChoices(parent, options) {
  /** @param {string} id @param {string} label @param {HTMLOptionElement[]} choices @param {string} usual */
  const select = (id, label, choices, usual) => {
    const before = byId(id) && valueOf(id);
    const value = choices.some((choice) => choice.value === before) ? before : usual;
    return field(label, Object.assign(element("select", { id }, choices), { value }));
  };
  /** @param {Side} side */
  const decks = (side) =>
    select(
      `${side}-deck`,
      `${nameOf(side)} deck`,
      options.decks.filter((deck) => deck.side === side).map((deck) => option(deck.name)),
      `${side}-starter`,
    );
  const opponents = [
    option("beginner", nameOf("beginner")),
    option("rules", nameOf("rules")),
    option("mcts", nameOf("mcts")),
    option("self", "Yourself, in both seats"),
    ...(IS_SERVED ? [option("friend", "A friend")] : []),
  ];
  fill(
    parent,
    select("opponent", "Opponent", opponents, "rules"),
    select(
      "side",
      "Your side in a test",
      [option("", "The card's own"), option("runner", "Runner"), option("corp", "Corp")],
      "",
    ),
    decks("corp"),
    decks("runner"),
  );
}
