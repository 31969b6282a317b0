// Building a deck: the card search beside the list, which is judged and saved at each change.
import { cardSearch } from "../common/card_search.js";
import { button, byId, confirmThen, download, element, fill, option, showDialog } from "../common/dom.js";
import { capitalised } from "../common/names.js";
import { remarksOn, verdict } from "./report.js";
import { deleteDeck, plainList, saveDeck, savedDeck, sizeOf } from "./saved.js";

/** @import {CardSearch, Found} from "../common/card_search.js" */
/** @import {DeckReport} from "../common/types.js" */
/** @import {DeckPicker} from "./picker.js" */
/** @import {SavedDeck} from "./saved.js" */

/** @param {string[]} formats */
export function formatOptions(formats) {
  return [option("", "Any format"), ...formats.map((format) => option(format, capitalised(format)))];
}

/** @param {string} label @param {string} amount @param {boolean} right */
function tally(label, amount, right) {
  return element("span", { class: right ? null : "warning" }, element("b", {}, amount), ` ${label}`);
}

/** @param {DeckReport} report */
function tallies({ cards, minimum_size = 0, influence = 0, influence_limit, ...report }) {
  const { agenda_points: points = 0, least_agenda_points: least } = report;
  return [
    tally("cards", `${sizeOf(cards)}/${minimum_size}`, sizeOf(cards) >= minimum_size),
    tally("influence", `${influence}/${influence_limit ?? "∞"}`, influence <= (influence_limit ?? Infinity)),
    !!least && tally("agenda points", `${points}/${least}–${least + 1}`, [least, least + 1].includes(points)),
  ];
}

class Builder {
  #asked = 0;
  /** @type {DeckReport | undefined} */
  #report;
  /** @type {CardSearch | undefined} */
  #search;
  #status = element("p", { id: "deck-status", class: "row tallies", role: "status" });
  #kept = element("p", { id: "deck-kept", class: "quiet" }, "It is kept in this browser once you change it.");
  #list = element("div", { id: "deck-cards" });
  #remarks = element("div", { class: "report" });

  /** @param {DeckPicker} picker @param {SavedDeck} deck */
  constructor(picker, deck) {
    this.picker = picker;
    this.deck = deck;
    this.element = element("div", { class: "builder" });
  }

