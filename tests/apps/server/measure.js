// The server's benchmarks: a bounded load on loopback, and the workbench's delay. docs/performance.md gives the methods.
import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { launchBrowser } from "./browsing.js";
import { Server } from "./support.js";

const GAMES = 200;
const SECONDS = 30;
const KEYSTROKES = 60;

function summarise(what, times) {
  times.sort((a, b) => a - b);
  const at = (share) => times[Math.floor(share * (times.length - 1))].toFixed(1);
  console.log(
    `${what}: median ${at(0.5)} ms, 99th percentile ${at(0.99)}, worst ${at(1)} (of ${times.length})`,
  );
}

/** Like a browser, it keeps a poll open all the while. */
async function playSeat(seat, run) {
  const polling = (async () => {
    while (run.going && !seat.state.result) await seat.look(true);
  })().catch(() => {});
  while (run.going && !seat.state.result) {
    await sleep(250 + 750 * Math.random());
    seat.received.length = 0;
    if (!seat.choices.length) continue;
    const start = performance.now();
    const reply = await seat.chooseAtRandom();
    if (reply.error) run.refusals++;
    else run.times.push(performance.now() - start);
  }
  run.polls.push(polling);
}

/** Half are against `mcts`, a quarter against `rules`, and the rest between people. One that ends is replaced. */
async function keepPlaying(server, number, run) {
  await sleep(number * 10);
  while (run.going) {
    const both = number % 4 === 3 && (await server.betweenPeople());
    const seats = both
      ? [both.corp, both.runner]
      : [
          await server.againstComputer(
            number % 8 < 4 ? "corp" : "runner",
            number % 4 === 2 ? "rules" : "mcts",
          ),
        ];
    await Promise.all(seats.map((seat) => playSeat(seat, run)));
  }
}

async function measureLoad(server) {
  const run = { going: true, times: [], polls: [], refusals: 0 };
  setTimeout(() => (run.going = false), SECONDS * 1000);
  await Promise.all(Array.from({ length: GAMES }, (_, number) => keepPlaying(server, number, run)));
  summarise(`answering an action, with ${GAMES} games`, run.times);
  console.log(
    `${run.refusals} refused; peak memory ${/VmHWM:\s*(.*)/.exec(fs.readFileSync(`/proc/${server.process.pid}/status`, "utf8"))[1]}`,
  );
}

async function measureWorkbench(server) {
  const browser = await launchBrowser();
  const page = await browser.newPage();
  await page.goto(`${server.url}workbench.html`);
  await page.waitForSelector("body[data-checked]");
  await page.click("#copy");
  await page.fill(".filters [name=q]", "Urtica Cipher");
  await page.keyboard.press("Enter");
  await page.waitForSelector("#tests .passed");
  await page.click(".CodeMirror-line");
  await page.evaluate(() => {
    let pressed = 0;
    window.delays = [];
    addEventListener("keydown", (event) => (pressed = event.timeStamp), true);
    const painted = () =>
      requestAnimationFrame(() => setTimeout(() => window.delays.push(performance.now() - pressed)));
    new MutationObserver(painted).observe(document.body, { attributeFilter: ["data-checked"] });
  });
  await page.keyboard.type(" ".repeat(KEYSTROKES), { delay: 250 });
  summarise("the workbench, from a key to the painted results", await page.evaluate(() => window.delays));
  await browser.close();
}

for (const measure of [measureLoad, measureWorkbench]) {
  const server = await Server.start({ after() {} }, []);
  await measure(server).finally(() => server.stop());
}
