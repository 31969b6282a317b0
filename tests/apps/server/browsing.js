// Headless Chromium, as a player uses it.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";

export function launchBrowser() {
  const executablePath = process.env.PATH.split(path.delimiter)
    .map((folder) => path.join(folder, "chromium"))
    .find(fs.existsSync);
  return chromium.launch({ executablePath, args: ["--disable-quic"] });
}

/** A browser profile of its own. The test fails on any script error, breach of policy, or request to elsewhere. */
export async function openWindow(t, browser, server, { hurried = true, ...options } = {}) {
  const context = await browser.newContext({
    viewport: { width: 1366, height: 768 },
    baseURL: server.url,
    ...options,
  });
  const troubles = [];
  context.setDefaultTimeout(60000);
  context.on("weberror", (error) => troubles.push(error.error().stack));
  context.on(
    "console",
    (message) =>
      message.type() === "error" &&
      !/Failed to load resource/.test(message.text()) &&
      troubles.push(message.text()),
  );
  context.on(
    "request",
    (request) =>
      request
        .url()
        .replace(/^blob:/, "")
        .startsWith(server.url) || troubles.push(request.url()),
  );
  // The pause before a new prompt takes input would add minutes to a whole game.
  if (hurried)
    await context.addInitScript(
      "{ const later = setTimeout; setTimeout = (task, delay) => later(task, delay <= 400 ? 0 : delay); }",
    );
  t.after(async () => {
    await context.close();
    assert.deepEqual(troubles, []);
  });
  return context.newPage();
}

export async function sitDown(t, browser, server, seat, options) {
  const page = await openWindow(t, browser, server, options);
  await page.goto(`table.html#${seat.token}`);
  await page.waitForSelector("body[data-stamp]");
  return page;
}

const READY = "body:not(.settling) #prompt.asking";

export async function startFromLobby(page, side, opponent, name = "") {
  await page.goto("./");
  await page.waitForSelector("#start:enabled");
  await page.check(`#${side}`);
  await page.check(`#${opponent}`);
  await page.fill("#name", name);
  await page.click("#start");
  await page.waitForSelector("body[data-stamp]");
}

/** Does something that is to move the game on, and waits until the page shows that it has. */
export async function act(page, deed) {
  await page.waitForSelector(READY);
  const stamp = await page.getAttribute("body", "data-stamp");
  await deed();
  if (await page.isVisible("#confirm")) await page.click("#confirm");
  await page.waitForSelector(`body:not([data-stamp="${stamp}"])`);
}

export function choose(page, label) {
  return act(page, () => page.getByRole("button", { name: label }).first().click());
}

/** Clicks whatever is on offer. Runs and steps toward scoring come first, so that the game ends. */
async function takeAnyChoice(page) {
  const eager = page.getByRole("button", { name: /^(Score|Run|Advance) / });
  const choices = Math.random() < 0.6 && (await eager.count()) ? eager : page.locator("[data-choice]");
  await choices.nth(Math.floor(Math.random() * (await choices.count()))).click();
}

/** Plays for whichever of the pages is asked, for so many choices or until all show the result. */
export async function playOn(pages, choices = Infinity) {
  while (choices-- > 0) {
    const asked = await Promise.any(
      pages.map(async (page) => (await page.waitForSelector(`${READY}, #result`)) && page),
    );
    if (await asked.isVisible("#result")) return Promise.all(pages.map((page) => page.innerText("#result")));
    await act(asked, () => takeAnyChoice(asked));
  }
}
