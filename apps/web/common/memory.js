// What this browser remembers: the player's name, their last choices, their decks and their seats.

const MOST_SEATS = 30;

/** @typedef {{token: string, about: string, detail?: string, when: number, over: boolean}} Seat */

/** @template Value @param {string} key @param {Value} otherwise @returns {Value} */
export function recall(key, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(`icewright.${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** Storage can be full or forbidden, and none of this is worth stopping for. @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`icewright.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} key */
export function forget(key) {
  localStorage.removeItem(`icewright.${key}`);
}

/** What follows that start, in each key that has it. @param {string} start */
export function keysAfter(start) {
  const whole = `icewright.${start}`;
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(whole) ? key.slice(whole.length) : []));
  } catch {
    return [];
  }
}

export function knownSeats() {
  return recall("seats", /** @type {Seat[]} */ ([]));
}

/** A game that is still being played is never forgotten. @param {Seat} seat */
export function noteSeat(seat) {
  const seats = [seat, ...knownSeats().filter((other) => other.token !== seat.token)];
  remember(
    "seats",
    seats.filter((each, place) => place < MOST_SEATS || !each.over),
  );
}

/** @param {string} token */
export function forgetSeat(token) {
  remember(
    "seats",
    knownSeats().filter((seat) => seat.token !== token),
  );
}
