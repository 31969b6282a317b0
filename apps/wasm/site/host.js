// On the static site this takes the place of the pages' common/host.js: a worker for the server.
import { element } from "../../web/common/dom.js";
import { askToKeep } from "../../web/common/stored.js";
import { ask, trouble } from "./asking.js";
import { showKeeping, showTrouble } from "./keeping.js";

export const IS_SERVED = false;

/** Until so many seconds have passed, or the signal comes. @param {number} seconds @param {AbortSignal | undefined} signal */
function hold(seconds, signal) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    if (seconds < Infinity) setTimeout(resolve, seconds * 1000);
    signal?.addEventListener("abort", () => reject(signal.reason));
  });
}

/** @param {import("./worker.js").Posting} post */
async function askWithDrawings(post) {
  const answer = await ask({ post });
  if (!answer.undrawn) return answer;
  const { draw } = await import(new URL("draw.js", location.href).href);
  return ask({ post: { ...post, drawn: await draw(answer.undrawn) } });
}

/** @type {typeof import("../../web/common/host.js").post} */
export async function post(route, message, { token = "", signal }) {
  // A table that is out of sight would take turns at the file for nothing. It looks again once it is seen.
  if (message.wait && document.hidden) await hold(Infinity, signal);
  if (message.type === "create") askToKeep();
  const ofGames = route === "seat" || route === "set" || message.type === "create";
  const { text, seconds, problem } = await askWithDrawings({
    route,
    token,
    body: JSON.stringify(message),
    ofGames,
  }).catch((error) => ({ problem: error.message, text: "", seconds: 0 }));
  if (problem) return { error: "failed", message: problem };
  if (ofGames) showTrouble();
  if (seconds) await hold(seconds, signal);
  return JSON.parse(text);
}

/** @param {string} address */
export function goToTable(address) {
  if (!trouble) location.href = address;
  else if (!open(address))
    showTrouble(element("a", { href: address, target: "_blank", rel: "opener" }, "Open the table"));
}

document.querySelector(".masthead")?.append(element("a", { href: "cards/index.html" }, "Cards"));
showKeeping();
try {
  navigator.serviceWorker?.register("offline.js").catch(() => {});
} catch {
  // A browser that refuses storage refuses this too. The site then needs its host.
}
