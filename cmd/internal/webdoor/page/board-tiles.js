// Paints the layer's tiles, large on the board and as one pixel each in its overview.

/** @import {LayerUpdate, Look, Sign} from "../protocol.js" */
/** @import {Point} from "./board-camera.js" */

import { element } from "./dom.js";
import { coloursOf, page, penOf } from "./pens.js";

const [FLAT, RAISED, HATCHED, PAVED] = [0, 1, 2, 3];

// Phones refuse larger canvases.
const LONGEST_CANVAS = 4096;

// A tile is painted in a square of this side, which is then scaled.
const SIDE = 100;
const WALL = 7;

/** @type {[number, number, number, number][]} A tile's half of each wall, in the order of their bits. */
const WALLS = [
  [0, 0, SIDE, WALL],
  [0, SIDE - WALL, SIDE, WALL],
  [0, 0, WALL, SIDE],
  [SIDE - WALL, 0, WALL, SIDE],
];

const STRIPES = new Path2D("M8 42 42 8M8 92 92 8M58 92 92 58");

/** @type {Record<string, Path2D | undefined>} Not every phone has these signs in a font. */
const DRAWN_SIGNS = {
  "⚑": new Path2D("M32 20h7l37 18-37 18v24h-7z"),
  "▼": new Path2D("M33 40q17-9 34 0L54 86q-4 6-8 0zM46 33 33 17l7-5 7 11V9h6v14l7-11 7 5-13 16z"), // a carrot
  "⊠": new Path2D("M27 46h8V36a15 15 0 0 1 30 0v10h8v34H27zM43 46h14V36a7 7 0 0 0-14 0z"), // a padlock
  "●": new Path2D("M28 50a22 22 0 1 0 44 0a22 22 0 1 0-44 0"),
  "•": new Path2D("M39 50a11 11 0 1 0 22 0a11 11 0 1 0-22 0"),
};

/** @param {HTMLCanvasElement} canvas */
function contextOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

export class Tiles {
  #context = contextOf(element("tiles", HTMLCanvasElement));
  #overview = contextOf(element("map", HTMLCanvasElement));

  /** @type {Record<string, Look>} */
  #looks = {};
  /** @type {(Look | undefined)[]} */
  #tiles = [];
  #size = { x: 0, y: 0 };
  // The side of a tile on the canvas, which is 0 until that is known.
  #pixels = 0;

  get arePainted() {
    return this.#pixels > 0;
  }

  /** @param {Point} size */
  startAgain(size) {
    this.#size = size;
    this.#tiles = [];
    this.#pixels = 0;
    this.#overview.canvas.width = size.x;
    this.#overview.canvas.height = size.y;
  }

