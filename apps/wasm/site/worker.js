// What stands in for the server. A page sends it a request with a port, and the answer goes there.
import { GamesFile } from "./games_file.js";
import { Hall } from "./hall.js";

/** @typedef {{route: string, token: string, body: string, ofGames: boolean, drawn?: string}} Posting */
/** @typedef {{post: Posting} | {download: true} | {replace: Uint8Array<ArrayBuffer>} | {lend: true}} Request */

const file = new GamesFile();
/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** @type {Promise<Hall> | undefined} */
let opened;
/** @type {Promise<unknown>} */
let turn = Promise.resolve();

/** Not every host sends the type that compiling on the way would need. It is zipped, for those that would not do that either. */
async function compile() {
  const { ok, body } = await fetch("icewright.wasm.bin");
  if (!ok || !body) throw new Error("the program could not be loaded");
  return WebAssembly.compile(
    await new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
  );
}

function openHall() {
  return (opened ??= (compiled ??= compile()).then((module) => new Hall(file).start(module)));
}

/** @param {Hall} hall @param {Posting} posting */
function answer(hall, { route, token, body, ofGames, drawn = "" }) {
  const problem = ofGames && hall.openGames();
  if (problem) return { problem: `The saved games cannot be opened: ${problem}.` };
  hall.drawn = drawn;
  return { ...hall.answer(route, token, body), undrawn: hall.undrawn };
}

/** @param {Request} request */
async function serve(request) {
  const hall = await openHall();
  if ("replace" in request) return file.use(() => hall.replaceGames(request.replace));
  if (!("post" in request)) return file.use(() => ({ games: new Blob([file.contents]) }));
  return request.post.ofGames ? file.use(() => answer(hall, request.post)) : answer(hall, request.post);
}

/** After a trap the module's memory cannot be trusted, so the next request starts another. @param {Error} error */
function recover(error) {
  opened = compiled = undefined;
  return { problem: `Icewright could not do that: ${error.message}.` };
}

/** @param {MessageEvent<Request>} event */
function hear({ data, ports: [port] }) {
  if ("lend" in data) port.onmessage = hear;
  else
    turn = turn
      .then(() => serve(data).catch(recover))
      .then((outcome) => port.postMessage({ ...outcome, trouble: file.trouble }));
}

onmessage = hear;
openHall().catch(recover);
