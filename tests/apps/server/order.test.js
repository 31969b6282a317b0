// By default a player is asked for an order whenever it could change the outcome, and only then.
import assert from "node:assert/strict";
import { test } from "node:test";
import { position, Server } from "./support.js";

const CARDS = `
asset 'Stall' { faction: nbn, cost: 0, trash_cost: 9\n on turn_begins { gain(1 credit) } }
asset 'Rent' { faction: nbn, cost: 0, trash_cost: 9\n on turn_begins { lose(2 credits) } }
asset 'Toll' { faction: nbn, cost: 0, trash_cost: 9\n on runner.steal { damage(1 net) } }
asset 'Tithe Barn' { faction: nbn, cost: 0, trash_cost: 9\n on gain_credits { draw(1 card) } }`;

async function breachArchives(t, given) {
  const server = await Server.start(t);
  const runner = await server.create({ side: "runner", opponent: "rules", ...position(given, CARDS) });
  await runner.untilAsked();
  await runner.choose(/^Run Archives/);
  await runner.untilAsked();
  return runner;
}

test("a Runner can steal the winning agenda before an ambush flatlines them", async (t) => {
  const runner = await breachArchives(
    t,
    "runner.tags: 1, stolen: 3 * 'Offworld Office', archives: ['Esca', 'Witch Hunt']",
  );
  await runner.choose(/Witch Hunt/);
  assert.equal(runner.state.result.winner, "runner");
});

test("cards that do nothing in Archives, and plain agendas, are accessed without a question", async (t) => {
  const runner = await breachArchives(
    t,
    "archives: ['Hedge Fund', 'Palisade', 'Offworld Office', 'Orbital Superiority']",
  );
  assert.deepEqual([runner.state.view.decision.kind, runner.state.view.runner.points], ["action", 4]);
});

test("but not agendas, if something comes of stealing one", async (t) => {
  const runner = await breachArchives(
    t,
    "remote1: rezzed 'Toll', archives: ['Offworld Office', 'Orbital Superiority']",
  );
  assert.equal(runner.state.view.decision.kind, "candidate");
});

for (const [others, kind] of [
  ["remote2: rezzed 'Stall'", "action"],
  ["remote2: rezzed 'Rent'", "order"],
  ["remote2: rezzed 'Stall', remote3: rezzed 'Tithe Barn'", "order"],
])
  test(`beside a plain income, ${others} leads to a decision of ${kind}`, async (t) => {
    const server = await Server.start(t);
    const given = `clicks: 0, corp.credits: 1, remote1: rezzed 'Stall', ${others}`;
    const corp = await server.create({ side: "corp", opponent: "rules", ...position(given, CARDS) });
    await corp.untilAsked();
    assert.equal(corp.state.view.decision.kind, kind);
  });
