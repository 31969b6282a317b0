// The workbench's messages.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { HERE, assertRefused, icewright, scratch, Server } from "./support.js";

const draft = (text) => ({ files: [{ name: "a.card", text }] });
const TIP = `event "Tip Ø" { faction: shaper, cost: 0, art: "art/tip.png"\n play { gain(2 credits) } }\n`;
const tipTest = (name, credits) =>
  `test "${name}" { given { grip: "Tip Ø" }\n runner play "Tip Ø"\n expect runner.credits == ${credits} }\n`;

test("a check gives the card, its English and its tests, or else errors by UTF-16 column", async (t) => {
  const server = await Server.start(t);
  const check = (text) => server.post("workbench", { type: "check", drafts: draft(text) });
  const { cards, tests } = await check(TIP + tipTest("right", 7) + tipTest("wrong", 8));
  assert.deepEqual([cards[0].title, cards[0].english], ["Tip Ø", "Gain 2 credits."]);
  assert.deepEqual(
    tests.map((each) => each.passed),
    [true, false],
  );
  assert.match(tests[1].report, /runner.credits is 7/);
  const { compiled, diagnostics } = await check('event "😀" { faction: shapr, cost: 0 }');
  assert.deepEqual([compiled, diagnostics[0].range.start], [false, { line: 0, character: 22 }]);
});

test("completion and help come from the language server", async (t) => {
  const server = await Server.start(t);
  const ask = async (type, character) =>
    (await server.post("workbench", { type, drafts: draft(TIP), position: { line: 1, character } })).found;
  assert.ok((await ask("complete", 10)).some((item) => item.label === "gain"));
  assert.match((await ask("hover", 10)).contents.value, /credit pool/);
});

test("a card's work is bounded", async (t) => {
  const server = await Server.start(t);
  const check = (text) => server.post("workbench", { type: "check", drafts: draft(text) });
  const many = await check(TIP + Array.from({ length: 2000 }, (_, number) => tipTest(number, 7)).join(""));
  assert.ok(many.tests.length <= 100 && many.tests.length + many.tests_not_run === 2000);
  const doubling = Array.from(
    { length: 40 },
    (_, level) => `define d${level + 1} "more" { d${level}\n d${level} }\n`,
  ).join("");
  const huge = await check(
    `define d0 "some" { gain(1 credit) }\n${doubling}event "Big" { faction: shaper, cost: 0\n play { d40 } }`,
  );
  assert.equal(huge.compiled, false);
  const endless =
    await check(`resource "Loop" { faction: shaper, cost: 0\n on gain_credits { gain(1 credit) } }
    test "loops" { given { rig: "Loop" }\n runner take credit\n expect runner.credits == 6 }`);
  assert.match(endless.tests[0].report, /fault/);
});

test("drafts download as a set that the command line takes, art and all", async (t) => {
  const server = await Server.start(t);
  const image = fs.readFileSync(path.join(HERE, "../../toolkit/docs/night_market/noodles.png"));
  const files = [
    { name: "set.card", text: 'set "Tips" { author: "Ada" }' },
    { name: "tip.card", text: TIP + tipTest("pays", 7) },
  ];
  const art = { "art/tip.png": `data:image/png;base64,${image.toString("base64")}` };
  const { url } = await server.post("workbench", { type: "archive", drafts: { files, art } });
  const zip = path.join(scratch(), "tips.zip");
  fs.writeFileSync(zip, Buffer.from(url.split(",")[1], "base64"));
  assert.deepEqual(JSON.parse(icewright("check", zip, "--json").stdout), {
    cards: 1,
    errors: [],
    warnings: [],
  });
  assert.equal(JSON.parse(icewright("test", zip, "--json").stdout).passed, 1);
  const withSet = await Server.start(t, ["--cards", zip]);
  assert.deepEqual((await withSet.post("lobby", { type: "options" })).sets, ["Tips"]);
  assert.ok(
    (await withSet.post("lobby", { type: "cards", titles: ["Tip Ø"] })).cards["Tip Ø"].faces[0].includes(
      art["art/tip.png"],
    ),
  );
  assertRefused(
    await server.post("workbench", { type: "archive", drafts: { files: [{ name: "../a.card", text: "" }] } }),
    "bad_request",
  );
});

test("a broken draft holds up only itself, and the decks that have it", async (t) => {
  const server = await Server.start(t);
  const broken = `event "Lost" { faction: shaper, cost: 0\n play { gain(1 credit)\n${TIP.replaceAll("Tip Ø", "Kept")}`;
  const gamble = 'event "Sure Gamble" { faction: shaper, cost: 5\n play { gian(9 credits) } }';
  const files = [TIP + tipTest("pays", 7), broken, gamble].map((text, at) => ({ name: `${at}.card`, text }));
  const { compiled, tests, contents } = await server.post("workbench", { type: "check", drafts: { files } });
  assert.deepEqual(
    [compiled, tests[0].passed, contents.map((card) => card.title)],
    [false, true, ["Tip Ø", "Kept"]],
  );
  const create = (title) =>
    server.post("lobby", {
      type: "create",
      side: "runner",
      opponent: "rules",
      deck: { list: `The Catalyst\n30 ${title}` },
      opponent_deck: { built_in: "corp-starter" },
      drafts: { files },
    });
  assert.ok((await create("Kept")).token);
  assert.match((await create("Lost")).message, /Lost has an error.* 1\.card, line/);
  assert.match((await create("Sure Gamble")).message, /Sure Gamble has an error.*unknown word `gian`/);
  assertRefused(
    await server.post("workbench", { type: "export", format: "nrdb", drafts: { files } }),
    "bad_cards",
  );
});

test("what is no zip or no sheet is refused with its cause", async (t) => {
  const server = await Server.start(t);
  const url = `data:application/octet-stream;base64,${Buffer.from("PK\x03\x04\0").toString("base64")}`;
  assert.match((await server.post("workbench", { type: "unpack", url })).message, /not a whole zip/);
  assert.match((await server.post("workbench", { type: "sheet", url, drafts: draft("") })).message, /as CSV/);
});
