// @ts-check
// The index's cards. Tiles are made as the reader scrolls, and faces are fetched as their tiles near
// the screen, so that the page costs the same however many cards there are.
/* exported Gallery */
"use strict";

/** @typedef {{titles: string[], slugs: string[], faces_per_file: number}} SiteCards */

class Gallery {
  /** Tiles are made so many at a time, which fills a large screen. */
  static #BATCH = 30;
  /** Milliseconds with no new search before faces are drawn, so that drawing seldom delays typing. */
  static #PAUSE = 250;
  static #NEAR = { rootMargin: "300px" };

  /** @type {Map<number, Promise<string[]>>} */
  static #files = new Map();
  /** @type {Map<number, (faces: string[]) => void>} */
  static #awaited = new Map();

  /** Each file of faces/ calls this. @param {number} file @param {string[]} faces */
  static receive(file, faces) {
    Gallery.#awaited.get(file)?.(faces);
  }

  /** They are scripts, since a page that is opened from disk may fetch nothing else. @param {number} file */
  static #load(file) {
    const faces =
      Gallery.#files.get(file) ??
      new Promise((resolve) => {
        Gallery.#awaited.set(file, resolve);
        document.head.append(Object.assign(document.createElement("script"), { src: `faces/${file}.js` }));
      });
    Gallery.#files.set(file, faces);
    return faces;
  }

  #cards;
  /** @type {number[]} */
  #found = [];
  /** Those on the page, by card. @type {Map<number, HTMLElement>} */
  #tiles = new Map();
  #pause = 0;
  #lastTileWatcher = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    this.#layOut(this.#tiles.size + Gallery.#BATCH);
    this.#watchBlankTiles();
  }, Gallery.#NEAR);
  #blankTileWatcher = new IntersectionObserver((entries) => {
    for (const { isIntersecting, target } of entries)
      if (isIntersecting) this.#drawFace(/** @type {HTMLElement} */ (target));
  }, Gallery.#NEAR);

  /** @param {HTMLElement} element @param {SiteCards} cards */
  constructor(element, cards) {
    this.element = element;
    this.#cards = cards;
  }

  /** @param {number[]} found */
  show(found) {
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.#watchBlankTiles(), this.#pause ? Gallery.#PAUSE : 0);
    this.#blankTileWatcher.disconnect();
    this.#found = found;
    this.#layOut(Gallery.#BATCH);
  }

  /** A tile that stays is left where it is if it can be, as a face is slow to lay out again. @param {number} count */
  #layOut(count) {
    const cards = this.#found.slice(0, count);
    const tiles = new Map(cards.map((card) => [card, this.#tiles.get(card) ?? this.#blankTile(card)]));
    for (const [card, tile] of this.#tiles) if (!tiles.has(card)) tile.remove();
    let next = this.element.firstElementChild;
    for (const tile of tiles.values())
      if (tile === next) next = tile.nextElementSibling;
      else this.element.insertBefore(tile, next);
    this.#tiles = tiles;
    this.#lastTileWatcher.disconnect();
    if (count < this.#found.length && this.element.lastElementChild)
      this.#lastTileWatcher.observe(this.element.lastElementChild);
  }

  /** It shows the title until it has its face. @param {number} card */
  #blankTile(card) {
    const tile = Object.assign(document.createElement("a"), {
      className: "tile blank",
      href: `cards/${this.#cards.slugs[card]}.html`,
      textContent: this.#cards.titles[card],
    });
    tile.dataset.card = String(card);
    return tile;
  }

  #watchBlankTiles() {
    for (const tile of this.element.querySelectorAll(".blank")) this.#blankTileWatcher.observe(tile);
  }

  /** `docs` has escaped the card's text in its face. @param {HTMLElement} tile */
  async #drawFace(tile) {
    const card = Number(tile.dataset.card);
    const each = this.#cards.faces_per_file;
    this.#blankTileWatcher.unobserve(tile);
    tile.innerHTML = (await Gallery.#load(Math.floor(card / each)))[card % each];
    tile.classList.remove("blank");
  }
}
