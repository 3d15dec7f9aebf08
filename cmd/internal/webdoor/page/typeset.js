// On a touch screen a row of cells is divided into phrases, which are set in proportional type.
// Each stays at its own cells, so tables keep their columns and a tap lands on what it is aimed at.

/** @import {Mark} from "../protocol.js" */

import { element, setVariables } from "./dom.js";

/**
 * @typedef {object} Letter A cell, as far as it decides where phrases begin and end.
 * @property {boolean} isBlank It has no text.
 * @property {string} ground The colour behind it.
 */

/**
 * @typedef {object} Phrase
 * @property {number} from Its first column.
 * @property {number} to The column after its last.
 * @property {[number, number]} room The columns between which it may be set.
 * @property {string} role How it lies in its room: as one of ALIGNING, as a "chip", or "" for from the left.
 * @property {string} ground
 * @property {Mark} [mark]
 */

const ALIGNING = ["centred", "from-right", "large-type"];
const HIDING = ["erased", "popup"];

/**
 * Returns the mark that aligns or hides a cell, if any does.
 * @param {Mark[]} marks Those that cross its row.
 * @param {number} x
 */
function markAt(marks, x) {
  const covering = marks.filter(({ edges: [left, , right] }) => left <= x && x < right);
  return covering.filter(({ role }) => ALIGNING.includes(role) || HIDING.includes(role)).at(-1);
}

/**
 * Divides a row wherever its background or its mark changes. No phrase crosses such a place.
 * @param {Letter[]} letters
 * @param {Mark[]} marks
 */
function fieldsOf(letters, marks) {
  /** @type {{left: number, right: number, ground: string, mark?: Mark}[]} */
  const fields = [];
  for (const [x, { ground }] of letters.entries()) {
    const mark = markAt(marks, x);
    const last = fields.at(-1);
    if (last?.ground === ground && last.mark === mark) {
      last.right++;
    } else {
      fields.push({ left: x, right: x + 1, ground, mark });
    }
  }
  return fields;
}

/**
 * Returns a row's phrases, from the left. One is words with single spaces between them, or all that a mark aligns.
 * @param {Letter[]} letters
 * @param {Mark[]} marks Those that cross the row.
 * @returns {Phrase[]}
 */
function phrasesOf(letters, marks) {
  const outline = letters.map(({ isBlank }) => (isBlank ? " " : "x")).join("");
  return fieldsOf(letters, marks).flatMap(({ left, right, ground, mark }) => {
    const isChip = right - left === 1 && letters[left - 1]?.ground !== ground && letters[right]?.ground !== ground;
    const aligned = ALIGNING.find((role) => role === mark?.role) ?? "";
    const role = isChip ? "chip" : aligned;

    // Lone signs with spaces between them are a picture or a scale, so each keeps its own cell.
    const pattern = role ? /x(.*x)?/g : /(x )*xx+( x+)*|x/g;
    const found = [...outline.slice(left, right).matchAll(pattern)];
    return found.map((match, i) => {
      const from = left + match.index;
      const next = found[i + 1];
      const end = next ? left + next.index - 0.5 : right;
      const slack = aligned && !isChip ? slackOf(outline, from, from + match[0].length) : 0;
      /** @type {[number, number]} */
      const room = [role ? left - slack : from, role === "centred" ? end + slack : end];
      return { from, to: from + match[0].length, room, role, ground, mark };
    });
  });
}

/**
 * Returns the columns by which aligned words may outgrow their cells, since wide letters need more than one each.
 * @param {string} outline
 * @param {number} from
 * @param {number} to
 */
function slackOf(outline, from, to) {
  const isApart = outline.slice(from - 2, from) === "  " && outline.charAt(to) !== "x";
  return isApart ? 1 : 0;
}

/**
 * Returns a row's phrases, and the spaces between them, which place nothing but are there to be read aloud.
 * @param {Letter[]} letters
 * @param {number} y
 * @param {Mark[]} marks
 * @param {(from: number, to: number) => Node[]} textOf Returns the text of some columns.
 */
export function typesetRow(letters, y, marks, textOf) {
  const crossing = marks.filter(({ edges: [, top, , bottom] }) => top <= y && y < bottom);
  const nodes = [];
  let end = 0;
  for (const { from, to, room, role, ground, mark } of phrasesOf(letters, crossing)) {
    const [, top, , bottom] = mark?.edges ?? [0, y, 0, y + 1];
    const phrase = document.createElement("p");
    phrase.className = role;
    setVariables(phrase, { left: room[0], right: room[1], top: top - y, bottom: bottom - y, ground });
    phrase.append(...textOf(from, to));
    nodes.push(" ".repeat(from - end), phrase);
    end = to;
  }
  return [...nodes, " ".repeat(letters.length - end)];
}

/**
 * Makes the type smaller in each phrase that is wider than its room.
 * @param {Iterable<HTMLElement>} phrases
 */
export function shrinkToFit(phrases) {
  // All are measured before any is changed, so that the browser lays the page out once.
  const measured = [...phrases].map((phrase) => ({ phrase, share: phrase.clientWidth / phrase.scrollWidth }));
  for (const { phrase, share } of measured.filter((each) => each.share < 1)) {
    setVariables(phrase, { shrink: share });
  }
}

/**
 * Reports whether a list has a row at some distance below one of its rows.
 * @param {Mark[]} marks
 * @param {Mark} row
 * @param {number} distance
 */
function hasNeighbour(marks, { edges: [left, top] }, distance) {
  return marks.some(({ role, edges }) => role === "row" && edges[0] === left && edges[1] === top + distance);
}

/**
 * Marks say what cells are, such as a card or a row of a list. Each is an element under
 * the cells, with its role for a class, so style.css decides how it looks.
 * @param {Mark[]} marks
 */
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
