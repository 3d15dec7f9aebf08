// The pens that the server has described, for the screen and for the board's layer.

/** @import {Pen, Update} from "../protocol.js" */

import { setVariables } from "./dom.js";

/** @type {Record<string, Pen>} */
let pens = {};

// The page's own colours, which a pen has unless it names others.
export const page = { ink: "", paper: "" };

/** @param {Update} update */
export function learnPens(update) {
  pens = { ...(update.size ? {} : pens), ...update.pens };
  if (update.size) {
    setVariables(document.documentElement, { paper: penOf(0).bg, ink: penOf(0).fg });
    const style = getComputedStyle(document.documentElement);
    page.paper = style.getPropertyValue("--paper");
    page.ink = style.getPropertyValue("--ink");
  }
}

/** @param {number} number */
export function penOf(number) {
  return pens[number] ?? { fg: "", bg: "" };
}

/** @param {Pen} pen */
export function coloursOf(pen) {
  const fg = pen.fg || page.ink;
  const bg = pen.bg || page.paper;
  return pen.reverse ? { fg: bg, bg: fg } : { fg, bg };
}
