// Choosing a deck: one that is kept here, a built-in one or a pasted list.
import { randomKey, readText } from "../common/api.js";
import { acceptDrops, announce, button, element, fill, option } from "../common/dom.js";
import { recall, remember } from "../common/memory.js";
import { nameOf, shortTitle } from "../common/names.js";
import { formatOptions, showBuilder } from "./builder.js";
import { deckReport } from "./report.js";
import { plainList, savedDeck, savedDecks } from "./saved.js";

/** @import {Deck, DeckReport, Options, Side} from "../common/types.js" */
/** @import {SavedDeck} from "./saved.js" */

const PASTED = "pasted";
const SAVED = "saved:";

export class DeckPicker {
  #asked = 0;
  /** Only a list that names no identity takes the one that was picked beside it. */
  #lacksIdentity = false;
  #checked = Promise.resolve();

  /**
   * @param {string} id
   * @param {string} label
   * @param {Options} options
   * @param {(message: import("../common/api.js").Message) => Promise<DeckReport>} ask
   */
  constructor(id, label, options, ask) {
    this.options = options;
    this.ask = ask;
    /** @type {Side} */
    this.side = "corp";
    const check = () => this.#check();
    this.choice = element("select", { id, onchange: () => this.choose(this.choice.value) });
    this.list = element("textarea", {
      id: `${id}-list`,
      rows: 7,
      "aria-label": `${label}: its list`,
      spellcheck: "false",
      oninput: check,
      placeholder: "Paste or drop a list: NetrunnerDB, jinteki.net, OCTGN or plain text",
    });
    this.identity = element("select", {
      id: `${id}-identity`,
      "aria-label": `${label}: its identity`,
      hidden: true,
      onchange: check,
    });
    this.format = element(
      "select",
      { id: `${id}-format`, "aria-label": `${label}: its format`, onchange: check },
      formatOptions(options.formats),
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
        button("Edit…", () => this.#edit().catch(announce), {
          id: `${id}-edit`,
          "aria-label": `${label}: edit`,
        }),
        button("New…", () => showBuilder(this, this.#blank("New deck")).catch(announce), {
          id: `${id}-new`,
          "aria-label": `${label}: new`,
        }),
      ),
      this.list,
      this.identity,
      this.report,
    );
    acceptDrops(this.element, async ([file]) => {
      const text = await readText(file).catch(announce);
      if (text === undefined) return;
      this.list.value = text;
      this.choose(PASTED);
    });
  }

  #listDecks() {
    const own = savedDecks(this.side).map((deck) => option(SAVED + deck.id, deck.name));
    const builtIn = this.options.decks.filter((deck) => deck.side === this.side);
    fill(
      this.choice,
      option(PASTED, "Paste a list…"),
      own.length > 0 && element("optgroup", { label: "Your decks" }, own),
      element(
        "optgroup",
        { label: "Built in" },
        builtIn.map((deck) => option(deck.name, this.labelOf(deck.name))),
      ),
    );
  }

  /** @param {Side} side */
  setSide(side) {
    const last = recall(`deck.${side}`, { choice: "", list: "", identity: "", format: "" });
    this.side = side;
    this.#listDecks();
    fill(
      this.identity,
      option("", "Choose its identity…"),
      this.options.identities
        .filter((each) => each.side === side)
        .sort((a, b) => a.title.localeCompare(b.title))
        .map((each) => option(each.title)),
    );
    this.choice.value = last.choice;
    this.choice.value ||= `${side}-starter`;
    this.list.value = last.list;
    this.identity.value = last.identity ?? "";
    this.format.value = last.format ?? "";
    this.#check();
  }

  /** @param {string} name Of a built-in deck. */
  labelOf(name) {
    const identity = this.options.decks.find((deck) => deck.name === name)?.identity ?? "";
    return `${name.replace(`${this.side}-`, "")} (${shortTitle(identity)})`;
  }

  /** @param {string} choice */
  choose(choice) {
    this.choice.value = choice;
    this.format.value = this.#saved()?.format ?? this.format.value;
    this.#check();
  }

  /** One that could not be kept can still be played, as a pasted list. @param {SavedDeck} deck @param {boolean} kept */
  use(deck, kept) {
    this.#listDecks();
    if (!kept) this.list.value = plainList(deck);
    this.choose(kept ? SAVED + deck.id : PASTED);
  }

  // ---- What is chosen

  #saved() {
    return this.choice.value.startsWith(SAVED) ? savedDeck(this.choice.value.slice(SAVED.length)) : null;
  }

  /** @returns {Deck} */
  #chosen(withIdentity = this.#lacksIdentity) {
    const format = this.format.value;
    const saved = this.#saved();
    if (saved) return { list: plainList(saved), format };
    return this.choice.value === PASTED
      ? { list: this.list.value, identity: withIdentity ? this.identity.value : "", format }
      : { built_in: this.choice.value, format };
  }

  /** It waits for the last change to be judged. */
  async deck() {
    await this.#checked;
    return this.#chosen();
  }

  /** @param {Deck} deck */
  judge(deck) {
    return this.ask({ type: "deck", deck, format: deck.format });
  }

  // ---- Building

  /** @param {string} name @returns {SavedDeck} */
  #blank(name) {
    const taken = savedDecks(this.side).map((deck) => deck.name);
    let unique = name;
    for (let number = 2; taken.includes(unique); number++) unique = `${name} ${number}`;
    return {
      id: randomKey(),
      name: unique,
      side: this.side,
      format: this.format.value,
      identity: "",
      cards: {},
    };
  }

  /** Any but a saved deck is copied. What it would bring from outside the game anyway is not written down. */
  async #edit() {
    const saved = this.#saved();
    if (saved) return showBuilder(this, saved);
    const { identity, cards, outside, side } = await this.judge(await this.deck());
    if (!identity || !cards || side !== this.side)
      throw new Error("This list can be edited once its errors are mended.");
    const usual = await this.judge({ list: plainList({ identity, cards }), format: this.format.value });
    const chosen = JSON.stringify(usual.outside) === JSON.stringify(outside) ? undefined : outside;
    return showBuilder(this, {
      ...this.#blank(`${shortTitle(identity)}, my way`),
      identity,
      cards,
      outside: chosen,
    });
  }

  // ---- Checking

  #check() {
    this.list.hidden = this.choice.value !== PASTED;
    remember(`deck.${this.side}`, {
      choice: this.choice.value,
      list: this.list.value,
      identity: this.identity.value,
      format: this.format.value,
    });
    this.#checked = this.#report(++this.#asked).catch((error) =>
      fill(this.report, element("p", { class: "error" }, error.message)),
    );
  }

  /** @param {number} asked */
  async #report(asked) {
    const empty = !this.list.hidden && !this.list.value.trim();
    const own = empty ? null : await this.judge(this.#chosen(false));
    const lacking = !this.list.hidden && !!own?.lacks_identity;
    const report = lacking && this.identity.value ? await this.judge(this.#chosen(true)) : own;
    if (asked !== this.#asked) return;
    this.#lacksIdentity = lacking;
    this.identity.hidden = !lacking;
    if (!lacking && !this.list.hidden) this.identity.value = "";
    const misplaced = report?.side && report.side !== this.side;
    fill(
      this.report,
      misplaced
        ? element("p", { class: "error" }, `This deck is for the ${nameOf(report.side ?? "")}.`)
        : report && deckReport(report, this.format.value),
    );
  }
}
