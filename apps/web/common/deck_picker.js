// Choosing a built-in deck or pasting a list, and seeing its problems.
import { readText } from "./api.js";
import { acceptDrops, announce, element, fill, option } from "./dom.js";
import { recall, remember } from "./memory.js";
import { nameOf } from "./names.js";

/** @import {Deck, DeckReport, Options, Side} from "./types.js" */

const PASTED = "pasted";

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
      element("div", { class: "row" }, this.choice, this.format),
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
    const last = recall(`deck.${side}`, { choice: `${side}-starter`, list: "" });
    this.side = side;
    fill(
      this.choice,
      option(PASTED, "Paste a list…"),
      decks.map((deck) =>
        option(deck.name, `${deck.name.replace(`${side}-`, "")} (${deck.identity.split(":")[0]})`),
      ),
    );
    fill(
      this.identity,
      option("", "Choose its identity…"),
      this.options.identities.filter((each) => each.side === side).map((each) => option(each.title)),
    );
    this.choice.value = last.choice;
    this.list.value = last.list;
    this.#check();
  }

  /** @returns {Deck} */
  get deck() {
    return this.choice.value === PASTED
      ? { list: this.list.value, identity: this.identity.value }
      : { built_in: this.choice.value };
  }

  async #check() {
    const asked = ++this.#asked;
    this.list.hidden = this.choice.value !== PASTED;
    remember(`deck.${this.side}`, { choice: this.choice.value, list: this.list.value });
    if (!this.list.hidden && !this.list.value.trim()) return fill(this.report);
    try {
      const report = await this.ask({ type: "deck", deck: this.deck, format: this.format.value });
      if (asked === this.#asked) this.#show(report);
    } catch (error) {
      fill(this.report, element("p", { class: "error" }, /** @type {Error} */ (error).message));
    }
  }

  /** @param {DeckReport} report */
  #show(report) {
    /** @param {string} kind @param {string[]} lines */
    const paragraphs = (kind, lines) =>
      lines.map((line) =>
        element("p", { class: kind }, line.replace(/^deck:(\d+)/, "Line $1").replace(/^deck: /, "")),
      );
    const size = Object.values(report.cards ?? {}).reduce((sum, copies) => sum + copies, 0);
    const misplaced =
      report.side && report.side !== this.side ? [`This deck is for the ${nameOf(report.side)}.`] : [];
    this.identity.hidden = this.list.hidden || !(report.lacks_identity || this.identity.value);
    fill(
      this.report,
      report.identity &&
        element(
          "p",
          {},
          `${report.identity}, ${size} cards.${report.problems.length ? " It can be played, but is not legal:" : ""}`,
        ),
      paragraphs("error", [...misplaced, ...report.errors]),
      paragraphs("warning", report.problems),
      paragraphs("note", report.notes),
    );
  }
}
