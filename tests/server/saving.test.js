// Nothing is lost.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import zlib from "node:zlib";
import { HERE, assertRefused, icewright, position, scratch, Server } from "./support.js";

const windfall = (credits) =>
  `event "Windfall" { faction: neutral_runner, cost: 0\n play { gain(${credits} credits) } }`;
const WINDFALLS = { list: "The Catalyst\n30 Windfall" };

test("a killed server resumes each seat's game where it was", async (t) => {
  const server = await Server.start(t);
  const seats = Object.values(await server.betweenPeople()).slice(0, 3);
  for (let round = 0; round < 4; round++) {
    for (let move = 0; move < 6; move++) {
      await seats.find((seat) => seat.choices.length)?.chooseAtRandom();
      for (const seat of seats) await seat.look();
    }
    await server.crashAndRestart();
    for (const seat of seats) {
      const resumed = await server.seat(seat.token);
      assert.deepEqual(
        [resumed.state.stamp, resumed.state.view, resumed.log],
        [seat.state.stamp, seat.state.view, seat.log],
      );
    }
  }
});

test("a server killed while the computer thinks keeps what it acknowledged, and plays on", async (t) => {
  const server = await Server.start(t, ["--pace", "5000"]);
  const seat = await server.againstComputer("corp", "mcts");
  await seat.choose(/^Keep/);
  assert.equal(seat.state.view.waiting_for, "runner");
  server.options = ["--pace", "0"];
  await server.crashAndRestart();
  await seat.untilAsked();
  assert.equal(seat.log[0], "The Corp keeps their hand.");
  assert.equal(seat.state.view.turn, 1);
});

test("a game keeps the versions of the cards that it started with", async (t) => {
  const card = path.join(scratch(), "windfall.card");
  fs.writeFileSync(card, windfall(7));
  const server = await Server.start(t, ["--pace", "0", "--cards", card]);
  const old = await server.againstComputer("runner", "rules", { deck: WINDFALLS });
  fs.writeFileSync(card, windfall(2));
  await server.crashAndRestart();
  for (const [seat, credits] of [
    [old, 7],
    [await server.againstComputer("runner", "rules", { deck: WINDFALLS }), 2],
  ]) {
    await seat.untilAsked();
    await seat.choose(/^Keep/);
    await seat.untilAsked();
    await seat.choose(/^Play Windfall/);
    assert.ok(seat.log.includes(`The Runner gains ${credits} credits.`));
    assert.match(
      (await seat.send({ type: "cards", titles: ["Windfall"] })).cards.Windfall.faces[0],
      new RegExp(`>${credits}<svg`),
    );
  }
});

test("an action that cannot be saved is not taken, and can be tried again", async (t) => {
  const server = await Server.start(t);
  const { runner } = await server.betweenPeople(position("runner.credits: 5"));
  const limitFiles = (bytes) =>
    execFileSync("prlimit", ["--pid", String(server.process.pid), `--fsize=${bytes}:`]);
  const { stamp } = runner.state;
  limitFiles(1);
  assertRefused(await runner.send({ type: "choose", choice: 0 }), "not_saved");
  assert.equal((await runner.look()).stamp, stamp);
  limitFiles("unlimited");
  await runner.choose(/^Gain 1 credit/);
  assert.equal(runner.state.view.runner.credits, 6);
});

test("the folder is private, and only one server uses it", async (t) => {
  const server = await Server.start(t);
  const second = icewright("serve", "--port", "0", "--data", server.data);
  assert.equal(second.status, 1);
  assert.match(second.stderr, /another server is using it/);
  assert.equal(fs.statSync(path.join(server.data, "games.sqlite")).mode & 0o077, 0);
});

test("a game's record replays, with its drafts, whether it was won or conceded", async (t) => {
  const server = await Server.start(t);
  const drafts = { files: [{ name: "windfall.card", text: windfall(7) }] };
  for (const conceded of [false, true]) {
    const seat = await server.againstComputer("runner", "rules", conceded ? { deck: WINDFALLS, drafts } : {});
    await seat.playOn(conceded ? 2 : Infinity);
    if (conceded) assert.equal((await seat.send({ type: "concede" })).result.winner, "corp");
    const { bytes } = await seat.send({ type: "record" });
    const file = path.join(scratch(), "game.json");
    fs.writeFileSync(file, bytes);
    const printed = icewright("replay", file, "--as", "runner");
    assert.equal(printed.status, 0, printed.stderr);
    assert.ok(printed.stdout.startsWith(seat.log.join("\n")));
    const { steps, problem } = await server.post("replay", { type: "open", record: bytes, viewer: "runner" });
    assert.equal(problem, null);
    assert.deepEqual(steps.flatMap((step) => step.log).slice(0, seat.log.length), seat.log);
    assert.ok(steps.every((step) => step.view.zones.hq.cards.length === 0));
  }
});

// In it the Corp keeps, the Runner keeps, and the Corp takes a credit. Every later release must open it,
// and deal from its seed the hand that the Corp held when it was saved.
test("a store of schema 1 still opens", async (t) => {
  const data = scratch();
  fs.writeFileSync(
    path.join(data, "games.sqlite"),
    zlib.brotliDecompressSync(fs.readFileSync(path.join(HERE, "../released/server/first-moves.sqlite.br"))),
  );
  const server = await Server.start(t, ["--pace", "0"], data);
  const corp = await server.seat("5a0cc39e8e733837461f835ff49afab8");
  assert.deepEqual(
    [corp.state.view.corp.credits, corp.state.view.corp.clicks, corp.state.view.zones.hq.count],
    [6, 2, 6],
  );
  assert.deepEqual(
    corp.state.view.zones.hq.cards.map((card) => card.title),
    ["Brân 1.0", "Government Subsidy", "Send a Message", "Superconducting Hub", "Tithe", "Urtica Cipher"],
  );
  await corp.choose(/^Gain 1 credit/);
});

test("art is stored once, however often its card is edited", async (t) => {
  const server = await Server.start(t);
  const art = { Windfall: `data:image/png;base64,${"A".repeat(2 << 20)}` };
  let seat;
  for (const credits of [1, 2, 3, 4]) {
    const drafts = { files: [{ name: "windfall.card", text: windfall(credits) }], art };
    seat = await server.againstComputer("runner", "rules", { deck: WINDFALLS, drafts });
  }
  await server.stop();
  assert.ok(fs.statSync(path.join(server.data, "games.sqlite")).size < 4 << 20);
  await server.launch();
  assert.ok(
    (await seat.send({ type: "cards", titles: ["Windfall"] })).cards.Windfall.faces[0].includes(art.Windfall),
  );
});

test("a game whose drafts are damaged is refused, not played with other cards", async (t) => {
  const server = await Server.start(t);
  const drafts = { files: [{ name: "gamble.card", text: windfall(23).replace("Windfall", "Sure Gamble") }] };
  const seat = await server.againstComputer("runner", "rules", { drafts });
  await server.stop();
  const file = path.join(server.data, "games.sqlite");
  const bytes = fs.readFileSync(file);
  bytes.write("!", bytes.indexOf('{"files":[{"name":"gamble.card"'));
  fs.writeFileSync(file, bytes);
  await server.launch();
  assertRefused(await seat.look(), "lost");
});
