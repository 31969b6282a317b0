// Every shape of question that the pool can raise, as tests/engine/prompts.c finds them, on the real table.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { after, test } from "node:test";
import { launchBrowser, openWindow, PHONE } from "./browsing.js";
import { assertLaidOut } from "./inspecting.js";
import { HERE, Server } from "./support.js";

const browser = await launchBrowser();
after(() => browser.close());

const program = process.env.PROMPTS ?? path.join(HERE, "../../../build/tests/engine/prompts");
const views = String(execFileSync(program, ["--views"], { maxBuffer: 1 << 26 }))
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/** Runs in the page. Two buttons for one choice, as on two copies in a hand, are one button. */
function readButtons() {
  const read = (button) => ({
    choice: button.dataset.choice,
    name: button.ariaLabel ?? button.textContent,
    words: [...button.childNodes].map((part) => (part.nodeName === "KBD" ? "" : part.textContent)).join(""),
    place: button.closest("[data-handle]")?.dataset.handle ?? button.closest("section").ariaLabel,
  });
  return {
    buttons: [...document.querySelectorAll("[data-choice], #prompt > button")].map(read),
    cards: [...document.querySelectorAll(".offered:has(> button)")].map((card) => card.dataset.handle),
  };
}

function assertClear({ decision }, { buttons, cards }) {
  const about = `${decision.prompt} ${JSON.stringify(buttons)}`;
  for (const [place, one] of buttons.entries())
    for (const other of buttons.slice(0, place))
      assert.ok(
        one.choice === other.choice ||
          (one.name !== other.name && (one.place !== other.place || one.words !== other.words)),
        about,
      );
  if (["position", "reverse"].includes(decision.kind))
    assert.ok(
      buttons.every(({ words }) => /\p{L}{3}/u.test(words)),
      about,
    );
  for (const [index, { idle, card, label }] of decision.choices.entries())
    assert.ok(
      idle ||
        decision.kind === "name" ||
        cards.includes(card) ||
        buttons.some(({ choice }) => choice === String(index)),
      `${label} cannot be reached: ${about}`,
    );
}

for (const [name, options] of [
  ["a laptop", {}],
  ["a phone", PHONE],
])
  test(`on ${name}, every answer can be reached, and no two read alike`, async (t) => {
    const server = await Server.start(t);
    const seat = await server.againstComputer("runner");
    const page = await openWindow(t, browser, server, options);
    const polls = [];
    await page.route("**/api/seat", (route) =>
      route.request().postDataJSON().type === "look" ? polls.push(route) : route.continue(),
    );
    await page.goto(`table.html#${seat.token}`);
    for (const [stamp, view] of views.entries()) {
      const window = view.decision.kind === "paid_window" ? (view.encounter ? "encounter" : "run") : null;
      while (!polls.length) await new Promise((resolve) => setTimeout(resolve, 2));
      await polls
        .splice(0)
        .at(-1)
        .fulfill({ json: { ...seat.state, role: view.viewer, stamp: `#${stamp}`, view, window } });
      await page.waitForSelector(`body[data-stamp="#${stamp}"]`);
      assertClear(view, await page.evaluate(readButtons));
      await assertLaidOut(page, options === PHONE ? 44 : 16, `${stamp}: ${view.decision.prompt}`);
    }
    assert.ok(new Set(views.map(({ decision }) => decision.kind)).size >= 32);
  });
