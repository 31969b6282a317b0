// Drafts at the table, edits by hand, chat and notes, and a set's page: by their messages.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { assertRefused, icewright, position, scratch, Server, STARTERS } from "./support.js";

const RUMOUR =
  'event "Rumour" { faction: anarch, cost: 0\n play { gain(1 credit) }\n draft("The Corp pays 2.") }';
const RUMOURS = { list: "The Catalyst\n30 Rumour" };
const drafts = { files: [{ name: "rumour.card", text: RUMOUR }] };

async function edit(seat, change) {
  await seat.look();
  return seat.send({ type: "edit", edit: change });
}

/** Takes the first choice that fits, until one that is wanted is on offer. */
async function playUntil(seats, wanted) {
  for (;;) {
    await Promise.all(seats.map((seat) => seat.look()));
    const seat = seats.find((each) => each.choices.length);
    if (seat.choices.some((choice) => wanted.test(choice.label))) return seat.choose(wanted);
    await seat.choose(
      seat.choices.some(({ label }) => /^Gain 1/.test(label)) ? /^Gain 1/ : /^(Keep|Pass|Choose)/,
    );
  }
}

test("a draft is resolved by hand between people, and the game survives a crash and replays", async (t) => {
  const server = await Server.start(t);
  const runner = await server.create({ side: "runner", opponent: "friend", deck: RUMOURS, drafts });
  const { invite, spectate } = runner.state.links;
  const corp = await server.seat(
    (await server.post("seat", { type: "join", deck: STARTERS.corp }, invite)).token,
  );
  await playUntil([corp, runner], /^Play Rumour/);
  assert.equal((await runner.look()).view.decision.prompt, "Rumour: Resolve this by hand: The Corp pays 2.");
  assert.equal(runner.state.view.runner.credits, 5 + 1);
  await edit(corp, { do: "credits", amount: -2 });
  assertRefused(await edit(await server.seat(spectate), { do: "credits", amount: 1 }), "forbidden");
  await server.crashAndRestart();
  await runner.choose(/./);
  assertRefused(await edit(corp, { do: "credits", amount: 9 }), "illegal");
  assert.equal(corp.state.view.corp.credits, 5 + 3 - 2);
  for (const seat of [corp, runner]) assert.ok(seat.log.includes("The Corp edits the game by hand."));

  await runner.send({ type: "concede" });
  const record = path.join(scratch(), "game.json");
  fs.writeFileSync(record, (await runner.send({ type: "record" })).bytes);
  const printed = icewright("replay", record, "--as", "runner");
  assert.equal(printed.stdout, [...runner.log, runner.state.result.text, ""].join("\n"), printed.stderr);
  const { steps } = await server.post("seat", { type: "watch" }, spectate);
  assert.ok(steps.some((step) => step.log[0] === "The Corp edits the game by hand."));
});

test("the computer refuses a draft by name", async (t) => {
  const server = await Server.start(t);
  const game = { type: "create", side: "runner", opponent: "rules", opponent_deck: STARTERS.corp };
  for (const start of [{ deck: RUMOURS, drafts }, position("grip: 'Rumour'", RUMOUR)])
    assert.match((await server.post("lobby", { ...game, ...start })).message, /^Rumour is a draft/);
});

test("without drafts, edits take both players' consent, and can be undone", async (t) => {
  const server = await Server.start(t);
  const { corp, runner } = await server.betweenPeople(position("turn: corp"));
  const gain = { do: "credits", amount: 4 };
  await corp.send({ type: "allow_edits", allow: true });
  assertRefused(await edit(corp, gain), "forbidden");
  assert.equal((await runner.look()).edits.asked_by, "corp");
  await runner.send({ type: "allow_edits", allow: true });
  assert.equal((await edit(corp, gain)).view.corp.credits, 9);
  assertRefused(await edit(corp, { do: "trash", card: "grip.1" }), "illegal");
  await corp.send({ type: "undo" });
  await runner.look();
  assert.equal((await runner.send({ type: "answer_undo", allow: true })).view.corp.credits, 5);
  await runner.send({ type: "allow_edits", allow: false });
  assertRefused(await edit(corp, gain), "forbidden");
});

