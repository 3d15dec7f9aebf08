// A typeset screen marks what its cells are, such as a card or a row of a list. Each mark is an element under
// the cells, with its role for a class, so style.css decides how it looks.

/** @import {Mark} from "../protocol.js" */

import { element, setVariables } from "./dom.js";

/**
 * Reports whether a list has a row at some distance below one of its rows.
 * @param {Mark[]} marks
 * @param {Mark} row
 * @param {number} distance
 */
function hasNeighbour(marks, { edges: [left, top] }, distance) {
  return marks.some(({ role, edges }) => role === "row" && edges[0] === left && edges[1] === top + distance);
}

/** @param {Mark[]} marks */
export function showMarks(marks) {
  const made = marks.map((mark) => {
    const shown = document.createElement("div");
    shown.className = mark.role;
    const [left, top, right, bottom] = mark.edges;
    setVariables(shown, { left, top, right, bottom });
    if (mark.role === "row") {
      shown.classList.toggle("first", !hasNeighbour(marks, mark, -1));
      shown.classList.toggle("last", !hasNeighbour(marks, mark, 1));
    }
    return shown;
  });
  element("marks", HTMLElement).replaceChildren(...made);
}
