// Signals, on their way from the main thread to the program's.

const [CAUGHT, WAITING, POSTED] = [0, 1, 2];

export class Signals {
  constructor(shared = new SharedArrayBuffer(3 * Int32Array.BYTES_PER_ELEMENT)) {
    this.shared = shared;
    this.cells = new Int32Array(shared);
  }

  /** @param {number} number @param {boolean} caught */
  setCaught(number, caught) {
    if (caught) Atomics.or(this.cells, CAUGHT, 1 << number);
    else Atomics.and(this.cells, CAUGHT, ~(1 << number));
  }

  /** @param {number} number */
  isCaught(number) {
    return !!(Atomics.load(this.cells, CAUGHT) & (1 << number));
  }

  /** Gives false for one that is to end the program. So is a second, as the first waits for a game to end. @param {number} number */
  post(number) {
    if (!this.isCaught(number) || Atomics.add(this.cells, POSTED, 1)) return false;
    Atomics.store(this.cells, WAITING, number);
    Atomics.notify(this.cells, WAITING);
    return true;
  }

  /** Or 0. */
  take() {
    return Atomics.exchange(this.cells, WAITING, 0);
  }

  /** Or until one comes. @param {number} seconds */
  sleep(seconds) {
    Atomics.wait(this.cells, WAITING, 0, seconds * 1000);
  }
}
