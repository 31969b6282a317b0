// Saved games outlive the release, the rules and the cards that they were played with.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import zlib from "node:zlib";
import { launchBrowser, openWindow } from "./browsing.js";
import { assertRefused, HERE, icewright, position, runSql, scratch, Server, STARTERS } from "./support.js";

const released = (name) => fs.readFileSync(path.join(HERE, "../../released/server", name));
const unpacked = (name) => zlib.brotliDecompressSync(released(`${name}.br`));

function startOn(t, store) {
  const data = scratch();
  fs.writeFileSync(path.join(data, "games.sqlite"), unpacked(store));
  return Server.start(t, ["--pace", "0"], data);
}

async function assertReplays(seat, message = {}) {
  const file = path.join(scratch(), "game.json");
  fs.writeFileSync(file, (await seat.send({ type: "record", ...message })).bytes);
  const printed = icewright("replay", file, "--as", seat.state.role);
  assert.equal(printed.stdout, [...seat.log, seat.state.result.text, ""].join("\n"), printed.stderr);
}

// It had no lingering effects, idle choices or sources of choices, and did not say what followed an access.
function asTheFirstReleaseHadIt(view) {
  const older = JSON.parse(
    JSON.stringify(view, (key, value) => (["effects", "source"].includes(key) ? undefined : value)),
  );
  if (older?.decision)
    older.decision.choices = older.decision.choices
      .filter((choice) => !choice.idle)
      .map((choice) => ({ ...choice, label: choice.label.replace(/^Go on.*/, "Go on") }));
  return older;
}

// That release kept no log, so one is written again, with today's words for abilities and options.
const withoutQuotes = (log) =>
  log
    .filter((line) => !/ option (of|that) /.test(line))
    .map((line) => line.replace(/^(The \w+ (?:resolves|uses) .*): [^:]*$/, "$1"));

// ---- The first release

// In it the Corp keeps, the Runner keeps, and the Corp takes a credit. It holds no shuffle, so every later
// release must deal from its seed the hand that the Corp held when it was saved.
test("a store of version 1 deals from its seeds as it did", async (t) => {
  const corp = await (await startOn(t, "first-moves.sqlite")).seat("5a0cc39e8e733837461f835ff49afab8");
  const { view } = corp.state;
  assert.deepEqual([view.corp.credits, view.corp.clicks], [6, 2]);
  assert.deepEqual(
    view.zones.hq.cards.map((card) => card.title),
    ["Brân 1.0", "Government Subsidy", "Send a Message", "Superconducting Hub", "Tithe", "Urtica Cipher"],
  );
  await corp.choose(/^Gain 1 credit/);
});

test("each of its games shows every seat what it did, and goes on", async (t) => {
  const server = await startOn(t, "games-1.sqlite");
  const games = JSON.parse(unpacked("games-1.json"));
  for (const restarted of [false, true]) {
    for (const [name, seats] of Object.entries(games))
      for (const { token, role, view, result, log } of seats) {
        const { state, ...seat } = await server.seat(token);
        const ending = name === "conceded" ? { ending: "conceded", winner: result.winner } : {};
        assert.deepEqual(
          [
            state.role,
            asTheFirstReleaseHadIt(state.view),
            state.result?.text,
            withoutQuotes(seat.log),
            state.notice,
          ],
          [role, view && { ...view, ...ending }, result?.text, withoutQuotes(log), null],
          name,
        );
      }
    if (!restarted) await server.crashAndRestart();
  }
  for (const name of ["finished", "conceded"]) await assertReplays(await server.seat(games[name][0].token));

  const drafter = await server.seat(games["with drafts that share words"][0].token);
  const { cards } = await drafter.send({ type: "cards", titles: ["Boiler", "Cleaver"] });
  assert.match(cards.Boiler.faces[0], /data:image\/png/);
  assert.match(cards.Cleaver.faces[0], /strength and/);
  await drafter.playOn(20);
  await drafter.send({ type: "concede" });
  await assertReplays(drafter);

  const invite = games["an invitation"][1].token;
  const joined = await server.seat(
    (await server.post("seat", { type: "join", deck: STARTERS.corp }, invite)).token,
  );
  await joined.choose(/^Keep/);
});

test("one with a move that is no longer allowed can still be had", async (t) => {
  const data = scratch();
  const file = path.join(data, "games.sqlite");
  fs.writeFileSync(file, unpacked("first-moves.sqlite"));
  runSql(file, "UPDATE moves SET meaning = replace(meaning, 'gain_credit', 'jack_out')");
  const corp = await (await Server.start(t, ["--pace", "0"], data)).seat("5a0cc39e8e733837461f835ff49afab8");
  assert.deepEqual([corp.state.view.corp.credits, corp.state.view.corp.clicks], [5, 3]);
  assert.equal((await corp.send({ type: "concede" })).result.has_original, true);
  const { steps } = await corp.send({ type: "record", original: true });
  assert.ok(steps.some((step) => step.action.do === "jack_out"));
});

