// Card search in Chromium: on the workbench, in the deck picker and in the docs site.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launchBrowser, openWindow } from "./browsing.js";
import { icewright, scratch, Server } from "./support.js";

const browser = await launchBrowser();
after(() => browser.close());

/** The titles found, with every other field cleared. */
async function search(page, { q = "", ...filters }) {
  await page.locator(".filters").evaluate((form) => form.reset());
  for (const [name, value] of Object.entries(filters))
    await page.selectOption(`.filters [name=${name}]`, value);
  await page.fill(".filters [name=q]", q);
  return page.locator(".found b").allTextContents();
}

test("the workbench finds a card by each filter, and copies it", async (t) => {
  const page = await openWindow(t, browser, await Server.start(t));
  await page.goto("workbench.html");
  await page.waitForSelector("body[data-checked]");
  await page.click("#copy");
  for (const [fields, found, passedOver] of [
    [{ q: "andromeda", format: "eternal" }, "Andromeda: Dispossessed Ristie"],
    [
      { q: "le", format: "snapshot", faction: "criminal", type: "identity" },
      "Leela Patel: Trained Pragmatist",
    ],
    [{ q: "fa", format: "snapshot", subtype: "icebreaker" }, "Faerie", "Faust"], // It is banned.
    [{ q: "gamble", set: "core-set" }, "Sure Gamble"], // Its file is with a reprint.
    [{ q: "hunter", set: "core-set" }, "Hunter"], // Among the last of that set's codes.
    [{ q: "1.0", word: "bioroid_break" }, "Eli 1.0"],
    [{ q: "ca", word: "trace", faction: "weyland_consortium", type: "ice" }, "Caduceus", "Archer"],
  ]) {
    const titles = await search(page, fields);
    assert.ok(titles.includes(found) && !titles.includes(passedOver), `${JSON.stringify(fields)}: ${titles}`);
  }
  assert.deepEqual(await search(page, { q: "andromeda", format: "snapshot" }), []);
  const atFirst = (await search(page, {})).length;
  await page.locator(".found li").last().scrollIntoViewIfNeeded();
  await page.locator(".found li").nth(atFirst).waitFor();
  assert.equal((await search(page, { q: "hive" }))[0], "Hive");
  await page.keyboard.press("ArrowDown");
  await page.locator(".face .title").getByText("Hivemind").waitFor();
  await page.keyboard.press("Enter");
  await page.locator("#cards .title").getByText("Hivemind").waitFor();
});

test("the deck picker finds built-in decks by card", async (t) => {
  const page = await openWindow(t, browser, await Server.start(t));
  await page.goto("./");
  await page.click("#opponent-deck-new");
  assert.deepEqual(await search(page, { q: '"sure gamble"' }), []);
  await search(page, { q: "hedge fund" });
  await page.locator(".face .title").getByText("Hedge Fund").waitFor();
  const label = await page.locator(".details button").first().innerText();
  await page.locator(".details button").first().click();
  assert.equal(await page.innerText("#opponent-deck :checked"), label);
});

test("a fan set is found too, and its text stays text", async (t) => {
  const markup = "<img src=x onerror=alert(1)>";
  const folder = scratch();
  fs.writeFileSync(path.join(folder, "set.card"), `set "${markup}"`);
  fs.writeFileSync(
    path.join(folder, "one.card"),
    `event "${markup}" { faction: shaper, cost: 0\n play { gain(1 credit) } }`,
  );
  const page = await openWindow(t, browser, await Server.start(t, ["--cards", folder]));
  await page.goto("./");
  await page.click("#your-deck-new");
  assert.deepEqual(await search(page, { set: { label: markup }, format: "startup" }), [markup]);
  await page.locator(".face .title").getByText(markup).waitFor();
  assert.equal(await page.locator("img").count(), 0);
});

// tests/toolkit/docs tries its filters, in a browser that paints nothing.
test("the docs site fetches only the faces that come into sight", async (t) => {
  const site = scratch();
  assert.equal(icewright("docs", "-o", site).status, 0);
  const page = await openWindow(t, browser, { url: `${pathToFileURL(site)}/` });
  let fetched = 0;
  page.on("request", (request) => (fetched += request.url().includes("/faces/")));
  await page.goto("index.html");
  await page.waitForSelector(".tile .card");
  assert.ok(fetched < 10, `${fetched} files of faces`);
  const atFirst = await page.locator(".tile").count();
  await page.locator(".tile").last().scrollIntoViewIfNeeded();
  await page.locator(".tile").nth(atFirst).waitFor();
  await page.fill(".filters [name=q]", "sure gamble");
  await page.locator(".tile .title").getByText("Sure Gamble").click();
  assert.equal(await page.innerText("h1"), "Sure Gamble");
});
