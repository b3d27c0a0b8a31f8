// The whole board in small beside a close-up, with a box around what is in view.

/** In pixels. `margin` lies on each side of the picture. */
const MAP = { largest: 110, margin: 6 };

class BoardMap {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {View} view
   */
  constructor(canvas, view) {
    this.canvas = canvas;
    this.view = view;
  }

  /**
   * @param {Pair} space The pixels that it shares with the close-up.
   * @returns {number} The width that it takes.
   */
  fit([height, width]) {
    const { sides } = this.view;
    /** Pixels to a cell. */
    this.scale = Math.min(MAP.largest, width / 6, height / 2) / Math.max(...sides);
    this.extent = sides.map((side) => Math.max(2, side * this.scale));
    const [outerHeight, outerWidth] = this.extent.map((pixels) => Math.ceil(pixels) + 2 * MAP.margin);
    this.pen = penFor(this.canvas, outerWidth, outerHeight);
    return outerWidth;
  }

  /** @type {(x: number, y: number) => Pair} */
  placeAt(x, y) {
    return [y, x].map((at, axis) => 0.5 + ((at - MAP.margin) / this.extent[axis]) * this.view.sides[axis]);
  }

  /**
   * @param {Record<string, string>} palette
   * @param {HTMLCanvasElement} bitmap The board at a pixel for each cell.
   */
  draw(palette, bitmap) {
    const { pen, view, extent: [height, width] } = this;
    pen.clearRect(0, 0, width + 2 * MAP.margin + 1, height + 2 * MAP.margin + 1);
    pen.drawImage(bitmap, MAP.margin, MAP.margin, width, height);
    const [top, left] = view.corner.map((at) => MAP.margin + (at - 1) * this.scale);
    const [boxHeight, boxWidth] = view.span.map((cells) => Math.max(4, cells * this.scale));
    Object.assign(pen, { strokeStyle: palette.text, lineWidth: 2 }).strokeRect(left, top, boxWidth, boxHeight);
  }
}
