/**
 * @typedef {object} Layout How the window is divided into cells.
 * @property {number} columns
 * @property {number} rows
 * @property {number} cellWidth In device pixels, and whole, so that cells join exactly.
 * @property {number} cellHeight
 * @property {number} density Device pixels for each CSS pixel.
 */

/** @typedef {"desktop" | "board" | "prose" | "list"} Purpose What the cells are for. A touch screen has the last three. */

// With this many, the default maze and a beginner's field are whole.
const LEAST_GRID = { columns: 54, rows: 24 };

// A phone has fewer columns, so that its letters are larger. A list also has fewer rows.
const PHONE_GRID = { columns: 45, rows: 24 };
const UPRIGHT_LIST_GRID = { columns: 45, rows: 13 };
const SIDEWAYS_LIST_GRID = { columns: 45, rows: 16 };

// A row is at most this many times as high as a cell is wide. At 2, pictures in blocks keep their shape.
const TALLEST = { desktop: 2, board: 2, prose: 2.7, list: Infinity };

// A row of a list is as high as a fingertip, in CSS pixels, unless that leaves too few of them.
const FINGER = 44;

// The session draws nothing on fewer rows. Above a phone's keyboard, the top ones may be out of sight.
const FEWEST_ROWS = 12;

// With this many every screen is complete. A window gets them if its cells can still be legibly wide.
const STANDARD_COLUMNS = 80;
const LEGIBLE_WIDTH = 6;

// Cells grow beyond the comfortable width only to keep a large window near this many columns and rows.
const COMFORTABLE_WIDTH = 10;
const AMPLE_COLUMNS = 160;
const AMPLE_ROWS = 45;

const MOST_COLUMNS = 320;
const MOST_ROWS = 120;

/**
 * Divides an element into cells.
 * @param {{clientWidth: number, clientHeight: number}} space
 * @param {Purpose} purpose
 * @param {number} [keptWidth] A cell's width to keep, as when a phone's keyboard is open.
 * @returns {Layout}
 */
export function layOut(space, purpose, keptWidth) {
  const density = devicePixelRatio;
  const width = space.clientWidth * density;
  const height = space.clientHeight * density;

  const listGrid = height > width ? UPRIGHT_LIST_GRID : SIDEWAYS_LIST_GRID;
  const least = { desktop: LEAST_GRID, board: PHONE_GRID, prose: PHONE_GRID, list: listGrid }[purpose];
  const leastColumns = space.clientWidth >= STANDARD_COLUMNS * LEGIBLE_WIDTH ? STANDARD_COLUMNS : least.columns;
  const largest = Math.min(width / leastColumns, height / least.rows / 2);
  const ample = Math.min(width / AMPLE_COLUMNS, height / AMPLE_ROWS / 2);
  const wanted = Math.min(largest, Math.max(ample, COMFORTABLE_WIDTH * density));
  const kept = keptWidth && Math.min(keptWidth, width / listGrid.columns); // the phone may have been turned
  const cellWidth = Math.max(3, Math.floor(kept ?? wanted));

  const tallest = Math.min(TALLEST[purpose] * cellWidth, Math.ceil(FINGER * density), height / least.rows);
  const cellHeight = Math.max(2 * cellWidth, Math.floor(tallest));
  return {
    columns: Math.min(MOST_COLUMNS, Math.floor(width / cellWidth)),
    rows: Math.min(MOST_ROWS, Math.max(FEWEST_ROWS, Math.floor(height / cellHeight))),
    cellWidth,
    cellHeight,
    density,
  };
}
