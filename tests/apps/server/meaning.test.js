// The table does what the player meant, and says what has happened.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { act, choose, IS_FIREFOX, launchBrowser, openWindow, READY, sitDown } from "./browsing.js";
import { position, Server } from "./support.js";

const browser = await launchBrowser();
after(() => browser.close());

async function playFrom(t, given, { side = "runner", pace = "0", ...options } = {}) {
  const server = await Server.start(t, ["--pace", pace]);
  const seat = await server.create({ side, opponent: "rules", ...position(given) });
  await seat.untilAsked();
  return { seat, page: await sitDown(t, browser, server, seat, options) };
}

const meter = (page, kind, amount) =>
  page.locator(`.near .meter.${kind}`).getByText(amount, { exact: true }).waitFor();

// Firefox counts clicks by its own clock, and cannot be told that one is the second.
test("a double click installs one card, and quick actions are all taken", { skip: IS_FIREFOX }, async (t) => {
  const { seat, page } = await playFrom(t, "grip: 3 * 'Leech'", { pace: "250", hurried: false });
  const box = await page
    .getByRole("button", { name: /^Install Leech/ })
    .first()
    .boundingBox();
  await page.mouse.move(box.x + 9, box.y + 9);
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await meter(page, "click", "3");
  }
  await page.keyboard.type("cd");
  await meter(page, "click", "1");
  const { view } = await seat.look();
  assert.deepEqual([view.zones.rig.count, view.runner.credits, view.zones.grip.count], [1, 5, 3]);
});

test("Undo is taken in the computer's turn", async (t) => {
  const { seat, page } = await playFrom(t, "clicks: 1", { pace: "400" });
  await choose(page, /^Gain 1 credit/);
  const { stamp } = await seat.look();
  while (seat.state.view.active === "runner")
    await (seat.choices.length ? seat.choose(/^Pass/) : seat.look(true));
  await page.click("#undo");
  await page.locator("#log .aside").getByText("takes back a choice").waitFor();
  assert.equal((await seat.look()).view.active, "runner");
  assert.equal((await seat.send({ type: "undo", stamp })).error, "stale");
});

// Palisade has strength 2 on a central server, and Corsair 0. Each -3 takes one of Touchstone's two credits.
test("Break all asks before it spends credits that the next ice needs", async (t) => {
  const { seat, page } = await playFrom(
    t,
    "rig: ['Corsair', 'Touchstone' with 2 credits], hq.ice: 2 * rezzed 'Palisade'",
  );
  await choose(page, /^Run HQ/);
  await choose(page, /^Break all with Corsair/);
  assert.match(await page.innerText("#effects"), /Corsair: .*-3 strength.*this encounter/s);
  for (const label of [/^Pay 0 from Touchstone/, /^Continue/, /^Continue the run/, /^Break all/])
    await choose(page, label);
  const { view } = await seat.look();
  assert.deepEqual([seat.log.filter((line) => / breaks /.test(line)).length, view.runner.credits], [2, 3]);
});

test("Break all spends recurring credits without asking", async (t) => {
  const { seat, page } = await playFrom(
    t,
    "rig: ['Cleaver', 'Cyberfeeder' with 1 credit], hq.ice: rezzed 'Palisade'",
  );
  for (const label of [/^Run HQ/, /^Break all/]) await choose(page, label);
  const { view } = await seat.look();
  assert.deepEqual([view.encounter.subroutines[0].broken, view.runner.credits], [true, 5]);
});

test("a card says why it cannot be used, and shows its other side", async (t) => {
  const { page } = await playFrom(t, "runner: 'Dewi Subrotoputri', grip: 'Sure Gamble', runner.credits: 4");
  await page.click('[data-handle="grip.1"] button');
  await page.locator(".hindrances").getByText("It costs 5, and you can pay 4.").waitFor();
  await page.keyboard.press("Escape");
  await page.locator(".piece", { hasText: "flips" }).locator("button").click();
  await page.getByRole("button", { name: "Flip side" }).click();
  assert.match(await page.textContent("dialog .text"), /not full/);
});

test("what the computer did is told and marked, until the player acts", async (t) => {
  const { page } = await playFrom(t, "clicks: 1, hq: 'Palisade', rd: 9 * 'Hedge Fund', corp.credits: 9");
  await choose(page, /^Gain 1 credit/);
  while ((await page.waitForSelector(READY)) && (await page.innerText(".near .meter.click")) !== "4")
    await act(page, () => page.keyboard.press("p"));
  assert.match(await page.innerText(".news"), /Corp .*(plays Hedge Fund|installs)/);
  assert.ok((await page.locator(".servers .changed").count()) > 0);
  assert.ok((await page.locator("#log .fresh").count()) > 3);
  await choose(page, /^Gain 1 credit/);
  assert.deepEqual(
    [await page.locator(".news, .changed").count(), await page.innerText(".near sup")],
    [0, "+1"],
  );
});

