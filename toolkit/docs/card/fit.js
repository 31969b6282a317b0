// @ts-check
"use strict";

/**
 * Shrinks each card's text until it fits, and gives the class `overflows` to those on which it
 * still does not. All cards take each step together, so that the page is laid out once per step.
 * @param {Iterable<HTMLElement>} cards
 * @returns {HTMLElement[]} Those that overflow.
 */
function fitCards(cards) {
  const scales = [1, 0.94, 0.88, 0.82, 0.76, 0.7]; // The last is 5.7 points at true size.
  /** @param {HTMLElement} card */
  const overflows = (card) => {
    const foot = /** @type {Element} */ (card.lastElementChild).getBoundingClientRect();
    const frame = card.getBoundingClientRect();
    return foot.bottom > frame.bottom - frame.height / 100;
  };
  let unfit = [...cards].filter((card) => card.offsetHeight > 0);
  for (const card of unfit) card.classList.remove("overflows");
  for (const scale of scales) {
    for (const card of unfit) card.style.setProperty("--fit", String(scale));
    unfit = unfit.filter(overflows);
  }
  for (const card of unfit) card.classList.add("overflows");
  return unfit;
}

/** Fits every card on the page. */
function fitAllCards() {
  return fitCards(/** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".card")));
}

const FIT_OBSERVER = new ResizeObserver((entries) =>
  fitCards(entries.map((entry) => /** @type {HTMLElement} */ (entry.target))),
);

/**
 * Fits each card when it is first laid out, which in a long gallery is as it nears the screen; and
 * again at each new size, as letters do not scale quite evenly.
 * @param {Iterable<Element>} cards
 */
function keepFitted(cards) {
  for (const card of cards) FIT_OBSERVER.observe(card);
}

keepFitted(document.querySelectorAll(".card"));
addEventListener("beforeprint", fitAllCards);
