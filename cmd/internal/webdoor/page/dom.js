/**
 * Returns the page's element that has an ID, as the type that it must be.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) {
    throw new Error(`the page has no ${type.name} called ${id}`);
  }
  return found;
}

/**
 * Sets CSS variables on an element.
 * @param {HTMLElement} target
 * @param {Record<string, number | string>} values
 */
export function setVariables(target, values) {
  for (const [name, value] of Object.entries(values)) {
    target.style.setProperty(`--${name}`, String(value));
  }
}

export const touchScreen = matchMedia("(pointer: coarse)");

// A second tap within this time was meant for whatever took the first.
const DOUBLE_TAP_MS = 500;

/**
 * Keeps a button that has just appeared from taking the second half of a double tap.
 * @param {HTMLButtonElement} button
 * @param {number} tappedAt
 */
export function restAfterTap(button, tappedAt) {
  const restMs = tappedAt + DOUBLE_TAP_MS - performance.now();
  if (restMs > 0) {
    button.disabled = true;
    setTimeout(() => (button.disabled = false), restMs);
  }
}
