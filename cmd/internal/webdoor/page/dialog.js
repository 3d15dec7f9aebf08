import { element, restAfterTap } from "./dom.js";

// This is read before any screen has put its own name in the title.
export const SITE_NAME = document.title;

// It is a plain element, since Safari has had <dialog> only since 15.4.
const dialog = element("dialog", HTMLElement);
const form = element("form", HTMLFormElement);
const answer = element("answer", HTMLInputElement);
const go = element("go", HTMLButtonElement);
let tappedAt = -Infinity;
go.addEventListener("pointerup", () => (tappedAt = performance.now()));

export function dialogIsOpen() {
  return !dialog.hidden;
}

/** @param {boolean} isOpen */
function setOpen(isOpen) {
  dialog.hidden = !isOpen;
  element("window", HTMLElement).inert = isOpen;
  element("controls", HTMLElement).inert = isOpen;
}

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
  element("site", HTMLElement).textContent = SITE_NAME;
  element("title", HTMLElement).textContent = title;
  element("words", HTMLElement).textContent = words;
  go.textContent = button;
  go.hidden = button === "";
  go.onclick = onPress ?? null;
  answer.value = draft ?? "";
  answer.hidden = draft === undefined;
  answer.required = !answer.hidden;

  setOpen(true);
  const first = [answer, go].find((control) => !control.hidden) ?? form;
  first.focus();

  if (answer.hidden) {
    restAfterTap(go, tappedAt);
  }

  return new Promise((resolve) => {
    form.onsubmit = (event) => {
      event.preventDefault();
      setOpen(false);
      resolve(answer.value);
    };
  });
}
