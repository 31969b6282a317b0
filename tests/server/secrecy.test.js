// Games that differ only in a secret send the same bytes, in the same steps, to whoever may not know it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { position, Server } from "./support.js";

const GRIP = "grip: ['Jailbreak', 4 * 'Sure Gamble']";

const CONTRACTOR = `asset 'Contractor' { faction: nbn, cost: 0, trash_cost: 9
  ability 0 credits once per turn { install(1 ice in hq) } }`;

function bytesTo(seat) {
  return seat.received
    .filter((bytes) => !bytes.includes('"view":null'))
    .map((bytes) => bytes.replace(/"links":\{.*?\}/, "").replace(/("stamp":"\d+-\d+-\d+)-\w+/, "$1")); // The checksum is of the rest, links and all.
}

/** After the Runner's first choices, everyone passes until the run is over. All three look after each step. */
async function playRun(server, given, ...labels) {
  const { corp, runner, spectator } = await server.betweenPeople(position(given, CONTRACTOR));
  const lookAll = () => Promise.all([corp, runner, spectator].map((seat) => seat.look()));
  for (const label of labels) await runner.choose(label).then(lookAll);
  while (runner.state.view.decision?.kind !== "action") {
    const asked = corp.choices.length ? corp : runner;
    await asked.send({ type: "choose", choice: asked.choices.length - 1 }).then(lookAll);
  }
  return { corp, runner, spectator };
}

test("two copies accessed in R&D tell the Corp nothing", async (t) => {
  const server = await Server.start(t);
  const games = [];
  for (const top of [
    "2 * 'Urtica Cipher', 'Palisade', 'Nico Campaign'",
    "'Palisade', 'Nico Campaign', 2 * 'Urtica Cipher'",
  ])
    games.push(await playRun(server, `${GRIP}, rd: [${top}]`, /^Play Jailbreak/, /^Run R&D/));
  assert.deepEqual(
    games[0].runner.state.view.last_run.accesses.map((access) => access.title),
    ["Urtica Cipher", "Urtica Cipher"],
  );
  for (const reader of ["corp", "spectator"]) {
    assert.deepEqual(
      games[0][reader].state.view.last_run.accesses.map((access) => access.title),
      [null, null],
    );
    assert.doesNotMatch(games[0][reader].received.join(), /Urtica/);
    assert.deepEqual(bytesTo(games[0][reader]), bytesTo(games[1][reader]));
  }
});

test("the Corp cannot tell which card was accessed in HQ", async (t) => {
  const server = await Server.start(t);
  const byCard = new Map();
  for (let tries = 0; byCard.size < 2 && tries < 40; tries++) {
    const game = await playRun(server, `${GRIP}, hq: ['Urtica Cipher', 'Palisade']`, /^Run HQ/);
    byCard.set(game.runner.state.view.last_run.accesses[0].title, game);
  }
  for (const reader of ["corp", "spectator"])
    assert.deepEqual(bytesTo(byCard.get("Urtica Cipher")[reader]), bytesTo(byCard.get("Palisade")[reader]));
});

test("a person's pauses do not tell the Runner what they could afford", async (t) => {
  const server = await Server.start(t);
  const seen = [];
  for (const [placed, held] of [
    ["Palisade", "Pharos"],
    ["Pharos", "Palisade"],
  ]) {
    const { runner } = await playRun(
      server,
      `${GRIP}, corp.credits: 4, archives.ice: '${placed}', rd: '${held}'`,
      /^Run Archives/,
    );
    assert.ok(runner.received.some((bytes) => bytes.includes('"waiting_for":"corp"')));
    seen.push(bytesTo(runner));
  }
  assert.deepEqual(seen[0], seen[1]);
});

test("nor whether a faceup ability has a card in HQ to act on", async (t) => {
  const server = await Server.start(t);
  const seen = [];
  for (const hands of [
    "hq: 'Palisade', rd: ['Tithe', 'Hedge Fund']",
    "hq: 'Hedge Fund', rd: ['Tithe', 'Palisade']",
  ])
    seen.push(bytesTo((await playRun(server, `remote1: rezzed 'Contractor', ${hands}`, /^Run R&D/)).runner));
  assert.deepEqual(seen[0], seen[1]);
});

// With a beat of 5 s, a wait that is still going on when the Runner looks again is a wait for the beat.
test("nor do the computer's: it waits whether or not it can rez, or the card is an ambush", async (t) => {
  const server = await Server.start(t, ["--pace", "5000"]);
  const pairs = [
    [
      "corp.credits: 4, remote1.ice: 'Pharos', rd: 'Palisade'",
      "corp.credits: 4, remote1.ice: 'Palisade', rd: 'Pharos'",
    ],
    ["remote1: 'Urtica Cipher', rd: 'Offworld Office'", "remote1: 'Offworld Office', rd: 'Urtica Cipher'"],
  ];
  for (const pair of pairs) {
    const seen = [];
    for (const given of pair) {
      const runner = await server.create({
        side: "runner",
        opponent: "mcts",
        ...position(`${GRIP}, ${given}`),
      });
      if (runner.choices.length) await runner.choose(/^Run remote 1/);
      assert.equal((await runner.look()).view.waiting_for, "corp");
      seen.push(bytesTo(runner));
    }
    assert.deepEqual(seen[0], seen[1]);
  }
});
