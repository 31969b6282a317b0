// Which layout the screen takes. The styles go by the classes that this sets.

const SMALL = "(width <= 700px), (height <= 500px), (orientation: portrait)"; // An upright tablet is a large phone.
const QUERIES = {
  phone: matchMedia(SMALL),
  touch: matchMedia(`(pointer: coarse), ${SMALL}`),
};

export const isPhone = () => QUERIES.phone.matches;

/** A finger cannot hit a button on a card, so a tap opens the card, with its buttons beside it. */
export const isByTouch = () => QUERIES.touch.matches;

function markBody() {
  for (const [name, query] of Object.entries(QUERIES)) document.body.classList.toggle(name, query.matches);
}

/** A phone's keyboard changes only the height, and must not take the focus away. @param {() => void} redraw */
export function watchLayout(redraw) {
  const shape = () => `${isPhone()} ${isByTouch()} ${innerWidth} ${isByTouch() || innerHeight}`;
  let last = shape();
  markBody();
  addEventListener("resize", () => {
    if (last === (last = shape())) return;
    markBody();
    redraw();
  });
}

/** On a phone, the log and the menu take the place of the board. @param {boolean} [open] */
export function togglePanel(open) {
  const toggle = document.getElementById("panel-toggle");
  const opened = document.body.classList.toggle("panel-open", open);
  toggle?.setAttribute("aria-expanded", String(opened));
  if (opened) toggle?.classList.remove("unread");
}
