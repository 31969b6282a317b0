// @ts-check
// The print page: its choice of paper, and its report of text that does not fit.
"use strict";
{
  const sheets = /** @type {HTMLElement} */ (document.querySelector(".sheets"));
  const form = /** @type {HTMLFormElement} */ (document.querySelector("form.paper"));
  const paper = /** @type {HTMLSelectElement} */ (form.querySelector("select"));
  const notice = /** @type {HTMLElement} */ (document.getElementById("overflows"));

  form.hidden = false;
  paper.value = sheets.dataset.paper ?? "a4";
  paper.addEventListener("change", () => (sheets.dataset.paper = paper.value));
  form.querySelector("button")?.addEventListener("click", () => print());

  const titles = new Set(fitAllCards().map((card) => card.querySelector(".title")?.textContent));
  notice.hidden = titles.size === 0;
  notice.textContent = notice.hidden
    ? ""
    : `Too much text for the card, even in the smallest type: ${[...titles].join("; ")}.`;
}
