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

/** The server has escaped the card's text in it. @param {string} svg */
export function faceElement(svg) {
  const template = element("template");
  template.innerHTML = svg;
  return /** @type {SVGSVGElement} */ (document.importNode(template.content.children[0], true));
}

/** Puts a picture in place of the generated one. @param {Element} face @param {string} url */
export function showArt(face, url) {
  const picture = /** @type {Element} */ (face.querySelector(".picture"));
  const image = document.createElementNS(SVG, "image");
  const attributes = { href: url, width: "100%", height: "100%", preserveAspectRatio: "xMidYMid slice" };
  for (const [name, value] of Object.entries(attributes)) image.setAttribute(name, value);
  picture.replaceChildren(picture.children[0], image);
}

/** A draft's text has its symbols as they were typed. @param {string} text */
export function withSymbols(text) {
  return text
    .split(/\[(credit|click|trash|link|subroutine)\]/)
    .map((part, place) => (place % 2 ? symbol(part, part) : part));
}
