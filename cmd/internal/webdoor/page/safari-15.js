// These are all that the page uses and Safari 15 lacks.

Array.prototype.at ??= /** @this {unknown[]} */ function (index) {
  return this[index < 0 ? this.length + index : index];
};

// Corners are square there.
CanvasRenderingContext2D.prototype.roundRect ??= CanvasRenderingContext2D.prototype.rect;
