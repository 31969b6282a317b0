// @ts-check
// The index's search. Its state is kept after the # of the address, so that it can be linked to and
// survives the Back button.
/* exported startSearch */
"use strict";

/** assets/index.js calls this. @param {SearchIndex & SiteCards} index */
function startSearch(index) {
  const gallery = new Gallery(/** @type {HTMLElement} */ (document.querySelector(".gallery")), index);
  const finder = new CardFinder(index, (cards) => gallery.show(cards));
  const readAddress = () => finder.search(new URLSearchParams(location.hash.slice(1)));
  for (const change of ["input", "reset"])
    finder.form.addEventListener(change, () => history.replaceState(null, "", `#${finder.state}`));
  addEventListener("hashchange", readAddress);
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === finder.query) return;
    event.preventDefault();
    finder.query.focus();
  });
  gallery.element.before(finder.form);
  readAddress();
}
