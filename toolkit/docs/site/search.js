// @ts-check
// Search and filters for the index. Their state is kept after the # of the address, so that it can
// be linked to and survives the Back button.
"use strict";
{
  const form = /** @type {HTMLFormElement} */ (document.querySelector("form.filters"));
  const query = /** @type {HTMLInputElement} */ (form.querySelector("input"));
  const tally = /** @type {HTMLOutputElement} */ (form.querySelector("output"));
  const clear = /** @type {HTMLButtonElement} */ (form.querySelector("button"));
  const filters = [...form.querySelectorAll("select")];
  const fields = [query, ...filters];

  /**
   * Drops case, accents and apostrophes, which nobody types.
   * @param {string} text
   */
  const fold = (text) =>
    text.normalize("NFKD").replace(/[\p{M}'‘’ʼ]/gu, "").replace(/[“”]/g, '"').toLowerCase();

  const tiles = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".tile"))];
  const texts = tiles.map((tile) => {
    const parts = [...tile.querySelectorAll(".title, .type-line, .text p, .faction, .credits")];
    return fold([...parts.map((part) => part.textContent), tile.dataset.text].join("\n"));
  });

  /**
   * @param {HTMLElement} tile
   * @param {HTMLSelectElement} filter
   */
  const passes = (tile, filter) =>
    !filter.value || (tile.dataset[filter.name] ?? "").split(" ").includes(filter.value);

  /** Every word must be found, and words in "quotes" must be found together. */
  const show = () => {
    const terms = [...fold(query.value).matchAll(/"([^"]*)"?|\S+/g)].map((m) => m[1] ?? m[0]);
    tiles.forEach((tile, i) => {
      tile.hidden =
        !terms.every((term) => texts[i].includes(term)) || !filters.every((f) => passes(tile, f));
    });
    for (const set of document.querySelectorAll("section"))
      set.hidden = !set.querySelector(".tile:not([hidden])");
    const shown = tiles.filter((tile) => !tile.hidden).length;
    const narrowed = fields.some((field) => field.value);
    tally.value = !narrowed ? "" : shown ? `${shown} of ${tiles.length}` : "No card matches";
    clear.hidden = !narrowed;
  };

  const readAddress = () => {
    const state = new URLSearchParams(location.hash.slice(1));
    for (const field of fields) field.value = state.get(field.name) ?? "";
    for (const filter of filters) filter.selectedIndex = Math.max(filter.selectedIndex, 0);
    show();
  };

  const update = () => {
    const state = fields.filter((field) => field.value).map((field) => [field.name, field.value]);
    show();
    history.replaceState(null, "", `#${new URLSearchParams(state)}`);
  };

  form.addEventListener("input", update);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("reset", (event) => {
    event.preventDefault();
    for (const field of fields) field.value = "";
    update();
  });
  addEventListener("hashchange", readAddress);
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === query) return;
    event.preventDefault();
    query.focus();
  });
  form.hidden = false;
  readAddress();
}
