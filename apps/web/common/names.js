// The game's words for the server's keys.

/** @type {Record<string, string>} */
const NAMES = {
  corp: "Corp",
  runner: "Runner",
  hq: "HQ",
  rd: "R&D",
  archives: "Archives",
  grip: "Grip",
  stack: "Stack",
  heap: "Heap",
  scored: "Scored",
  stolen: "Stolen",
  removed: "Removed",
  outside: "Outside the game",
  new_remote: "New remote",
  rules: "Computer (rules)",
  mcts: "Computer (search)",
};

/** @param {string} key */
export function nameOf(key) {
  return NAMES[key] ?? key.replace(/^remote/, "Remote ").replaceAll("_", " ");
}

/** @param {import("./types.js").Side} side @returns {import("./types.js").Side} */
export function opponentOf(side) {
  return side === "corp" ? "runner" : "corp";
}
