// The camera decides which part of the layer shows, and how large. Its lengths are CSS pixels.

/** @typedef {{x: number, y: number}} Point */

const LARGEST_TILE = 72;
// A board that is not whole opens with tiles up to this many times their least size, if that fills the window.
const ROOMY = 1.25;
// The zoom button comes at least this many times closer.
const CLOSER = 1.6;

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}

/**
 * Returns where a board begins on one axis: in the middle if it is short, and otherwise with no gap at an end.
 * @param {number} wanted
 * @param {number} length
 * @param {number} room
 */
function settle(wanted, length, room) {
  return length <= room ? (room - length) / 2 : clamp(wanted, room - length, 0);
}

export class Camera {
  tile = 1;
  // Where the board's top left corner is in the window.
  corner = { x: 0, y: 0 };
  window = { x: 1, y: 1 };
  #tiles;
  #leastTile;
  #hasBeenZoomed = false;

  /**
   * @param {Point} tiles
   * @param {number} leastTile
   */
  constructor(tiles, leastTile) {
    this.#tiles = tiles;
    this.#leastTile = leastTile;
  }

  get #wholeTile() {
    return Math.min(LARGEST_TILE, this.window.x / this.#tiles.x, this.window.y / this.#tiles.y);
  }

  get #openingTile() {
    if (this.#wholeTile >= this.#leastTile) {
      return this.#wholeTile;
    }
    const filling = Math.max(this.window.x / this.#tiles.x, this.window.y / this.#tiles.y);
    return clamp(filling, this.#leastTile, ROOMY * this.#leastTile);
  }

  get showsAll() {
    return this.tile <= this.#wholeTile * 1.001; // which allows for rounding
  }

  /**
   * Takes a new size of window. The tiles keep a size that the player has chosen.
   * @param {Point} size
   */
  fit(size) {
    const keepsTile = this.#hasBeenZoomed && !this.showsAll;
    const showedAll = this.#hasBeenZoomed && this.showsAll;
    this.window = size;
    const otherTile = showedAll ? this.#wholeTile : this.#openingTile;
    this.#resize(keepsTile ? this.tile : otherTile, { x: 0, y: 0 });
  }

  /** @param {Point} by */
  pan(by) {
    this.corner = {
      x: settle(this.corner.x + by.x, this.#tiles.x * this.tile, this.window.x),
      y: settle(this.corner.y + by.y, this.#tiles.y * this.tile, this.window.y),
    };
  }

  /**
   * @param {number} factor
   * @param {Point} around The point of the window that stays where it is.
   */
  zoom(factor, around) {
    this.#hasBeenZoomed = true;
    this.#resize(this.tile * factor, around);
  }

  // Changes between the whole board and a close look.
  toggleZoom() {
    const close = Math.max(this.#openingTile, CLOSER * this.#wholeTile);
    const wanted = this.showsAll ? close : this.#wholeTile;
    this.zoom(wanted / this.tile, { x: this.window.x / 2, y: this.window.y / 2 });
  }

  /**
   * Pans as little as will keep a tile's middle out of the window's margins.
   * @param {Point} place
   * @param {number} margin A share of the window. A half centres the tile.
   */
  show(place, margin) {
    /** @param {"x" | "y"} axis */
    const shift = (axis) => {
      const at = this.corner[axis] + (place[axis] + 0.5) * this.tile;
      return clamp(at, margin * this.window[axis], (1 - margin) * this.window[axis]) - at;
    };
    this.pan({ x: shift("x"), y: shift("y") });
  }

  /**
   * @param {number} wanted
   * @param {Point} around
   */
  #resize(wanted, around) {
    const tile = clamp(wanted, this.#wholeTile, LARGEST_TILE);
    const growth = tile / this.tile - 1;
    this.tile = tile;
    this.pan({ x: (this.corner.x - around.x) * growth, y: (this.corner.y - around.y) * growth });
  }
}
