// A page's line to its worker.

/** @typedef {import("./games_file.js").Trouble} Trouble */
/** @typedef {{lendWorker?: () => MessagePort | undefined}} Lender */

/** As of the last answer. @type {Trouble} */
export let trouble = "";

/** A game that could not be stored is only in the worker of the page that made it. */
function borrowWorker() {
  try {
    return /** @type {Lender | null} */ (opener)?.lendWorker?.();
  } catch {
    return undefined; // The opener is another site's.
  }
}

const worker = borrowWorker() ?? new Worker("worker.js", { type: "module" });

/** @type {Lender} */ (window).lendWorker = () => {
  if (!trouble) return undefined;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ lend: true }, [port2]);
  return port1;
};

/** What each request is waiting to do with its answer. @type {Set<(answer: object) => void>} */
const waiting = new Set();
let isLost = false;
const LOST = { problem: "Icewright could not be loaded. Reload the page.", trouble: "" };

worker.addEventListener("error", () => {
  isLost = true;
  for (const resolve of waiting) resolve(LOST);
});

/** @param {import("./worker.js").Request} request @returns {Promise<Record<string, any>>} */
function exchange(request) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(request, [port2]);
  return new Promise((resolve) => {
    waiting.add(resolve);
    port1.onmessage = ({ data }) => {
      waiting.delete(resolve);
      port1.close();
      resolve(data);
    };
  });
}

/** Throws if the worker could not do it. @param {import("./worker.js").Request} request @returns {Promise<Record<string, any>>} */
export async function ask(request) {
  /** @type {Record<string, any>} */
  const answer = isLost ? LOST : await exchange(request);
  trouble = answer.trouble;
  if (answer.problem) throw new Error(answer.problem);
  return answer;
}
