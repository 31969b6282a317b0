// Whole games in a browser: by mouse, by touch on a phone, and by keyboard.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as delay } from "node:timers/promises";
import {
  anyOf,
  eagerOr,
  IS_FIREFOX,
  launchBrowser,
  openWindow,
  PHONE,
  playOn,
  startFromLobby,
} from "./browsing.js";
import { assertLaidOut } from "./inspecting.js";
import { Server } from "./support.js";

const browser = await launchBrowser();
const MARKUP = '<img src=x onerror="alert(1)">';
after(() => browser.close());

let lastTap = 0;

/** Any sooner after the last, and it could be the second half of a double tap. */
async function tap(locator) {
  if (IS_FIREFOX) return locator.click();
  await delay(lastTap + 450 - performance.now());
  await locator.tap();
  lastTap = performance.now();
}

/** A card is opened, and so read, before anything is done with it. */
async function tapAnyChoice(page) {
  await assertLaidOut(page);
  assert.equal(await page.locator(".piece [data-choice]").count(), 0);
  const target = await eagerOr(page, "[data-choice], .offered > button:visible");
  const isCard = !(await target.getAttribute("data-choice"));
  await tap(target);
  if (!isCard) return;
  assert.ok((await page.locator("dialog .face .card").boundingBox()).width >= 280);
  await assertLaidOut(page);
  await tap(anyOf(await page.locator("dialog [data-choice]").all()));
}

function focusOf(page) {
  return page.evaluate(() => {
    const focused = document.activeElement;
    const { outlineStyle, outlineWidth } = getComputedStyle(focused);
    const { left, top, width, height } = focused.getBoundingClientRect();
    const seen = focused.contains(document.elementFromPoint(left + width / 2, top + height / 2));
    const marked = outlineStyle !== "none" && parseFloat(outlineWidth) >= 2;
    return {
      id: focused.id,
      name: focused.ariaLabel ?? "",
      isChoice: focused.matches("[data-choice]"),
      visible: seen && marked,
    };
  });
}

async function pressUntil(page, key, isThere) {
  for (let presses = 0; presses < 100; presses++) {
    await page.keyboard.press(key);
    const focus = await focusOf(page);
    if (!isThere(focus)) continue;
    assert.ok(focus.visible, `the focus cannot be seen on ${focus.id}${focus.name}`);
    return;
  }
  assert.fail(`${key} never gets there`);
}

async function keyAnyChoice(page) {
  const eager = ({ name }) => /^(Score|Run|Advance) /.test(name);
  await pressUntil(
    page,
    anyOf(["ArrowLeft", "ArrowRight"]),
    (focus) => focus.isChoice && Math.random() < (eager(focus) ? 0.8 : 0.4),
  );
  await page.keyboard.press("Enter");
  if (!(await page.isVisible("#confirm"))) return;
  await pressUntil(page, "Tab", ({ id }) => id === "confirm");
  await page.keyboard.press("Enter");
}

for (const side of ["runner", "corp"]) {
  test(`a whole game by touch on a phone, as the ${side}`, async (t) => {
    const page = await openWindow(t, browser, await Server.start(t), PHONE);
    await page.goto("./");
    await page.waitForSelector("#your-deck-report .verdict");
    await assertLaidOut(page);
    for (const id of [side, "start"]) await tap(page.locator(`#${id}`));
    assert.match((await playOn([page], Infinity, tapAnyChoice))[0], /^The (Corp|Runner) wins/);
    await tap(page.locator("#panel-toggle"));
    await assertLaidOut(page);
    assert.ok(await page.locator("#log li").last().isVisible());
  });

  test(`a whole game by keyboard alone, as the ${side}`, async (t) => {
    const page = await openWindow(t, browser, await Server.start(t));
    await page.goto("./");
    await page.waitForSelector("#start:enabled");
    await pressUntil(page, "Tab", ({ id }) => id === "runner");
    if (side === "corp") await page.keyboard.press("ArrowLeft");
    await pressUntil(page, "Tab", ({ id }) => id === "start");
    await page.keyboard.press("Enter");
    await page.waitForSelector(`.from-${side}`);
    assert.match((await playOn([page], Infinity, keyAnyChoice))[0], /^The (Corp|Runner) wins/);
  });
}

const CHROMIUM_ONLY = { skip: IS_FIREFOX };

test("a whole game by mouse against the search, and its replay", CHROMIUM_ONLY, async (t) => {
  const page = await openWindow(t, browser, await Server.start(t));
  await startFromLobby(page, "corp", "mcts");
  const [result] = await playOn([page]);
  assert.match(result, /^The (Corp|Runner) wins/);
  const log = await page.locator("#log li").allTextContents();
  const [record] = await Promise.all([page.waitForEvent("download"), page.click("#record")]);
  await page.goto("replay.html");
  await page.setInputFiles("#file", await record.path());
  await page.waitForSelector("#room", { state: "hidden" });
  await page.selectOption("#viewer", "corp");
  await page.waitForSelector(".from-corp");
  await page.click("#next-turn");
  assert.equal(await page.innerText("#position"), "Turn 1");
  await page.press("#step", "End");
  assert.equal(await page.innerText("#position"), result);
  assert.deepEqual(await page.locator("#log li").allTextContents(), log);
});

test(
  "a whole game between two browsers, through a reload and a crash, with a spectator",
  CHROMIUM_ONLY,
  async (t) => {
    const server = await Server.start(t);
    const [corp, runner, spectator] = await Promise.all([0, 1, 2].map(() => openWindow(t, browser, server)));
    await startFromLobby(corp, "corp", "friend", MARKUP);
    await runner.goto(await corp.inputValue("#invite-link"));
    await runner.click("#join");
    await corp.click("#share");
    await spectator.goto(await corp.inputValue("#spectate-link"));
    await corp.keyboard.press("Escape");
    await playOn([corp, runner], 6);
    assert.equal(await runner.textContent(".far h2 span"), MARKUP);
    await runner.reload();
    await runner.waitForSelector("body[data-stamp]"); // It needs the server until it has loaded.
    await server.crashAndRestart();
    await spectator.waitForSelector("#trouble", { state: "hidden" });
    await spectator.goto("about:blank"); // Drawing every move a third time would only slow the test.
    const results = await playOn([corp, runner]);
    await spectator.goBack();
    assert.deepEqual([results[1], await spectator.innerText("#result")], [results[0], results[0]]);
    assert.equal(await spectator.locator(".hand .miniature").count(), 0);
  },
);
