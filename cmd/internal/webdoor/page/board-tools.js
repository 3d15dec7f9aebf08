// Beside the layer are an overview, which shows the part that is in view, and a switch between its two actions.

/** @import {LayerFacts} from "../protocol.js" */
/** @import {Camera, Point} from "./board-camera.js" */

import { element } from "./dom.js";

export class Tools {
  #overview = element("overview", HTMLElement);
  #outline = element("in-view", HTMLElement);
  #switch = element("switch", HTMLElement);
  #choices = [...this.#switch.querySelectorAll("button")];
  #size = { x: 1, y: 1 };
  isSecondChosen = false;

  /** @param {(place: Point) => void} lookAt Is given the place under a finger on the overview. */
  constructor(lookAt) {
    for (const choice of this.#choices) {
      // A click would not come while the other thumb is on the board.
      choice.addEventListener("pointerdown", () => this.#choose(choice === this.#choices[1]));
      choice.addEventListener("click", () => this.#choose(choice === this.#choices[1]));
    }

    /** @param {PointerEvent} event */
    const follow = (event) => {
      const box = this.#overview.getBoundingClientRect();
      if (event.buttons) {
        lookAt({
          x: ((event.clientX - box.left) / box.width) * this.#size.x - 0.5,
          y: ((event.clientY - box.top) / box.height) * this.#size.y - 0.5,
        });
      }
    };
    this.#overview.addEventListener("pointerdown", follow);
    this.#overview.addEventListener("pointermove", follow);
  }

  /** @param {LayerFacts} facts */
  describe({ size: [x, y], actions }) {
    this.#size = { x, y };
    this.#overview.style.setProperty("--shape", String(x / y));
    this.#switch.hidden = actions[0] === "";
    for (const [i, choice] of this.#choices.entries()) {
      choice.textContent = actions[i] ?? "";
    }
    this.#choose(this.isSecondChosen && !this.#switch.hidden); // The next game begins with the first.
  }

  /** @param {Camera} camera */
  outline({ showsAll, corner, tile, window }) {
    this.#overview.style.visibility = showsAll ? "hidden" : "";
    /** @type {(pixels: number, tiles: number) => string} */
    const share = (pixels, tiles) => `${(100 * Math.max(0, pixels)) / (tiles * tile)}%`;
    const { x, y } = this.#size;
    const right = corner.x + x * tile - window.x;
    const bottom = corner.y + y * tile - window.y;
    this.#outline.style.inset = [share(-corner.y, y), share(right, x), share(bottom, y), share(-corner.x, x)].join(" ");
  }

  /** @param {boolean} second */
  #choose(second) {
    this.isSecondChosen = second;
    this.#choices[0]?.setAttribute("aria-pressed", String(!second));
    this.#choices[1]?.setAttribute("aria-pressed", String(second));
  }
}
