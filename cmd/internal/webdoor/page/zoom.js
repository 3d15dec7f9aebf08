// The screen is fitted to its window, which would undo the browser's zoom. So a zoomed window keeps the
// columns and rows that it had, where fewer would shrink a board or leave something out, and it scrolls.

import { touchScreen } from "./dom.js";

// This has 80 columns and 24 rows of a comfortable size.
const COMPLETE = { width: 800, height: 480 };
// Zooming rounds the window's size, by less than this share of it.
const ROUNDING = 0.02;

function measure() {
  return { density: devicePixelRatio, width: innerWidth * devicePixelRatio };
}

let last = measure();
// A window's name outlasts a reload, even where storage is forbidden.
let zoom = Number(window.name) || 1;

// No browser tells its zoom. It shows as a change of density in a window of as many device pixels as before.
function currentZoom() {
  const now = measure();
  if (now.density !== last.density && Math.abs(now.width / last.width - 1) < ROUNDING) {
    zoom *= now.density / last.density;
    window.name = String(zoom);
  }
  last = now;
  return touchScreen.matches || zoom < 1 + ROUNDING ? 1 : zoom;
}

/**
 * Returns the size in CSS pixels that the screen is to fill, and lets its window scroll if that is larger.
 * @param {HTMLElement} space
 * @param {boolean} hasBoard
 */
export function roomIn(space, hasBoard) {
  const times = currentZoom();
  /** @type {(shown: number, complete: number) => number} */
  const widened = (shown, complete) => Math.min(shown * times, hasBoard ? Infinity : Math.max(shown, complete));
  const clientWidth = widened(space.offsetWidth, COMPLETE.width);
  const clientHeight = widened(space.offsetHeight, COMPLETE.height);
  space.classList.toggle("scrolls", clientWidth > space.offsetWidth || clientHeight > space.offsetHeight);
  return { clientWidth, clientHeight };
}

/**
 * Scrolls a zoomed window, if a point of the screen is near its edge or beyond.
 * @param {HTMLElement} space
 * @param {{x: number, y: number}} point In CSS pixels.
 */
export function keepInSight(space, { x, y }) {
  if (!space.classList.contains("scrolls")) {
    return;
  }
  /** @type {(scrolled: number, at: number, shown: number) => number} */
  const nearest = (scrolled, at, shown) => Math.min(Math.max(scrolled, at - 0.8 * shown), at - 0.2 * shown);
  space.scrollTo(nearest(space.scrollLeft, x, space.clientWidth), nearest(space.scrollTop, y, space.clientHeight));
}
