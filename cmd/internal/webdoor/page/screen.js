// The screen is two layers, and on a touch screen it has marks under them.
// A canvas has the backgrounds and the shapes. Over it the text is
// real text, which can be selected and read aloud. It is only ever set as text, never as markup.

/** @import {Edges, Mark, Notes, Pen, Run, Update} from "../protocol.js" */
/** @import {Layout} from "./layout.js" */

import { element } from "./dom.js";
import { coloursOf, page, penOf } from "./pens.js";
import { paintGround, paintShape, paintTunnel } from "./shapes.js";
import { showMarks, shrinkToFit, typesetRow } from "./typeset.js";

/**
 * A player's character is boxed in its columns. The second of two has no text.
 * @typedef {{text: string, pen: Pen, boxed: number, large?: boolean}} Cell
 */

const LAST_ASCII = "~";
// This matches one character that is no blank, line or block.
const TILE_SIGN = /^[^ \u2500-\u259f]$/;

const LINE_OR_BLOCK = /^[\u2500-\u259f]$/;
const BLOCK = /^[\u2580-\u259f]$/;

const RIGHT_TO_LEFT = /^[\p{Script=Hebrew}\p{Script=Arabic}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Nko}]/u;

/**
 * Boxes each phrase that runs from right to left as one, so that the browser orders and joins its letters.
 * @param {Cell[]} stretches
 */
function joinPhrases(stretches) {
  /** @type {Cell[]} */
  const joined = [];
  for (const stretch of stretches) {
    const hasGap = joined.at(-1)?.text === " ";
    const phrase = joined.at(hasGap ? -2 : -1);
    if (phrase?.pen !== stretch.pen || !RIGHT_TO_LEFT.test(phrase.text) || !RIGHT_TO_LEFT.test(stretch.text)) {
      joined.push(stretch);
      continue;
    }
    const gap = hasGap ? (joined.pop()?.text ?? "") : "";
    phrase.text += gap + stretch.text;
    phrase.boxed += gap.length + stretch.boxed;
  }
  return joined;
}

/** @param {Cell} cell */
function isShape(cell) {
  return cell.boxed === 0 && cell.text > LAST_ASCII;
}

/**
 * @param {Edges} edges
 * @param {{x: number, y: number}} place
 */
export function contains([left, top, right, bottom], { x, y }) {
  return left <= x && x < right && top <= y && y < bottom;
}

export class Screen {
  #frame = element("screen", HTMLElement);
  #canvas = element("shapes", HTMLCanvasElement);
  #rows = element("rows", HTMLElement);
  #context = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));

  /** @type {Cell[][]} */
  #cells = [];
  /** @type {Set<number>} */
  #changedRows = new Set();
  #layout;
  /** @type {{bounds: Edges, tunnels: boolean, largeTiles: Edges}} */
  #board = { bounds: [0, 0, 0, 0], tunnels: false, largeTiles: [0, 0, 0, 0] };
  /** @type {Mark[] | undefined} Only a typeset screen has a list. */
  #marks;

  /** @param {Layout} layout */
  constructor(layout) {
    this.#layout = layout;
  }

  /**
   * Takes a layout, and says so, if the cells on show were drawn for it. Until then the old one fits them better.
   * @param {Layout} layout
   */
  adopt(layout) {
    const isDrawnForIt = layout.rows === this.#cells.length && layout.columns === this.#cells[0]?.length;
    this.#frame.setAttribute("aria-busy", String(!isDrawnForIt));
    if (isDrawnForIt) {
      this.#layout = layout;
      this.#fit();
    }
    return isDrawnForIt;
  }

