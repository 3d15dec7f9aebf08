// The messages of the WebSocket, which are all JSON. Columns and rows count from 0.
// This file has only types, so it is no part of the page that is served.

/**
 * How cells look. A colour that is "" is the page's own.
 * @typedef {{fg: string, bg: string, bold?: boolean, underline?: boolean, reverse?: boolean}} Pen
 */

/**
 * Cells from column x of row y, in pen p. Each character of t is a cell, unless c is
 * set: then all of t is one character of a player's, and takes c columns.
 * @typedef {{x: number, y: number, p: number, t: string, c?: number}} Run
 */

/** @typedef {[number, number, number, number]} Edges Left, top, right and bottom; all 0 for nowhere. */

/**
 * @typedef {object} Notes What a screen is, besides its cells.
 * @property {{key: string, label: string}[]} buttons The keys of its footer.
 * @property {boolean} typing It is asking for text.
 * @property {boolean} list It has rows to choose among.
 * @property {boolean} prose It is for reading.
 * @property {string} path The address that leads back to it, or "" for that of the screen from which it was opened.
 * @property {string} title For the tab.
 * @property {boolean} inside There is a screen or a question to go back from.
 * @property {Edges} board Where it can be played on.
 * @property {boolean} [tunnels] The lines on its board are passages to walk along, not walls.
 * @property {{edges: Edges, path: string}[]} [links] Cells that open another page in a new tab.
 * @property {Edges} largeTiles Where each sign has room to be drawn larger.
 */

/**
 * @typedef {object} Update From the server. Every part is optional.
 * @property {[number, number]} [size] Starts again with a blank screen of this size, and forgets all pens.
 * @property {Record<string, Pen>} [pens] Pen 0 is that of a blank cell.
 * @property {Run[]} [runs]
 * @property {Notes} [notes]
 * @property {[number, number]} [cursor] The chosen cell or row.
 * @property {boolean} [bell]
 * @property {string} [copy] Text for the clipboard.
 * @property {Ask} [ask] Connect again with this in the query.
 * @property {string} [why] Why it is asked.
 * @property {string} [end] The visit is over, with these last words.
 * @property {string} [title] Why the server ended it, in a few words.
 * @property {boolean} [final] Coming back cannot work.
 * @property {boolean} [passing] Coming back will work in a moment, so the page does that by itself.
 * @property {boolean} [gone] The room that the page asked for is not there.
 */

/** @typedef {"name" | "code" | "agreed"} Ask */

/** @typedef {"left" | "middle" | "right"} Button */

/**
 * To the server. A key is a character, or a name such as "enter". A check asks for an empty Update.
 * A repeat comes from a key that is held down.
 * @typedef {{kind: "key", text: string, shift?: boolean, repeat?: boolean}
 *   | {kind: "text" | "paste", text: string, repeat?: boolean}
 *   | {kind: "down" | "up" | "move", x: number, y: number, button?: Button, shift?: boolean}
 *   | {kind: "wheel", y: number}
 *   | {kind: "swipe" | "size", x: number, y: number}
 *   | {kind: "look", light: boolean, touch: boolean}
 *   | {kind: "check" | "back"}} Input
 */

/** @typedef {(input: Input) => void} Send */

export {};
