// Nothing is lost.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { assertRefused, icewright, position, scratch, Server } from "./support.js";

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
    const { faces } = (await seat.send({ type: "cards", titles: ["Windfall"] })).cards.Windfall;
    assert.match(faces[0].replace(/<[^>]*>/g, ""), new RegExp(`Gain ${credits}`));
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
    assert.equal(printed.stdout, [...seat.log, seat.state.result.text, ""].join("\n"));
    const { steps, problem } = await server.post("replay", { type: "open", record: bytes, viewer: "runner" });
    assert.equal(problem, null);
    assert.deepEqual(
      steps.flatMap((step) => step.log),
      seat.log,
    );
    assert.ok(steps.every((step) => step.view.zones.hq.cards.length === 0));
  }
});

test("a plain copy of a live store lacks no move, nor does a backup", async (t) => {
  const server = await Server.start(t);
  const { runner } = await server.betweenPeople(position("runner.credits: 5"));
  await runner.choose(/^Gain 1 credit/);
  const [copied, backedUp] = [scratch(), scratch()];
  const backup = path.join(backedUp, "games.sqlite");
  fs.copyFileSync(path.join(server.data, "games.sqlite"), path.join(copied, "games.sqlite"));
  assert.equal(icewright("backup", backup, "--data", server.data).status, 0);
  assert.equal(fs.statSync(backup).mode & 0o077, 0);
  assert.match(icewright("backup", backup, "--data", server.data).stderr, /it is there already/);
  assert.match(icewright("backup", `${backup}2`, "--data", scratch()).stderr, /games.sqlite: unable to open/);
  await runner.choose(/^Gain 1 credit/);
  for (const data of [copied, backedUp]) {
    const restored = await (await Server.start(t, [], data)).seat(runner.token);
    assert.equal(restored.state.view.runner.credits, 6);
  }
});

test("the server plays back its own record, however many files the cards are in", async (t) => {
  const set = scratch();
  const titles = { corp: ["The Syndicate"], runner: ["The Catalyst"] };
  for (let number = 0; number < 230; number++) {
    const [side, type, faction] = number % 2 ? ["corp", "operation", "nbn"] : ["runner", "event", "anarch"];
    const text = `${type} "No ${number}" { faction: ${faction}, cost: 0\n play { gain(1 credit) } }`;
    fs.writeFileSync(path.join(set, `${number}.card`), text);
    titles[side].push(`1 No ${number}`);
  }
  const server = await Server.start(t, ["--pace", "0", "--cards", set]);
  const [deck, opponent_deck] = [titles.runner, titles.corp].map((lines) => ({ list: lines.join("\n") }));
  const seat = await server.againstComputer("runner", "rules", { deck, opponent_deck });
  await seat.send({ type: "concede" });
  const { bytes, sources } = await seat.send({ type: "record" });
  const { problem, result } = await server.post("replay", { type: "open", record: bytes, viewer: "runner" });
  assert.deepEqual([sources.length > 230, problem, result], [true, null, "The Runner concedes."]);
});

test("art is stored once, however often its card is edited", async (t) => {
  const server = await Server.start(t);
  const pixels = Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n\0\x18\0\0IDAT", "latin1"),
    Buffer.alloc(0x180004),
  ]);
  const art = { Windfall: `data:image/png;base64,${pixels.toString("base64")}` };
  const sizes = [];
  let seat;
  for (const credits of [1, 2, 3]) {
    const drafts = { files: [{ name: "windfall.card", text: windfall(credits) }], art };
    seat = await server.againstComputer("runner", "rules", { deck: WINDFALLS, drafts });
    await server.stop();
    sizes.push(fs.statSync(path.join(server.data, "games.sqlite")).size);
    await server.launch();
  }
  assert.ok(sizes[2] - sizes[0] < pixels.length);
  assert.ok(
    (await seat.send({ type: "cards", titles: ["Windfall"] })).cards.Windfall.faces[0].includes(art.Windfall),
  );
});
