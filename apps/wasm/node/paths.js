// The program knows one kind of path: its parts are divided by `/`, and a whole one starts with it.

/** @typedef {Record<"typed" | "whole" | "native", (path: string) => string>} Paths */

/** @param {string} path */
const unchanged = (path) => path;

/** @param {string} path */
const withSlashes = (path) => path.replaceAll("\\", "/");

/**
 * `typed` is for a word of the command, and `whole` for a full path from the system, which on Windows
 * is written as in a URL: /C:/cards. `native` turns either back.
 * @param {string} platform @returns {Paths}
 */
export function pathsOn(platform) {
  if (platform !== "win32") return { typed: unchanged, whole: unchanged, native: unchanged };
  return {
    typed: withSlashes,
    whole: (path) => withSlashes(path).replace(/^[a-z]:/i, "/$&"),
    native: (path) => path.replace(/^\/([a-z]:)(\/|$)/i, "$1/"),
  };
}

export const paths = pathsOn(process.platform);
