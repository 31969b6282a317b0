// A headless browser, as a player uses it: Chromium, or Firefox if BROWSER says so.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import playwright from "playwright-core";

export const IS_FIREFOX = process.env.BROWSER === "firefox";

// Firefox cannot be told to take touches, so there a phone is only its size.
export const PHONE = {
  viewport: { width: 390, height: 700 },
  ...(IS_FIREFOX ? {} : { hasTouch: true, isMobile: true }),
};

function findProgram(name) {
  return process.env.PATH.split(path.delimiter)
    .map((folder) => path.join(folder, name))
    .find(fs.existsSync);
}

/** Debian's Firefox lacks Playwright's own patches, and is driven by WebDriver BiDi. */
export function launchBrowser() {
  return IS_FIREFOX
    ? playwright._bidiFirefox.launch({ executablePath: findProgram("firefox-esr") })
    : playwright.chromium.launch({ executablePath: findProgram("chromium"), args: ["--disable-quic"] });
}

/** The pause before a new prompt takes input, and those after trouble, would add minutes to a game. */
function hurry(impatient) {
  const later = setTimeout;
  const shortened = (delay) => (delay <= 400 ? 0 : impatient ? delay / 10 : delay);
  window.setTimeout = (task, delay) => later(task, shortened(delay));
}

/** A browser profile of its own. The test fails on any script error, breach of policy, or request to elsewhere. */
export async function openWindow(t, browser, server, { hurried = true, impatient = false, ...options } = {}) {
  const context = await browser.newContext({
    viewport: { width: 1366, height: 768 },
    baseURL: server.url,
    ...options,
  });
  const troubles = [];
  context.setDefaultTimeout(Number(process.env.PATIENCE ?? 60000));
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
        .startsWith(new URL("/", server.url).href) || troubles.push(request.url()),
  );
  if (hurried) await context.addInitScript(hurry, impatient);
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

export const READY = "body:not(.settling) #prompt.asking";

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

export const anyOf = (things) => things[Math.floor(Math.random() * things.length)];

/** Runs and steps toward scoring come first, so that a game ends. */
export async function eagerOr(page, selector) {
  const eager = await page
    .locator(`[data-choice]:is(${["Score", "Run", "Advance"].map((verb) => `[aria-label^="${verb} "]`)})`)
    .all();
  return anyOf(eager.length && Math.random() < 0.6 ? eager : await page.locator(selector).all());
}

async function clickAnyChoice(page) {
  await (await eagerOr(page, "[data-choice]")).click();
}

/** Plays for whichever of the pages is asked, for so many choices or until all show the result. */
export async function playOn(pages, choices = Infinity, takeAnyChoice = clickAnyChoice) {
  while (choices-- > 0) {
    const asked = await Promise.any(
      pages.map(async (page) => (await page.waitForSelector(`${READY}, #result`)) && page),
    );
    if (await asked.isVisible("#result")) return Promise.all(pages.map((page) => page.innerText("#result")));
    await act(asked, () => takeAnyChoice(asked));
  }
}
