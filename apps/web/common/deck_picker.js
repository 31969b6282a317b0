// Choosing a built-in deck or pasting a list, and seeing its problems.
import { readText } from "./api.js";
import { searchForDeck } from "./deck_search.js";
import { countedLines, plainList, takesLines, withCopyOf } from "./decklists.js";
import { acceptDrops, announce, button, element, fill, option } from "./dom.js";
import { recall, remember } from "./memory.js";
import { nameOf } from "./names.js";

/** @import {Deck, DeckReport, Options, Side} from "./types.js" */

const PASTED = "pasted";

/** @param {DeckReport} report */
export function deckReport({ identity, cards = {}, outside, by_hand, errors, problems, notes }) {
  /** @param {string} kind @param {string[]} lines */
  const paragraphs = (kind, lines) =>
    lines.map((line) =>
      element("p", { class: kind }, line.replace(/^deck:(\d+)/, "Line $1").replace(/^deck: /, "")),
    );
  const size = Object.values(cards).reduce((sum, copies) => sum + copies, 0);
  return [
    identity &&
      element(
        "p",
        {},
        `${identity}, ${size} cards.${problems.length ? " It can be played, but is not legal:" : ""}`,
      ),
    ...paragraphs("error", errors),
    ...paragraphs("warning", problems),
    outside && element("p", {}, `Outside the game: ${countedLines(outside).join("; ")}.`),
    !!by_hand?.length && element("p", {}, `Drafts, which people resolve by hand: ${by_hand.join("; ")}.`),
    ...paragraphs("note", notes),
  ];
}

export class DeckPicker {
  #asked = 0;

  /**
   * @param {string} id
   * @param {string} label
   * @param {Options} options
   * @param {(message: {type: string} & Record<string, unknown>) => Promise<DeckReport>} ask
   */
  constructor(id, label, options, ask) {
    this.options = options;
    this.ask = ask;
    /** @type {Side} */
    this.side = "corp";
    const check = () => this.#check();
    this.choice = element("select", { id, onchange: check });
    this.list = element("textarea", {
      id: `${id}-list`,
      rows: 7,
      "aria-label": "Decklist",
      spellcheck: "false",
      oninput: check,
      placeholder: "Paste or drop a list: NetrunnerDB, jinteki.net, OCTGN or plain text",
    });
    this.identity = element("select", { "aria-label": "Identity", hidden: true, onchange: check });
    this.format = element(
      "select",
      { "aria-label": "Format", onchange: check },
      option("", "Any format"),
      options.formats.map((format) => option(format, `Check for ${format}`)),
    );
    this.report = element("div", { id: `${id}-report`, class: "report", "aria-live": "polite" });
    this.element = element(
      "div",
      { class: "field" },
      element("label", { for: id }, label),
      element(
        "div",
        { class: "row" },
        this.choice,
        this.format,
        button("Find cards…", () => searchForDeck(this), { id: `${id}-search` }),
      ),
      this.list,
      this.identity,
      this.report,
    );
    acceptDrops(this.element, async ([file]) => {
      const text = await readText(file).catch(announce);
      if (text === undefined) return;
      this.choice.value = PASTED;
      this.list.value = text;
      check();
    });
  }

  /** @param {Side} side */
  setSide(side) {
    const decks = this.options.decks.filter((deck) => deck.side === side);
    const last = recall(`deck.${side}`, { choice: `${side}-starter`, list: "", identity: "" });
    this.side = side;
    fill(
      this.choice,
      option(PASTED, "Paste a list…"),
      decks.map((deck) => option(deck.name, this.labelOf(deck.name))),
    );
    fill(
      this.identity,
      option("", "Choose its identity…"),
      this.options.identities.filter((each) => each.side === side).map((each) => option(each.title)),
    );
    this.choice.value = last.choice;
    this.list.value = last.list;
    this.identity.value = last.identity ?? "";
    this.#check();
  }

  /** @returns {Deck} */
  get deck() {
    const format = this.format.value;
    return this.choice.value === PASTED
      ? { list: this.list.value, identity: this.identity.value, format }
      : { built_in: this.choice.value, format };
  }

  /** @param {string} name Of a built-in deck. */
  labelOf(name) {
    const identity = this.options.decks.find((deck) => deck.name === name)?.identity ?? "";
    return `${name.replace(`${this.side}-`, "")} (${identity.split(":")[0]})`;
  }

  /** @param {string} name */
  chooseBuiltIn(name) {
    this.choice.value = name;
    this.#check();
  }

  /** @param {string} title */
  async addCard(title) {
    await this.#turnToList();
    if (!takesLines(this.list.value)) await this.#writeOut();
    this.list.value = withCopyOf(this.list.value, title);
    return this.#check();
  }

  /** @param {string} title */
  async useIdentity(title) {
    await this.#turnToList();
    this.identity.value = title;
    return this.#check();
  }

  /** An empty list starts as the built-in deck that was chosen. One that was pasted earlier is kept. */
  async #turnToList() {
    if (this.choice.value !== PASTED && !this.list.value.trim()) await this.#writeOut();
    this.choice.value = PASTED;
  }

  async #writeOut() {
    const before = this.list.value;
    const report = await this.#judge();
    if (!report.cards) throw new Error("A card can be added to this list once its errors are mended.");
    // An earlier click may have written it out meanwhile, and added its card.
    if (this.list.value === before) this.list.value = plainList(report);
  }

  #judge() {
    return this.ask({ type: "deck", deck: this.deck, format: this.format.value });
  }

  /** @returns {Promise<DeckReport | void>} */
  async #check() {
    const asked = ++this.#asked;
    this.list.hidden = this.choice.value !== PASTED;
    remember(`deck.${this.side}`, {
      choice: this.choice.value,
      list: this.list.value,
      identity: this.identity.value,
    });
    if (this.identity.value) this.identity.hidden = this.list.hidden;
    if (!this.list.hidden && !this.list.value.trim()) return fill(this.report);
    try {
      const report = await this.#judge();
      if (asked === this.#asked) this.#show(report);
      return report;
    } catch (error) {
      fill(this.report, element("p", { class: "error" }, /** @type {Error} */ (error).message));
    }
  }

  /** @param {DeckReport} report */
  #show(report) {
    const misplaced =
      report.side && report.side !== this.side ? [`This deck is for the ${nameOf(report.side)}.`] : [];
    this.identity.hidden = this.list.hidden || !(report.lacks_identity || this.identity.value);
    fill(this.report, deckReport({ ...report, errors: [...misplaced, ...report.errors] }));
  }
}
