// The static site, from a plain file server.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";
import {
  downloadBy,
  openTable,
  openWorkbench,
  pickFiles,
  sourceOf,
  startFromForm,
  typeOver,
} from "../server/authoring.js";
import { choose, launchBrowser, openWindow, PHONE, playOn, startFromLobby } from "../server/browsing.js";
import { assertLaidOut } from "../server/inspecting.js";
import { HERE, icewright, scratch } from "../server/support.js";
import { Host } from "./hosting.js";

const browser = await launchBrowser();
after(() => browser.close());

const MARKUP = '<img src=x onerror="alert(1)">';
const STARTERS = ["--corp", "corp-starter", "--runner", "runner-starter"];

/** Firefox's driver would wait for a load that never comes. */
function follow(page, link) {
  return page.evaluate((address) => void (location.href = address), link);
}

function linkTo(files) {
  return `workbench.html#cards=${deflateSync(JSON.stringify({ version: 1, files })).toString("base64url")}`;
}

test("a card is written, checked, tested, played and exported", async (t) => {
  const page = await openWorkbench(t, browser, await Host.start(t));
  await startFromForm(page, "Tip", "event", { cost: "2" });
  await typeOver(page, "draw(2 cards)", "gian(9 credits)");
  await page.locator("#diagnostics").getByText("unknown word `gian`").waitFor();
  await typeOver(page, "gian", "gain");
  await page.locator(".english").getByText("Gain 9 credits.").waitFor();
  await page.waitForSelector("#tests .error");
  await pickFiles(page, ".choose-art", path.join(HERE, "../../toolkit/docs/night_market/noodles.png"));
  await page.waitForSelector(".shown .picture image");
  await page.reload();
  await page.waitForSelector(".shown .picture image");
  assert.equal(JSON.parse(icewright("check", await downloadBy(page, "#download"), "--json").stdout).cards, 1);

  await page.click("#export");
  const image = execFileSync("unzip", ["-p", await downloadBy(page, "#make"), "tip.png"]);
  assert.deepEqual([image.readUInt32BE(16), image.readUInt32BE(20)], [63 * 12, 88 * 12]);
  assert.ok(image.length > 30000, "the image is blank");
  await page.selectOption("#format", "pdf");
  assert.match(String(execFileSync("pdfinfo", [await downloadBy(page, "#make")])), /Pages: +1\n[^]*\(A4\)/);
  await page.keyboard.press("Escape");

  const table = await openTable(page, ".play-test");
  await table.waitForSelector(".hand .picture image");
  await choose(table, /^Play Tip/);
  assert.equal(await table.innerText(".near .meter.credit"), String(2 - 2 + 9));
});

test("a whole game against the computer, whose record passes to the native program and back", async (t) => {
  const page = await openWindow(t, browser, await Host.start(t), { impatient: true });
  await startFromLobby(page, "corp", "rules");
  assert.equal(await page.locator("#share").count(), 0);
  await playOn([page], 5);
  const log = await page.locator("#log li").allTextContents();
  await page.reload();
  await page.waitForSelector("body[data-stamp]");
  assert.deepEqual((await page.locator("#log li").allTextContents()).slice(0, log.length), log);
  const [result] = await playOn([page]);
  const replayed = icewright("replay", await downloadBy(page, "#record"));
  assert.equal(replayed.status, 0, replayed.stderr);
  assert.ok(replayed.stdout.includes(result.replace(/\.$/, "")), result);

  const folder = scratch();
  const { stdout } = icewright("sim", ...STARTERS, "--games", "1", "--log", "corp", "--record", folder);
  await page.goto("replay.html");
  await page.setInputFiles("#file", path.join(folder, "game-0.json"));
  await page.waitForSelector("#room", { state: "hidden" });
  await page.press("#step", "End");
  assert.equal(
    /(\w+) wins/.exec(await page.innerText("#position"))[1],
    /Game 0: .*?(\w+) wins/.exec(stdout)[1],
  );
});

test("one person takes both seats, and there is no friend to offer", async (t) => {
  const page = await openWindow(t, browser, await Host.start(t), PHONE);
  await startFromLobby(page, "corp", "self");
  await choose(page, /^Keep this hand/);
  await page.waitForSelector(".from-runner");
  for (const [address, ready] of [
    ["./", "#start:enabled"],
    ["balance.html", "#run:enabled"],
    ["workbench.html", "body[data-checked]"],
  ]) {
    await page.goto(address);
    await page.waitForSelector(ready);
    assert.equal(await page.locator("#friend, [value=friend]").count(), 0);
    await assertLaidOut(page);
  }
});