test("one that was conceded between two accesses shows both", async (t) => {
  const [token, log] = JSON.parse(released("conceded-in-breach.json"));
  const runner = await (await startOn(t, "conceded-in-breach.sqlite")).seat(token);
  assert.deepEqual(runner.log, log);
  await assertReplays(runner);
});

test("a browser's drafts of version 1 open, with their art", async (t) => {
  const browser = await launchBrowser();
  const page = await openWindow(t, browser, await Server.start(t));
  t.after(() => browser.close());
  await page.goto("./");
  await page.evaluate(
    (drafts) =>
      new Promise((resolve) => {
        const opening = indexedDB.open("icewright", 1);
        opening.onupgradeneeded = () => {
          const store = opening.result.createObjectStore("drafts", { keyPath: "name" });
          for (const draft of drafts) store.put(draft);
        };
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    JSON.parse(released("drafts-1.json")),
  );
  await page.goto("workbench.html");
  await page.getByText("cafe_tip").click();
  await page.locator(".shown .title").getByText("Café Tip").waitFor();
  assert.equal(
    await page.locator(".shown .picture image").evaluate(async (picture) => {
      const image = Object.assign(new Image(), { src: picture.getAttribute("href") });
      return image.decode().then(() => image.naturalWidth);
    }),
    24,
  );
});

// ---- Other rules. An edit to the store stands for what a release with those would have saved.

/** Two people keep their hands, and then take credits. */
async function creditGame(server, clicks) {
  const game = await server.betweenPeople();
  await game.corp.choose(/^Keep/);
  await game.runner.choose(/^Keep/);
  for (let click = 0; click < clicks; click++) {
    if (click === 3) await game.corp.choose(/./); // A discard.
    await game[click < 3 ? "corp" : "runner"].choose(/^Gain 1 credit/);
  }
  await Promise.all([game.corp.look(), game.runner.look()]);
  return game;
}

const PASS = `'{"action":{"by":"runner","at":"paid_window","do":"pass"},"forced":true}'`;
const DROP_PASSES = `DELETE FROM steps WHERE json LIKE '%"do":"pass"%' AND json NOT LIKE '%deliberate%'`;
const FOURTH_CREDIT = `number = (SELECT number FROM steps WHERE json LIKE '%gain_credit%' ORDER BY number LIMIT 1 OFFSET 3)`;

for (const [change, sql] of Object.entries({
  "were never asked for": DROP_PASSES,
  "are no longer asked for": `UPDATE steps SET number = -2 * number - 2; UPDATE steps SET number = -number - 2;
    INSERT INTO steps SELECT game, number + 1, ${PASS} FROM steps`,
}))
  test(`a game resumes where it was if some passes ${change}`, async (t) => {
    const server = await Server.start(t);
    const seat = await server.againstComputer("corp");
    await seat.playOn(25);
    await server.editStore(sql);
    const resumed = await server.seat(seat.token);
    await resumed.untilAsked(); // It may stand at a window that the computer has yet to pass.
    assert.deepEqual(
      [resumed.state.view, resumed.log, resumed.state.notice],
      [seat.state.view, seat.log, null],
    );
    await resumed.playOn(3);
    await server.crashAndRestart();
    assert.equal((await server.seat(seat.token)).state.stamp, resumed.state.stamp);
  });

test("a game resumes at the right one of several windows that differ only in the log", async (t) => {
  const server = await Server.start(t);
  const given = position("remote1: 'Nico Campaign', archives.root: rezzed 'Manegarm Skunkworks'");
  const { corp, runner } = await server.betweenPeople(given);
  await runner.choose(/^Run Archives/);
  await corp.choose(/^Pass/);
  await Promise.all([corp.look(), runner.look()]);
  assert.ok(corp.log.includes("The Runner approaches Archives."));
  await server.editStore(DROP_PASSES);
  for (const seat of [corp, runner]) {
    const resumed = await server.seat(seat.token);
    assert.deepEqual([resumed.state.view, resumed.log], [seat.state.view, seat.log]);
  }
});

test("a game keeps its shuffles, whatever its seed would now give", async (t) => {
  const server = await Server.start(t);
  const { corp } = await creditGame(server, 2);
  await server.editStore(`UPDATE games SET papers = json_set(papers, '$.seed', '1')`);
  assert.deepEqual((await server.seat(corp.token)).state.view, corp.state.view);
});

test("a game with a move that is no longer allowed goes on from before it, and is kept", async (t) => {
  const server = await Server.start(t);
  const { corp, runner } = await creditGame(server, 6);
  const saved = runner.log;
  await server.editStore(
    `UPDATE steps SET json = replace(json, 'gain_credit', 'purge') WHERE ${FOURTH_CREDIT}`,
  );
  const { view, notice } = await runner.look();
  assert.deepEqual([view.corp.credits, view.runner.credits, view.runner.clicks], [8, 5, 4]);
  assert.match(notice, /goes on from the last position that follows/);
  assert.ok(runner.log.length < saved.length);
  await runner.choose(/^Draw/);
  await server.crashAndRestart();
  assertRefused(await runner.send({ type: "record", original: true }), "illegal");
  assert.equal((await corp.send({ type: "concede" })).result.has_original, true);
  await runner.look();
  await assertReplays(runner);
  const original = await runner.send({ type: "record", original: true });
  assert.deepEqual([original.log.runner, original.end.runner.credits], [saved, 8]);
});

test("a game whose moves now lead elsewhere says so", async (t) => {
  const server = await Server.start(t);
  const { corp } = await creditGame(server, 1);
  await server.editStore(`UPDATE games SET position = json_set(position, '$.end.corp.credits', 7)`);
  const { view, notice } = await corp.look();
  assert.deepEqual([view.corp.credits, view.corp.clicks], [6, 2]);
  assert.match(notice, /a position that differs/);
});

const SPOIL_CARDS = `UPDATE layers SET json = replace(json, 'play {', 'plie {') WHERE json LIKE '%"drafted"%'`;

test("a finished game opens as it ended, whatever has become of its moves and cards", async (t) => {
  const server = await Server.start(t);
  const { corp, runner, spectator } = await creditGame(server, 6);
  await corp.send({ type: "concede" });
  await Promise.all([runner.look(), spectator.look()]);
  await server.editStore(
    `UPDATE steps SET json = replace(json, 'gain_credit', 'purge') WHERE ${FOURTH_CREDIT}`,
  );
  const { steps, result, recorded_log, problem } = await spectator.send({ type: "watch" });
  assert.deepEqual([steps.length > 3, result, recorded_log], [true, "The Corp concedes.", spectator.log]);
  assert.equal(problem, "the rules have changed since it was played");
  await server.editStore(SPOIL_CARDS);
  for (const seat of [corp, runner, spectator]) {
    const opened = await server.seat(seat.token);
    assert.deepEqual(
      [opened.state.stamp, opened.state.view, opened.log],
      [seat.state.stamp, seat.state.view, seat.log],
    );
  }
  assert.deepEqual((await runner.send({ type: "record" })).log.runner, runner.log);
});

test("a replay under other rules shows nothing that did not happen, or was hidden", async (t) => {
  const server = await Server.start(t);
  const deck = { identity: "Haas-Bioroid: Precision Design", list: "20 Hedge Fund" };
  const { corp, runner, spectator } = await server.betweenPeople({ deck });
  await corp.choose(/^Keep/);
  await runner.choose(/^Keep/);
  await corp.choose(/Hedge Fund/);
  await corp.send({ type: "concede" });
  await spectator.look();
  await server.editStore(`UPDATE layers SET json = replace(json, 'gain(9 credits)', 'damage(3 net)')`);
  const { steps, problem } = await spectator.send({ type: "watch" });
  const lines = steps.flatMap((step) => step.log);
  assert.equal(problem, "the rules have changed since it was played");
  assert.deepEqual(lines, spectator.log.slice(0, lines.length));
  assert.ok(steps.length > 1 && steps.every((step) => step.view.zones.heap.count === 0));
});

test("an unfinished one whose cards no longer compile is shown as it stood", async (t) => {
  const server = await Server.start(t);
  const { corp } = await creditGame(server, 2);
  await server.editStore(SPOIL_CARDS);
  const opened = await server.seat(corp.token);
  assert.deepEqual(
    [opened.state.view, opened.log],
    [{ ...corp.state.view, decision: null, waiting_for: null }, corp.log],
  );
  assert.match(opened.state.notice, /cannot go on/);
  assertRefused(await opened.send({ type: "choose", choice: 0 }), "illegal");
  await server.editStore(SPOIL_CARDS.replace("'play {', 'plie {'", "'plie {', 'play {'"));
  await corp.choose(/^Gain 1 credit/);
});
