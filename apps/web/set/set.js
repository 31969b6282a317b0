// A set's page: its finished games, and their results and notes by card. Its key is after the `#`.
import { send } from "../common/api.js";
import { announce, button, byId, element, fill } from "../common/dom.js";
import { showMoment } from "../common/moment.js";

/** @import {Child} from "../common/dom.js" */
/** @import {Remark, Side} from "../common/types.js" */

/**
 * @typedef {object} Playtest
 * @property {string} name
 * @property {string | null} version
 * @property {Record<string, Side>} cards
 * @property {number} ended
 * @property {{winner: Side | null, text: string}} result
 * @property {Record<Side, string>} players
 * @property {Remark[]} notes
 * @property {string} [spectate]
 */

/** @param {string} id @param {string} title @param {string[]} headings @param {(Child | Child[])[][]} rows */
function table(id, title, headings, rows) {
  /** @param {"th" | "td"} tag @param {(Child | Child[])[]} cells */
  const row = (tag, cells) =>
    element(
      "tr",
      {},
      cells.map((cell) => element(tag, {}, cell)),
    );
  return element(
    "section",
    { id, class: "sheet" },
    element("h2", {}, title),
    element(
      "table",
      {},
      element("thead", {}, row("th", headings)),
      element(
        "tbody",
        {},
        rows.map((cells) => row("td", cells)),
      ),
    ),
  );
}

/** @param {Playtest} game @param {Remark} note */
function noteElement(game, { by, text, turn, after, test }) {
  const when = turn === undefined ? "after the game" : `turn ${turn}`;
  return element(
    "li",
    {},
    text,
    element(
      "small",
      {},
      `${game.players[by]}, ${when}${game.version ? `, version ${game.version}` : ""}. ${after ?? ""}`,
      !!test && button("As a test", () => showMoment(test)),
    ),
  );
}

/** @param {Playtest[]} games @param {string} title Empty for the notes on no card. */
function cardRow(games, title) {
  const played = games.filter((game) => Object.hasOwn(game.cards, title));
  const won = played.filter((game) => game.cards[title] === game.result.winner);
  const notes = games.flatMap((game) =>
    game.notes.filter((note) => note.card === title).map((note) => noteElement(game, note)),
  );
  return { title, notes, played: played.length, won: won.length };
}

/** Those with most notes come first. @param {Playtest[]} games */
function byCard(games) {
  const titles = new Set(
    games.flatMap((game) => [...Object.keys(game.cards), ...game.notes.map((note) => note.card ?? "")]),
  );
  const rows = [...titles]
    .map((title) => cardRow(games, title))
    .sort((a, b) => b.notes.length - a.notes.length || a.title.localeCompare(b.title))
    .map(({ title, notes, played, won }) => [
      element("b", {}, title || "The game itself"),
      played || "",
      played ? won : "",
      element("ul", {}, notes),
    ]);
  return table("by-card", "By card", ["Card", "Games", "Its side won", "Notes"], rows);
}

/** @param {Playtest[]} games */
function byGame(games) {
  const rows = games.map(({ ended, version, players, result, spectate }) => [
    new Date(ended * 1000).toLocaleString(),
    version,
    players.corp,
    players.runner,
    result.text,
    spectate && element("a", { href: `replay.html#${spectate}` }, "Replay"),
  ]);
  return table("by-game", "Games", ["Ended", "Version", "Corp", "Runner", "Result", ""], rows);
}

/** @param {{games: Playtest[]}} reply */
function show({ games }) {
  /** @param {Side} side */
  const wins = (side) => games.filter((game) => game.result.winner === side).length;
  fill(
    byId("playtests"),
    element("h1", {}, games.length ? `Playtests of ${games[0].name}` : "Playtests"),
    element(
      "p",
      { class: "quiet" },
      games.length
        ? `Finished games: ${games.length}. The Corp won ${wins("corp")}, and the Runner ${wins("runner")}. `
        : "No game with a card of this set has been finished yet. To finish one early, concede. ",
      "Whoever has the address of this page can read it.",
    ),
    games.length ? [byCard(games), byGame(games)] : [],
  );
}

addEventListener("hashchange", () => location.reload());
send("set", { type: "playtests" }, { token: location.hash.slice(1) }).then(show, announce);
