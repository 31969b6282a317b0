// What the server refuses.
import assert from "node:assert/strict";
import { once } from "node:events";
import http from "node:http";
import net from "node:net";
import { test } from "node:test";
import { assertRefused, icewright, position, scratch, Server, STARTERS } from "./support.js";

const OPTIONS = '{"type": "options"}';

test("only its own names and pages are served", async (t) => {
  const server = await Server.start(t, ["--public-url", "https://cards.example:443/play/"]);
  const own = `127.0.0.1:${server.port}`;
  const cases = [
    [{}, 200],
    [{ Host: "localhost:9" }, 200],
    [{ Host: "[::1]:9" }, 200],
    [{ Origin: `http://${own}` }, 200],
    [{ Host: "cards.example", Origin: "https://cards.example" }, 200],
    [{ Origin: "https://cards.example" }, 200],
    [{ Host: "other.example" }, 403],
    [{ Host: "localhost.other.example" }, 403],
    [{ Host: "127.0.0.1.other.example" }, 403],
    [{ Origin: "https://other.example" }, 403],
    [{ Origin: "null" }, 403],
    [{ Origin: "http://127.0.0.1:1" }, 403],
    [{ Origin: "https://cards.example.other.example" }, 403],
    [{ "Content-Type": "text/plain" }, 400],
  ];
  for (const [headers, status] of cases)
    assert.equal(
      (await server.request("POST", "api/lobby", OPTIONS, headers)).status,
      status,
      JSON.stringify(headers),
    );
  assert.equal((await server.request("GET", "", undefined, { Host: "other.example" })).status, 403);
  assert.equal((await server.request("GET", "api/lobby")).status, 404);
  assert.match(
    (await server.request("GET", "")).headers["content-security-policy"],
    /^default-src 'none'; script-src 'self'; style-src 'self';/,
  );
  assert.equal((await server.againstComputer("corp")).state.links.base, "https://cards.example:443/play/");
});

test("bad options name their cause", () => {
  const cases = [
    [["--listen", "everywhere"], 1, /address in numbers/],
    [["--public-url", "cards.example"], 2, /--public-url takes/],
    [["--port", "70000"], 2, /--port/],
  ];
  for (const [options, status, words] of cases) {
    const result = icewright("serve", "--data", scratch(), ...options);
    assert.equal(result.status, status);
    assert.match(result.stderr, words);
  }
});

test("a token can do only what is its to do", async (t) => {
  const server = await Server.start(t);
  const { corp, runner, spectator, invite } = await server.betweenPeople();
  assertRefused(await server.post("seat", { type: "look" }), "bad_token");
  assertRefused(await server.post("seat", { type: "look" }, "0".repeat(32)), "bad_token");
  assertRefused(await server.post("seat", { type: "join", deck: STARTERS.runner }, invite), "bad_token");
  assertRefused(await corp.send({ type: "join", deck: STARTERS.runner }), "forbidden");
  assertRefused(await runner.send({ type: "choose", choice: 0 }), "illegal");
  for (const type of ["choose", "undo", "concede", "settings"])
    assertRefused(await spectator.send({ type, choice: 0 }), "forbidden");
  for (const seat of [corp, runner, spectator]) {
    assertRefused(await seat.send({ type: "record" }), seat === spectator ? "forbidden" : "illegal");
    assertRefused(await seat.send({ type: "watch" }), "illegal");
    assert.doesNotMatch(seat.received.join(), /seed/);
    for (const other of [corp, runner]) assert.ok(!seat.received.join().includes(other.token));
  }
  assert.deepEqual(
    [corp, runner, spectator].map(({ state: { view } }) => [
      view.zones.hq.cards.length,
      view.zones.grip.cards.length,
    ]),
    [
      [5, 0],
      [0, 5],
      [0, 0],
    ],
  );
});

test("stale, repeated and illegal actions change nothing", async (t) => {
  const server = await Server.start(t);
  const { runner } = await server.betweenPeople(position("runner.credits: 5"));
  const credit = { type: "choose", stamp: runner.state.stamp, choice: 0 };
  const replies = await Promise.all([runner.send(credit), runner.send(credit), runner.send(credit)]);
  assert.deepEqual(replies.map((reply) => reply.error).sort(), ["stale", "stale", undefined]);
  const { stamp } = runner.state;
  for (const choice of [-1, 99, 0.5, "0", null, 1e99])
    assertRefused(await runner.send({ type: "choose", choice }), "illegal");
  for (const type of ["break_all", "answer_undo"]) assertRefused(await runner.send({ type }), "illegal");
  assertRefused(await runner.send({ type: "choose", choice: 0, stamp: undefined }), "stale");
  assert.deepEqual([(await runner.look()).stamp, runner.state.view.runner.credits], [stamp, 6]);
});

