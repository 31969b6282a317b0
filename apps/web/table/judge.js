// Edits by hand: a panel for the players and the run, and buttons for one card.
import { button, element, fill, option } from "../common/dom.js";
import { nameOf } from "../common/names.js";

/** @import {Card, View} from "../common/types.js" */
/** @import {Act} from "./prompt.js" */
/** @typedef {{do: string, player?: string, amount?: number, card?: string, what?: string}} Edit */

const PLACES = {
  hand: "Hand",
  discard: "Discard pile",
  top: "Top of deck",
  bottom: "Bottom of deck",
  removed: "Out of the game",
  scored: "Corp's score area",
  stolen: "Runner's score area",
};
const USUAL_COUNTERS = ["credit", "power", "virus", "advancement", "agenda"];

// They outlast each drawing of the panel, and so keep their values.
const amount = element("input", {
  id: "edit-amount",
  type: "number",
  min: 1,
  max: 99,
  value: 1,
  "aria-label": "How many",
});
const player = element(
  "select",
  { id: "edit-player", "aria-label": "Whose" },
  option("corp", "Corp"),
  option("runner", "Runner"),
);
let lastViewer = "";

/** @param {string} label @param {...(import("../common/dom.js").Child | import("../common/dom.js").Child[])} buttons */
function row(label, ...buttons) {
  return element(
    "div",
    { class: "row", role: "group", "aria-label": label },
    element("span", { class: "quiet" }, label),
    ...buttons,
  );
}

/** @param {Act} act @param {() => Partial<Edit>} usual Read at the click, and so from the fields as they are then. */
function editButtons(act, usual) {
  /** @param {string} label @param {Edit} edit @param {string} [name] For a screen reader. */
  const one = (label, edit, name) =>
    button(label, () => act({ type: "edit", edit: { ...usual(), ...edit } }), { "aria-label": name });
  /** @param {string} noun @param {string} kind */
  const both = (noun, kind) =>
    row(
      noun,
      one("+", { do: kind }, `Add ${noun.toLowerCase()}`),
      button(
        "−",
        () => act({ type: "edit", edit: { ...usual(), do: kind, amount: -(usual().amount ?? 1) } }),
        {
          "aria-label": `Remove ${noun.toLowerCase()}`,
        },
      ),
    );
  return { one, both };
}

/** @param {View} view @param {ReturnType<typeof editButtons>["one"]} one */
function runRows(view, one) {
  const subroutines = (view.encounter?.subroutines ?? []).map(
    ({ broken }, place) =>
      !broken &&
      row(
        `Subroutine ${place + 1}`,
        one("Break", { do: "break", amount: place + 1 }, `Break subroutine ${place + 1}`),
        one("Resolve", { do: "resolve", amount: place + 1 }, `Resolve subroutine ${place + 1}`),
      ),
  );
  const runs = view.servers.map(({ name }) =>
    one(nameOf(name), { do: "run", what: name }, `Start a run on ${nameOf(name)}`),
  );
  return [
    ...subroutines,
    view.access &&
      row("Accessed card", one("Trash", { do: "trash", card: "accessed" }, "Trash the accessed card")),
    view.run
      ? row("Run", one("End the run", { do: "end_run" }))
      : view.active === "runner" && row("Run", runs),
  ];
}

/** @param {HTMLElement} panel @param {View} view @param {boolean} now Whether an edit can be made. @param {Act} act */
export function drawJudge(panel, view, now, act) {
  const { one, both } = editButtons(act, () => ({ player: player.value, amount: amount.valueAsNumber }));
  if (view.viewer !== lastViewer) player.value = lastViewer = view.viewer;
  if (!now) return fill(panel, element("p", { class: "quiet" }, "You can make edits when it is your move."));
  fill(
    panel,
    row("For the", player, amount, "at a time"),
    element(
      "div",
      { class: "row" },
      both("Credits", "credits"),
      both("Clicks", "clicks"),
      both("Tags", "tags"),
      both("Bad publicity", "bad_publicity"),
    ),
    row(
      "Deck",
      one("Draw", { do: "draw" }),
      one("Look at top", { do: "look" }),
      one("Reveal top card", { do: "reveal" }),
      one("Trash top card", { do: "trash" }),
      one("Shuffle", { do: "shuffle" }),
    ),
    row(
      "Hand",
      one("Look at it", { do: "look", what: "hand" }),
      one("Reveal 1 at random", { do: "reveal", what: "random" }),
      one("Trash 1 at random", { do: "trash", what: "random" }),
    ),
    row(
      "Damage",
      ["net", "meat", "core"].map((what) => one(what, { do: "damage", what }, `Do ${what} damage`)),
    ),
    runRows(view, one),
    element("p", { class: "quiet" }, "To move a card, rez it or change its counters, click it."),
  );
}

/** @param {Card} card @param {Act} act */
export function cardEdits(card, act) {
  const count = element("input", {
    type: "number",
    min: 0,
    max: 99,
    value: 1,
    "aria-label": "How many counters, or points",
  });
  const kinds = [...new Set([...Object.keys(card.counters ?? {}), ...USUAL_COUNTERS])];
  const kind = element("input", {
    list: "counter-kinds",
    size: 10,
    value: kinds[0],
    "aria-label": "Kind of counter",
  });
  const { one } = editButtons(act, () => ({ card: card.handle, amount: count.valueAsNumber }));
  const counters = editButtons(act, () => ({
    card: card.handle,
    amount: count.valueAsNumber,
    what: kind.value,
  }));
  const inServer = /\.(root|ice|guests)\./.test(card.handle);
  return element(
    "div",
    { class: "edits" },
    row(
      "By hand",
      one("Trash", { do: "trash" }),
      !card.faceup && [one("Reveal", { do: "reveal" }), !card.title && one("Look", { do: "look" })],
      !!card.title && inServer && (card.faceup ? one("Derez", { do: "derez" }) : one("Rez", { do: "rez" })),
      !!card.title && !inServer && !card.handle.startsWith("rig") && one("Install", { do: "install" }),
    ),
    row(
      "Move to",
      Object.entries(PLACES).map(([what, label]) => one(label, { do: "move", what })),
    ),
    element("div", { class: "row" }, count, kind, counters.both("Counters", "counters")),
    element(
      "datalist",
      { id: "counter-kinds" },
      kinds.map((each) => option(each)),
    ),
  );
}
