// Friends on a bad network, and links that lead nowhere.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { choose, launchBrowser, openWindow, playOn, sitDown, startFromLobby } from "./browsing.js";
import { Proxy } from "./proxy.js";
import { position, Server, STARTERS } from "./support.js";

const browser = await launchBrowser();
const IMPATIENT = { impatient: true };
after(() => browser.close());

/** The Runner is at a page behind a proxy, and the Corp is not. */
async function runnerBehindProxy(t, given = "runner.credits: 5") {
  const server = await Server.start(t);
  const proxy = await Proxy.start(t, server);
  const seats = await server.betweenPeople(position(given));
  return { proxy, ...seats, page: await sitDown(t, browser, proxy, seats.runner, IMPATIENT) };
}

test("a whole game between two browsers, while messages are lost, delayed and refused", async (t) => {
  const proxy = await Proxy.start(t, await Server.start(t));
  const [corp, runner] = await Promise.all([0, 1].map(() => openWindow(t, browser, proxy, IMPATIENT)));
  const troubles = ["lose request", "lose reply", "502", "delay", "delay"];
  let count = 0;
  proxy.fate = () => (++count % 13 ? "pass" : troubles[(count / 13) % troubles.length]);
  await startFromLobby(corp, "corp", "friend");
  await runner.goto(await corp.inputValue("#invite-link"));
  await runner.click("#join");
  const results = await playOn([corp, runner]);
  assert.match(results[0], /^The (Corp|Runner) wins/);
  assert.equal(results[1], results[0]);
  for (const trouble of troubles) assert.ok(proxy.fates.get(trouble) > 0, trouble);
});

test("a poll that is silently dropped is noticed", async (t) => {
  const { proxy, runner, page } = await runnerBehindProxy(t);
  await proxy.once("lose reply", ({ wait }) => wait);
  await runner.choose(/^Gain 1 credit/);
  await page.locator(".near .meter.credit").getByText("6").waitFor();
});

test("a move or a message whose reply is lost counts once", async (t) => {
  const { proxy, corp, page } = await runnerBehindProxy(t);
  proxy.once("lose reply", ({ type }) => type === "choose");
  await choose(page, /^Gain 1 credit/);
  proxy.once("lose reply", ({ type }) => type === "chat");
  await page.fill("#chat-text", "Good luck");
  await page.keyboard.press("Enter");
  await page.locator("#remarks").getByText("Good luck").waitFor();
  const { view, remarks } = await corp.look();
  assert.deepEqual([view.runner.credits, view.runner.clicks, remarks.length], [6, 3, 1]);
  assert.equal(proxy.fates.get("lose reply"), 2);
});

test("a proxy's own error page is put in words, and a setting that it stopped is not shown as saved", async (t) => {
  const { proxy, runner, page } = await runnerBehindProxy(t);
  proxy.fate = () => "502";
  await page.locator("#trouble").getByText("a proxy says 502").waitFor();
  await page.click("#settings");
  await page.click("#ask_order");
  await page.locator("#saving").getByText("Not saved").waitFor();
  assert.equal(await page.isChecked("#ask_order"), false);
  proxy.fate = () => "pass";
  await page.click("#ask_order");
  await page.locator("#saving").getByText("Saved.", { exact: true }).waitFor();
  assert.deepEqual(
    [await page.isChecked("#ask_order"), (await runner.look()).settings.ask_order],
    [true, true],
  );
  await page.waitForSelector("#trouble", { state: "hidden" });
});

test("the seat outlasts a lost reply to Join, and a used or bad link says where to go", async (t) => {
  const server = await Server.start(t);
  const proxy = await Proxy.start(t, server);
  const { invite } = (await server.create({ side: "corp", opponent: "friend", deck: STARTERS.corp })).state
    .links;
  const page = await sitDown(t, browser, proxy, { token: invite }, IMPATIENT);
  proxy.once("lose reply", ({ type }) => type === "join");
  await page.click("#join");
  await page.waitForSelector(".from-runner");
  const seat = page.url();
  await page.goto("./");
  await page.goto(`table.html#${invite}).`);
  await page.waitForSelector(".from-runner");
  assert.equal(page.url(), seat);

  const stranger = await openWindow(t, browser, server);
  for (const [token, why] of [
    [invite, /has been taken up/],
    ["0".repeat(32), /no game for that link/],
    [`${invite.slice(0, 20)}…`, /cut short/],
  ]) {
    await stranger.goto("./");
    await stranger.goto(`table.html#${token}`);
    assert.match(await stranger.innerText("#dead-end"), why);
    assert.equal(await stranger.getAttribute("#dead-end > a", "href"), "./");
  }
  assert.equal(
    (await server.post("seat", { type: "join", claim: "0".repeat(32) }, invite)).error,
    "bad_token",
  );
});
