// What the server does to make play quick: fewer prompts, costs and warnings, whole breaks, and undo.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertRefused, position, Server } from "./support.js";

const offered = (seat, label) => seat.choices.find((choice) => label.test(choice.label));

test("choices have their costs, and installs warn of what they will trash", async (t) => {
  const server = await Server.start(t);
  const { runner } = await server.betweenPeople(
    position(`runner.credits: 9, rig: [2 * 'Mayfly', 'Cleaver', 'Pennyshaver']
    grip: ['Unity', 'Pantograph', 'Lie Low', 'Telework Contract']`),
  );
  assert.deepEqual(offered(runner, /Lie Low/).cost, { credits: 1, clicks: 2 });
  assert.deepEqual(offered(runner, /Unity/).cost, { credits: 3, clicks: 1 });
  assert.match(offered(runner, /Unity/).warning, /takes 1 memory and you have 0 free/);
  assert.match(offered(runner, /Pantograph/).warning, /Pennyshaver will be trashed/);
  assert.equal(offered(runner, /Telework/).warning, undefined);
  const { corp } = await server.betweenPeople(position("turn: corp, hq: 'Tithe', rd.ice: 2 * 'Palisade'"));
  await corp.choose(/^Install Tithe/);
  assert.deepEqual([offered(corp, /R&D/).cost.credits, offered(corp, /HQ/).cost.credits], [2, 0]);
});

// Pharos has 5 strength and 3 subroutines. Cleaver has 3, and pays 2 for each more, and 1 to break two.
test("a whole piece of ice is broken in one message, if it can be paid for", async (t) => {
  const server = await Server.start(t);
  const encounter = async (credits) => {
    const { runner } = await server.betweenPeople(
      position(`runner.credits: ${credits}, rig: 'Cleaver', hq.ice: rezzed 'Pharos'`),
    );
    await runner.choose(/^Run HQ/);
    assert.equal(runner.state.window, "encounter");
    return runner;
  };
  assert.equal((await encounter(5)).state.full_break, null);
  const runner = await encounter(7);
  assert.deepEqual(runner.state.full_break, { credits: 6, clicks: 0, uses: ["Cleaver"] });
  await runner.send({ type: "break_all" });
  assert.equal(runner.state.view.runner.credits, 1);
  assert.deepEqual(
    runner.state.view.encounter.subroutines.map((each) => each.broken),
    [true, true, true],
  );
});

test("the Corp scores and acts from one prompt, and is asked before the turn ends", async (t) => {
  const server = await Server.start(t);
  const { corp } = await server.betweenPeople(
    position(
      "turn: corp, clicks: 2, remote1: 'Above the Law' with 1 advancement counter, remote2: 'Nico Campaign'",
    ),
  );
  assert.deepEqual(
    [corp.state.window, corp.choices[0].kind, corp.choices[1].kind],
    ["actions", "rez", "gain_credit"],
  );
  await corp.choose(/^Advance/);
  await corp.choose(/^Advance/);
  assert.equal(corp.state.window, "turn_end");
  await corp.choose(/^Score/);
  assert.equal(corp.state.view.corp.points, 2);
});

test("windows are passed as the settings say, but never one for unrezzed ice", async (t) => {
  const server = await Server.start(t);
  const { corp, runner } = await server.betweenPeople(position("remote1: 'Nico Campaign', rd.ice: 'Tithe'"));
  await runner.choose(/^Gain 1 credit/);
  assert.equal(runner.state.view.waiting_for, "runner");
  await corp.send({ type: "settings", stop_between_actions: true, stop_at_server: false });
  await runner.choose(/^Gain 1 credit/);
  assert.equal((await corp.look()).window, "between_actions");
  await corp.send({ type: "settings", stop_between_actions: false });
  await runner.choose(/^Run R&D/);
  assert.equal((await corp.look()).window, "ice");
  assert.equal(runner.choices.length, 0);
});

test("nobody is asked about an interrupt that both can see they lack", async (t) => {
  const server = await Server.start(t);
  const { runner } = await server.betweenPeople(position("rig: 'Verbal Plasticity', grip: 'VRcation'"));
  await runner.choose(/^Play VRcation/);
  assert.deepEqual([runner.state.view.zones.grip.count, runner.state.view.decision.kind], [4, "action"]);
});

test("against the computer, undo goes back to before the last choice", async (t) => {
  const server = await Server.start(t);
  const seat = await server.create({ side: "runner", opponent: "rules", ...position("clicks: 1") });
  const { view } = seat.state;
  assertRefused(await seat.send({ type: "undo" }), "illegal");
  await seat.choose(/^Draw/);
  await seat.untilAsked();
  await seat.send({ type: "undo" });
  await server.crashAndRestart();
  assert.deepEqual([(await seat.look()).view, seat.log], [view, []]);
});

test("against a person, it takes their consent", async (t) => {
  const server = await Server.start(t);
  const { corp, runner } = await server.betweenPeople(position("runner.credits: 5"));
  await runner.choose(/^Gain 1 credit/);
  for (const [allow, credits] of [
    [false, 6],
    [true, 5],
  ]) {
    await runner.send({ type: "undo" });
    assertRefused(await runner.send({ type: "answer_undo", allow: true }), "illegal");
    assert.equal((await corp.look()).undo_asked_by, "runner");
    await corp.send({ type: "answer_undo", allow });
    assert.equal((await runner.look()).view.runner.credits, credits);
  }
});

test("a pasted list is read with its problems", async (t) => {
  const server = await Server.start(t);
  const report = (deck) => server.post("lobby", { type: "deck", deck });
  const short = await report({ list: "\uFEFFZahya Sadeghi\r\n4x Sure Gamble\r\n" });
  assert.deepEqual([short.errors, short.cards, short.side], [[], { "Sure Gamble": 4 }, "runner"]);
  assert.match(short.problems.join(), /Sure Gamble/);
  assert.ok((await report({ list: "3 Sure Gamble" })).lacks_identity);
  assert.match((await report({ list: "3 Sure Gambel", identity: "Zahya Sadeghi" })).errors[0], /Sure Gamble/);
  assertRefused(
    await server.post("lobby", {
      type: "create",
      side: "corp",
      opponent: "friend",
      deck: { built_in: "runner-starter" },
    }),
    "bad_deck",
  );
});

test("the computer plays at each level, guessing the deck unless it is shown the list", async (t) => {
  const server = await Server.start(t, ["--pace", "0"]);
  for (const [level, open_lists] of [
    ["beginner", false],
    ["rules", true],
    ["mcts", false],
  ]) {
    const seat = await server.againstComputer("runner", level, { open_lists });
    await seat.untilAsked();
    await seat.choose(/^Keep/);
    await seat.untilAsked();
    assert.equal(seat.state.players.corp.kind, level);
    assert.equal(seat.state.view.turn, 2);
  }
});