  /** @param {Notes} notes */
  takeNotes({ board, tunnels = false, largeTiles, typeset = false, marks = [] }) {
    const told = { bounds: board, tunnels, largeTiles };
    const toldMarks = typeset ? marks : undefined;
    if (JSON.stringify([told, toldMarks]) !== JSON.stringify([this.#board, this.#marks])) {
      this.#board = told;
      this.#marks = toldMarks;
      this.#rows.classList.toggle("typeset", typeset);
      showMarks(marks);
      this.#markAllChanged();
    }
  }

  /** @param {{x: number, y: number}} place A column and row. */
  isOnBoard(place) {
    return contains(this.#board.bounds, place);
  }

  /** @param {Update} update */
  apply(update) {
    if (update.size) {
      this.#startAgain(...update.size);
    }
    for (const run of update.runs ?? []) {
      this.#write(run);
    }
  }

  /**
   * Returns the column and row at a point of the window.
   * @param {{clientX: number, clientY: number}} point
   */
  cellAt(point) {
    const { left, top } = this.#frame.getBoundingClientRect();
    const { cellWidth, cellHeight, density } = this.#layout;
    return {
      x: Math.floor(((point.clientX - left) * density) / cellWidth),
      y: Math.floor(((point.clientY - top) * density) / cellHeight),
    };
  }

  /**
   * Returns the words of a row. Rows below 0 count from the bottom.
   * @param {number} y
   */
  wordsOf(y) {
    const texts = (this.#cells.at(y) ?? []).map((cell) => (isShape(cell) ? " " : cell.text));
    return texts.join("").replace(/ +/g, " ").trim();
  }

  /**
   * @param {number} columns
   * @param {number} rows
   */
  #startAgain(columns, rows) {
    const blank = { text: " ", pen: penOf(0), boxed: 0 };
    this.#cells = Array.from({ length: rows }, () => Array.from({ length: columns }, () => blank));
    this.#rows.replaceChildren(...this.#cells.map(() => document.createElement("div")));
    this.#fit();
  }

  // Sizes the layers for the layout, and chooses the font whose characters are one cell wide.
  #fit() {
    const { cellWidth, cellHeight, density } = this.#layout;
    const columns = this.#cells[0]?.length ?? 0;
    this.#canvas.width = (columns + 1) * cellWidth; // the last column's colour goes on to the window's edge
    this.#canvas.height = this.#cells.length * cellHeight;
    this.#canvas.style.width = `${this.#canvas.width / density}px`;
    this.#canvas.style.height = `${this.#canvas.height / density}px`;
    this.#frame.style.setProperty("--cell-width", `${cellWidth / density}px`); // These place the board's layer.
    this.#frame.style.setProperty("--cell-height", `${cellHeight / density}px`);
    this.#frame.style.setProperty("--cells-across", String(columns));

    const family = getComputedStyle(this.#rows).fontFamily;
    const sample = 100;
    this.#context.font = `${sample}px ${family}`;
    const fontSize = (cellWidth * sample) / this.#context.measureText("0").width;
    this.#context.font = `${fontSize}px ${family}`;
    this.#context.textAlign = "center";
    this.#context.textBaseline = "middle";

    // A browser may round the font's advance, so letter spacing makes up the difference.
    const style = this.#rows.style;
    style.fontSize = `${fontSize / density}px`;
    style.lineHeight = `${cellHeight / density}px`;
    style.letterSpacing = "0";
    style.letterSpacing = `${cellWidth / density - this.#measureAdvance()}px`;

    this.#markAllChanged();
  }

  #markAllChanged() {
    for (const y of this.#cells.keys()) {
      this.#markChanged(y);
    }
  }

  #measureAdvance() {
    const ruler = document.createElement("span");
    ruler.textContent = "0".repeat(100);
    this.#rows.append(ruler);
    const advance = ruler.getBoundingClientRect().width / ruler.textContent.length;
    ruler.remove();
    return advance;
  }

  /** @param {Run} run */
  #write(run) {
    const pen = penOf(run.p);
    const cells = run.c ? [{ text: run.t, pen, boxed: run.c }] : [...run.t].map((text) => ({ text, pen, boxed: 0 }));
    if (run.c === 2) {
      cells.push({ text: "", pen, boxed: 0 });
    }
    this.#cells[run.y]?.splice(run.x, cells.length, ...cells);
    this.#markChanged(run.y);
    if (this.#marks) {
      this.#markChanged(run.y - 1); // The corners of a background depend on the rows beside it.
      this.#markChanged(run.y + 1);
    }
  }

  /** @param {number} y */
  #markChanged(y) {
    if (this.#changedRows.size === 0) {
      requestAnimationFrame(() => this.#paintChangedRows());
    }
    this.#changedRows.add(y);
  }

  #paintChangedRows() {
    for (const y of this.#changedRows) {
      const cells = this.#cells[y] ?? [];
      this.#paintGrounds(cells, y);
      this.#paintShapes(cells, y);
      this.#rows.children[y]?.replaceChildren(...this.#textOf(cells, y));
    }
    this.#changedRows.clear();
    shrinkToFit(this.#rows.querySelectorAll("p"));
  }

