// On a touch screen the board is a layer of square tiles over the screen, which is panned and
// pinched here, with no round trip. Only taps and swipes go to the server, which alone knows the rules.

/** @import {LayerFacts, LayerUpdate, Send, Update} from "../protocol.js" */
/** @import {Point} from "./board-camera.js" */

import { Camera, clamp } from "./board-camera.js";
import { Fingers } from "./board-fingers.js";
import { Tiles } from "./board-tiles.js";
import { Tools } from "./board-tools.js";
import { element, setVariables } from "./dom.js";

// A tapped tile looks pressed until it changes, or for this long if it does not.
const PRESSED_MS = 600;
// The focus is kept this share of the window from its edges.
const FOCUS_MARGIN = 0.35;
// A board that is flung coasts as far as the finger would have gone in this time.
const COAST_MS = 200;
// With less than this to go it looks still, so a touch is a tap.
const STILL_PIXELS = 3;

const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {LayerFacts} */
const NO_LAYER = { size: [0, 0], window: [0, 0, 0, 0], leastTile: 0, steered: false, actions: ["", ""] };

export class Board {
  #root = element("board", HTMLElement);
  #window = element("porthole", HTMLElement);
  #plane = element("plane", HTMLElement);
  #tiles = new Tiles();
  #tools = new Tools((place) => this.#show(place, 0.5));
  #fingers;
  #send;