test("the log follows the game after a title in it is clicked, unless it is scrolled back", async (t) => {
  const { seat, page } = await playFrom(t, "clicks: 40, grip: 'Leech'", {
    viewport: { width: 1000, height: 520 },
  });
  const gap = () => page.$eval("#log", (log) => log.scrollHeight - log.scrollTop - log.clientHeight);
  const playOn = async () => {
    for (let times = 0; times < 12; times++) await seat.choose(/^Gain 1 credit/);
    await meter(page, "click", String(seat.state.view.runner.clicks));
  };
  await playOn();
  await choose(page, /^Install Leech/);
  await page.click("#log .mention");
  await page.keyboard.press("Escape");
  await playOn();
  assert.ok((await gap()) < 2);
  await page.$eval(
    "#log",
    (log) => new Promise((onscroll) => Object.assign(log, { onscroll, scrollTop: 0 })),
  );
  await playOn();
  assert.ok((await gap()) > 300);
});

test("an undo between friends says what it erases, and what came of it is announced and logged", async (t) => {
  const server = await Server.start(t);
  const seats = await server.betweenPeople(position("hq.ice: 'Palisade'"));
  const [runner, corp] = await Promise.all(
    [seats.runner, seats.corp].map((seat) => sitDown(t, browser, server, seat)),
  );
  await choose(runner, /^Run HQ/);
  await choose(corp, /^Rez Palisade/);
  for (const [answer, said] of [
    ["#refuse-undo", "Corp refuses the undo."],
    ["#allow-undo", "Corp allows the undo."],
  ]) {
    await runner.click("#undo");
    assert.match(await runner.innerText("dialog"), /erases whatever Corp has done since/);
    await runner.click("#confirm");
    await corp.locator("#prompt").getByText("That erases the 1 move that you have made since.").waitFor();
    await corp.click(answer);
    await runner.locator(".toast").getByText(said).waitFor();
  }
  const asked = "Runner asks to undo their last choice.";
  const watching = await sitDown(t, browser, server, seats.spectator);
  for (const page of [runner, corp, watching]) {
    await page.locator("#log .aside").nth(3).waitFor();
    assert.deepEqual(await page.locator("#log li").allInnerTexts(), [
      asked,
      "Corp refuses the undo.",
      asked,
      "Corp allows the undo.",
    ]);
  }
});

test("the lobby tells games apart and removes them; a replay keeps its moment and its keys", async (t) => {
  const server = await Server.start(t);
  const page = await openWindow(t, browser, server);
  const [first, second] = [await server.againstComputer("corp"), await server.againstComputer("runner")];
  await first.playOn(25);
  await first.send({ type: "concede" });
  for (const seat of [first, second]) {
    await page.goto(`table.html#${seat.token}`);
    await page.waitForSelector(`body[data-stamp] .from-${seat.state.role}`);
    await page.goto("./");
  }
  const entries = await page.locator("#games a").allInnerTexts();
  assert.match(entries[0], /^The Catalyst against The Syndicate\s+Computer \(regular\) · 0–0 · turn 0/);
  assert.match(
    entries[1],
    /^The Syndicate against The Catalyst\s+Computer \(regular\) · \d–\d · The (Corp concedes|Runner wins)/,
  );
  await page.click("#games button");
  await page.click("#confirm");
  await page.reload();
  assert.deepEqual(await page.locator("#games a").allInnerTexts(), [entries[1]]);

  await page.goto(`replay.html#${first.token}`);
  await page.waitForSelector(".from-corp");
  const step = async () => Number(await page.inputValue("#step"));
  for (const key of ["PageDown", "ArrowRight", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  const [at, credits] = [await step(), await page.innerText(".corp .meter.credit")];
  for (const side of ["runner", "corp"]) {
    await page.selectOption("#viewer", side);
    await page.waitForSelector(`.from-${side}`);
    assert.equal(await page.innerText(".corp .meter.credit"), credits);
  }
  for (const control of ["#viewer", "#step", "#log"]) await page.press(control, "ArrowRight");
  assert.deepEqual([await step(), await page.inputValue("#viewer")], [at + 3, "corp"]);
  await page.click("#as-test");
  await page.waitForSelector("dialog");
  await page.keyboard.press("ArrowRight");
  assert.equal(await step(), at + 3);
});
