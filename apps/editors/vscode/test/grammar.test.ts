// The TextMate grammar, run by the engine that VS Code uses.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as oniguruma from "vscode-oniguruma";
import * as textmate from "vscode-textmate";

const GRAMMAR = "syntaxes/icewright.tmLanguage.json";

const wasm = readFileSync("node_modules/vscode-oniguruma/release/onig.wasm");
const registry = new textmate.Registry({
  onigLib: oniguruma.loadWASM(wasm).then(() => oniguruma),
  loadGrammar: () => Promise.resolve(textmate.parseRawGrammar(readFileSync(GRAMMAR, "utf8"), GRAMMAR)),
});

// The pieces of the source that have a scope which starts so.
async function scoped(scope: string, source: string): Promise<string[]> {
  const grammar = await registry.loadGrammar("source.icewright");
  assert(grammar);
  let state = textmate.INITIAL;
  return source.split("\n").flatMap((line) => {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    state = ruleStack;
    return tokens
      .filter((token) => token.scopes.some((name) => name.startsWith(scope)))
      .map((token) => line.slice(token.startIndex, token.endIndex));
  });
}

const CARD = `unique ice "If 2 // \\"Café\\"" { // on 3
  cost: 4
  sub { may add(up  to 5 cards, to: hq) }
}`;

void test("a card's parts are told apart", async () => {
  assert.deepEqual(await scoped("storage", CARD), ["unique ice", "sub"]);
  assert.deepEqual(await scoped("keyword", CARD), ["may", "up  to"]);
  assert.deepEqual(await scoped("support", CARD), ["cost", "to"]);
  assert.deepEqual(await scoped("constant.numeric", CARD), ["4", "5"]);
  assert.deepEqual(await scoped("entity", CARD), ["add"]);
  assert.deepEqual(await scoped("comment", CARD), ["// on 3"]);
  assert.equal((await scoped("string", CARD)).join(""), `"If 2 // \\"Café\\""`);
});

void test("tests and cards each have their own keywords", async () => {
  const source = `test "t" {\n  given { }\n  corp choose first\n  expect a\n}\nice "A" { choose given }`;
  assert.deepEqual(await scoped("keyword", source), ["test", "given", "expect", "choose"]);
});

void test("what is left open does not spoil the rest", async () => {
  const source = `test "t" {\n  given { grip: "Sure\n  expect a\nice "A" { may “if “if” if” }`;
  assert.deepEqual(await scoped("keyword", source), ["test", "given", "expect", "may"]);
});