test("a field of any wrong type gets an answer", async (t) => {
  const server = await Server.start(t);
  const { token } = await server.againstComputer("corp");
  for (const body of ["", "[]", "{", '{"type": "options"} x', "[".repeat(5000)])
    assertRefused(JSON.parse((await server.request("POST", "api/lobby", body)).text), "bad_request");
  const drafts = { files: [{ name: "a.card", text: "" }], art: {} };
  const messages = [
    [
      "lobby",
      {
        type: "create",
        side: "corp",
        name: "A",
        deck: STARTERS.corp,
        opponent: "rules",
        opponent_deck: STARTERS.runner,
      },
    ],
    ["lobby", { type: "deck", deck: STARTERS.corp, format: "startup" }],
    ["seat", { type: "cards", titles: ["Palisade"] }],
    ["seat", { type: "look", stamp: "", log_from: 0 }],
    ["replay", { type: "open", record: "{}", viewer: "corp" }],
    ["workbench", { type: "complete", drafts, position: { line: 0, character: 0 } }],
    ["workbench", { type: "archive", drafts }],
  ];
  for (const [route, message] of messages)
    for (const key of Object.keys(message))
      for (const wrong of [null, -7, "x", [1], { files: [3], list: 4, line: "z" }]) {
        const reply = await server.post(route, { ...message, [key]: wrong }, token);
        assert.ok([undefined, "bad_request", "bad_deck", "bad_record"].includes(reply.error), reply.bytes);
      }
});

test("what is too large is refused", async (t) => {
  const server = await Server.start(t);
  for (const [route, length] of [
    ["seat", 129 << 10],
    ["workbench", 113 << 20],
  ])
    assert.equal(
      (await server.request("POST", `api/${route}`, undefined, { "Content-Length": length })).status,
      413,
    );
  const check = (drafts) => server.post("workbench", { type: "check", drafts });
  const file = { name: "a.card", text: "" };
  assertRefused(await check({ files: Array(1001).fill(file) }), "too_large");
  assertRefused(await check({ files: [{ ...file, text: " ".repeat(2049 << 10) }] }), "too_large");
  assertRefused(
    await check({ files: [file], art: { A: `data:image/png;base64,${"A".repeat(96 << 20)}` } }),
    "too_large",
  );
  assertRefused(await check({ files: [file], art: { A: "data:image/svg+xml;base64,AAAA" } }), "bad_request");
  assert.match(
    (await server.post("lobby", { type: "deck", deck: { list: "\n".repeat(65 << 10) } })).errors[0],
    /over 64 KiB/,
  );
  assert.equal(
    (await server.againstComputer("corp", "rules", { name: "x".repeat(99) })).state.players.corp.name.length,
    40,
  );
});

test("a connection past the limit is told so", async (t) => {
  const server = await Server.start(t);
  const sockets = [];
  while (sockets.length < 1500) {
    sockets.push(net.connect(server.port, "127.0.0.1"));
    await once(sockets.at(-1), "connect");
  }
  assertRefused(await server.post("lobby", { type: "options" }), "busy");
  for (const socket of sockets) socket.destroy();
});

test("games past the limit are refused, but only while the others are in use", async (t) => {
  const server = await Server.start(t);
  const create = async () =>
    (await server.post("lobby", { type: "create", side: "corp", opponent: "friend", deck: STARTERS.corp }))
      .token;
  const seats = [];
  while (seats.length < 520) seats.push(await server.seat(await create()));
  assert.ok(seats.every((seat) => seat.state.role === "corp"));
  const refusals = seats.map((seat) => seat.look(true).catch(() => ({})));
  assertRefused(await Promise.race(refusals), "busy");
});

test("uploads that stall keep no seat from playing", async (t) => {
  const server = await Server.start(t);
  const corp = await server.againstComputer("corp");
  const headers = { "Content-Type": "application/json", "Content-Length": 8 << 20, Expect: "100-continue" };
  const uploads = [];
  for (let status; status !== 503;) {
    uploads.push(http.request(`${server.url}api/lobby`, { method: "POST", headers }).on("error", () => {}));
    status = await new Promise((resolve) =>
      uploads
        .at(-1)
        .on("continue", resolve)
        .on("response", (response) => resolve(response.statusCode)),
    );
  }
  assert.ok((await corp.look()).stamp);
  for (const upload of uploads) upload.destroy();
});

test("an invitation tells of the host's drafts and options", async (t) => {
  const server = await Server.start(t);
  const cards = "event 'Sure Gamble' { faction: neutral_runner, cost: 0; play { gain(23 credits) } }";
  const host = await server.create({
    side: "runner",
    opponent: "friend",
    open_hq_access: true,
    ...position("clicks: 4", cards),
  });
  const { state } = await server.seat(host.state.links.invite);
  assert.deepEqual([state.drafted, state.open_hq_access], [["Sure Gamble"], true]);
});

test("one connection serves page after page", async (t) => {
  const server = await Server.start(t);
  await server.request("GET", "");
  for (const page of ["table.html", "common/base.css"]) assert.ok((await server.request("GET", page)).reused);
});
