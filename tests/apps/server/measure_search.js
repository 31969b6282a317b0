// What card search costs in Chromium, with the whole pool. docs/performance.md gives the methods.
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { launchBrowser } from "./browsing.js";
import { icewright, scratch, Server } from "./support.js";

const VISITS = 5;
const TYPED = ["sure gamble", "end the run", "e"];
const BOX = ".filters [name=q]";

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** Resolves, with the page's own clock, once the selector has matched and a frame has been painted. */
function painted(page, selector) {
  return page.evaluate(async (selector) => {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now();
  }, selector);
}

/** Gives a function that says how many bytes have come since it was last called. */
function countBytes(page) {
  let sizes = [];
  page.on("response", (response) =>
    sizes.push(
      response.url().startsWith("file:")
        ? fs.statSync(fileURLToPath(response.url())).size
        : Number(response.headers()["content-length"] ?? 0),
    ),
  );
  return async () => {
    await page.waitForTimeout(500);
    const total = sizes.reduce((sum, size) => sum + size, 0);
    sizes = [];
    return total / 1000;
  };
}

async function timeKeystrokes(page) {
  await page.evaluate(() => {
    window.delays = [];
    const note = ({ timeStamp }) =>
      requestAnimationFrame(() => setTimeout(() => window.delays.push(performance.now() - timeStamp)));
    addEventListener("keydown", note, true);
  });
  await page.focus(BOX);
  for (const words of TYPED)
    for (const key of [...words, ...Array(words.length).fill("Backspace")])
      await page.keyboard.press(key, { delay: 150 });
  return page.evaluate(() => window.delays);
}

async function visit(browser, { url, ready, opener }) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  const kilobytes = countBytes(page);
  await page.goto(url, { waitUntil: "commit" });
  const figures = { "usable, ms": await painted(page, ready), "page, KB": await kilobytes() };
  if (opener) {
    const clicked = await page.$eval(opener, (button) => (button.click(), performance.now()));
    figures["search opens, ms"] = (await painted(page, ".found li")) - clicked;
    figures["search, KB"] = await kilobytes();
  }
  const keystrokes = await timeKeystrokes(page);
  await page.close();
  return { figures, keystrokes };
}

async function measure(browser, name, target) {
  const visits = [];
  for (let i = 0; i < VISITS; i++) visits.push(await visit(browser, target));
  const delays = visits.flatMap((each) => each.keystrokes).sort((a, b) => a - b);
  const at = (share) => delays[Math.floor(share * (delays.length - 1))].toFixed(0);
  const medians = Object.keys(visits[0].figures).map(
    (key) => `${key}: ${median(visits.map((each) => each.figures[key])).toFixed(0)}`,
  );
  console.log(
    `${name}: ${medians.join("; ")}; a key, ms: median ${at(0.5)}, 95th percentile ${at(0.95)}, worst ${at(1)}`,
  );
}

const site = scratch();
icewright("docs", "-o", site);
const server = await Server.start({ after() {} });
const browser = await launchBrowser();
try {
  await measure(browser, "docs", {
    url: pathToFileURL(path.join(site, "index.html")).href,
    ready: `body:has(${BOX}) .tile .card`,
  });
  await measure(browser, "lobby", { url: server.url, ready: "#start:enabled", opener: "#your-deck-new" });
  await measure(browser, "workbench", {
    url: `${server.url}workbench.html`,
    ready: "body[data-checked]",
    opener: "#copy",
  });
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
