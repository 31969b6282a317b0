// Building elements. Text only ever goes in as text.

/** @typedef {Node | string | number | null | undefined | false} Child */

/**
 * An attribute that is false, null or undefined is left out, and one named `on…` is a listener.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function")
      made.addEventListener(name.slice("on".length), /** @type {EventListener} */ (value));
    else if (value !== false && value != null) made.setAttribute(name, value === true ? "" : String(value));
  }
  fill(made, ...children);
  return made;
}

/** @param {Element} parent @param {...(Child | Child[])} children */
export function fill(parent, ...children) {
  const present = children.flat().filter((child) => child !== false && child != null);
  parent.replaceChildren(...present.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} id
 * @returns {Kind}
 */
export function byId(id) {
  return /** @type {Kind} */ (document.getElementById(id));
}

/** The value of a field. @param {string} id */
export function valueOf(id) {
  return /** @type {HTMLInputElement} */ (byId(id)).value;
}

/** @param {Child | Child[]} label @param {() => unknown} onclick @param {Record<string, unknown>} [attributes] */
export function button(label, onclick, attributes = {}) {
  return element("button", { type: "button", ...attributes, onclick }, label);
}

/** @param {string} value @param {string} [label] */
export function option(value, label = value) {
  return element("option", { value }, label);
}

/** @param {string} label @param {HTMLElement} control */
export function field(label, control) {
  return element("div", { class: "field" }, element("label", { for: control.id }, label), control);
}

/** A modal dialog, which is removed when it closes. @param {string} title @param {...(Child | Child[])} children */
export function showDialog(title, ...children) {
  const close = button("×", () => dialog.close(), { class: "close", "aria-label": "Close" });
  const dialog = element(
    "dialog",
    {
      "aria-label": title,
      onclose: () => dialog.remove(),
      onclick: (/** @type {Event} */ event) => event.target === dialog && dialog.close(),
    },
    element("div", {}, element("h2", {}, title), ...children, close),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {string} question @param {string} detail @param {string} yes @param {() => unknown} then */
export function confirmThen(question, detail, yes, then) {
  const agree = () => {
    dialog.close();
    then();
  };
  const dialog = showDialog(
    question,
    element("p", {}, detail),
    element(
      "div",
      { class: "row" },
      button("Cancel", () => dialog.close()),
      button(yes, agree, { class: "primary", id: "confirm" }),
    ),
  );
}

/** Says something for a few seconds. @param {unknown} what Words, or an error. */
export function announce(what) {
  const words = what instanceof Error ? what.message : String(what);
  const toast = element("div", { class: "toast", role: "alert" }, words);
  document.querySelector(".toast:not([id])")?.remove();
  (document.querySelector("dialog[open]") ?? document.body).append(toast);
  setTimeout(() => toast.remove(), 6000);
}

/** Says something until it is no longer so, which empty words tell. @param {string} topic @param {string} words @param {...Child} remedies */
export function showAlarm(topic, words, ...remedies) {
  const shown = byId(`alarm-${topic}`);
  if (!words) return shown?.remove();
  const alarm = element("div", { id: `alarm-${topic}`, class: "alarm row", role: "alert" }, words, remedies);
  if (shown?.dataset.words === alarm.textContent) return;
  alarm.dataset.words = String(alarm.textContent);
  alarm.append(button("×", () => (alarm.hidden = true), { "aria-label": "Hide this" }));
  shown?.remove();
  document.body.append(alarm);
}

/** @param {string} name @param {Blob} contents */
export function download(name, contents) {
  const href = URL.createObjectURL(contents);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** Calls back with whatever files are dropped on an element. @param {HTMLElement} target @param {(files: File[]) => unknown} take */
export function acceptDrops(target, take) {
  /** @param {DragEvent} event */
  const claim = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop") take([...event.dataTransfer.files]);
  };
  target.addEventListener("dragover", claim, true);
  target.addEventListener("drop", claim, true);
}
