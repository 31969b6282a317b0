// The ways to start a draft: from a form, or from a shipped card.
import { send } from "../common/api.js";
import { closeCardSearch, showCardSearch } from "../common/card_search.js";
import { announce, button, element, fill, option, showDialog, valueOf } from "../common/dom.js";

/** @import {Words} from "./editor.js" */
/** @typedef {(title: string, text: string) => void} Add */

/** @param {string} label @param {HTMLElement} control */
function field(label, control) {
  return element("div", { class: "field" }, element("label", { for: control.id }, label), control);
}

/** @param {string} title @param {() => unknown} submit @param {...import("../common/dom.js").Child} fields */
function showForm(title, submit, ...fields) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    Promise.resolve(submit()).then(() => dialog.close(), announce);
  };
  const dialog = showDialog(
    title,
    element(
      "form",
      { onsubmit },
      ...fields,
      element("button", { id: "create", class: "primary" }, "Start the draft"),
    ),
  );
}

/** A type's template is its heading and fields, a blank line, example rules, and then a test. @param {string} template */
function readTemplate(template) {
  const [heading, ...rest] = template.slice(0, template.indexOf("\ntest ")).split("\n\n");
  return {
    stats: [...heading.matchAll(/(\w+): (\d+)/g)].map(([, name, value]) => ({ name, value })),
    subtypes: /subtypes: \[(.*)\]/.exec(heading)?.[1] ?? "",
    rules: rest.join("\n\n"),
  };
}

/** Its test holds whatever the stats are, and is a position to try the card from. @param {Words} words */
function writeCard(words) {
  const type = valueOf("type");
  const title = JSON.stringify(valueOf("title").trim());
  const { stats, rules } = readTemplate(words.types.find((each) => each.word === type)?.template ?? "");
  const side = words.factions.find((each) => each.word === valueOf("faction"))?.side;
  const subtypes = valueOf("subtypes")
    .toLowerCase()
    .split(",")
    .map((name) => name.trim().replace(/\W+/g, "_"))
    .filter(Boolean);
  const hand = side === "corp" ? "hq" : "grip";
  const given = type === "identity" ? `${side}: ${title}` : `${hand}: ${title}`;
  return `${type} ${title} {
  faction: ${valueOf("faction")}${subtypes.length ? `, subtypes: [${subtypes.join(", ")}]` : ""}
  ${stats
    .filter(({ name }) => name !== "link" || side === "runner")
    .map(({ name }) => `${name}: ${valueOf(`stat-${name}`)}`)
    .join(", ")}

${type === "identity" && side === "corp" ? "}\n" : rules}
test ${JSON.stringify(`a turn with ${valueOf("title").trim()}`)} {
  given { turn: ${side}, ${given}, ${side}.credits: 10 }
  expect ${side}.credits == 10
}
`;
}

/** @param {Words} words @param {Add} add */
export function startFromForm(words, add) {
  const stats = element("div", { class: "stat-fields" });
  const faction = element("select", { id: "faction" });
  const subtypes = element("input", { id: "subtypes", placeholder: "Such as: barrier, bioroid" });
  const suitType = () => {
    const { side, template } = words.types[type.selectedIndex];
    const usual = readTemplate(template);
    const factions = words.factions.filter((each) => !side || each.side === side);
    fill(
      faction,
      factions.map((each) =>
        option(each.word, each.english === "Neutral" ? `Neutral (${each.side})` : each.english),
      ),
    );
    subtypes.value = usual.subtypes;
    fill(
      stats,
      usual.stats.map(({ name, value }) =>
        field(
          name[0].toUpperCase() + name.slice(1).replace("_", " "),
          element("input", { id: `stat-${name}`, type: "number", min: 0, value, required: true }),
        ),
      ),
    );
  };
  const type = element(
    "select",
    { id: "type", onchange: suitType },
    words.types.map((each) => option(each.word)),
  );
  type.value = "ice";
  suitType();
  showForm(
    "New card",
    () => add(valueOf("title"), writeCard(words)),
    field("Title", element("input", { id: "title", required: true, maxlength: 80 })),
    field("Type", type),
    field("Faction", faction),
    field("Subtypes", subtypes),
    stats,
  );
}

/** @param {Add} add */
export function startFromShipped(add) {
  /** @param {string} title */
  const copy = async (title) => {
    add(title, (await send("workbench", { type: "source", title })).text);
    closeCardSearch();
  };
  return showCardSearch({
    title: "Start from a shipped card",
    action: ({ title }) =>
      button("Copy", () => copy(title).catch(announce), { "aria-label": `Copy ${title}` }),
    details: () =>
      element(
        "p",
        { class: "quiet" },
        "While it keeps its title, your draft replaces this card in games that you start here.",
      ),
  });
}
