// The drafts as the editor has them. Each keeps its own cursor and its own history to undo.

/** @import {Drafts} from "./drafts.js" */

export class Documents {
  /** @type {Map<string, CodeMirror.Doc>} */
  #open = new Map();

  /** @param {Drafts} drafts @param {() => void} edited */
  constructor(drafts, edited) {
    this.drafts = drafts;
    this.edited = edited;
  }

  /** @param {string} name */
  of(name) {
    const known = this.#open.get(name);
    if (known) return known;
    const made = CodeMirror.Doc(this.drafts.get(name)?.text ?? "", name.endsWith(".card") ? "card" : "null");
    CodeMirror.on(made, "change", (/** @type {unknown} */ _, /** @type {{origin?: string}} */ { origin }) => {
      if (origin === "stored") return;
      this.drafts.put({ name, text: made.getValue() });
      this.edited();
    });
    this.#open.set(name, made);
    return made;
  }

  /** As one edit that can be undone. Only what differs is replaced, so the cursor stays. @param {string} name @param {string} text @param {string} [origin] */
  rewrite(name, text, origin) {
    const source = this.of(name);
    const old = source.getValue();
    const wanted = text.replace(/\r\n?/g, "\n");
    let [start, end] = [0, 0];
    while (start < old.length && old[start] === wanted[start]) start++;
    while (start + end < Math.min(old.length, wanted.length) && old.at(-1 - end) === wanted.at(-1 - end))
      end++;
    if (old !== wanted)
      source.replaceRange(
        wanted.slice(start, wanted.length - end),
        source.posFromIndex(start),
        source.posFromIndex(old.length - end),
        origin,
      );
  }

  /** Catches up with drafts that were saved by some other way. @param {string[]} names */
  refresh(names) {
    for (const name of names.filter((each) => this.#open.has(each))) {
      const text = this.drafts.get(name)?.text;
      if (text === undefined) this.#open.delete(name);
      else this.rewrite(name, text, "stored");
    }
  }
}