  /**
   * Returns the indexes of the tiles that have changed.
   * @param {LayerUpdate} update
   */
  apply({ looks, tiles = [] }) {
    Object.assign(this.#looks, looks);
    const changed = [];
    for (const [first = 0, ...numbers] of tiles) {
      for (const [offset, number] of numbers.entries()) {
        this.#tiles[first + offset] = this.#looks[number];
        this.#paint(first + offset);
        changed.push(first + offset);
      }
    }
    return changed;
  }

  /**
   * Returns the signs in a row.
   * @param {number} y
   */
  wordsOf(y) {
    const row = this.#tiles.slice(y * this.#size.x, (y + 1) * this.#size.x);
    const signs = row.map((look) => (look?.piece ?? look?.face)?.t?.trim());
    return signs.filter(Boolean).join(" ");
  }

  /**
   * Paints every tile again, if they would be sharper at another size.
   * @param {number} tile In CSS pixels.
   */
  sharpen(tile) {
    const most = Math.floor(LONGEST_CANVAS / Math.max(this.#size.x, this.#size.y));
    const pixels = Math.min(most, Math.ceil(tile * devicePixelRatio));
    if (pixels === this.#pixels) {
      return;
    }
    this.#pixels = pixels;
    this.#context.canvas.width = this.#size.x * pixels;
    this.#context.canvas.height = this.#size.y * pixels;
    this.#context.textAlign = "center";
    this.#context.font = "bold 62px system-ui, sans-serif";
    for (const index of this.#tiles.keys()) {
      this.#paint(index);
    }
  }

  /** @param {number} index */
  #paint(index) {
    const look = this.#tiles[index];
    if (!look || this.#pixels === 0) {
      return;
    }
    const x = index % this.#size.x;
    const y = Math.floor(index / this.#size.x);
    this.#overview.fillStyle = coloursOf(penOf((look.piece ?? look.cursor ?? look.face).p)).bg;
    this.#overview.fillRect(x, y, 1, 1);

    const scale = this.#pixels / SIDE;
    this.#context.setTransform(scale, 0, 0, scale, x * this.#pixels, y * this.#pixels);
    this.#paintGround(look);
    if (look.piece) {
      this.#fillRounded(coloursOf(penOf(look.piece.p)).bg, 9, 82, 41);
    }
    this.#paintSign(look.piece ?? look.face);
    if (look.cursor) {
      this.#paintCursor(look.cursor);
    }
  }

  /**
   * @param {string} colour
   * @param {number} from
   * @param {number} side
   * @param {number} radius
   */
  #fillRounded(colour, from, side, radius) {
    this.#context.fillStyle = colour;
    this.#context.beginPath();
    this.#context.roundRect(from, from, side, side, radius);
    this.#context.fill();
  }

  /** @param {Look} look */
  #paintGround(look) {
    const context = this.#context;
    const { fg, bg } = coloursOf(penOf(look.face.p));
    context.fillStyle = look.form === PAVED ? bg : page.paper;
    context.fillRect(0, 0, SIDE, SIDE);
    if (look.form === PAVED) {
      this.#paintWalls(look);
      return;
    }

    this.#fillRounded(bg, 4, 92, look.form === FLAT ? 6 : 14);
    context.strokeStyle = fg;
    context.lineWidth = 4;
    if (look.form === RAISED) {
      context.globalAlpha = 0.25; // An outline tells it from a flat tile even without colours.
      context.stroke();
    } else if (look.form === HATCHED) {
      context.stroke(STRIPES);
    }
    context.globalAlpha = 1;
  }

  /** @param {Look} look */
  #paintWalls({ walls = 0, wallPen = 0 }) {
    this.#context.fillStyle = coloursOf(penOf(wallPen)).fg;
    for (const [bit, wall] of WALLS.entries()) {
      if (walls & (1 << bit)) {
        this.#context.fillRect(...wall);
      }
    }
    // A post in each corner joins the walls of the neighbours.
    for (const x of [0, SIDE - WALL]) {
      this.#context.fillRect(x, 0, WALL, WALL);
      this.#context.fillRect(x, SIDE - WALL, WALL, WALL);
    }
  }

  /** @param {Sign} sign */
  #paintSign({ t: text = "", p: pen }) {
    const context = this.#context;
    context.fillStyle = coloursOf(penOf(pen)).fg;
    const drawn = DRAWN_SIGNS[text];
    if (drawn) {
      context.fill(drawn);
    } else if (text.trim()) {
      context.fillText(text, 50, 71, 76);
    }
    if (penOf(pen).underline) {
      context.fillRect(30, 78, 40, 6);
    }
  }

  /**
   * Outlines the tile, and puts the cursor's sign in its corner.
   * @param {Sign} cursor
   */
  #paintCursor(cursor) {
    const context = this.#context;
    const { bg } = coloursOf(penOf(cursor.p));
    context.strokeStyle = bg;
    context.lineWidth = 8;
    context.beginPath();
    context.roundRect(6, 6, 88, 88, 12);
    context.stroke();
    if (cursor.t?.trim()) {
      context.scale(0.44, 0.44);
      this.#fillRounded(bg, 5, 92, 24);
      this.#paintSign(cursor);
    }
  }
}
