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
  beginner: "Computer (beginner)",
  rules: "Computer (regular)",
  mcts: "Computer (expert)",
};

/** @param {string} key */
export function nameOf(key) {
  return NAMES[key] ?? key.replace(/^remote/, "Remote ").replaceAll("_", " ");
}

/** An identity without its subtitle. @param {string} title */
export function shortTitle(title) {
  const [name, subtitle] = title.split(": ");
  return /^(Haas-Bioroid|Jinteki|NBN|Weyland Consortium)$/.test(name) && subtitle ? subtitle : name;
}

/** @param {string} words */
export function capitalised(words) {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {import("./types.js").Side} side @returns {import("./types.js").Side} */
export function opponentOf(side) {
  return side === "corp" ? "runner" : "corp";
}
