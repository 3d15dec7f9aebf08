// What the page has besides the screen: buttons, a dialog, a bell and the clipboard.

/** @import {Notes, Send} from "../protocol.js" */

import { element } from "./dom.js";

/** @type {Record<string, string | undefined>} The keys of a pair have one label, so each shows its direction. */
const ARROWS = { up: "↑ ", down: "↓ ", left: "← ", right: "→ " };

const MOST_IN_LINE = 6;

let shownButtons = "";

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

  const made = buttons.map(({ key, label }) => {
    const button = document.createElement("button");
    button.textContent = (ARROWS[key] ?? "") + label;
    button.classList.toggle("main", key === "enter");
    button.addEventListener("click", () => send({ kind: "key", text: key }));
    return button;
  });

  // Upright the buttons are in one row or two, and sideways in one column or two.
  const holder = element("buttons", HTMLElement);
  const isCrowded = made.length > MOST_IN_LINE;
  holder.style.setProperty("--across", String(isCrowded ? Math.ceil(made.length / 2) : made.length));
  holder.classList.toggle("crowded", isCrowded);
  holder.replaceChildren(...made);
}

/**
 * Shows a dialog until its button is pressed, and returns what was typed.
 * @param {{title: string, words: string, button: string, draft?: string}} content A draft asks for text.
 * @returns {Promise<string>}
 */
export function showDialog({ title, words, button, draft }) {
  const dialog = element("dialog", HTMLDialogElement);
  const answer = element("answer", HTMLInputElement);
  element("title", HTMLElement).textContent = title;
  element("words", HTMLElement).textContent = words;
  element("go", HTMLElement).textContent = button;
  element("go", HTMLElement).hidden = button === "";
  element("site", HTMLElement).textContent = document.title;
  answer.value = draft ?? "";
  answer.hidden = draft === undefined;
  answer.required = !answer.hidden;

  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(answer.value), { once: true });
  });
}

/** @type {AudioContext | undefined} */
let audio;

// A browser keeps this silent until the player has touched the page.
export function ringBell() {
  audio ??= new AudioContext();
  const seconds = 0.15;
  const tone = new OscillatorNode(audio, { frequency: 880 });
  const volume = new GainNode(audio, { gain: 0.1 });
  volume.gain.exponentialRampToValueAtTime(0.001, audio.currentTime + seconds);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + seconds);
}

/**
 * Puts text on the clipboard. Where the browser refuses, as it does without TLS, the text is shown to be selected.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    await showDialog({ title: "Copy this", words: text, button: "Done" });
  }
}
