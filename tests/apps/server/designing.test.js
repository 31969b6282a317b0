// A designer's whole loop in Chromium: a spreadsheet, a playtest with a friend, rules, and images.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { downloadBy, openTable, openWorkbench, pickFiles, sourceOf, typeOver } from "./authoring.js";
import { act, choose, launchBrowser, openWindow } from "./browsing.js";
import { Server } from "./support.js";

const browser = await launchBrowser();
after(() => browser.close());

const MARKUP = '<img src=x onerror="alert(1)">';
const SHEET = `Night Market;;;;
Name;Type;Faction;Cost;Text
Shakedown;Event;Criminal;0;"Gain 1[credit].
The Corp hands over 2[credit]."
Gatekeeper Gus;Ice: Barrier;NBN;2;[subroutine] End the run.
`;

/** Clicks through both players' prompts until the Runner can play the card. */
async function playUntilRunnerActs(corp, runner) {
  await choose(corp, /^Keep this hand/);
  await choose(runner, /^Keep this hand/);
  for (const label of [/^Start turn/, /^Gain 1/, /^Gain 1/, /^Gain 1/, /^End turn/, /^Discard /])
    await choose(corp, label);
  await choose(runner, /^Start turn/);
}

test("from a sheet to a game with a card resolved by hand, to its rules, to images", async (t) => {
  const server = await Server.start(t);
  const bench = await openWorkbench(t, browser, server);
  await pickFiles(bench, "#open", { name: "market.csv", mimeType: "text/csv", buffer: Buffer.from(SHEET) });
  assert.match(await bench.innerText("#imported"), /^2 new cards.* rules: 2; .* drafts: 1\./);
  await bench.keyboard.press("Escape");
  await bench.waitForSelector(".shown .draft", { state: "attached" });

  // A deck, and a friend to play it against.
  await bench.click("#new-deck");
  await bench.fill("#title", "Shakes");
  await bench.click("#create");
  await typeOver(bench, "3 Sure Gamble", "30 Shakedown");
  await bench.getByText("Drafts, which people resolve by hand: Shakedown.").waitFor();
  await bench.click("summary");
  await bench.selectOption("#opponent", "friend");
  const runner = await openTable(bench, ".play-deck");
  const corp = await openWindow(t, browser, server);
  await corp.goto(await runner.inputValue("#invite-link"));
  await corp.fill("#name", MARKUP);
  await corp.click("#join");

  await playUntilRunnerActs(corp, runner);
  await choose(runner, /^Play Shakedown/);
  await runner.locator("#prompt").getByText("Resolve this by hand: The Corp hands over 2").waitFor();
  await runner.locator("#prompt").getByRole("img", { name: "credit" }).first().waitFor();
  for (const [page, label] of [
    [corp, "Remove credits"],
    [runner, "Add credits"],
  ]) {
    await page.fill("#edit-amount", "2");
    await page.getByRole("button", { name: label }).click();
  }
  await runner
    .locator(".near .meter.credit")
    .getByText(String(5 + 1 + 2))
    .waitFor();
  await runner
    .locator(".far .meter.credit")
    .getByText(String(5 + 3 - 2))
    .waitFor();
  await choose(runner, /^Done/);

  // An edit to a card, a note on it, some talk, and the moment as a test.
  await runner.click('[data-handle="grip.1"] .picture-of', { position: { x: 20, y: 8 } });
  await act(runner, () => runner.getByRole("button", { name: "Top of deck" }).click());
  assert.equal(await runner.locator(".near .hand .piece").count(), 5 - 1 - 1);
  await runner.click('[data-handle="grip.1"] .picture-of', { position: { x: 20, y: 8 } });
  await runner.click("dialog summary");
  await runner.fill("#note-text", `Too good? ${MARKUP}`);
  await runner.click("#add-note");
  await corp.locator("#chat-text").pressSequentially(`cud ${MARKUP}\n`);
  await runner.locator("#remarks").getByText(`${MARKUP}: cud ${MARKUP}`).waitFor();
  await runner.click("#as-test");
  assert.match(await runner.inputValue("#moment"), /heap: \["Shakedown"\]/);
  await runner.click("#keep-moment");
  await bench.locator("#drafts").getByText("moment.card").waitFor();
  await corp.click("#concede");
  await corp.click("#confirm");
  await corp.locator("#remarks").getByText("Too good?").waitFor();

  const page = await bench.context().newPage();
  await page.goto(await bench.getAttribute("#playtests", "href"));
  assert.match(await page.innerText("#by-card tbody tr"), /^Shakedown\s+1\s+1\s+Too good\? <img/);
  await page.getByRole("link", { name: "Replay", exact: true }).click();
  await page.waitForSelector(".seat");
  await page.keyboard.press("PageDown");
  await page.click("#as-test");
  assert.match(await page.inputValue("#moment"), /turn: corp/);

  // The moment becomes the test of the finished rules.
  await bench.bringToFront();
  await bench.getByText("shakedown.card").click();
  await typeOver(
    bench,
    'draft("The Corp hands over 2[credit].")',
    "play { corp.lose(2 credits) and gain(2 credits) }",
  );
  await bench.locator(".english").getByText("The Corp loses 2 credits").waitFor();
  assert.doesNotMatch(await sourceOf(bench), /draft/);
  await bench.locator("#drafts").getByText("moment.card").click();
  await typeOver(
    bench,
    "// Write the steps here, and then what you `expect`.",
    'runner play "Shakedown"; expect runner.credits == 8 + 3',
  );
  await bench.getByText("Tests: 1 of 1 pass").waitFor();

  await bench.click("#export");
  const images = await downloadBy(bench, "#make");
  assert.equal(
    execFileSync("unzip", ["-Z1", images], { encoding: "utf8" }),
    "gatekeeper-gus.png\nshakedown.png\n",
  );
  await bench.selectOption("#format", "pdf");
  assert.match(
    execFileSync("pdftotext", [await downloadBy(bench, "#make"), "-"], { encoding: "utf8" }),
    /The Corp loses/,
  );
});