  async open() {
    const { side, format } = this.deck;
    this.#search = await cardSearch({
      side,
      format,
      action: (card) => this.#addButton(card),
      details: (card) => this.#decksWith(card),
    });
    const pane = element(
      "section",
      { class: "deck-pane", "aria-label": "Your deck" },
      this.#list,
      this.#remarks,
    );
    fill(this.element, this.#heading(), this.#status, this.#search.element, pane, this.#foot());
    if (savedDeck(this.deck.id)) fill(this.#kept, "It is kept in this browser.");
    showDialog("Deck builder", this.element).classList.add("wide");
    // A field with the focus would raise a phone's keyboard over the cards.
    (matchMedia("(pointer: coarse)").matches ? byId("deck-done") : this.#search.finder.query).focus();
    await this.#judge();
  }

  #close() {
    this.element.closest("dialog")?.close();
  }

  // ---- Changing it

  /** Another tab may have changed it meanwhile. @param {(deck: SavedDeck) => unknown} change */
  #change(change) {
    if (this.#kept.className !== "error") this.deck = savedDeck(this.deck.id) ?? this.deck;
    change(this.deck);
    const kept = saveDeck(this.deck);
    this.#kept.className = kept ? "quiet" : "error";
    fill(
      this.#kept,
      kept ? "It is kept in this browser." : "This browser cannot keep it. Download it before you leave.",
    );
    this.picker.use(this.deck, kept);
    this.#judge();
  }

  /** @param {string} title @param {number} more */
  #add(title, more) {
    this.#change(({ cards }) => {
      cards[title] = (Object.hasOwn(cards, title) ? cards[title] : 0) + more;
      if (cards[title] <= 0) delete cards[title];
    });
  }

  /** @param {Found} card */
  #addButton({ title, isIdentity }) {
    const add = () => (isIdentity ? this.#change((deck) => (deck.identity = title)) : this.#add(title, 1));
    const verb = isIdentity ? "Use" : "Add";
    return button(verb, add, { "aria-label": `${verb} ${title}` });
  }

  /** @param {Found} card */
  #decksWith({ decks }) {
    /** @param {string} name */
    const choose = (name) => {
      this.picker.choose(name);
      this.#close();
    };
    return [
      decks.length > 0 && element("p", { class: "quiet" }, "Or play a built-in deck that has it:"),
      ...decks.map((name) => button(this.picker.labelOf(name), () => choose(name))),
    ];
  }

  // ---- Around the list

  #heading() {
    const name = element("input", {
      id: "deck-name",
      value: this.deck.name,
      maxlength: 60,
      "aria-label": "The deck's name",
      oninput: () => this.#change((deck) => (deck.name = name.value.trim() || "Unnamed deck")),
    });
    const choose = () => {
      this.#change((deck) => (deck.format = format.value));
      this.#search?.filterBy("format", format.value);
    };
    const format = element(
      "select",
      { id: "deck-format", "aria-label": "The deck's format", onchange: choose },
      formatOptions(this.picker.options.formats),
    );
    format.value = this.deck.format;
    const turn = button(
      "Show the deck",
      () => fill(turn, this.element.classList.toggle("listing") ? "Find cards" : "Show the deck"),
      { id: "deck-turn" },
    );
    return element("div", { class: "row heading" }, name, format, turn);
  }

  #foot() {
    const save = () =>
      download(`${this.deck.name}.txt`, new Blob([plainList(this.deck)], { type: "text/plain" }));
    const remove = () => {
      deleteDeck(this.deck);
      this.picker.setSide(this.deck.side);
      this.#close();
    };
    const ask = () =>
      confirmThen(`Delete ${this.deck.name}?`, "It cannot be brought back.", "Delete it", remove);
    return element(
      "div",
      { class: "row foot" },
      this.#kept,
      button("Delete", ask, { id: "deck-delete" }),
      button("Download", save, { id: "deck-download" }),
      button("Done", () => this.#close(), { id: "deck-done", class: "primary" }),
    );
  }

  // ---- The list

  /** @param {string} title */
  #row(title) {
    const copies = this.deck.cards[title];
    const influence = copies * (this.#report?.card_influence?.[title] ?? 0);
    return element(
      "li",
      {},
      button("−", () => this.#add(title, -1), { "aria-label": `One fewer ${title}` }),
      element("b", {}, copies),
      button("+", () => this.#add(title, 1), { "aria-label": `One more ${title}` }),
      button(title, () => this.#lookAt(title), { class: "named" }),
      influence > 0 && element("small", { class: "quiet" }, `${influence} inf.`),
    );
  }

  /** @param {string} title */
  #lookAt(title) {
    this.#search?.filterBy("q", `"${title}"`);
    if (this.element.classList.contains("listing")) byId("deck-turn").dispatchEvent(new Event("click"));
  }

  #drawList() {
    const { identity, cards } = this.deck;
    const titles = Object.keys(cards).sort((a, b) => a.localeCompare(b));
    /** @param {string} title */
    const typeOf = (title) => this.#search?.typeOf(title) ?? "Not on this server";
    const groups = [...new Set(titles.map(typeOf))].sort().flatMap((type) => {
      const own = titles.filter((title) => typeOf(title) === type);
      return [
        element("h3", {}, `${type} (${own.reduce((sum, title) => sum + cards[title], 0)})`),
        element(
          "ul",
          {},
          own.map((title) => this.#row(title)),
        ),
      ];
    });
    const focused = document.activeElement?.getAttribute("aria-label");
    fill(this.#list, element("h3", { class: "identity" }, identity || "No identity yet"), groups);
    if (document.activeElement === document.body)
      [...this.#list.querySelectorAll("button")].find((each) => each.ariaLabel === focused)?.focus();
  }

  /** @param {DeckReport | undefined} report @param {import("../common/dom.js").Child[]} status */
  #show(report, status) {
    this.#report = report;
    this.#drawList();
    fill(this.#status, status);
    fill(this.#remarks, report && remarksOn(report));
  }

  async #judge() {
    const asked = ++this.#asked;
    const { identity, cards, format } = this.deck;
    if (!identity) return this.#show(undefined, ["Find an identity, and choose “Use”."]);
    if (!sizeOf(cards)) return this.#show(undefined, ["Find cards, and choose “Add”."]);
    this.#drawList();
    try {
      const report = await this.picker.judge({ list: plainList(this.deck), format });
      if (asked === this.#asked)
        this.#show(report, [...(report.cards ? tallies(report) : []), verdict(report, format)]);
    } catch (error) {
      this.#show(undefined, [`It could not be checked. ${/** @type {Error} */ (error).message}`]);
    }
  }
}

/** @param {DeckPicker} picker @param {SavedDeck} deck */
export function showBuilder(picker, deck) {
  return new Builder(picker, deck).open();
}
