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
 * @property {{key: string, label: string, copies?: string}[]} buttons The keys of its footer, and any text they copy.
 * @property {Edges[]} [copying] Cells that press the key that copies.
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
 * @property {boolean} [typeset] Its words are to be set in proportional type.
 * @property {Mark[]} [marks] In the order of their drawing.
 */

/** @typedef {{edges: Edges, role: string}} Mark Cells that have one of the roles in frame/mark.go. */

/** @typedef {{t?: string, p: number}} Sign A character, if any, in a pen. */

/**
 * @typedef {object} Look How a tile of the layer looks.
 * @property {0 | 1 | 2 | 3} form Flat, raised, hatched or paved.
 * @property {Sign} face
 * @property {number} [walls] The closed sides of a paved tile: 1 top, 2 bottom, 4 left and 8 right.
 * @property {number} [wallPen]
 * @property {Sign} [piece] It stands on the tile.
 * @property {Sign} [cursor] It goes around the tile.
 */

/**
 * @typedef {object} LayerFacts
 * @property {[number, number]} size In tiles, and 0 if there is no layer. All tiles and looks follow a new size.
 * @property {Edges} window The cells of the screen through which it shows.
 * @property {number} leastTile The smallest size, in CSS pixels, at which its tiles are first shown.
 * @property {boolean} steered One finger swipes, and does not pan.
 * @property {[string, string]} actions What the left and right buttons do to a tile, or "" if there is no choice.
 */

/**
 * @typedef {object} LayerUpdate The layer is a whole board in square tiles, which a touch screen pans by itself.
 * @property {LayerFacts} [facts]
 * @property {Record<string, Look>} [looks]
 * @property {number[][]} [tiles] Stretches, row by row: the index of the first tile, and then the number of each look.
 * @property {[number, number]} [focus] A tile to bring into view.
 * @property {boolean} [zoom] Changes between the whole board and a close look.
 */

/**
 * @typedef {object} Update From the server. Every part is optional.
 * @property {[number, number]} [size] Starts again with a blank screen of this size, and forgets all pens and the layer.
 * @property {Record<string, Pen>} [pens] Pen 0 is that of a blank cell.
 * @property {Run[]} [runs]
 * @property {LayerUpdate} [layer]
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
 * A repeat comes from a key that is held down. A tap is on a tile of the layer.
 * @typedef {{kind: "key", text: string, shift?: boolean, repeat?: boolean}
 *   | {kind: "text" | "paste", text: string, repeat?: boolean}
 *   | {kind: "down" | "up" | "move", x: number, y: number, button?: Button, shift?: boolean}
 *   | {kind: "tap", x: number, y: number, button: Button}
 *   | {kind: "wheel", y: number}
 *   | {kind: "swipe" | "size", x: number, y: number}
 *   | {kind: "look", light: boolean, touch: boolean}
 *   | {kind: "check" | "back"}} Input
 */

/** @typedef {(input: Input) => void} Send */

export {};
