// The workbench in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import {
  downloadBy,
  openTable,
  openWorkbench,
  pickFiles,
  sourceOf,
  startFromForm,
  typeOver,
} from "./authoring.js";
import { choose, launchBrowser } from "./browsing.js";
import { HERE, icewright, scratch, Server } from "./support.js";

const browser = await launchBrowser();
const TITLE = '<b onclick="x">Tip</b> style="';
const NOODLES = path.join(HERE, "../../toolkit/docs/night_market/noodles.png");
after(() => browser.close());

test("a card goes from a form, through edits, art and a reload, to the table and to a set", async (t) => {
  const page = await openWorkbench(t, browser, await Server.start(t));
  await startFromForm(page, TITLE, "event", { cost: "2" });
  await typeOver(page, "draw(2 cards)", "ga");
  await page.locator(".CodeMirror-hint").getByText("gain", { exact: true }).waitFor();
  await page.locator("#diagnostics").getByText("unknown word `ga`").waitFor();
  await page.keyboard.press("Enter");
  await page.keyboard.type("(9 credits)");
  await page.locator(".english").getByText("Gain 9 credits.").waitFor();
  await pickFiles(page, ".choose-art", NOODLES);
  await page.waitForSelector(".shown .picture image");
  await page.reload();
  await page.waitForSelector(".shown .picture image");

  const table = await openTable(page, ".play-test");
  await table.waitForSelector(".hand .picture image");
  assert.equal(await table.textContent(".hand .title"), TITLE);
  await choose(table, /^Play </);
  assert.equal(await table.innerText(".near .meter.credit"), String(2 - 2 + 9));

  const dealt = await openTable(page, ".play-deck");
  await choose(dealt, /^Keep this hand/);
  assert.equal(await dealt.innerText('[data-pile="stack"] .caption b'), String(30 + 3 - 5));

  const zip = await downloadBy(page, "#download");
  assert.deepEqual(JSON.parse(icewright("check", zip, "--json").stdout), {
    cards: 1,
    errors: [],
    warnings: [],
  });
});

