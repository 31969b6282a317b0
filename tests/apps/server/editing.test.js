// The workbench in Chromium.
import assert from "node:assert/strict";
import path from "node:path";
import { after, test } from "node:test";
import { choose, launchBrowser, openWindow } from "./browsing.js";
import { HERE, icewright, scratch, Server } from "./support.js";

const browser = await launchBrowser();
const TITLE = '<b onclick="x">Tip</b> style="';
after(() => browser.close());

async function openWorkbench(t) {
  const page = await openWindow(t, browser, await Server.start(t));
  await page.goto("workbench.html");
  await page.waitForSelector("body[data-checked]");
  return page;
}

async function startFromForm(page, title, type, stats = {}) {
  await page.click("#new");
  await page.fill("#title", title);
  await page.selectOption("#type", type);
  for (const [stat, value] of Object.entries(stats)) await page.fill(`#stat-${stat}`, value);
  await page.click("#create");
  await page.locator(".shown .title").getByText(title).waitFor();
}

async function typeOver(page, words, typed) {
  await page.evaluate((sought) => {
    const editor = document.querySelector(".CodeMirror").CodeMirror;
    const at = editor.getValue().indexOf(sought);
    editor.focus();
    editor.setSelection(editor.posFromIndex(at), editor.posFromIndex(at + sought.length));
  }, words);
  await page.keyboard.type(typed);
}

async function openTable(page, selector) {
  const [table] = await Promise.all([page.context().waitForEvent("page"), page.click(selector)]);
  await table.waitForSelector("body[data-stamp]");
  return table;
}

test("a card goes from a form, through edits, art and a reload, to the table and to a set", async (t) => {
  const page = await openWorkbench(t);
  await startFromForm(page, TITLE, "event", { cost: "2" });
  await typeOver(page, "draw(2 cards)", "ga");
  await page.locator(".CodeMirror-hint").getByText("gain", { exact: true }).waitFor();
  await page.locator("#diagnostics").getByText("unknown word `ga`").waitFor();
  await page.keyboard.press("Enter");
  await page.keyboard.type("(9 credits)");
  await page.locator(".english").getByText("Gain 9 credits.").waitFor();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click(".choose-art")]);
  await chooser.setFiles(path.join(HERE, "../../toolkit/docs/night_market/noodles.png"));
  await page.waitForSelector(".shown .picture img");
  await page.reload();
  await page.waitForSelector(".shown .picture img");

  const table = await openTable(page, ".play-test");
  await table.waitForSelector(".hand .picture img");
  assert.equal(await table.textContent(".hand .title"), TITLE);
  await choose(table, /^Play </);
  assert.equal(await table.innerText(".near .meter.credit"), String(10 - 2 + 9));

  const dealt = await openTable(page, ".play-deck");
  await choose(dealt, /^Keep this hand/);
  assert.equal(await dealt.innerText('[data-pile="stack"] .count'), String(30 + 3 - 5));

  const [set] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  const zip = path.join(scratch(), set.suggestedFilename());
  await set.saveAs(zip);
  assert.deepEqual(JSON.parse(icewright("check", zip, "--json").stdout), {
    cards: 1,
    errors: [],
    warnings: [],
  });
});

test("an edit to a shipped card shows in its tests, and in another tab", async (t) => {
  const page = await openWorkbench(t);
  await page.click("#copy");
  await page.fill(".filters [name=q]", "sure gamble");
  await page.keyboard.press("Enter");
  await page.waitForSelector("#tests .passed");
  const other = await page.context().newPage();
  await other.goto("workbench.html");
  await other.waitForSelector("#tests .passed");
  await typeOver(page, "9 credits", "8 credits");
  for (const tab of [page, other])
    await tab.locator("#tests pre").getByText("runner.credits is 8").first().waitFor();
});

test("the form makes a working card of every type", async (t) => {
  const page = await openWorkbench(t);
  for (const type of [
    "identity",
    "agenda",
    "asset",
    "ice",
    "operation",
    "upgrade",
    "event",
    "hardware",
    "program",
    "resource",
  ]) {
    await startFromForm(page, `New ${type}`, type);
    assert.deepEqual(
      [await page.innerText("#diagnostics"), await page.innerText("#tests h2")],
      ["", "Tests: 1 of 1 pass"],
    );
  }
});
