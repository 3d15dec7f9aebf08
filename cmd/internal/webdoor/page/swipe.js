/** @import {Send} from "../protocol.js" */

export const SWIPE_PIXELS = 24;
// A finger that keeps going the same way swipes again after this far.
const REPEAT_PIXELS = 72;

// Turns the path of one finger into swipes. It need not be lifted between them.
export class Swiper {
  #from;
  #send;
  #lastWay = "";

  /**
   * @param {PointerEvent} from
   * @param {Send} send
   */
  constructor(from, send) {
    this.#from = from;
    this.#send = send;
  }

  /**
   * Reports whether the finger has just swiped.
   * @param {PointerEvent} event
   */
  follow(event) {
    const across = event.clientX - this.#from.clientX;
    const down = event.clientY - this.#from.clientY;
    const way = Math.abs(across) > Math.abs(down) ? { x: Math.sign(across), y: 0 } : { x: 0, y: Math.sign(down) };
    const wayName = `${way.x},${way.y}`;
    const needed = wayName === this.#lastWay ? REPEAT_PIXELS : SWIPE_PIXELS;
    if (Math.hypot(across, down) < needed) {
      return false;
    }
    this.#send({ kind: "swipe", ...way });
    this.#from = event;
    this.#lastWay = wayName;
    return true;
  }
}