test("an edit to a shipped card shows in its tests, and in another tab", async (t) => {
  const page = await openWorkbench(t, browser, await Server.start(t));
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

test("a copied card's tests follow its new title, and none passes on the original", async (t) => {
  const page = await openWorkbench(t, browser, await Server.start(t));
  await page.click("#copy");
  await page.fill(".filters [name=q]", "sure gamble");
  await page.keyboard.press("Enter");
  await page.waitForSelector("#tests .passed");
  await typeOver(page, "Gamble", "Thing");
  await page.waitForFunction(
    () => !document.querySelector(".CodeMirror").CodeMirror.getValue().includes("Gamble"),
  );
  await typeOver(page, "9 credits", "8 credits");
  await page.locator("#tests pre").getByText("runner.credits is 8").first().waitFor();
  await typeOver(page, 'test "', 'test "stray" { given { grip: "Diesel" }; expect grip.count == 1 }; test "');
  await page.getByRole("img", { name: "Proves nothing" }).waitFor();
});

test("the form makes a card of every type, whose test tries it", async (t) => {
  const page = await openWorkbench(t, browser, await Server.start(t));
  const cards = [
    ...["identity", "asset", "ice", "operation", "upgrade", "hardware", "resource"].map((type) => [type]),
    ["agenda", { advancement: "5" }],
    ["event", { cost: "9" }],
    ["program", { strength: "0" }],
    ["program", {}, "virus"],
    ["program", {}, ""],
  ];
  for (const [number, [type, stats, subtypes]] of cards.entries()) {
    await startFromForm(page, `New ${type} ${number}`, type, stats, subtypes);
    assert.deepEqual(
      [await page.innerText("#diagnostics"), await page.innerText("#tests h2")],
      ["", "Tests: 1 of 1 pass"],
    );
  }
  const { passed } = JSON.parse(icewright("test", await downloadBy(page, "#download"), "--json").stdout);
  assert.equal(passed, cards.length);

  await page.getByText("new_asset").click();
  const table = await openTable(page, ".play-test");
  await table.waitForSelector(".seat.near.corp");
  const [manual] = await Promise.all([page.context().waitForEvent("page"), page.click("text=Manual")]);
  await manual.locator("main").getByRole("link", { name: "language.md" }).first().click();
  await manual.locator("h1").getByText("language").waitFor();
});

test("each draft keeps its undo, and Delete takes the draft that it asked about", async (t) => {
  const page = await openWorkbench(t, browser, await Server.start(t));
  for (const title of ["One", "Two", "Three"]) await startFromForm(page, title, "event");
  await typeOver(page, "2 cards", "5 cards");
  await page.getByText("one.card").click();
  await page.getByText("three.card").click();
  await page.click(".CodeMirror");
  while ((await sourceOf(page)).includes("draw(5")) await page.keyboard.press("Control+z");
  assert.match(await sourceOf(page), /"Three"/);

  const other = await page.context().newPage();
  await other.goto("workbench.html");
  await other.locator(".shown .title").getByText("Three").waitFor();
  await page.click("#delete");
  await other.click("#delete");
  await other.click("#confirm");
  await page.locator("#drafts").getByText("three.card").waitFor({ state: "detached" });
  await page.click("#confirm");
  await page.reload();
  await page.waitForSelector("body[data-checked]");
  assert.deepEqual(await page.locator("#drafts button").allInnerTexts(), [
    "set.card",
    "one.card",
    "two.card",
  ]);
});

test("art follows the source, keeps its clear parts, and can be removed", async (t) => {
  const page = await openWorkbench(t, browser, await Server.start(t));
  await startFromForm(page, "Glass", "event");
  const before = await sourceOf(page);
  const noise = await page.evaluate(() => {
    const context = Object.assign(document.createElement("canvas"), { width: 1000, height: 600 }).getContext(
      "2d",
    );
    const image = context.createImageData(1000, 300);
    image.data.forEach((_, at) => (image.data[at] = Math.random() * 256));
    context.putImageData(image, 0, 300);
    return context.canvas.toDataURL().split(",")[1];
  });
  await pickFiles(page, ".choose-art", {
    name: "a.png",
    mimeType: "image/png",
    buffer: Buffer.from(noise, "base64"),
  });
  const corner = await page.locator(".shown .picture image").evaluate(async (picture) => {
    const image = Object.assign(new Image(), { src: picture.getAttribute("href") });
    const context = document.createElement("canvas").getContext("2d");
    await image.decode();
    context.drawImage(image, 0, 0);
    return [image.naturalWidth, context.getImageData(0, 0, 1, 1).data[3]];
  });
  assert.deepEqual(corner, [900, 0]);

  await typeOver(page, "art/glass", "art/other");
  await page.getByText("Its art, art/other.png, is not among").waitFor();
  assert.equal(await page.locator(".shown .picture image").count(), 0);
  await page.getByText("Delete 1 unused picture").waitFor();
  await typeOver(page, "art/other", "Art/Glass");
  await page.waitForSelector(".shown .picture image");
  await page.click(".remove-art");
  await page.waitForSelector(".remove-art", { state: "detached" });
  assert.equal(await sourceOf(page), before);
  assert.equal(
    execFileSync("unzip", ["-Z1", await downloadBy(page, "#download")], { encoding: "utf8" }),
    "set.card\nglass.card\n",
  );
});

test("a set of 200 pictured cards goes in, is played, and comes out the same", async (t) => {
  const server = await Server.start(t);
  const set = path.join(scratch(), "big");
  for (const folder of ["art", "cards", "decks"]) fs.mkdirSync(path.join(set, folder), { recursive: true });
  fs.writeFileSync(path.join(set, "set.card"), 'set "Big"\n');
  fs.writeFileSync(path.join(set, "decks/all.txt"), "The Catalyst\n30 Card 7\n");
  execFileSync("python3", [path.join(HERE, "noise.py"), path.join(set, "art"), "200"]);
  for (let number = 0; number < 200; number++)
    fs.writeFileSync(
      path.join(set, `cards/${number}.card`),
      `event "Card ${number}" { faction: shaper, cost: 0, art: "../art/${number}.png"; play { draw(1 card) } }\n`,
    );
  execFileSync("zip", ["-qr0", "big.zip", "big"], { cwd: path.dirname(set) });

  const page = await openWorkbench(t, browser, server);
  await pickFiles(page, "#open", `${set}.zip`);
  await page.waitForSelector(".shown .picture image");
  const zip = await downloadBy(page, "#download");
  assert.ok(fs.statSync(zip).size > 20 << 20);
  execFileSync("unzip", ["-q", zip, "-d", `${set}-again`]);
  execFileSync("diff", ["-r", set, `${set}-again`]);

  const elsewhere = await openWorkbench(t, browser, server);
  await pickFiles(elsewhere, "#open", zip);
  await elsewhere.waitForSelector(".shown .picture image");
  await typeOver(elsewhere, "draw(1 card)", "draw(2 cards)");
  await pickFiles(elsewhere, "#open", zip);
  await elsewhere.click("#keep");
  await elsewhere.getByText("cards/0.card").click();
  assert.match(await sourceOf(elsewhere), /draw\(2 cards/);
  await elsewhere.getByText("decks/all.txt").click();
  await elsewhere.getByText("Play this deck").waitFor();
  const table = await openTable(elsewhere, ".play-deck");
  await table.waitForSelector(".hand .picture image");
});
