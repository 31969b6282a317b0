// The packed extension, in a real build of VS Code with no `icewright` on its PATH.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { launchBrowser } from "../server/browsing.js";
import { HERE, scratch } from "../server/support.js";
import { BUILD } from "./hosting.js";

const EDITOR = path.join(BUILD, "code-server/bin/code-server");
if (!fs.existsSync(EDITOR)) process.exit(77);

const CARD = `event "Tip <b>" {
  faction: shaper, cost: 0, art: "noodles.png"
  play { gain(3 credits) }
}

test "gains 3" {
  given { grip: "Tip <b>", runner.credits: 0, turn: runner }
  runner play "Tip <b>"
  expect runner.credits == 3
}
`;

async function openEditor(t, folder) {
  const home = scratch();
  const env = { HOME: home, PATH: `${path.dirname(EDITOR)}:/usr/bin:/bin`, EXTENSIONS_GALLERY: "{}" };
  execFileSync(EDITOR, ["--install-extension", path.join(BUILD, "packages/icewright.vsix")], { env });
  const settings = {
    "workbench.startupEditor": "none",
    "chat.disableAIFeatures": true,
    "files.autoSave": "off",
  };
  fs.mkdirSync(path.join(home, ".local/share/code-server/User"), { recursive: true });
  fs.writeFileSync(path.join(home, ".local/share/code-server/User/settings.json"), JSON.stringify(settings));
  const quiet = ["telemetry", "update-check", "workspace-trust"].map((what) => `--disable-${what}`);
  const editor = spawn(EDITOR, ["--bind-addr", "127.0.0.1:0", "--auth", "none", ...quiet], {
    env,
    detached: true,
  });
  t.after(() => process.kill(-editor.pid));
  let said = "";
  while (!/listening on http:\S+/.test(said)) said += (await once(editor.stdout, "data"))[0];
  const browser = await launchBrowser();
  t.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1400, height: 800 } });
  page.setDefaultTimeout(Number(process.env.PATIENCE ?? 120000));
  await page.goto(`${/listening on (http:\S+)/.exec(said)[1]}?folder=${folder}`);
  return page;
}

async function command(page, name) {
  await page.keyboard.press("F1");
  await page.locator(".quick-input-box input").fill(`>${name}`);
  await page.locator(".quick-input-list .monaco-list-row", { hasText: name }).first().click();
}

/** By keys alone, the rest of the line stays. */
async function typeOverWord(page, word, typed) {
  await page.locator(".view-line span span", { hasText: word }).first().dblclick();
  await page.keyboard.type(typed);
  await page.keyboard.press("Escape");
}

test("errors, completion, a preview and tests, with nothing else installed", async (t) => {
  const folder = scratch();
  fs.writeFileSync(path.join(folder, "tip.card"), CARD.replaceAll("\n", "\r\n"));
  fs.copyFileSync(
    path.join(HERE, "../../toolkit/docs/night_market/noodles.png"),
    path.join(folder, "noodles.png"),
  );
  const page = await openEditor(t, folder);
  await page.getByRole("treeitem", { name: "tip.card" }).dblclick();
  await page.waitForSelector(".codicon-testing-run-icon");

  await page.getByRole("button", { name: "Preview the Cards" }).click();
  const preview = page.frameLocator("iframe.webview").frameLocator("#active-frame");
  await preview.locator("section p").getByText("Gain 3 credits.").waitFor();
  assert.equal(await preview.locator(".title").textContent(), "Tip <b>");
  assert.match(await preview.locator(".picture image").getAttribute("href"), /^data:image/);
  await command(page, "Test: Run All Tests");
  await page.waitForSelector(".glyph-margin-widgets .codicon-testing-passed-icon");

  await typeOverWord(page, /^gain$/, "gian");
  await page.waitForSelector(".squiggly-error");
  await preview.getByText("The set has errors").waitFor();
  await typeOverWord(page, /^gian$/, "los");
  await page.keyboard.press("Control+Space");
  await page.locator(".suggest-widget .monaco-list-row", { hasText: /^lose/ }).first().click();
  await preview.locator("section p").getByText("Lose 3 credits.").waitFor();
  await command(page, "Test: Run All Tests");
  await page.waitForSelector(".glyph-margin-widgets .codicon-testing-failed-icon");
  await page.getByText("runner.credits is 0").first().waitFor();
});
