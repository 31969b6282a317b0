// What ../../build.js writes into the service worker.
declare const RELEASE: { id: string; files: string[]; pack: string; unpackedBytes: number };
