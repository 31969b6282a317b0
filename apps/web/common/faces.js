// Cards as the server draws them, which is by the code of the card docs.
import { element } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";

export async function loadSymbols() {
  const text = await (await fetch("card/symbols.svg")).text();
  document.body.append(new DOMParser().parseFromString(text, "image/svg+xml").documentElement);
}

/** One of card/symbols.svg. @param {string} id @param {string} [words] For a screen reader. */
export function symbol(id, words) {
  const svg = document.createElementNS(SVG, "svg");
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#${id}`);
  svg.setAttribute("class", "symbol");
  svg.setAttribute(words ? "aria-label" : "aria-hidden", words ?? "true");
  if (words) svg.setAttribute("role", "img");
  return svg;
}

/** This is the only HTML that is ever parsed, and the server has escaped the card's text in it. @param {string} html */
export function faceElement(html) {
  const template = element("template");
  template.innerHTML = html;
  for (const styled of template.content.querySelectorAll("[data-style]"))
    /** @type {HTMLElement} */ (styled).style.cssText = styled.getAttribute("data-style") ?? "";
  return /** @type {HTMLElement} */ (document.importNode(template.content.children[0], true));
}

/** Shrinks the text of the cards in an element that is on the page. @param {Element} parent */
export function fitFaces(parent) {
  fitCards(/** @type {NodeListOf<HTMLElement>} */ (parent.querySelectorAll(".card")));
}
