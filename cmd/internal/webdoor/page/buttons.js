// A touch screen has a button for each key of the footer.

/** @import {Notes, Send} from "../protocol.js" */

import { element, restAfterTap } from "./dom.js";

/** @type {Record<string, string | undefined>} The keys of a pair have one label, so each shows its direction. */
const ARROWS = { up: "↑ ", down: "↓ ", left: "← ", right: "→ " };

const MOST_IN_LINE = 6;

let shownButtons = "";
let lastTap = { at: -Infinity, keys: "" };

/**
 * @param {Notes["buttons"]} buttons
 * @param {Send} send
 */
export function showButtons(buttons, send) {
  // A button that was replaced under a finger would lose its tap.
  const described = JSON.stringify(buttons);
  if (described === shownButtons) {
    return;
  }
  shownButtons = described;

  const keys = buttons.map(({ key }) => key).join();
  const made = buttons.map(({ key, label }) => {
    const button = document.createElement("button");
    button.textContent = (ARROWS[key] ?? "") + label;
    button.classList.toggle("main", key === "enter");
    button.addEventListener("click", () => {
      lastTap = { at: performance.now(), keys };
      send({ kind: "key", text: key });
    });
    if (keys !== lastTap.keys) {
      restAfterTap(button, lastTap.at);
    }
    return button;
  });

  // Upright the buttons are in one row or two, and sideways in one column or two.
  const holder = element("buttons", HTMLElement);
  const isCrowded = made.length > MOST_IN_LINE;
  holder.style.setProperty("--across", String(isCrowded ? Math.ceil(made.length / 2) : made.length));
  holder.classList.toggle("crowded", isCrowded);
  holder.replaceChildren(...made);
}
