// The service worker: it keeps one release of the site whole, so that it works with no network.
//
// A new release takes over once no page of the old one is open. The card docs are thousands of pages
// that are much alike, so they are kept as one packed file, which is opened only if the network fails.
import { decompress } from "fzstd";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const CACHES = `icewright ${scope} `;
const CACHE = CACHES + RELEASE.id;
const TYPES = { html: "text/html", css: "text/css", js: "text/javascript", svg: "image/svg+xml" };

/** @type {Promise<{places: Record<string, [number, number]>, bytes: Uint8Array<ArrayBuffer>}> | undefined} */
let unpacked;

/** The pack's first line says where each file is in the rest. */
async function unpack() {
  const pack = await caches.match(RELEASE.pack, { cacheName: CACHE });
  const bytes = new Uint8Array(RELEASE.unpackedBytes);
  decompress(new Uint8Array((await pack?.arrayBuffer()) ?? []), bytes);
  const end = bytes.indexOf("\n".charCodeAt(0));
  return {
    places: JSON.parse(new TextDecoder().decode(bytes.subarray(0, end))),
    bytes: bytes.subarray(end + 1),
  };
}

/** @param {string} name */
async function fromPack(name) {
  const { places, bytes } = await (unpacked ??= unpack());
  if (!Object.hasOwn(places, name)) return Response.error();
  const type = Reflect.get(TYPES, name.replace(/.*\./, ""));
  return new Response(bytes.slice(...places[name]), {
    headers: { "Content-Type": `${type}; charset=utf-8` },
  });
}

/** @param {Request} request */
async function respond(request) {
  const name = request.url
    .slice(scope.length)
    .replace(/[?#].*/, "")
    .replace(/(^|\/)$/, "$1index.html");
  return (await caches.match(name, { cacheName: CACHE })) ?? fetch(request).catch(() => fromPack(name));
}

/** Some hosts redirect index.html to its folder, and a page cannot be answered with a redirected copy. */
async function keepRelease() {
  const cache = await caches.open(CACHE);
  const keep = async (/** @type {string} */ name) => {
    const response = await fetch(name, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${name} could not be fetched.`);
    await cache.put(name, new Response(response.body, { headers: response.headers }));
  };
  await Promise.all(RELEASE.files.map(keep));
}

async function takeOver() {
  for (const name of await caches.keys())
    if (name.startsWith(CACHES) && name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope))
    event.respondWith(respond(event.request));
});
