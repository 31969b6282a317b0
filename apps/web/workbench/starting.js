// The ways to start a draft: from a form, or from a shipped card.
import { send } from "../common/api.js";
import { closeCardSearch, showCardSearch } from "../common/card_search.js";
import { announce, button, element, field, fill, option, showDialog, valueOf } from "../common/dom.js";

/** @import {Words} from "./editor.js" */
/** @typedef {(title: string, text: string) => void} Add */

const BREAKERS = ["icebreaker", "fracter", "decoder", "killer"];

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

/** A type's template is its heading and fields, a blank line, and then example rules and their test. @param {Words} words @param {string} type */
function templateOf(words, type) {
  const template = words.types.find((each) => each.word === type)?.template ?? "";
  const heading = template.slice(0, template.indexOf("\n\n"));
  return {
    stats: [...heading.matchAll(/(\w+): (\d+)/g)].map(([, name, value]) => ({ name, value })),
    subtypes: /subtypes: \[(.*)\]/.exec(heading)?.[1] ?? "",
    example: template.slice(heading.length),
  };
}

/** The template's example, or another's where that would not suit, with a test that holds for these stats. @param {Words} words @param {string} type @param {string | undefined} side @param {boolean} breaker */
function exampleFor(words, type, side, breaker) {
  if (type === "program" && !breaker) return templateOf(words, "resource").example;
  if (type === "identity" && side === "corp")
    return templateOf(words, "asset").example.replace("remote1: rezzed", "corp:");
  const { example } = templateOf(words, type);
  if (type === "agenda") return example.replace(/\d+(?= advancement)/, valueOf("stat-advancement"));
  const paid = /\b(play|install) "TITLE"/.test(example);
  return paid ? example.replace("given { ", `$&${side}.credits: ${valueOf("stat-cost")}, `) : example;
}

/** @param {Words} words */
function writeCard(words) {
  const type = valueOf("type");
  const title = JSON.stringify(valueOf("title").trim());
  const side = words.factions.find((each) => each.word === valueOf("faction"))?.side;
  const typed = valueOf("subtypes")
    .toLowerCase()
    .split(/,| - /)
    .map((name) => name.trim().replace(/\W+/g, "_"))
    .filter(Boolean);
  const breaker = type === "program" && typed.some((name) => BREAKERS.includes(name));
  const subtypes = [...new Set(breaker ? ["icebreaker", ...typed] : typed)];
  /** @type {Record<string, boolean>} */
  const lacking = { link: side === "corp", strength: type === "program" && !breaker };
  const stats = templateOf(words, type).stats.filter(({ name }) => !lacking[name]);
  return `${type} ${title} {
  faction: ${valueOf("faction")}${subtypes.length ? `, subtypes: [${subtypes.join(", ")}]` : ""}
  ${stats.map(({ name }) => `${name}: ${valueOf(`stat-${name}`)}`).join(", ")}${exampleFor(words, type, side, breaker).replaceAll('"TITLE"', () => title)}`;
}

/** @param {Words} words @param {Add} add */
export function startFromForm(words, add) {
  const stats = element("div", { class: "stat-fields" });
  const faction = element("select", { id: "faction" });
  const subtypes = element("input", { id: "subtypes", placeholder: "Such as: barrier, bioroid" });
  const suitType = () => {
    const { side, word } = words.types[type.selectedIndex];
    const usual = templateOf(words, word);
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
    const { text } = await send("workbench", { type: "source", title });
    add(title, text.replace(/\bcode: (\d+|\[[^\]]*\]),?\s*/, "")); // Renamed, it could not keep its code.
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
        "While it keeps its title, your draft replaces this card in games that you start here. If you rename it, its tests follow.",
      ),
  });
}

/** @param {(name: string) => void} add */
export function startDeck(add) {
  showForm(
    "New deck",
    () => add(valueOf("title")),
    field("Name", element("input", { id: "title", required: true, maxlength: 60 })),
  );
}