test("a balance run gives the native program's report, and can be stopped", async (t) => {
  const page = await openWindow(t, browser, await Host.start(t));
  await page.goto("balance.html");
  await page.fill("#games", "300");
  await page.click("#run");
  await page.getByText("300 of 300 games").waitFor();
  const csv = path.join(scratch(), "native.csv");
  icewright("sim", ...STARTERS, "--games", "300", "--csv", csv);
  assert.equal(
    fs.readFileSync(await downloadBy(page, "#download-csv"), "utf8"),
    fs.readFileSync(csv, "utf8"),
  );

  await page.fill("#games", "10000000");
  await page.click("#run");
  await page.waitForSelector("#download-json");
  await page.click("#stop");
  const [, played] = /^Stopped after (\d+) of/.exec(await page.innerText("#status"));
  assert.equal(JSON.parse(fs.readFileSync(await downloadBy(page, "#download-json"))).games, Number(played));
});

test("the page goes on while its worker is busy for ever", async (t) => {
  const host = await Host.start(t);
  const stall = `addEventListener("message", ({data}) => { while (data.post?.body.includes("endless")); });`;
  host.changes["worker.js"] = (script) => stall + script;
  const page = await openWorkbench(t, browser, host);
  await typeOver(page, "Anonymous", "endless, and still typing");
  assert.match(await sourceOf(page), /endless, and still typing/);
  await page.click("#new");
  await page.waitForSelector("#create");
});

test("a link carries a card as text, and replaces no draft", async (t) => {
  const host = await Host.start(t);
  const [sender, receiver] = [await openWorkbench(t, browser, host), await openWorkbench(t, browser, host)];
  await startFromForm(sender, MARKUP, "event", { cost: "3" });
  await sender.click("#link");
  const link = await sender.inputValue("#card-link");
  const [, name] = await sender.locator("#drafts button").allInnerTexts();
  const own = 'event "Mine" { faction: shaper, cost: 0; play { gain(1 credit) } }\n';
  await pickFiles(receiver, "#open", { name, mimeType: "text/plain", buffer: Buffer.from(own) });
  await receiver.locator(".shown .title").getByText("Mine").waitFor();

  await follow(receiver, link);
  await receiver.locator("#carried .title").getByText(MARKUP).waitFor();
  assert.equal(await receiver.locator("#drafts button").count(), 2);
  await receiver.click("#take");
  await receiver.locator("#cards .title").getByText(MARKUP).waitFor();
  assert.equal(await sourceOf(receiver), await sourceOf(sender));
  await receiver.getByRole("button", { name, exact: true }).click();
  assert.equal(await sourceOf(receiver), own);
  assert.equal(await receiver.locator("img").count(), 0);
});

test("a link's set joins one that has its own heading, and a bad link changes nothing", async (t) => {
  const page = await openWorkbench(t, browser, await Host.start(t));
  await typeOver(page, "Anonymous", "Me");
  const manifest = await sourceOf(page);
  const files = [
    { name: "set.card", text: 'set "Theirs }" { author: "You" }\ndefine tip { gain(2 credits) }\n' },
    { name: "../../Odd.CARD", text: 'event "Odd" { faction: shaper, cost: 0; play { tip } }\n' },
  ];
  for (const bad of [
    linkTo(files).slice(0, -9),
    linkTo([{ name: "big.card", text: " ".repeat(2 << 20) }]),
    linkTo([{}]),
  ]) {
    await follow(page, bad);
    await page.getByText("That link is not whole").waitFor();
    await page.evaluate(() => document.querySelector(".toast").remove());
  }
  await follow(page, linkTo(files));
  await page.click("#take");
  await page.locator(".english").getByText("Gain 2 credits.").waitFor();
  assert.deepEqual(await page.locator("#drafts button").allInnerTexts(), [
    "set.card",
    "odd.card",
    "set_2.card",
  ]);
  await page.getByRole("button", { name: "set.card" }).click();
  assert.equal(await sourceOf(page), manifest);
});

test("after one visit, all of it works with the host gone", async (t) => {
  const host = await Host.start(t);
  const page = await openWindow(t, browser, host);
  await page.goto("./");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  host.stop();
  await page.goto("workbench.html");
  await startFromForm(page, "Tip", "event");
  await page.goto("manual.html?language");
  await page.getByRole("heading", { name: "The card language" }).waitFor();
  await page.goto("cards/cards/sure-gamble.html");
  await page.getByRole("heading", { name: "Sure Gamble" }).waitFor();
  await startFromLobby(page, "runner", "mcts");
  await choose(page, /^Keep this hand/);
});
