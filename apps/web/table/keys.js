// The keyboard: shortcuts, and keeping the focus where the player had it.
import { byId } from "../common/dom.js";

const CHOICES = "#board [data-choice], #board .chip, #prompt button, .touch #board .offered > button";

/** ← and → go through what can be chosen, passing over the other cards. @param {number} step */
function focusChoice(step) {
  const all = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(CHOICES)]);
  const at = all.findIndex((each) => each === document.activeElement);
  all.at(at < 0 ? Math.min(step, 0) : (at + step) % all.length)?.focus();
}

/** @param {KeyboardEvent} event */
function press(event) {
  const target = /** @type {Element} */ (event.target);
  if (event.repeat && event.key === "Enter") event.preventDefault();
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
  if (
    target.matches("input, select, textarea") ||
    document.querySelector("dialog[open]") ||
    !byId("room").hidden
  )
    return;
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step) {
    event.preventDefault();
    focusChoice(step);
  } else if (!event.repeat) {
    /** @type {HTMLElement | null} */ (
      document.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key.toLowerCase())}"]`)
    )?.click();
  }
}

export function watchKeys() {
  addEventListener("keydown", press);
}

/** @param {Element} control */
const nameOf = (control) => control.ariaLabel ?? control.textContent;

/**
 * Everything is drawn anew, so the focus goes back to a button that does the same, or else to the question.
 * @param {() => void} draw
 */
export function keepingFocus(draw) {
  const focused = document.activeElement ?? document.body;
  draw();
  if (focused === document.body || (focused.isConnected && !focused.closest("dialog:not([open])"))) return;
  const repeats = focused.matches("[data-repeatable], :not([data-choice])");
  const buttons = [...document.querySelectorAll("#board button, #prompt button, #menu button:enabled")];
  const same = repeats && buttons.find((each) => nameOf(each) === nameOf(focused));
  /** @type {HTMLElement} */ (same || byId("prompt")).focus({ preventScroll: true });
}
