/** @import {Point} from "./board-camera.js" */

// A finger's speed is its mean over this long.
const RECENT_MS = 80;
// These are in pixels a millisecond. A finger that is slower than the first is placing the board.
const SLOWEST = 0.3;
const FASTEST = 3;

// Tells how fast a finger was moving as it was lifted.
export class Speedometer {
  /** @type {PointerEvent[]} */
  #recent = [];

  /** @param {PointerEvent} event */
  follow(event) {
    this.#recent = this.#recent.filter(({ timeStamp }) => event.timeStamp - timeStamp <= RECENT_MS);
    this.#recent.push(event);
  }

  /**
   * Returns pixels a millisecond, or nothing if the finger had all but stopped.
   * @param {PointerEvent} lift
   * @returns {Point | undefined}
   */
  flingAt(lift) {
    this.follow(lift);
    const [first = lift] = this.#recent;
    const elapsed = Math.max(1, lift.timeStamp - first.timeStamp);
    const x = (lift.clientX - first.clientX) / elapsed;
    const y = (lift.clientY - first.clientY) / elapsed;
    const speed = Math.hypot(x, y);
    if (speed < SLOWEST) {
      return undefined;
    }
    const share = Math.min(1, FASTEST / speed);
    return { x: x * share, y: y * share };
  }
}