test("one person plays both seats, and is stopped where a draft could matter", async (t) => {
  const server = await Server.start(t);
  const fog = "ice 'Fog' { faction: nbn, cost: 0, strength: 1\n sub { draft('The Runner gets lost.') } }";
  const seat = await server.create({
    side: "corp",
    opponent: "self",
    ...position("hq.ice: rezzed 'Fog', hq: 'Tithe'", fog),
  });
  assert.equal(seat.state.role, "runner");
  await seat.choose(/^Run HQ/);
  assert.equal(seat.state.window, "encounter");
  assert.match((await seat.send({ type: "moment" })).test, /hq\.ice: \[rezzed "Fog"\]\s+hq: \["Tithe"\]/);
  await seat.choose(/^Pass/);
  assert.deepEqual([seat.state.role, seat.state.view.decision.kind], ["corp", "by_hand"]);
  await edit(seat, { do: "end_run" });
  await seat.choose(/./);
  assert.deepEqual([seat.state.role, seat.state.view.last_run.successful], ["runner", false]);
  assert.deepEqual(seat.log, (await server.seat(seat.token)).log);
  assert.equal((await seat.send({ type: "undo" })).role, "corp");
});

test("a moment has only what its viewer can see", async (t) => {
  const server = await Server.start(t);
  const { runner, spectator } = await server.betweenPeople(
    position("hq.ice: 'Tithe', hq: 'Palisade', grip: 'Leech'"),
  );
  const { test: seen } = await runner.send({ type: "moment" });
  assert.match(seen, /grip: \["Leech"\]/);
  assert.match(seen, /Left out of hq\.ice: 1 unseen/);
  assert.doesNotMatch(seen, /Tithe|Palisade/);
  assert.doesNotMatch((await spectator.send({ type: "moment" })).test, /Tithe|Palisade|Leech/);
});

test("chat reaches the other player at once, and notes once the game is over", async (t) => {
  const set = scratch();
  fs.mkdirSync(path.join(set, "decks"));
  fs.writeFileSync(path.join(set, "set.card"), `set "Gossip" { version: "0.2" }\n${RUMOUR}`);
  fs.writeFileSync(path.join(set, "decks", "rumours.txt"), RUMOURS.list);
  const server = await Server.start(t, ["--cards", set]);
  const corp = await server.create({ side: "corp", opponent: "friend", deck: STARTERS.corp, name: "Ada" });
  const { invite, spectate } = corp.state.links;
  assert.equal((await server.post("seat", { type: "options" }, invite)).decks[0].name, "rumours");
  const runner = await server.seat(
    (await server.post("seat", { type: "join", deck: { built_in: "rumours" } }, invite)).token,
  );
  const { stamp } = await corp.look();

  const waiting = corp.send({ type: "look", wait: true, remarks_read: 0 });
  await runner.send({ type: "note", card: "Rumour", text: "My hand is all of these." });
  await runner.send({ type: "chat", text: "Good luck'); --" });
  assert.deepEqual((await waiting).remarks, [{ kind: "chat", by: "runner", text: "Good luck'); --" }]);
  assert.equal(corp.state.stamp, stamp);
  assertRefused(await runner.send({ type: "chat", text: "x".repeat(2001) }), "too_large");
  assertRefused(await server.post("seat", { type: "chat", text: "Psst" }, spectate), "forbidden");

  const key = /playtests of Gossip.*#(\w+)/.exec(server.errors)[1];
  const playtests = async (token) => (await server.post("set", { type: "playtests" }, token)).games;
  assert.deepEqual(await playtests(key), []);
  await runner.send({ type: "concede" });
  await server.crashAndRestart();
  assert.equal((await corp.look()).remarks[0].text, "My hand is all of these.");
  assert.deepEqual((await server.seat(spectate)).state.remarks, []);
  assert.deepEqual(await playtests(spectate), []);
  const [game] = await playtests(key);
  assert.deepEqual(
    [game.version, game.cards, game.players.corp, game.result.winner, game.notes.length],
    ["0.2", { Rumour: "runner" }, "Ada", "corp", 1],
  );
  assert.match(game.notes[0].test, /grip: \["Rumour"/);
  assert.ok(server.errors.includes(key), "a set keeps its key");
});
