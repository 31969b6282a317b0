// Games that differ only in a secret send the same bytes, in the same steps, to whoever may not know it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertRefused, position, Server, STARTERS } from "./support.js";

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
    await asked
      .send({ type: "choose", choice: asked.choices.findLastIndex((choice) => !choice.idle) })
      .then(lookAll);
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

// ---- Decks and drafts

const draft = (title) => `operation "${title}" { faction: nbn, cost: 0\n play { gain(1 credit) } }\n`;
const DRAFTS = { files: [{ name: "mine.card", text: ["Played", "Held", "Unused"].map(draft).join("") }] };

test("a spectator gets only what they saw, and nobody the drafts that were not used", async (t) => {
  const server = await Server.start(t);
  const deck = { list: "The Syndicate\n1 Held\n5 Played" };
  const { corp, runner, spectator } = await server.betweenPeople({ deck, drafts: DRAFTS });
  await corp.choose(/^Keep/);
  await runner.choose(/^Keep/);
  await corp.choose(/^Play Played/);
  const looks = [
    { type: "look" },
    { type: "cards" },
    { type: "cards", titles: ["Played", "Held", "Unused"] },
  ];
  const sentTo = async (seat, messages) =>
    (await Promise.all(messages.map((each) => seat.send(each)))).map((reply) => reply.bytes).join();
  for (const seat of [runner, spectator]) {
    assert.match(await sentTo(seat, looks), /"drafted":\["Played"\]/);
    assert.doesNotMatch(await sentTo(seat, looks), /Held|Unused/);
    assert.match((await seat.send({ type: "deck", deck })).errors.join(), /no card is called "Held"/);
  }
  await runner.send({ type: "concede" });
  const { has_record, has_replay } = (await spectator.look()).result;
  assert.deepEqual([has_record, has_replay], [false, true]);
  assertRefused(await spectator.send({ type: "record" }), "forbidden");
  const replay = await spectator.send({ type: "watch" });
  assert.deepEqual(
    replay.steps.flatMap((step) => step.log),
    spectator.log,
  );
  assert.doesNotMatch(replay.bytes + (await sentTo(spectator, looks)), /Held|Unused|Sure Gamble"\s*:/);
  const record = await sentTo(runner, [{ type: "record" }]);
  assert.ok(record.includes("Held") && !record.includes("Unused"));
});

test("a spectator is not told of the drafts while the game waits for a friend", async (t) => {
  const server = await Server.start(t);
  const host = await server.create({ side: "corp", opponent: "friend", deck: STARTERS.corp, drafts: DRAFTS });
  const spectator = await server.seat(host.state.links.spectate);
  assert.doesNotMatch(spectator.state.bytes + (await spectator.send({ type: "cards" })).bytes, /Unused/);
  assert.deepEqual((await server.seat(host.state.links.invite)).state.drafted, ["Played", "Held", "Unused"]);
});

test("an access is the same whether or not the deck has an agenda that costs to steal", async (t) => {
  const server = await Server.start(t);
  const games = [];
  for (const last of ["Méliès City Luxury Line", "Offworld Office"])
    games.push(await playRun(server, `${GRIP}, rd: ['Palisade', '${last}']`, /^Run R&D/));
  for (const reader of ["corp", "runner", "spectator"])
    assert.deepEqual(bytesTo(games[0][reader]), bytesTo(games[1][reader]));
  assert.equal(games[0].runner.received.filter((bytes) => bytes.includes('"kind":"mid_access"')).length, 1);
});

test("a hidden card's paid ability is allowed for, whether or not it is in the deck", async (t) => {
  const server = await Server.start(t);
  const text = draft("Ace").replace(
    /}\n$/,
    "\n ability trash(reveal(this)) while in hq { gain(1 credit) } }",
  );
  for (const list of ["The Syndicate\n30 Ace", "The Syndicate\n30 Hedge Fund"]) {
    const { corp, runner } = await server.betweenPeople({
      deck: { list },
      drafts: { files: [{ name: "ace.card", text }] },
    });
    await corp.choose(/^Keep/);
    await runner.choose(/^Keep/);
    assert.equal((await corp.look()).window, "turn_start");
  }
});
