// The figures of docs/performance.md for the WebAssembly build.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { pickFiles } from "../server/authoring.js";
import { launchBrowser } from "../server/browsing.js";
import { HERE } from "../server/support.js";
import { BUILD, Host } from "./hosting.js";

const SET = path.join(HERE, "../../../cards.dsl/system_gateway");
const TRIES = 5;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const show = (what, figure) => console.log(`${what.padEnd(58)} ${figure}`);

function secondsOfGames(program, player, games) {
  const words = ["sim", "--corp", "corp-starter", "--runner", "runner-starter", "--threads", "1", "--json"];
  const players = ["--corp-ai", player, "--runner-ai", player, "--games", games];
  return JSON.parse(execFileSync(path.join(BUILD, program), [...words, ...players])).seconds;
}

/** Runs in the page: from an edit to the end of its check. */
function timeEdit() {
  const start = performance.now();
  document.querySelector(".CodeMirror").CodeMirror.replaceRange("\n", { line: 0, ch: 0 });
  return new Promise((resolve) =>
    new MutationObserver(() => resolve(performance.now() - start)).observe(document.body, {
      attributeFilter: ["data-checked"],
    }),
  );
}

/** In a profile of its own, so that nothing is cached. */
async function visit(browser, host) {
  const page = await (await browser.newContext()).newPage();
  await page.goto(`${host.url}workbench.html`);
  const ready = await page.waitForFunction(() => document.body.dataset.checked && performance.now());
  return { page, milliseconds: await ready.jsonValue() };
}

show(
  "the module, gzipped",
  `${(fs.statSync(path.join(BUILD, "site/icewright.wasm.bin")).size / 2 ** 20).toFixed(2)} MiB`,
);
for (const [player, games] of Object.entries({ random: "50000", rules: "2000" })) {
  const ratio = () =>
    secondsOfGames("npm/icewright.mjs", player, games) / secondsOfGames("icewright", player, games);
  show(
    `games between ${player} players, in Node.js`,
    `${median(Array.from({ length: 3 }, ratio)).toFixed(2)} times native`,
  );
}

const [browser, host] = [await launchBrowser(), await Host.start()];
const loads = [];
while (loads.length < TRIES) {
  const { page, milliseconds } = await visit(browser, host);
  loads.push(milliseconds);
  await page.context().close();
}
show("the workbench's first visit, to its first check", `${median(loads).toFixed(0)} ms`);

const { page } = await visit(browser, host);
const files = fs.readdirSync(SET).filter((name) => name !== "set.card");
await pickFiles(
  page,
  "#open",
  files.map((name) => path.join(SET, name)),
);
await page.waitForSelector("#tests .passed");
const edits = [];
while (edits.length < 50) edits.push(await page.evaluate(timeEdit));
show(
  `an edit in a set of ${files.length} files, checked and tested`,
  `${median(edits).toFixed(0)} ms, at most ${Math.max(...edits).toFixed(0)}`,
);
await browser.close();
host.stop();
