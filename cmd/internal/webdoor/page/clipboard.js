import { showNews } from "./banner.js";
import { showDialog } from "./dialog.js";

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

/**
 * Puts text on the clipboard, and says so only if it is there. The text comes from the server after the
 * tap that asked for it, which can be too late for WebKit. A dialog's button then gives it another tap.
 * @param {string} text
 */
export async function copy(text) {
  let worked = await copyUnaided(text);
  if (!worked) {
    const onPress = () => (worked = copyByCommand(text));
    await showDialog({ title: "Copy this", words: text, button: "Copy", onPress });
  }
  showNews(worked ? "Copied." : "Nothing was copied.");
}
