// Tells a tap on the layer from a long press, a drag and a pinch. Once a finger has moved, or a
// second has joined it, nothing is tapped until all have been lifted. A mouse counts as a finger.

/** @import {Send} from "../protocol.js" */
/** @import {Point} from "./board-camera.js" */

import { Speedometer } from "./board-speed.js";
import { SWIPE_PIXELS, Swiper } from "./swipe.js";

const LONG_PRESS_MS = 350;
const BUZZ_MS = 15;
// A finger that strays less than this is still tapping.
const TAP_PIXELS = 10;
const RIGHT_BUTTON = 2;

/**
 * @typedef {object} Surface What the fingers are on. Its points are those of the browser's window.
 * @property {() => boolean} hasOtherAction A long press means something, so taps are aimed at tiles.
 * @property {() => boolean} takesSwipes One finger swipes, and does not pan.
 * @property {() => boolean} halt Stops it where it is seen, and reports whether it was coasting.
 * @property {(at: Point) => void} press A tap may be beginning.
 * @property {() => void} cancel It was none.
 * @property {(other: boolean) => void} tap It was one, for the chosen action or for the other.
 * @property {(by: Point, factor: number, around: Point) => void} move
 * @property {(fling?: Point) => void} rest The last finger has been lifted, perhaps at speed.
 */

/** @param {PointerEvent} event */
function pointOf(event) {
  return { x: event.clientX, y: event.clientY };
}

/**
 * Returns the middle of the first two points, and how far apart they are. One point is its own middle.
 * @param {Iterable<Point>} points
 */
function spanOf([first = { x: 0, y: 0 }, second = first]) {
  return {
    x: (first.x + second.x) / 2,
    y: (first.y + second.y) / 2,
    length: Math.max(1, Math.hypot(first.x - second.x, first.y - second.y)),
  };
}

// A browser refuses to vibrate, and logs an error, until a finger has been lifted from the page.
function buzz() {
  if (navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.(BUZZ_MS);
  }
}

export class Fingers {
  #surface;
  #send;
  /** @type {Map<number, Point>} Where each finger was when it last moved the board. */
  #down = new Map();
  /** @type {Swiper | undefined} */
  #swiper;
  /** @type {Speedometer | undefined} It follows a finger that pans alone. */
  #speedometer;
  #isTap = false;
  #timer = 0;

  /**
   * @param {HTMLElement} area
   * @param {Surface} surface
   * @param {Send} send
   */
  constructor(area, surface, send) {
    this.#surface = surface;
    this.#send = send;
    area.addEventListener("pointerdown", (event) => this.#land(event));
    area.addEventListener("contextmenu", (event) => event.preventDefault());
    // A finger may leave the area, and the area may be hidden under it.
    addEventListener("pointermove", (event) => this.#move(event), { capture: true });
    addEventListener("pointerup", (event) => this.#lift(event), { capture: true });
    addEventListener("pointercancel", (event) => this.#lift(event), { capture: true });
  }

  get areDown() {
    return this.#down.size > 0;
  }

  // Makes sure that the fingers which are down tap nothing.
  cancel() {
    clearTimeout(this.#timer);
    if (this.#isTap) {
      this.#isTap = false;
      this.#surface.cancel();
    }
  }

  /** @param {PointerEvent} event */
  #land(event) {
    event.preventDefault(); // or the browser would follow it with a mouse's events
    if (event.isPrimary) {
      this.#down.clear();
    }
    this.cancel();
    this.#down.set(event.pointerId, pointOf(event));
    this.#swiper = undefined;
    this.#speedometer = undefined;
    if (this.#down.size > 1) {
      return;
    }

    if (this.#surface.takesSwipes()) {
      this.#swiper = new Swiper(event, this.#send);
    } else {
      this.#speedometer = new Speedometer();
    }
    if (this.#surface.halt()) {
      return;
    }

    this.#isTap = true;
    this.#surface.press(pointOf(event));
    if (this.#surface.hasOtherAction()) {
      this.#timer = setTimeout(() => this.#pressLong(), LONG_PRESS_MS);
    }
  }

  #pressLong() {
    this.#isTap = false;
    this.#surface.tap(true);
    buzz(); // since the finger hides what it has done
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const from = this.#down.get(event.pointerId);
    if (!from) {
      return;
    }
    const leeway = this.#surface.hasOtherAction() ? TAP_PIXELS : SWIPE_PIXELS;
    if (this.#isTap && Math.hypot(event.clientX - from.x, event.clientY - from.y) < leeway) {
      return;
    }
    this.cancel();
    this.#swiper?.follow(event);
    this.#speedometer?.follow(event);

    const before = spanOf(this.#down.values());
    this.#down.set(event.pointerId, pointOf(event));
    const after = spanOf(this.#down.values());
    if (!this.#swiper) {
      this.#surface.move({ x: after.x - before.x, y: after.y - before.y }, after.length / before.length, after);
    }
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    if (!this.#down.delete(event.pointerId)) {
      return;
    }
    if (this.#isTap && event.type === "pointerup") {
      this.#isTap = false;
      this.#surface.tap(event.button === RIGHT_BUTTON || event.shiftKey || event.ctrlKey || event.altKey);
    }
    this.cancel();
    if (!this.areDown) {
      this.#surface.rest(this.#speedometer?.flingAt(event));
    }
  }
}
