// The packed tarball, installed outside the checkout and held to the native program.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathsOn } from "../../../apps/wasm/node/paths.js";
import { HERE, scratch } from "../server/support.js";
import { BUILD } from "./hosting.js";

const TESTS = path.join(HERE, "../..");
const NATIVE = path.join(BUILD, "icewright");
const STARTERS = ["--corp", "corp-starter", "--runner", "runner-starter"];

const home = scratch();
const tarball = fs.readdirSync(path.join(BUILD, "packages")).find((name) => name.endsWith(".tgz"));
execFileSync("npm", [
  "install",
  "--global",
  "--prefix",
  home,
  "--silent",
  path.join(BUILD, "packages", tarball),
]);
const INSTALLED = path.join(home, "bin/icewright");

function run(program, cwd, ...words) {
  const { status, stdout, stderr } = spawnSync(program, words, { cwd, encoding: "utf8", maxBuffer: 1 << 28 });
  return { status, stdout: stdout.replace(/in [\d.]+ s|"seconds":.*/g, ""), stderr };
}

function assertSameFiles(a, b) {
  assert.equal(spawnSync("diff", ["--recursive", "--brief", a, b], { encoding: "utf8" }).stdout, "");
}

async function untilSaid(stream, words) {
  for (let heard = ""; !heard.includes(words);) heard += (await once(stream, "data"))[0];
}

for (const script of [
  "apps/cli/cli",
  "apps/cli/fmt",
  "apps/cli/new",
  "released/released",
  "toolkit/authoring/scaffold/spreadsheets",
  "toolkit/docs/exports",
  "toolkit/docs/files",
  "toolkit/files/sets",
  "toolkit/sim/balance",
])
  test(`it passes ${script}.sh`, () => {
    const env = { ...process.env, AS_WASM: "1" };
    const { status, stdout } = spawnSync(path.join(TESTS, `${script}.sh`), [INSTALLED], {
      env,
      encoding: "utf8",
    });
    assert.equal(status, 0, stdout);
  });

test("its output, its exit codes and its files are the native program's", () => {
  const [native, installed] = [scratch(), scratch()];
  for (const words of [
    ["new", "set", "Café 🜁", "-o", "né/set"],
    ["new", "ice", "Mūr", "-o", "né/set"],
    ["new", "ice", "Mūr", "-o", "né/set"],
    ["test", "né/set", "--trace", "--coverage", "--mutate"],
    ["check", "nowhere"],
    ["chekc"],
    ["cards"],
    ["test"],
    ["compile", "-o", "pool.iwb"],
    ["disasm", "Urtica Cipher"],
    ["docs", "né/set", "-o", "site"],
    ["docs", "-o", "markdown", "--format", "markdown"],
    ["deck", "corp-worlds-2025-epiphany-analytica", "--format", "standard"],
    ["sim", ...STARTERS, "--games", "200", "--vs-corp", "corp-starter-boosted", "--csv", "report.csv"],
    ["sim", ...STARTERS, "--runner-ai", "mcts", "--log", "runner"],
  ])
    assert.deepEqual(run(INSTALLED, installed, ...words), run(NATIVE, native, ...words), words.join(" "));
  assertSameFiles(native, installed);
});

test("the pinned games go the same way", () => {
  const folder = scratch();
  fs.cpSync(path.dirname(fs.realpathSync(INSTALLED)), folder, { recursive: true });
  fs.copyFileSync(path.join(BUILD, "wasm/test_pinned_games.wasm"), path.join(folder, "icewright.wasm"));
  assert.match(run("node", folder, "icewright.mjs").stdout, /^0 of [1-9]\d* matches have changed/);
});

test("records of the pinned matches are the same, and each program replays the other's", () => {
  const pinned = fs.readFileSync(path.join(TESTS, "engine/test_pinned_games.c"), "utf8");
  const matches = [...pinned.matchAll(/\{"(corp-[\w-]+)[.\w]*", "([\w-]+)/g)];
  assert.ok(matches.length > 20);
  for (const [, corp, runner] of matches) {
    const [native, installed] = [scratch(), scratch()];
    const words = ["sim", "--corp", corp, "--runner", runner, "--games", "3", "--record", "."];
    assert.deepEqual(run(INSTALLED, installed, ...words), run(NATIVE, native, ...words));
    assertSameFiles(native, installed);
    const replayed = run(NATIVE, installed, "replay", "game-2.json");
    assert.deepEqual([replayed.status, run(INSTALLED, native, "replay", "game-2.json")], [0, replayed]);
  }
});

test("Ctrl-C ends a run with the report so far, and a watch quietly", async () => {
  const sim = spawn(INSTALLED, ["sim", ...STARTERS, "--games", "10000000", "--log", "corp"]);
  await untilSaid(sim.stdout, "==== Game 1 ====");
  sim.stdout.resume();
  sim.kill("SIGINT");
  const [said, [status]] = await Promise.all([sim.stderr.toArray(), once(sim, "close")]);
  assert.match(said.join(""), /stopped after \d+ of 10000000 games/);
  assert.equal(status, 130);

  const cwd = scratch();
  run(INSTALLED, cwd, "new", "event", "Tip");
  const watch = spawn(INSTALLED, ["test", "--watch", "tip.card"], { cwd });
  await untilSaid(watch.stderr, "Watching");
  fs.appendFileSync(path.join(cwd, "tip.card"), "}");
  await untilSaid(watch.stderr, "1 error");
  watch.kill("SIGINT");
  assert.deepEqual(await once(watch, "close"), [1, null]);
});

test("it says nothing when its reader has gone, and keeps a file's permissions", () => {
  const cwd = scratch();
  assert.equal(run("sh", cwd, "-c", '"$0" cards | head -n 1', INSTALLED).stderr, "");
  fs.writeFileSync(path.join(cwd, "a.card"), 'event  "A" { faction: shaper, cost: 0 }', { mode: 0o640 });
  assert.equal(run(INSTALLED, cwd, "fmt", "a.card").stdout, "a.card\n");
  assert.equal(fs.statSync(path.join(cwd, "a.card")).mode & 0o777, 0o640);
});

test("paths of Windows come to the program with slashes, and go back", () => {
  const { typed, whole, native } = pathsOn("win32");
  for (const [given, known] of [
    ["C:\\My sets\\market", "/C:/My sets/market"],
    ["\\\\machine\\share\\market", "//machine/share/market"],
    ["d:\\", "/d:/"],
  ]) {
    assert.equal(whole(given), known);
    for (const form of [known, typed(given)])
      assert.equal(path.win32.resolve(native(form)), path.win32.resolve(given));
  }
  assert.equal(native("/C:"), "C:/");
  assert.equal(pathsOn("linux").typed("a\\b"), "a\\b");
});
