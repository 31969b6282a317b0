// Every page at every size: laid out, clear to an accessibility checker, and with the user's own images.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { choose, launchBrowser, openWindow, PHONE, sitDown } from "./browsing.js";
import { assertAccessible, assertLaidOut } from "./inspecting.js";
import { lateGame } from "./late_game.js";
import { icewright, scratch, Server, STARTERS } from "./support.js";

const browser = await launchBrowser();
after(() => browser.close());

const sized = (width, height, more) => ({ ...more, viewport: { width, height } });
const SCREENS = [
  ["a phone", PHONE, 44],
  ["a small phone", sized(340, 620, PHONE), 44],
  ["a phone on its side", sized(844, 390, PHONE), 44],
  ["a tablet", sized(768, 1024, { hasTouch: true }), 44],
  ["a small laptop", sized(1024, 640), 16],
  ["a laptop", sized(1366, 768), 16],
];

/** Runs in the page. */
function findUnreadableTitles() {
  return [...document.querySelectorAll("#board .miniature .title")]
    .filter(
      (title) =>
        title.scrollHeight > title.clientHeight + 3 ||
        parseFloat(getComputedStyle(title.firstChild).fontSize) < 8,
    )
    .map((title) => title.textContent);
}

test("a late game can be read on any screen, and on a laptop without scrolling", async (t) => {
  const server = await Server.start(t);
  for (const side of ["runner", "corp"]) {
    const seat = await server.create({ side, opponent: "self", ...lateGame(side) });
    for (const [name, options, least] of SCREENS) {
      const page = await sitDown(t, browser, server, seat, options);
      assert.deepEqual(
        [await page.locator(".server").count(), await page.locator(".score .piece").count()],
        [8, 6],
      );
      await assertLaidOut(page, least, `${name}, as the ${side}`);
      assert.deepEqual(await page.evaluate(findUnreadableTitles), [], name);
      if (name === "a laptop")
        assert.ok(await page.$eval(".field-of-play", (field) => field.scrollHeight <= field.clientHeight));
      await page.close();
    }
  }
});

for (const [name, options, least] of [SCREENS[0], SCREENS.at(-1)])
  test(`on ${name}, every page is laid out and accessible`, async (t) => {
    const server = await Server.start(t);
    const page = await openWindow(t, browser, server, options);
    const inspect = async (ready) => {
      await page.locator(ready).first().waitFor();
      await assertLaidOut(page, least, ready);
      await assertAccessible(page);
    };
    const visit = async (address, ready) => {
      await page.goto("about:blank");
      await page.goto(address);
      await inspect(ready);
    };
    const seat = await server.create({ side: "runner", opponent: "rules", ...lateGame("runner") });
    await visit(`table.html#${seat.token}`, "#prompt.asking");
    await page.click('[data-handle="rig.1"] button');
    await inspect(".hindrances li");
    await page.keyboard.press("Escape");
    for (const label of [/^Run HQ/, /Cleaver: 2 credits/, /^Pay 0/, /^Pay 0/]) await choose(page, label);
    await inspect("#effects li");
    if (options === PHONE) await page.click("#panel-toggle");
    await inspect("#log li");
    await page.click("#settings");
    await inspect("#ask_order");

    await visit("./", ".verdict");
    await page.click("#your-deck-edit");
    await inspect(".face .card");
    if (options === PHONE) await page.click("#deck-turn");
    await inspect("#deck-cards li");

    const host = await server.create({ side: "corp", opponent: "friend", deck: STARTERS.corp });
    await visit(`table.html#${host.token}`, "#invite-link");
    await visit(`table.html#${host.state.links.invite}`, ".verdict");
    await visit("table.html#nowhere", "#dead-end");
    const finished = await server.againstComputer("corp");
    await finished.send({ type: "concede" });
    await visit("replay.html", "#file");
    await visit(`replay.html#${finished.token}`, ".from-corp");
  });

test("a folder of images gives cards their pictures, by title or by code", async (t) => {
  const folder = scratch();
  const page = await browser.newPage();
  const image = await page.screenshot({ clip: { x: 0, y: 0, width: 30, height: 42 } });
  assert.match(
    icewright("serve", "--port", "0", "--data", scratch(), "--images", folder).stderr,
    /no image there is named for a card/,
  );
  fs.mkdirSync(path.join(folder, "gateway"));
  for (const name of ["sure_gamble.PNG", "gateway/30006.jpg", "Bran 1.0.png", "holiday.png"])
    fs.writeFileSync(path.join(folder, name), image);
  fs.writeFileSync(path.join(folder, "Carmen.png"), "<script>not an image</script>");
  const server = await Server.start(t, ["--images", folder]);
  const { images } = await server.post("lobby", { type: "images" });
  assert.deepEqual(Object.keys(images).sort(), ["Brân 1.0", "Carmen", "Cleaver", "Sure Gamble"]);
  assert.equal((await server.request("GET", images.Cleaver)).headers["content-type"], "image/png");
  for (const refused of [images.Carmen, "images/holiday.png", "images/"])
    assert.equal((await server.request("GET", refused)).status, 404);

  const table = await sitDown(
    t,
    browser,
    server,
    await server.create({ side: "runner", opponent: "rules", ...lateGame("runner") }),
  );
  await table.locator('[data-handle="rig.3"] .sigil').waitFor();
  const widths = await table.$$eval("#board img", (all) =>
    Promise.all(all.map((img) => img.decode().then(() => img.naturalWidth))),
  );
  assert.deepEqual(widths, [30, 30, 30]);
  await table.click('[data-handle="rig.1"] button');
  await table.getByRole("img", { name: "Cleaver, as printed" }).waitFor();
});
