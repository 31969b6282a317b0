// What the server has to say about a deck.
import { element } from "../common/dom.js";
import { capitalised, counted } from "../common/names.js";
import { countedLines, sizeOf } from "./saved.js";

/** @import {DeckReport} from "../common/types.js" */

const MOST_PROBLEMS = 5; // Any more are folded away.

/** Whether it is legal, in a sentence. @param {DeckReport} report @param {string} format Or empty for any. */
export function verdict({ cards, problems, legal_in = [] }, format) {
  const where = format && ` in ${capitalised(format)}`;
  const formats = new Intl.ListFormat("en").format(legal_in.map(capitalised));
  const [kind, words] = !cards
    ? ["error", "It cannot be played."]
    : problems.length
      ? ["warning", `Not legal${where}, though it can be played.`]
      : format || formats
        ? ["good", `Legal${where || ` in ${formats}`}.`]
        : ["casual", "Fine for a casual game, but legal in no format."];
  return element("b", { class: `verdict ${kind}` }, words);
}

/** @param {DeckReport} report */
export function remarksOn({ outside, by_hand, errors, problems, notes }) {
  /** @param {string} kind @param {string[]} lines */
  const paragraphs = (kind, lines) =>
    lines.map((line) =>
      element(
        "p",
        { class: kind },
        capitalised(line.replace(/^deck:(\d+)/, "Line $1").replace(/^deck: /, "")),
      ),
    );
  return [
    ...paragraphs("error", errors),
    ...paragraphs("warning", problems.slice(0, MOST_PROBLEMS)),
    problems.length > MOST_PROBLEMS &&
      element(
        "details",
        {},
        element("summary", {}, `${problems.length - MOST_PROBLEMS} more`),
        paragraphs("warning", problems.slice(MOST_PROBLEMS)),
      ),
    outside && element("p", {}, `Outside the game: ${countedLines(outside).join("; ")}.`),
    !!by_hand?.length && element("p", {}, `Drafts, which people resolve by hand: ${by_hand.join("; ")}.`),
    ...paragraphs("note", notes),
  ];
}

/** @param {DeckReport} report */
export function deckReport(report, format = "") {
  const about = report.identity && `${report.identity}, ${counted(sizeOf(report.cards), "card")}. `;
  return [element("p", {}, about, verdict(report, format)), ...remarksOn(report)];
}
