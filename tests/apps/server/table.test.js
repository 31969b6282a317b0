// Moments at the table, in a browser.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { act, choose, launchBrowser, openWindow, sitDown } from "./browsing.js";
import { position, Server } from "./support.js";

const browser = await launchBrowser();
after(() => browser.close());

test("a run by keyboard alone, breaking the ice with one key, and undone", async (t) => {
  const server = await Server.start(t);
  const seat = await server.create({
    side: "runner",
    opponent: "rules",
    ...position("rig: 'Cleaver', rd: 'Offworld Office', rd.ice: rezzed 'Kessleroid'"),
  });
  const page = await sitDown(t, browser, server, seat);
  for (let tabs = 0; tabs < 30 && (await page.locator('[aria-label="Run R&D"]:focus').count()) === 0; tabs++)
    await page.keyboard.press("Tab");
  for (const key of ["Enter", "b", "u", "b"]) await act(page, () => page.keyboard.press(key));
  assert.equal(await page.locator(".subroutines s").count(), 2);
  for (const key of "ppp") await act(page, () => page.keyboard.press(key));
  assert.match(await page.innerText(".near .score"), /Offworld Office/);
  assert.equal(await page.innerText(".near .meter.credit"), "4");
});

test("on a tablet, a tap opens a card with its actions, and an install warns first", async (t) => {
  const server = await Server.start(t);
  const seat = await server.create({
    side: "runner",
    opponent: "rules",
    ...position("rig: 2 * 'Mayfly', grip: 'Cleaver', archives: faceup 'Hedge Fund'"),
  });
  const page = await sitDown(t, browser, server, seat, {
    hasTouch: true,
    viewport: { width: 768, height: 1024 },
  });
  await page.tap('[data-pile="archives"]');
  assert.match(await page.innerText("dialog"), /Hedge Fund/);
  await page.tap("dialog .close");
  await page.tap('[data-handle="grip.1"] .picture-of', { position: { x: 20, y: 8 } });
  assert.match(await page.textContent("dialog .text"), /barrier/);
  await page.tap("dialog [data-choice]");
  assert.match(await page.innerText("dialog:has(#confirm)"), /you will have to trash programs/);
  assert.equal((await seat.look()).view.runner.clicks, 4);
  await act(page, () => page.tap("#confirm"));
  assert.match(await page.innerText("#prompt"), /Trash Mayfly/);
});

test("a card is named by searching all titles, whatever the Corp's deck holds", async (t) => {
  const server = await Server.start(t);
  const seat = await server.create({
    side: "runner",
    opponent: "rules",
    ...position("rig: 'Whistleblower', rd: 'Offworld Office'"),
  });
  await seat.choose(/^Run R&D/);
  for (
    await seat.untilAsked();
    !seat.choices.some(({ label }) => /Trash/.test(label));
    await seat.untilAsked()
  )
    await seat.choose(/^(Pass|Continue)/);
  await seat.choose(/Trash/);
  const page = await sitDown(t, browser, server, seat);
  await page.fill("#name-search", "meLIES city");
  assert.deepEqual(await page.locator(".names [data-choice]").allInnerTexts(), ["Méliès City Luxury Line"]);
  await page.fill("#name-search", "no such title");
  assert.match(await page.innerText("#prompt"), /Nothing has that name/);
  await page.fill("#name-search", "offworld");
  await act(page, () => page.keyboard.press("Enter"));
  assert.match(await page.innerText("#log"), /names Offworld Office/);
});

test("a choice that is of no use is folded away, and can still be taken", async (t) => {
  const server = await Server.start(t);
  const seat = await server.create({ side: "runner", opponent: "rules", ...position("runner.tags: 0") });
  const page = await sitDown(t, browser, server, seat);
  const removal = page.locator("[data-choice]", { hasText: /Remove/ });
  assert.equal(await removal.count(), 0);
  await page.click("#idle");
  await act(page, () => removal.click());
  assert.equal(await page.innerText(".near .meter.credit"), "3");
});

test("a key pressed as the rez window appears does not pass it", async (t) => {
  const server = await Server.start(t);
  const { corp, runner } = await server.betweenPeople(position("rd.ice: 'Tithe'"));
  const page = await openWindow(t, browser, server, { hurried: false });
  await page.clock.install({ time: 0 });
  await page.goto(`table.html#${corp.token}`);
  await page.waitForSelector("body[data-stamp]");
  await page.clock.pauseAt(60000);
  await runner.choose(/^Run R&D/);
  await page.getByRole("button", { name: "No rez" }).waitFor();
  await page.keyboard.press("p");
  await page.clock.resume();
  await choose(page, /^Rez Tithe/);
  assert.ok((await corp.look()).log.lines.includes("The Corp rezzes Tithe."));
});

test("the Corp's browser is sent nothing of two copies accessed in R&D, and the Runner's keeps them", async (t) => {
  const server = await Server.start(t);
  const seats = await server.betweenPeople(
    position("grip: ['Jailbreak', 2 * 'Sure Gamble'], rd: 2 * 'Urtica Cipher'"),
  );
  const corp = await sitDown(t, browser, server, seats.corp);
  const runner = await sitDown(t, browser, server, seats.runner);
  const received = [];
  corp.on("response", (response) => received.push(response.text().catch(() => "")));
  for (const label of [/^Play Jailbreak/, /^Run R&D/, /^Go on/, /^Go on/]) await choose(runner, label);
  await corp.getByText("Last run: R&D").waitFor();
  assert.equal(await corp.locator(".accesses .back").count(), 2);
  assert.match((await Promise.all(received)).join(), /accesses a card in R&D/);
  assert.doesNotMatch((await Promise.all(received)).join(), /Urtica/);
  await runner.locator(".accesses button").last().click();
  assert.match(await runner.textContent("dialog .text"), /net damage/);
  await runner.keyboard.press("Escape");
  await runner.locator("#log .mention").first().hover();
  assert.match(await runner.textContent(".preview .title"), /Jailbreak/);
});

test("a deck file in Windows-1252 or UTF-16 can be dropped on the lobby", async (t) => {
  const page = await openWindow(t, browser, await Server.start(t));
  const list = "René “Loup” Arcemont\r\n3 Sure Gamble";
  await page.goto("./");
  await page.waitForSelector("#start:enabled");
  for (const bytes of [
    Buffer.from(list.replace("“", "\x93").replace("”", "\x94"), "latin1"),
    Buffer.from(`\ufeff${list}`, "utf16le"),
  ]) {
    const dataTransfer = await page.evaluateHandle(
      (saved) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(saved)], "deck.txt"));
        return transfer;
      },
      [...bytes],
    );
    await page
      .locator("textarea")
      .first()
      .evaluate((field) => (field.value = ""));
    await page.dispatchEvent("#your-deck", "drop", { dataTransfer });
    await page.waitForFunction(
      (wanted) => document.querySelector("textarea").value === wanted,
      list.replace("\r", ""),
    );
  }
});

test("a spectator watches the replay from their own side of the table alone", async (t) => {
  const server = await Server.start(t);
  const { corp, spectator } = await server.betweenPeople();
  await corp.choose(/^Keep/);
  await corp.send({ type: "concede" });
  const page = await sitDown(t, browser, server, spectator);
  assert.equal(await page.locator("#record").count(), 0);
  await page.click("#watch");
  await page.waitForSelector("#viewer:disabled");
  await page.press("#step", "End");
  assert.equal(await page.innerText("#position"), "The Corp concedes.");
});
