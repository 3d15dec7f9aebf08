import { element } from "./dom.js";

// This is read before any screen has put its own name in the title.
export const SITE_NAME = document.title;

/**
 * @typedef {object} Content
 * @property {string} title
 * @property {string} words
 * @property {string} button Its label, or "" for none.
 * @property {string} [draft] Asks for text.
 * @property {() => void} [onPress] Is called during the press itself, for what a browser allows only then.
 */

/**
 * Shows a dialog until its button is pressed, and returns what was typed.
 * @param {Content} content
 * @returns {Promise<string>}
 */
export function showDialog({ title, words, button, draft, onPress }) {
  const dialog = element("dialog", HTMLDialogElement);
  const answer = element("answer", HTMLInputElement);
  const go = element("go", HTMLElement);
  element("site", HTMLElement).textContent = SITE_NAME;
  element("title", HTMLElement).textContent = title;
  element("words", HTMLElement).textContent = words;
  go.textContent = button;
  go.hidden = button === "";
  go.onclick = onPress ?? null;
  answer.value = draft ?? "";
  answer.hidden = draft === undefined;
  answer.required = !answer.hidden;

  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(answer.value), { once: true });
  });
}
