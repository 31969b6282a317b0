// @ts-check
// The print page's choice of paper.
"use strict";
{
  const sheets = /** @type {HTMLElement} */ (document.querySelector(".sheets"));
  const form = /** @type {HTMLFormElement} */ (document.querySelector("form.paper"));
  const paper = /** @type {HTMLSelectElement} */ (form.querySelector("select"));

  form.hidden = false;
  paper.value = sheets.dataset.paper ?? "a4";
  paper.addEventListener("change", () => (sheets.dataset.paper = paper.value));
  form.querySelector("button")?.addEventListener("click", () => print());
}
