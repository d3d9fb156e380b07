const MOST = 4; // ticks that the firmware will run before it draws

/** Turns a screen's frames, at whatever rate they come, into a game's ticks. */
export class Pacer {
  #owed = 0;
  #last = Number.NaN;

  /** Forget the time that has passed. */
  restart() {
    this.#owed = 0;
    this.#last = Number.NaN;
  }

  /**
   * Return how many ticks to run in the frame that starts `now`.
   * @param {number} now in milliseconds
   * @param {number} rate ticks a second
   */
  due(now, rate) {
    this.#owed = Math.min(this.#owed + (((now - this.#last) * rate) / 1000 || 0), MOST + 1);
    this.#last = now;
    // A little early is allowed, and a little late. Or else, on a screen with the game's own rate,
    // the least jitter would give frames of no tick and of two.
    const ticks = this.#owed < 0.75 ? 0 : Math.max(1, Math.floor(this.#owed - 0.25));
    this.#owed -= ticks;
    return ticks;
  }
}
