// Box and block glyphs are drawn as rectangles on whole pixels, since a font leaves gaps between them.

/** @typedef {{x: number, y: number, width: number, height: number}} Box In device pixels. */

// A line glyph's place in one of these is its set of arms: 1 up, 2 down, 4 left and 8 right.
const THIN = " ╵╷│╴┘┐┤╶└┌├─┴┬┼";
const ROUNDED = "     ╯╮  ╰╭";
const THICK = " ╹╻┃╸┛┓┫╺┗┏┣━┻┳╋";

// A quadrant glyph's place is its set of corners: 1 top left, 2 top right, 4 bottom left and 8 bottom right.
const QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

// These grow by eighths.
const FROM_BOTTOM = " ▁▂▃▄▅▆▇";
const FROM_LEFT = " ▏▎▍▌▋▊▉";
const SHADES = " ░▒▓";

/**
 * Paints a glyph in the context's fill style. One that is no line or block comes from the font.
 * @param {CanvasRenderingContext2D} context
 * @param {string} glyph
 * @param {Box} box
 */
export function paintShape(context, glyph, box) {
  const thin = Math.max(1, Math.round(box.width / 7));
  if (THIN.includes(glyph) || ROUNDED.includes(glyph)) {
    paintArms(context, Math.max(THIN.indexOf(glyph), ROUNDED.indexOf(glyph)), thin, box);
  } else if (THICK.includes(glyph)) {
    paintArms(context, THICK.indexOf(glyph), Math.max(thin + 1, Math.round(box.width / 3)), box);
  } else if (QUADRANTS.includes(glyph)) {
    paintQuadrants(context, QUADRANTS.indexOf(glyph), box);
  } else if (FROM_BOTTOM.includes(glyph)) {
    paintPart(context, box, 0, 1 - FROM_BOTTOM.indexOf(glyph) / 8, 1, 1);
  } else if (FROM_LEFT.includes(glyph)) {
    paintPart(context, box, 0, 0, FROM_LEFT.indexOf(glyph) / 8, 1);
  } else if (glyph === "▔") {
    paintPart(context, box, 0, 0, 1, 1 / 8);
  } else if (glyph === "▕") {
    paintPart(context, box, 7 / 8, 0, 1, 1);
  } else if (SHADES.includes(glyph)) {
    context.globalAlpha = SHADES.indexOf(glyph) / 4;
    paintPart(context, box, 0, 0, 1, 1);
    context.globalAlpha = 1;
  } else {
    context.fillText(glyph, box.x + box.width / 2, box.y + box.height / 2, box.width);
  }
}

/**
 * Fills a box, and rounds some of its corners.
 * @param {CanvasRenderingContext2D} context
 * @param {boolean[]} corners Which are round, clockwise from the top left.
 * @param {Box} box
 */
export function paintGround(context, corners, box) {
  const radii = corners.map((isRound) => (isRound ? box.height / 3 : 0));
  context.beginPath();
  context.roundRect(box.x, box.y, box.width, box.height, radii);
  context.fill();
}

/**
 * Paints a line glyph as a passage that is as wide as its cell, so that nobody takes it for a wall.
 * @param {CanvasRenderingContext2D} context
 * @param {string} glyph
 * @param {Box} box
 */
export function paintTunnel(context, glyph, box) {
  const arms = Math.max(THIN.indexOf(glyph), ROUNDED.indexOf(glyph), THICK.indexOf(glyph));
  if (arms < 0) {
    paintShape(context, glyph, box);
    return;
  }

  // A corner is rounded where neither of its sides has an arm.
  const [up, down, left, right] = [arms & 1, arms & 2, arms & 4, arms & 8];
  const square = [up || left, up || right, down || right, down || left];
  const radii = square.map((isSquare) => (isSquare ? 0 : box.width / 2));
  const margin = Math.floor((box.height - box.width) / 2);
  const top = up ? 0 : margin;
  const bottom = down ? box.height : margin + box.width;
  context.beginPath();
  context.roundRect(box.x, box.y + top, box.width, bottom - top, radii);
  context.fill();
}

/**
 * Fills the part of a box that is between fractions of its width and height.
 * @param {CanvasRenderingContext2D} context
 * @param {Box} box
 * @param {number} left
 * @param {number} top
 * @param {number} right
 * @param {number} bottom
 */
function paintPart(context, box, left, top, right, bottom) {
  const x = Math.round(left * box.width);
  const y = Math.round(top * box.height);
  context.fillRect(box.x + x, box.y + y, Math.round(right * box.width) - x, Math.round(bottom * box.height) - y);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} corners
 * @param {Box} box
 */
function paintQuadrants(context, corners, box) {
  for (let corner = 0; corner < 4; corner++) {
    if (corners & (1 << corner)) {
      const left = (corner % 2) / 2;
      const top = Math.floor(corner / 2) / 2;
      paintPart(context, box, left, top, left + 0.5, top + 0.5);
    }
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} arms
 * @param {number} weight
 * @param {Box} box
 */
function paintArms(context, arms, weight, box) {
  const left = Math.floor((box.width - weight) / 2);
  const top = Math.floor((box.height - weight) / 2);
  if (arms & 1) {
    context.fillRect(box.x + left, box.y, weight, top + weight);
  }
  if (arms & 2) {
    context.fillRect(box.x + left, box.y + top, weight, box.height - top);
  }
  if (arms & 4) {
    context.fillRect(box.x, box.y + top, left + weight, weight);
  }
  if (arms & 8) {
    context.fillRect(box.x + left, box.y + top, box.width - left, weight);
  }
}