  /**
   * Returns the colour behind a cell, if there is such a cell.
   * @param {number} x
   * @param {number} y
   */
  #groundAt(x, y) {
    const cell = this.#cells[y]?.[x];
    return cell && coloursOf(cell.pen).bg;
  }

  /**
   * Paints each stretch of one colour but the paper's, through which the marks show.
   * @param {Cell[]} cells
   * @param {number} y
   */
  #paintGrounds(cells, y) {
    const { cellWidth, cellHeight } = this.#layout;
    const isSoft = this.#marks && !cells.some((cell) => BLOCK.test(cell.text)); // A QR code needs its corners.
    this.#context.clearRect(0, y * cellHeight, this.#canvas.width, cellHeight);

    for (let from = 0, to = 0; from < cells.length; from = to) {
      const ground = this.#groundAt(from, y) ?? "";
      while (this.#groundAt(to, y) === ground) {
        to++;
      }
      const isChip = this.#marks && to - from === 1 && this.#isText(cells[from]);
      if (ground === page.paper || isChip) {
        continue;
      }

      /** @type {(x: number, y: number) => boolean} */
      const isRound = (x, beside) => Boolean(isSoft) && to < cells.length && this.#groundAt(x, beside) !== ground;
      const corners = [isRound(from, y - 1), isRound(to - 1, y - 1), isRound(to - 1, y + 1), isRound(from, y + 1)];
      const columns = to - from + (to === cells.length ? 1 : 0);
      const box = { x: from * cellWidth, y: y * cellHeight, width: columns * cellWidth, height: cellHeight };
      this.#context.fillStyle = ground;
      paintGround(this.#context, corners, box);
    }
  }

  /**
   * Reports whether a cell is set as text. On a typeset screen only lines and blocks are not.
   * @param {Cell | undefined} cell
   */
  #isText(cell) {
    if (!cell || cell.text === " ") {
      return false;
    }
    return !isShape(cell) || (Boolean(this.#marks) && !LINE_OR_BLOCK.test(cell.text));
  }

  /**
   * @param {Cell[]} cells
   * @param {number} y
   */
  #textOf(cells, y) {
    if (!this.#marks) {
      return this.#spansOf(cells, y);
    }
    const letters = cells.map((cell) => ({ isBlank: !this.#isText(cell), ground: coloursOf(cell.pen).bg }));
    return typesetRow(letters, y, this.#marks, (from, to) => this.#spansOf(cells.slice(from, to), y));
  }

  /**
   * @param {Cell[]} cells
   * @param {number} y
   */
  #paintShapes(cells, y) {
    const { cellWidth, cellHeight } = this.#layout;
    cells.forEach((cell, x) => {
      const box = { x: x * cellWidth, y: y * cellHeight, width: cellWidth, height: cellHeight };
      if (isShape(cell) && !this.#isText(cell) && !this.#fillsTile(x, y)) {
        this.#context.fillStyle = coloursOf(cell.pen).fg;
        const paint = this.#board.tunnels && this.isOnBoard({ x, y }) ? paintTunnel : paintShape;
        paint(this.#context, cell.text, box);
      }
    });
  }

  /**
   * Reports whether a cell is alone on a large tile, and not part of a word or an edge.
   * @param {number} x
   * @param {number} y
   */
  #fillsTile(x, y) {
    if (this.#marks || !contains(this.#board.largeTiles, { x, y })) {
      return false;
    }
    const row = this.#cells[y] ?? [];
    return row[x - 1]?.text === " " && row[x + 1]?.text === " " && TILE_SIGN.test(row[x]?.text ?? "");
  }

  /**
   * Returns a row's text, in one span for each stretch of a pen and each boxed character.
   * @param {Cell[]} cells
   * @param {number} y
   */
  #spansOf(cells, y) {
    /** @type {Cell[]} */
    const stretches = [];
    for (const [x, cell] of cells.entries()) {
      if (this.#fillsTile(x, y)) {
        stretches.push({ ...cell, boxed: 1, large: true });
        continue;
      }

      const text = this.#isText(cell) ? cell.text : " ";
      const last = stretches.at(-1);
      const looksTheSame = last?.pen === cell.pen || (text === " " && !last?.pen.underline);
      if (last && !last.boxed && !cell.boxed && looksTheSame) {
        last.text += text;
      } else if (text !== "") {
        stretches.push({ ...cell, text });
      }
    }
    return joinPhrases(stretches).map((stretch) => this.#spanOf(stretch));
  }

  /** @param {Cell} stretch */
  #spanOf({ text, pen, boxed, large }) {
    const span = document.createElement("span");
    span.textContent = text;
    span.style.color = coloursOf(pen).fg;
    span.style.fontWeight = pen.bold ? "bold" : "";
    span.style.textDecoration = pen.underline ? "underline" : "";
    if (boxed) {
      span.dir = "auto";
      span.className = large ? "large" : "boxed";
      span.style.width = `${(boxed * this.#layout.cellWidth) / this.#layout.density}px`;
    }
    return span;
  }
}
