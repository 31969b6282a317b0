// @ts-check
// Card search, for the docs site and the server's pages alike. index.c writes what it searches.
/* exported CardFinder */
"use strict";

/**
 * @typedef {object} SearchOption
 * @property {string} value
 * @property {string} [label] If it is not the value.
 * @property {string} [group]
 * @property {number[]} steps From 0 to the place of its first card, and from each to the next.
 */
/** @typedef {{titles: string[], texts: string[], facets: Record<string, SearchOption[]>}} SearchIndex */

/** A form of a search box and filters, and the cards that it finds. A card is a place in the index. */
class CardFinder {
  /** @type {Record<string, string>} */
  static #LABELS = {
    format: "Format",
    set: "Set",
    side: "Side",
    faction: "Faction",
    type: "Type",
    subtype: "Subtype",
    word: "Word used",
    mechanic: "Mechanic",
  };

  /** What is printed on a card, and so can be typed as well as chosen. */
  static #PRINTED = ["type", "subtype", "faction", "set"];

  /** Drops case, accents and apostrophes, which nobody types. @param {string} text */
  static #fold(text) {
    return text
      .normalize("NFKD")
      .replace(/[\p{M}'‘’ʼ]/gu, "")
      .replace(/[“”]/g, '"')
      .toLowerCase();
  }

  /** @param {SearchOption} option */
  static #cardsOf(option) {
    let card = 0;
    return option.steps.map((step) => (card += step));
  }

  /** A word of the language stays as it is written. @param {string} facet @param {SearchOption} option */
  static #labelOf(facet, { value, label = value }) {
    return facet === "word" ? label : label.charAt(0).toUpperCase() + label.slice(1);
  }

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {Record<string, string>} attributes
   * @param {...(Node | string)} children
   */
  static #make(tag, attributes, ...children) {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    made.append(...children);
    return made;
  }

  #index;
  #onFound;
  /** The cards that there are to find. */
  #pool;
  /** For each card, the labels of what is printed on it, by facet. @type {Record<string, string[]>[]} */
  #printed;
  #titles;
  #texts;
  #filters;
  #tally = CardFinder.#make("output", {});
  #clear = CardFinder.#make("button", { type: "reset" }, "Clear");
  query = CardFinder.#make("input", {
    type: "search",
    name: "q",
    "aria-label": "Search",
    placeholder: "Search titles and text",
  });

  /**
   * @param {SearchIndex} index
   * @param {(cards: number[]) => void} onFound Called at each change, with the best matches first.
   * @param {{side?: string, without?: string[]}} [limits] One side's cards only; filters to leave out.
   */
  constructor(index, onFound, { side, without = [] } = {}) {
    this.#index = index;
    this.#onFound = onFound;
    this.#pool = side ? this.#cardsWith("side", side) : [...index.titles.keys()];
    this.#printed = this.#gatherPrinted();
    this.#titles = index.titles.map(CardFinder.#fold);
    this.#texts = index.texts.map((text, card) =>
      CardFinder.#fold([index.titles[card], text, ...Object.values(this.#printed[card]).flat()].join("\n")),
    );
    this.#filters = Object.keys(index.facets)
      .filter((facet) => !without.includes(facet) && !(side && facet === "side"))
      .map((facet) => this.#makeFilter(facet));
    this.form = this.#makeForm();
  }

  /** The fields that are filled in, by name. */
  get state() {
    const filled = [this.query, ...this.#filters].filter((field) => field.value);
    return new URLSearchParams(filled.map((field) => [field.name, field.value]));
  }

  /** Fills the fields in and searches. A value that no option has is passed over. @param {URLSearchParams} state */
  search(state) {
    for (const field of [this.query, ...this.#filters]) field.value = state.get(field.name) ?? "";
    for (const filter of this.#filters) filter.selectedIndex = Math.max(filter.selectedIndex, 0);
    this.#update();
  }

  /** Such as ["Barrier", "Bioroid"]. @param {number} card @param {"type" | "subtype" | "faction" | "set"} facet */
  labels(card, facet) {
    return this.#printed[card][facet] ?? [];
  }

  #gatherPrinted() {
    const printed = this.#index.titles.map(() => /** @type {Record<string, string[]>} */ ({}));
    for (const facet of CardFinder.#PRINTED)
      for (const option of this.#index.facets[facet]) {
        const label = CardFinder.#labelOf(facet, option);
        for (const card of CardFinder.#cardsOf(option)) (printed[card][facet] ??= []).push(label);
      }
    return printed;
  }

  // ---- The form

  /** It offers only what some card of the pool has. @param {string} facet */
  #makeFilter(facet) {
    const pool = new Set(this.#pool);
    const select = CardFinder.#make("select", { name: facet }, new Option("Any", ""));
    const options = this.#index.facets[facet]
      .filter((option) => CardFinder.#cardsOf(option).some((card) => pool.has(card)))
      .map((option) => ({ ...option, label: CardFinder.#labelOf(facet, option) }));
    const { compare } = new Intl.Collator("en");
    for (const group of new Set(options.map((option) => option.group))) {
      const parent = group ? select.appendChild(CardFinder.#make("optgroup", { label: group })) : select;
      const own = options
        .filter((option) => option.group === group)
        .sort((a, b) => compare(a.label, b.label));
      parent.append(...own.map(({ label, value }) => new Option(label, value)));
    }
    return select;
  }

  #makeForm() {
    const form = CardFinder.#make(
      "form",
      { class: "filters", role: "search", autocomplete: "off" },
      this.query,
      ...this.#filters.map((filter) =>
        CardFinder.#make("label", {}, CardFinder.#LABELS[filter.name], filter),
      ),
      CardFinder.#make("p", {}, this.#tally, " ", this.#clear),
    );
    form.addEventListener("input", () => this.#update());
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("reset", (event) => {
      event.preventDefault();
      this.search(new URLSearchParams());
    });
    return form;
  }

  #update() {
    const found = this.#find();
    const narrowed = String(this.state) !== "";
    this.#tally.value = !narrowed
      ? ""
      : found.length
        ? `${found.length} of ${this.#pool.length}`
        : "No card matches";
    this.#clear.hidden = !narrowed;
    this.#onFound(found);
  }

  // ---- Finding

  /** @param {string} facet @param {string} value */
  #cardsWith(facet, value) {
    const option = this.#index.facets[facet].find((each) => each.value === value);
    return option ? CardFinder.#cardsOf(option) : [];
  }

  /** Every word must be found, and words in "quotes" must be found together. */
  #find() {
    const terms = [...CardFinder.#fold(this.query.value).matchAll(/"([^"]*)"?|\S+/g)].map(
      (m) => m[1] ?? m[0],
    );
    const chosen = this.#filters
      .filter((filter) => filter.value)
      .map((filter) => new Set(this.#cardsWith(filter.name, filter.value)));
    const found = this.#pool.filter(
      (card) =>
        chosen.every((cards) => cards.has(card)) && terms.every((term) => this.#texts[card].includes(term)),
    );
    return this.#bestFirst(found, terms);
  }

  /** The very title, then titles that start so, then those with every word. @param {number[]} cards @param {string[]} terms */
  #bestFirst(cards, terms) {
    const typed = terms.join(" ");
    /** @type {number[][]} */
    const ranks = [[], [], [], []];
    for (const card of cards) {
      const title = this.#titles[card];
      const fits = [
        title === typed,
        title.startsWith(typed),
        terms.every((term) => title.includes(term)),
        true,
      ];
      ranks[fits.indexOf(true)].push(card);
    }
    return ranks.flat();
  }
}
