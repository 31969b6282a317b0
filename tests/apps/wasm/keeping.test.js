// The site's games and drafts, when tabs share the browser's storage, or it is full or refused.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { downloadBy, openTable, openWorkbench, pickFiles, startFromForm } from "../server/authoring.js";
import { choose, IS_FIREFOX, launchBrowser, openWindow, playOn, startFromLobby } from "../server/browsing.js";
import { icewright, scratch, Server } from "../server/support.js";
import { Host } from "./hosting.js";

const browser = await launchBrowser();
after(() => browser.close());

const REFUSING = 'IDBFactory.prototype.open = () => { throw new DOMException("No", "SecurityError"); };';

async function logOf(page) {
  await page.waitForSelector("body[data-stamp]");
  return page.locator("#log li").allTextContents();
}

async function assertResumes(page) {
  const log = await logOf(page);
  await page.reload();
  assert.deepEqual(await logOf(page), log);
}

test("two tabs play a game each, and neither loses the other's moves", async (t) => {
  const first = await openWindow(t, browser, await Host.start(t));
  const second = await first.context().newPage();
  for (const page of [first, second]) await startFromLobby(page, "corp", "self");
  for (let round = 0; round < 4; round++) await Promise.all([playOn([first], 2), playOn([second], 2)]);
  for (const page of [first, second]) await assertResumes(page);
});

test("the games are downloaded, deleted and opened again, here and by the server", async (t) => {
  const page = await openWindow(t, browser, await Host.start(t));
  await startFromLobby(page, "corp", "self");
  await playOn([page], 4);
  const [address, log] = [page.url(), await logOf(page)];
  await page.goto("./");
  await page.click("#keeping summary");
  const file = await downloadBy(page, ".download-games");

  await pickFiles(page, "#open-games", {
    name: "no.sqlite",
    mimeType: "text/plain",
    buffer: Buffer.from("no"),
  });
  await page.click("#confirm");
  await page.getByText("Nothing was changed: it is not a file of saved games.").waitFor();
  await page.click("#delete-games");
  await page.click("#confirm");
  await page.getByText("None yet.").waitFor();
  await page.click("#keeping summary");
  await pickFiles(page, "#open-games", file);
  await page.click("#confirm");
  await page.click("#games a");
  assert.deepEqual([await logOf(page), page.url()], [log, address]);

  const data = scratch();
  fs.copyFileSync(file, path.join(data, "games.sqlite"));
  const seat = await (await Server.start(t, [], data)).seat(new URL(address).hash.slice(1));
  assert.equal(seat.log.length, log.length);
});

test("with storage refused, it says so, offers downloads, and still plays", async (t) => {
  const host = await Host.start(t);
  for (const name of ["worker.js", "common/host.js"]) host.changes[name] = (script) => REFUSING + script;
  const page = await openWorkbench(t, browser, host);
  await page.getByText("This browser is not saving your drafts").waitFor();
  await startFromForm(page, "Tip", "event");
  assert.equal(JSON.parse(icewright("check", await downloadBy(page, "#rescue"), "--json").stdout).cards, 1);

  await page.goto("./");
  await page.waitForSelector("#start:enabled");
  const table = await openTable(page, "#start");
  await table.getByText("does not let the site store anything").waitFor();
  await choose(table, /^Keep this hand/);
  assert.ok(fs.statSync(await downloadBy(table, ".download-games")).size > 0);
});

// Only Chromium can be given a quota.
test(
  "with storage full, nothing is lost, and all is saved once there is room",
  { skip: IS_FIREFOX },
  async (t) => {
    const host = await Host.start(t);
    const table = await openWindow(t, browser, host, { serviceWorkers: "block" });
    const control = await table.context().newCDPSession(table);
    const setQuota = (quotaSize) =>
      control.send("Storage.overrideQuotaForOrigin", { origin: new URL(host.url).origin, quotaSize });
    await setQuota(1);
    await table.goto("./");
    await table.waitForSelector("#start:enabled");
    await table.check("#self");
    const game = await openTable(table, "#start");
    await game.getByText("This browser's storage is full").waitFor();
    await playOn([game], 2);
    const bench = await table.context().newPage();
    await bench.goto("workbench.html");
    await startFromForm(bench, "First", "event");
    await bench.getByText("its storage is full").waitFor();

    await setQuota(undefined);
    await startFromForm(bench, "Second", "event");
    await bench.waitForSelector(".alarm", { state: "detached" });
    await bench.reload();
    await bench.getByRole("button", { name: "first.card" }).waitFor();
    await playOn([game], 1);
    await game.waitForSelector(".alarm", { state: "detached" });
    await table.close();
    await assertResumes(game);
  },
);
