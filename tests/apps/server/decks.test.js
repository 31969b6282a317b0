// Choosing, building and keeping decks in the lobby.
import assert from "node:assert/strict";
import fs from "node:fs";
import { after, test } from "node:test";
import { launchBrowser, openWindow } from "./browsing.js";
import { icewright, Server } from "./support.js";

const browser = await launchBrowser();
after(() => browser.close());

async function openLobby(t) {
  const page = await openWindow(t, browser, await Server.start(t));
  await page.goto("./");
  await page.waitForSelector("#start:enabled");
  return page;
}

async function add(page, title, times = 1) {
  await page.fill(".filters [name=q]", title);
  while (times-- > 0) await page.keyboard.press("Enter");
}

const says = (page, id, words) => page.locator(id).filter({ hasText: words }).waitFor();

// Zahya needs 40 cards and allows 15 influence. Cleaver costs 2 influence, and Sure Gamble none.
test("a deck is built with its legality in view, kept, played and deleted", async (t) => {
  const page = await openLobby(t);
  await page.click("#your-deck-new");
  await page.fill("#deck-name", "<b>Heist</b>");
  await add(page, "Zahya Sadeghi");
  await add(page, "Cleaver", 4);
  await add(page, "Sure Gamble");
  await says(page, "#deck-status", /5\/40 cards.*8\/15 influence.*Not legal/);
  await says(page, ".deck-pane", "4 copies of Cleaver");
  await page.getByRole("button", { name: "One fewer Cleaver" }).click();
  await page.getByRole("button", { name: "One fewer Sure Gamble" }).click();
  await page.selectOption("#deck-format", "eternal");
  await says(page, "#deck-status", /3\/40 cards.*6\/15 influence.*Not legal in Eternal/);
  const [saved] = await Promise.all([page.waitForEvent("download"), page.click("#deck-download")]);
  assert.equal(fs.readFileSync(await saved.path(), "utf8"), "Zahya Sadeghi: Versatile Smuggler\n3 Cleaver\n");
  assert.match(icewright("deck", await saved.path()).stdout, /Zahya/);

  await page.reload();
  await says(page, "#your-deck-report", /Zahya.*3 cards.*Not legal in Eternal/);
  assert.equal(await page.innerText("#your-deck :checked"), "<b>Heist</b>");
  await page.click("#your-deck-edit");
  await add(page, "Sure Gamble", 9);
  await page.click("#deck-done");
  await page.click("#start");
  await says(page, ".rig", "Zahya Sadeghi");
  await page.goto("./");
  await page.click("#your-deck-edit");
  await page.click("#deck-delete");
  await page.click("#confirm");
  assert.equal(await page.inputValue("#your-deck"), "runner-starter");
});

test("a built-in deck says where it is legal, and is edited as a copy", async (t) => {
  const page = await openLobby(t);
  await page.selectOption(
    "#opponent-deck",
    await page.locator("#opponent-deck [value*=-vp-]").first().getAttribute("value"),
  );
  await says(page, "#opponent-deck-report", /Legal in .*Eternal/);
  await page.selectOption("#opponent-deck-format", "snapshot");
  await says(page, "#opponent-deck-report", "Not legal in Snapshot");
  await page.selectOption("#opponent-deck-format", "eternal");
  await page.click("#opponent-deck-edit");
  await says(page, "#deck-status", /agenda points.*Legal in Eternal/);
  await add(page, "Priority Requisition", 4);
  await says(page, "#deck-status", "Not legal in Eternal");
  assert.match(await page.innerText("#opponent-deck :checked"), /, my way$/);
});

test("a deck that the browser cannot keep says so, and can still be played", async (t) => {
  const page = await openLobby(t);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  });
  await page.click("#your-deck-edit");
  await add(page, "Rebirth", 2);
  await says(page, "#deck-kept", "cannot keep it");
  assert.match(await page.inputValue("#your-deck-list"), /\n2 Rebirth\n/);
});

test("a pasted list's own identity wins over one that was picked earlier", async (t) => {
  const page = await openLobby(t);
  await page.selectOption("#your-deck", "pasted");
  await page.fill("#your-deck-list", "9 Sure Gamble");
  await page.selectOption("#your-deck-identity", "Zahya Sadeghi: Versatile Smuggler");
  await says(page, "#your-deck-report", "Zahya");
  await page.fill("#your-deck-list", "Gabriel Santiago\n9 Sure Gamble");
  await page.click("#start");
  await says(page, ".rig", "Gabriel Santiago");
});
