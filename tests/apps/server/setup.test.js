// Cards from outside the game, and what is asked before the first turn, in Chromium.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { act, choose, launchBrowser, openWindow, sitDown } from "./browsing.js";
import { position, Server } from "./support.js";

const browser = await launchBrowser();
after(() => browser.close());

const ADAM = "Adam: Compulsive Hacker\n45 Sure Gamble\nOutside the game\n";
const DIRECTIVES = ["Safety First", "Always Be Running", "Neutralize All Threats"];

const answer = (page, name) =>
  act(page, () =>
    page.locator("#prompt").getByRole("button", { name }).and(page.locator("[data-choice]")).first().click(),
  );

async function cardsOutside(page) {
  await page.click(".near [data-pile=outside]");
  const titles = await page
    .locator("dialog .piece > button")
    .evaluateAll((all) => all.map((each) => each.querySelector(".title").textContent));
  await page.keyboard.press("Escape");
  return titles;
}

/** The Corp is the host, and the Runner's deck is the list. */
async function gameAgainst(server, list) {
  const corp = await server.create({ side: "corp", opponent: "friend", deck: { built_in: "corp-starter" } });
  const { token } = await server.post("seat", { type: "join", deck: { list } }, corp.state.links.invite);
  assert.ok(token);
  return { corp, runner: await server.seat(token), spectator: await server.seat(corp.state.links.spectate) };
}

/** In every state that the seat was sent, and in its replay. */
async function assertUnseen(seat, secret) {
  await seat.look();
  const replay = await seat.send({ type: "watch" });
  assert.ok(replay.steps.length);
  assert.doesNotMatch(seat.received.join() + replay.bytes, secret);
}

test("Adam's directives go from a pasted list to the table, a restart and the replay", async (t) => {
  const server = await Server.start(t);
  const page = await openWindow(t, browser, server);
  await page.goto("./");
  await page.selectOption("#your-deck", "pasted");
  await page.fill("#your-deck-list", `${ADAM}Safety First\nNoise`);
  for (const problem of [/No card of the deck brings Noise/, /must bring 3 different cards/])
    await page.locator("#your-deck-report .warning").getByText(problem).waitFor();
  await page.fill("#your-deck-list", ADAM + [...DIRECTIVES, "Find the Truth"].join("\n"));
  await page
    .locator("#your-deck-report")
    .getByText(/^Outside the game: .*Find the Truth/)
    .waitFor();
  await page.click("#start");
  for (const title of DIRECTIVES) await answer(page, title);
  await server.crashAndRestart();
  await page.reload();
  await answer(page, "Keep this hand");
  assert.equal(await page.locator(".rig .piece[data-handle^=rig]").count(), 3);
  assert.deepEqual(await cardsOutside(page), ["Find the Truth"]);
  await page.click("#concede");
  await page.click("#confirm");
  await page.click("#watch");
  assert.equal((await cardsOutside(page)).length, 4);
  await page.press("#step", "End");
  assert.deepEqual(await cardsOutside(page), ["Find the Truth"]);
});

test("a list that names none brings what its format allows", async (t) => {
  const server = await Server.start(t);
  const deck = { list: "Leela Patel\nRebirth\n44 Sure Gamble", format: "snapshot" };
  const report = await server.post("lobby", { type: "deck", deck, format: deck.format });
  assert.doesNotMatch(report.bytes, /Andromeda/);
  const seat = await server.againstComputer("runner", "rules", { deck });
  const brought = seat.state.view.zones.outside.cards.map((card) => card.title);
  assert.deepEqual(brought.sort(), Object.keys(report.outside).sort());
});

test("Ayla's cards stay with her, and only she sees them or what is outside the game", async (t) => {
  const server = await Server.start(t);
  const list = "Ayla “Bios” Rahim\nRebirth\n44 Cleaver\nOutside the game\nRielle “Kit” Peddler: Transhuman";
  const { corp, runner, spectator } = await gameAgainst(server, list);
  const [own, other] = [await sitDown(t, browser, server, runner), await sitDown(t, browser, server, corp)];
  assert.match(await own.innerText("#prompt"), /Shuffle 2 of the cards/);
  for (const page of [own, own, other, own]) await answer(page, /Cleaver|Keep this hand/);
  assert.equal(await own.locator(".rig .hosting [data-handle^=set_aside] .miniature").count(), 4);
  assert.equal(await other.locator(".rig .hosting [data-handle^=set_aside] .back.runner").count(), 4);
  assert.equal(await other.locator("[data-pile=outside]").count(), 0);
  await runner.send({ type: "concede" });
  for (const seat of [corp, spectator]) await assertUnseen(seat, /Cleaver|Rebirth|Peddler|"outside/);
});

test("Andromeda, NEXT Design and Jinteki Biotech set up", async (t) => {
  const server = await Server.start(t);
  const start = async (side, list) =>
    sitDown(t, browser, server, await server.againstComputer(side, "rules", { deck: { list } }));
  const andromeda = await start("runner", "Andromeda\n45 Sure Gamble");
  await answer(andromeda, "Take a mulligan");
  assert.equal(await andromeda.locator(".near .hand .miniature").count(), 9);

  const next = await start("corp", "NEXT Design\n45 Tithe");
  for (const name of ["Keep this hand", "Tithe", "Install at R&D", /^(No more|Choose none)/])
    await answer(next, name);
  await next.waitForSelector('[data-handle="rd.ice.1"]');

  const biotech = await start("corp", "Jinteki Biotech\n45 Tithe");
  await answer(biotech, "Keep this hand");
  await answer(biotech, /Side 2: .*shuffle/);
  await biotech.locator(".near .meters").getByText("Reverse: side 2").waitFor();
});

test("Timely Public Release puts ice between two others", async (t) => {
  const server = await Server.start(t);
  const given =
    "turn: corp, scored: 'Timely Public Release' with 1 agenda counter, hq: 'Enigma', hq.ice: ['Tithe', 'Palisade']";
  const seat = await server.create({ side: "corp", opponent: "rules", ...position(given) });
  const page = await sitDown(t, browser, server, seat);
  await choose(page, /^Use Timely Public Release/);
  await answer(page, "Install at HQ");
  await answer(page, "With 1 ice inside it and 1 outside");
  assert.match(await page.innerText('[data-handle="hq.ice.2"]'), /Enigma/);
});
