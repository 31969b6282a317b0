// Balance runs: a moment of games at a time, with the report so far.
import { persist, send } from "../common/api.js";
import { announce, button, byId, download, element, fill, valueOf } from "../common/dom.js";
import { loadSymbols } from "../common/faces.js";
import { DeckPicker } from "../decks/picker.js";
import { Drafts } from "../workbench/drafts.js";

/** @typedef {{games: number, json: string, html: string, csv: string}} Report */
/** @typedef {Record<"corp" | "runner" | "variant", DeckPicker>} Pickers */

const FORMS = /** @type {const} */ ({ html: "Page", csv: "Spreadsheet", json: "JSON" });

const shown = element("div");
/** The run that is under way. @type {object | undefined} */
let current;

/** Those of the workbench, if it has more than a manifest. */
async function loadDrafts() {
  const ignore = () => {};
  const drafts = new Drafts(ignore, ignore);
  await drafts.load();
  drafts.close();
  return drafts.texts.length > 1 ? drafts.message() : undefined;
}

/** The program has escaped every name in its page. @param {Report} report */
function showReport(report) {
  const page = element("template");
  page.innerHTML = report.html.slice(report.html.indexOf("<main>") + "<main>".length);
  fill(shown, element("div", { class: "page" }, page.content));
  fill(
    byId("downloads"),
    Object.entries(FORMS).map(([form, label]) =>
      button(label, () => download(`report.${form}`, new Blob([Reflect.get(report, form)])), {
        id: `download-${form}`,
        "aria-label": `Download the report: ${label}`,
      }),
    ),
  );
}

/** @param {object | undefined} run @param {string} status */
function showRun(run, status) {
  current = run;
  for (const id of ["stop", "progress"]) byId(id).hidden = !run;
  byId("run").toggleAttribute("disabled", !!run);
  fill(byId("status"), status);
}

/** @param {Pickers} pickers */
async function versionsOf(pickers) {
  const seat = async (/** @type {DeckPicker} */ picker) => ({
    deck: await picker.deck(),
    player: valueOf("player"),
  });
  const baseline = { corp: await seat(pickers.corp), runner: await seat(pickers.runner) };
  const variant = valueOf("variant");
  if (variant === "printed") return [{ ...baseline, without_drafts: true }, baseline];
  return variant ? [baseline, { ...baseline, [variant]: await seat(pickers.variant) }] : [baseline];
}

/** @param {Pickers} pickers @param {object | undefined} drafts */
async function play(pickers, drafts) {
  const [games, seed] = ["games", "seed"].map((id) => Number(valueOf(id)));
  const run = { type: "simulate", versions: await versionsOf(pickers), games, seed, drafts };
  const progress = Object.assign(byId("progress"), { max: games, value: 0 });
  for (const old of [shown, byId("downloads")]) fill(old);
  showRun(run, `0 of ${games} games`);
  for (let so_far = ""; current === run;) {
    /** @type {Report | Error} */
    const report = await send("lobby", { ...run, so_far }).catch((error) => error);
    if (current !== run) return;
    if (report instanceof Error) return showRun(undefined, report.message);
    so_far = report.json;
    progress.value = report.games;
    showReport(report);
    showRun(report.games < games ? run : undefined, `${report.games} of ${games} games`);
  }
}

/** @param {Pickers} pickers */
function suitVariant({ variant }) {
  const side = valueOf("variant");
  byId("variant-deck").hidden = side !== "corp" && side !== "runner";
  if (side === "corp" || side === "runner") variant.setSide(side);
}

async function prepare() {
  const [drafts] = await Promise.all([loadDrafts(), loadSymbols()]);
  /** @param {import("../common/api.js").Message} message @returns {Promise<any>} */
  const ask = (message) => persist("lobby", { ...message, drafts });
  const options = await ask({ type: "options" });
  const picker = (/** @type {string} */ id, /** @type {string} */ label) =>
    new DeckPicker(id, label, options, ask);
  const pickers = {
    corp: picker("corp-deck", "The Corp's deck"),
    runner: picker("runner-deck", "The Runner's deck"),
    variant: picker("other-deck", "That deck"),
  };
  pickers.corp.setSide("corp");
  pickers.runner.setSide("runner");
  fill(byId("decks"), pickers.corp.element, pickers.runner.element);
  fill(byId("variant-deck"), pickers.variant.element);
  byId("with-drafts").hidden = !drafts;
  if (!drafts) byId("printed").remove();
  byId("variant").addEventListener("change", () => suitVariant(pickers));
  byId("match").addEventListener("submit", (event) => {
    event.preventDefault();
    play(pickers, drafts).catch(announce);
  });
  suitVariant(pickers);
  showRun(undefined, "");
}

byId("report")
  .attachShadow({ mode: "open" })
  .append(element("link", { rel: "stylesheet", href: "balance/report.css" }), shown);
byId("stop").addEventListener("click", () =>
  showRun(undefined, `Stopped after ${byId("status").textContent}`),
);
prepare().catch(announce);
