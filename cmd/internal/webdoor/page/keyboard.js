// Keys go to the server as they are pressed. Text goes through an input element, because
// that is the only way to hear from input methods and on-screen keyboards.

/** @import {Send} from "../protocol.js" */

import { dialogIsOpen } from "./dialog.js";
import { element, touchScreen } from "./dom.js";

/** @type {Record<string, string | undefined>} */
const NAMED_KEYS = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  Enter: "enter",
  Tab: "tab",
  Escape: "esc",
  Backspace: "backspace",
  Delete: "delete",
  Home: "home",
  End: "end",
  PageUp: "pgup",
  PageDown: "pgdown",
  F2: "f2",
};

// Safari marks the Enter that ends a composition only by this code.
const INPUT_METHOD_CODE = 229;

// The server takes no longer answer than this.
const LONGEST_PASTE = 200;

export class Keyboard {
  #field = element("keyboard", HTMLInputElement);
  #send;
  #typing = false;
  #pressedInField = false;
  /** @type {string[]} The characters of the field that the server has had. */
  #sent = [];

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    document.addEventListener("keydown", (event) => this.#press(event));
    document.addEventListener("paste", (event) => this.#paste(event));
    this.#field.addEventListener("input", () => this.#sendEdit());
  }

  /**
   * Is told whether the screen is asking for text. Input methods are on only then, or they would take a game's keys.
   * @param {boolean} typing
   */
  setTyping(typing) {
    if (typing === this.#typing) {
      return;
    }
    this.#typing = typing;
    this.#startAfresh();
    document.body.classList.toggle("typing", typing);
    if (typing) {
      this.#field.focus({ preventScroll: true });
    } else {
      this.#field.blur();
    }
  }

  // Reports whether a phone's keyboard may be covering part of the window.
  get isOnScreen() {
    return this.#typing && touchScreen.matches;
  }

  #startAfresh() {
    this.#field.value = "";
    this.#sent = [];
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const isShortcut = event.metaKey || (event.ctrlKey && !event.getModifierState("AltGraph"));
    const leavesThePage = event.key === "Tab" && event.shiftKey;
    const isComposing = event.isComposing || event.keyCode === INPUT_METHOD_CODE;
    if (dialogIsOpen() || isComposing || isShortcut || leavesThePage) {
      return;
    }

    const name = NAMED_KEYS[event.key];
    const isCharacter = [...event.key].length === 1;
    const editsTheField = isCharacter || (name === "backspace" && this.#field.value !== "");
    // The field cannot say that a key is held, so the key that opened a prompt would fill it.
    if (event.repeat && !this.#pressedInField && editsTheField && this.#typing) {
      event.preventDefault();
      return;
    }
    this.#pressedInField = this.#typing;
    if (this.#typing && editsTheField) {
      this.#field.focus({ preventScroll: true }); // a click may have taken the focus away
      return;
    }

    if (name) {
      this.#startAfresh();
      this.#send({ kind: "key", text: name, shift: event.shiftKey || event.altKey, repeat: event.repeat });
      event.preventDefault();
    } else if (isCharacter) {
      this.#send({ kind: "text", text: event.key, repeat: event.repeat });
      event.preventDefault();
    }
  }

  // An input method may rewrite what it has typed, so the server is told to take that back.
  #sendEdit() {
    const now = [...this.#field.value];
    let kept = 0;
    while (kept < now.length && now[kept] === this.#sent[kept]) {
      kept++;
    }
    for (let taken = this.#sent.length; taken > kept; taken--) {
      this.#send({ kind: "key", text: "backspace" });
    }
    if (kept < now.length) {
      this.#send({ kind: "text", text: now.slice(kept).join("") });
    }
    this.#sent = now;
  }

  /** @param {ClipboardEvent} event */
  #paste(event) {
    if (dialogIsOpen() || event.target === this.#field) {
      return;
    }
    const text = event.clipboardData?.getData("text") ?? "";
    this.#send({ kind: "paste", text: text.slice(0, LONGEST_PASTE) });
  }
}
