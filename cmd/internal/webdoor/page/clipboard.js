/** @import {Input, Notes} from "../protocol.js" */

import { showNews } from "./banner.js";
import { showDialog } from "./dialog.js";
import { contains } from "./screen.js";

/**
 * Copies with the old command, which is all that a page without TLS has, and reports whether that worked.
 * @param {string} text
 */
function copyByCommand(text) {
  const field = document.createElement("textarea");
  field.className = "unseen";
  field.readOnly = true; // or a phone would open its keyboard
  field.value = text;
  document.body.append(field);
  field.select();
  const worked = document.execCommand("copy");
  field.remove();
  return worked;
}

/** @param {string} text */
async function copyUnaided(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}

// WebKit copies only during a tap or a key, and the server's answer comes too late for that.
// So a screen says beforehand what it would copy, and its answer only confirms that.
export class Clipboard {
  /** @type {Pick<Notes, "buttons" | "copying">} */
  #offer = { buttons: [] };
  /** @type {{text: string, worked: Promise<boolean>} | undefined} */
  #early;

  /** @param {Notes} notes */
  learn(notes) {
    this.#offer = notes;
  }

  /**
   * Copies at once, if an input on its way to the server asks for that.
   * @param {Input} input
   */
  anticipate(input) {
    const { buttons, copying = [] } = this.#offer;
    const isClicked = input.kind === "down" && copying.some((edges) => contains(edges, input));
    const typed = input.kind === "key" || input.kind === "text" ? input.text : undefined;
    const button = buttons.find(({ key, copies }) => copies && (isClicked || key === typed));
    if (button?.copies) {
      this.#early = { text: button.copies, worked: copyUnaided(button.copies) };
    }
  }

  /**
   * Puts text on the clipboard, and says so only if it is there. If it comes too late, a dialog asks for another tap.
   * @param {string} text
   */
  async copy(text) {
    const early = this.#early;
    this.#early = undefined;
    let worked = await (early?.text === text ? early.worked : copyUnaided(text));
    if (!worked) {
      const onPress = () => (worked = copyByCommand(text));
      await showDialog({ title: "Copy this", words: text, button: "Copy", onPress });
    }
    showNews(worked ? "Copied." : "Nothing was copied.");
  }
}