  #facts = NO_LAYER;
  // The camera outlasts its layer, so that a menu or the next board of that size leaves the zoom as it was.
  #camera = new Camera({ x: 1, y: 1 }, 1);
  #cameraIsFor = "";
  #focus = { x: 0, y: 0 };
  // The tile that was last tapped or brought into view.
  #chosen = { x: 0, y: 0 };
  /** @type {{place: Point, mark?: HTMLElement} | undefined} The tile under a finger that may be tapping. */
  #pressed;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    const surface = {
      hasOtherAction: () => this.#hasActions,
      takesSwipes: () => this.#facts.steered || (this.#camera.showsAll && !this.#hasActions),
      halt: this.#halt.bind(this),
      press: this.#press.bind(this),
      cancel: () => this.#pressed?.mark?.remove(),
      tap: this.#tap.bind(this),
      move: this.#move.bind(this),
      rest: this.#rest.bind(this),
    };
    this.#fingers = new Fingers(this.#window, surface, send);

    // The screen beneath must not take these for its own.
    for (const type of ["pointerdown", "mousedown", "mousemove", "mouseup", "wheel"]) {
      this.#root.addEventListener(type, (event) => event.stopPropagation(), { passive: true });
    }
    this.#window.addEventListener("wheel", (event) => this.#pan({ x: -event.deltaX, y: -event.deltaY }));
    new ResizeObserver(() => this.#fit()).observe(this.#window);
  }

  get #hasActions() {
    return this.#facts.actions[0] !== "";
  }

  // What a screen reader is told of the chosen tile's row, if there is a layer.
  get words() {
    const { x, y } = this.#chosen;
    return this.#root.hidden ? undefined : `Row ${y + 1}, column ${x + 1}: ${this.#tiles.wordsOf(y)}`;
  }

  /** @param {Update} update */
  apply({ size, layer }) {
    if (size) {
      this.#describe(NO_LAYER);
    }
    if (layer) {
      this.#applyLayer(layer);
    }
  }

  /** @param {LayerUpdate} update */
  #applyLayer(update) {
    if (update.focus) {
      this.#focus = { x: update.focus[0], y: update.focus[1] };
      this.#chosen = this.#focus;
    }
    if (update.facts) {
      this.#describe(update.facts);
    }
    for (const index of this.#tiles.apply(update)) {
      this.#plane.querySelector(`.tapped[data-tile="${index}"]`)?.remove();
    }

    if (update.zoom) {
      this.#camera.toggleZoom();
      this.#draw();
    }
    if (update.focus || (update.zoom && !this.#hasActions)) {
      this.#show(this.#focus, FOCUS_MARGIN);
      this.#plane.classList.toggle("gliding", !update.facts && !update.zoom);
    }
  }

  /** @param {LayerFacts} facts */
  #describe(facts) {
    const [x, y] = facts.size;
    if (String(facts.size) !== String(this.#facts.size)) {
      this.#fingers.cancel();
      this.#tiles.startAgain({ x, y });
    }
    this.#facts = facts;
    this.#root.hidden = x === 0;
    if (x === 0) {
      return;
    }

    const [left, top, right, bottom] = facts.window;
    setVariables(this.#root, { left, top, right, bottom, columns: x, rows: y });
    this.#root.classList.toggle("aimed", this.#hasActions);
    this.#tools.describe(facts);

    const kind = String([x, y, facts.leastTile]);
    const isNew = kind !== this.#cameraIsFor;
    if (isNew) {
      this.#cameraIsFor = kind;
      this.#camera = new Camera({ x, y }, facts.leastTile);
    }
    this.#fit();
    if (isNew) {
      this.#show(this.#focus, 0.5);
    }
  }

  #fit() {
    const { width, height } = this.#window.getBoundingClientRect();
    if (width === 0 || height === 0) {
      return;
    }
    this.#camera.fit({ x: width, y: height });
    if (this.#facts.steered) {
      this.#camera.show(this.#focus, FOCUS_MARGIN);
    }
    this.#draw();
  }

  /**
   * @param {Point} place
   * @param {number} margin
   */
  #show(place, margin) {
    this.#camera.show(place, margin);
    this.#draw();
  }

  /** @param {Point} by */
  #pan(by) {
    this.#camera.pan(by);
    this.#draw();
  }

  /**
   * @param {Point} by
   * @param {number} factor
   * @param {Point} around
   */
  #move(by, factor, around) {
    const { left, top } = this.#window.getBoundingClientRect();
    if (factor !== 1) {
      this.#camera.zoom(factor, { x: around.x - by.x - left, y: around.y - by.y - top });
    }
    this.#pan(by);
  }

  /** @param {Point} [fling] In pixels a millisecond. */
  #rest(fling) {
    this.#draw();
    if (fling && !prefersStill.matches) {
      this.#pan({ x: fling.x * COAST_MS, y: fling.y * COAST_MS });
      this.#plane.className = "coasting";
    }
  }

  // The camera is already where a coasting board will end, so it is brought back to what is seen.
  #halt() {
    if (this.#plane.className !== "coasting") {
      return false;
    }
    const seen = new DOMMatrix(getComputedStyle(this.#plane).transform);
    const back = { x: seen.e - this.#camera.corner.x, y: seen.f - this.#camera.corner.y };
    this.#pan(back);
    return Math.hypot(back.x, back.y) > STILL_PIXELS;
  }

  // While fingers move the board only its transform changes. It is painted at its new size once they rest.
  #draw() {
    if (this.#root.hidden) {
      return;
    }
    const { corner, tile } = this.#camera;
    if (!this.#fingers.areDown || !this.#tiles.arePainted) {
      this.#tiles.sharpen(tile);
      this.#plane.style.setProperty("--tile", `${tile}px`);
    }
    const scale = tile / Number.parseFloat(this.#plane.style.getPropertyValue("--tile"));
    this.#plane.className = "";
    this.#plane.style.transform = `translate(${corner.x}px, ${corner.y}px) scale(${scale})`;
    this.#tools.outline(this.#camera);
  }

  /**
   * Goes by where the board is seen, since it may be gliding to where the camera is.
   * @param {Point} at
   */
  #press(at) {
    const [columns, rows] = this.#facts.size;
    const { left, top, width } = this.#plane.getBoundingClientRect();
    const tile = width / columns;
    const place = { x: Math.floor((at.x - left) / tile), y: Math.floor((at.y - top) / tile) };
    const nearest = { x: clamp(place.x, 0, columns - 1), y: clamp(place.y, 0, rows - 1) };
    const isOnBoard = place.x === nearest.x && place.y === nearest.y;
    if (this.#hasActions) {
      this.#pressed = isOnBoard ? { place, mark: this.#markPressed(place) } : undefined;
    } else {
      this.#pressed = isOnBoard || this.#facts.steered ? { place: nearest } : undefined;
    }
  }

  /** @param {Point} place */
  #markPressed({ x, y }) {
    const mark = document.createElement("div");
    mark.className = "pressed";
    mark.dataset.tile = String(y * this.#facts.size[0] + x);
    mark.style.translate = `${100 * x}% ${100 * y}%`;
    this.#plane.append(mark);
    return mark;
  }

  /** @param {boolean} other */
  #tap(other) {
    if (!this.#pressed) {
      return;
    }
    const { place, mark } = this.#pressed;
    if (this.#hasActions) {
      this.#chosen = place;
    }
    this.#send({ kind: "tap", ...place, button: other === this.#tools.isSecondChosen ? "left" : "right" });
    mark?.classList.add("tapped");
    setTimeout(() => mark?.remove(), PRESSED_MS);
  }
}
