// A mouse presses, moves and releases on a board, and elsewhere clicks or selects text.
// A finger taps or swipes. On a touch screen the board is a layer, which has gestures of its own.

/** @import {Button, Send} from "../protocol.js" */
/** @import {Screen} from "./screen.js" */

import { element } from "./dom.js";
import { Swiper } from "./swipe.js";

/** @type {Button[]} */
const BUTTONS = ["left", "middle", "right"];
const BUTTON_BITS = { left: 1, right: 2, middle: 4 };

const WHEEL_PIXELS = 50;

/**
 * @typedef {object} Touch A finger that is down.
 * @property {number} id
 * @property {PointerEvent} from Where it came down.
 * @property {Swiper} swiper
 * @property {boolean} isTap It has not swiped yet.
 */

/**
 * Returns a button that is down, if any is. The bits of `buttons` are not in the order of `button`.
 * @param {MouseEvent} event
 * @returns {Button | undefined}
 */
function heldButton(event) {
  return BUTTONS.find((button) => event.buttons & BUTTON_BITS[button]);
}

function hasSelection() {
  return getSelection()?.isCollapsed === false;
}

export class Pointer {
  #screen;
  #send;
  /** @type {Touch | undefined} */
  #touch;
  #pressedOnBoard = false;
  #hovered = "";
  #hoveredBoard = false;
  #wheelTravel = 0;

  /**
   * @param {Screen} screen
   * @param {Send} send
   */
  constructor(screen, send) {
    this.#screen = screen;
    this.#send = send;

    const space = element("window", HTMLElement);
    space.addEventListener("mousedown", (event) => this.#mouseDown(event));
    space.addEventListener("mousemove", (event) => this.#mouseMove(event));
    space.addEventListener("mouseup", (event) => this.#mouseClick(event));
    document.addEventListener("mouseup", (event) => this.#mouseUp(event)); // which may be outside the window
    space.addEventListener("wheel", (event) => this.#wheel(event), { passive: true });
    space.addEventListener("contextmenu", (event) => {
      if (this.#isOnBoard(event)) {
        event.preventDefault();
      }
    });

    space.addEventListener("pointerdown", (event) => this.#touchDown(event));
    space.addEventListener("pointermove", (event) => this.#touchMove(event));
    space.addEventListener("pointerup", (event) => this.#touchEnd(event));
    space.addEventListener("pointercancel", (event) => this.#touchEnd(event));
  }

  /** @param {MouseEvent} event */
  #isOnBoard(event) {
    return this.#screen.isOnBoard(this.#screen.cellAt(event));
  }

  /**
   * @param {"down" | "up" | "move"} kind
   * @param {MouseEvent} event
   * @param {Button | undefined} button
   */
  #report(kind, event, button) {
    const shift = event.shiftKey || event.ctrlKey || event.altKey;
    this.#send({ kind, ...this.#screen.cellAt(event), button, shift });
  }

  /**
   * @param {MouseEvent} event
   * @param {Button} button
   */
  #click(event, button) {
    this.#report("down", event, button);
    this.#report("up", event, button);
  }

  /** @param {MouseEvent} event */
  #mouseDown(event) {
    this.#pressedOnBoard = this.#isOnBoard(event);
    if (this.#pressedOnBoard) {
      this.#report("down", event, BUTTONS[event.button]);
    }
    // Neither a drag on a board nor quick clicks should select text.
    if (this.#pressedOnBoard || event.detail > 1) {
      event.preventDefault();
    }
  }

  /** @param {MouseEvent} event */
  #mouseMove(event) {
    const { x, y } = this.#screen.cellAt(event);
    const place = `${x},${y}`;
    const isOnBoard = this.#isOnBoard(event);
    if (place !== this.#hovered && (this.#pressedOnBoard || isOnBoard || this.#hoveredBoard)) {
      this.#report("move", event, heldButton(event));
    }
    this.#hovered = place;
    this.#hoveredBoard = isOnBoard;
  }

  /** @param {MouseEvent} event */
  #mouseUp(event) {
    if (this.#pressedOnBoard) {
      this.#report("up", event, BUTTONS[event.button]);
      this.#pressedOnBoard = event.buttons !== 0;
    }
  }

  /** @param {MouseEvent} event */
  #mouseClick(event) {
    if (!this.#pressedOnBoard && event.button === 0 && !hasSelection()) {
      this.#click(event, "left");
    }
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    const inPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    this.#wheelTravel += inPixels ? event.deltaY : event.deltaY * WHEEL_PIXELS;
    if (Math.abs(this.#wheelTravel) >= WHEEL_PIXELS) {
      this.#send({ kind: "wheel", y: Math.sign(this.#wheelTravel) });
      this.#wheelTravel = 0;
    }
  }

  /** @param {PointerEvent} event */
  #touchDown(event) {
    if (event.pointerType === "mouse" || this.#touch) {
      return;
    }
    event.preventDefault(); // or the browser would follow it with a mouse's events
    getSelection()?.removeAllRanges();
    this.#touch = { id: event.pointerId, from: event, swiper: new Swiper(event, this.#send), isTap: true };
  }

  /** @param {PointerEvent} event */
  #touchMove(event) {
    if (this.#touch?.id === event.pointerId && this.#touch.swiper.follow(event)) {
      this.#touch.isTap = false;
    }
  }

  /** @param {PointerEvent} event */
  #touchEnd(event) {
    const touch = this.#touch;
    if (touch?.id !== event.pointerId) {
      return;
    }
    this.#touch = undefined;
    if (touch.isTap && event.type === "pointerup" && !hasSelection()) {
      this.#click(touch.from, "left");
    }
  }
}
