// What each cell of a board holds at one moment, and a picture of that for cells too small to draw.

/** Walls fade, so that what is painted differs from them in lightness too. */
const OPACITY = { wash: 90, ring: 50, wall: 130 };

/**
 * @param {Pair[]} route Its end may lie between two cells.
 * @returns {Pair[]} The cells that it has reached. A leap passes none on its way.
 */
function cellsOn(route) {
  const cells = route.slice(1).flatMap((to, leg) => {
    const from = route[leg];
    const step = from.map((at, axis) => Math.sign(to[axis] - at));
    if (!step.includes(0)) return to.every(Number.isInteger) ? [to] : [];
    const length = Math.floor(Math.hypot(to[0] - from[0], to[1] - from[1]));
    return Array.from({ length }, (_, gone) => from.map((at, axis) => at + (gone + 1) * step[axis]));
  });
  return [route[0], ...cells];
}

class Cells {
  /** @param {{board: string[], frames: object[]}} scene */
  constructor({ board, frames }) {
    this.frames = frames;
    /** @type {Pair} */
    this.sides = [board.length, board[0].length];
    this.start = new TextEncoder().encode(board.join(""));
  }

  /** @type {(place: Pair) => boolean} */
  has(place) {
    return place.every((at, axis) => at >= 1 && at <= this.sides[axis]);
  }

  /** @type {(place: Pair) => number} */
  offsetOf([row, column]) {
    return (row - 1) * this.sides[1] + column - 1;
  }

  /** @type {(place: Pair) => number} The code of its symbol. */
  at(place) {
    return this.now[this.offsetOf(place)];
  }

  /** @type {(frames: number) => Uint8Array} The board after so many frames. */
  after(frames) {
    const cells = this.start.slice();
    for (const { symbol, runs } of this.frames.slice(0, frames).flatMap((frame) => frame.paint)) {
      for (const [row, column, length] of runs) {
        const first = this.offsetOf([row, column]);
        cells.fill(symbol.charCodeAt(0), first, first + length);
      }
    }
    return cells;
  }

  /**
   * A frame's paint shows once its pieces have arrived, but at once where one of them has passed.
   * @param {number} index
   * @param {?Pair[][]} ways How far each piece has come, while they are moving.
   */
  goTo(index, ways) {
    const moment = ways ? index - 0.5 : index;
    if (this.moment !== moment) {
      this.moment = moment;
      this.coming = this.after(index + 1);
      this.now = ways ? this.after(index) : this.coming;
      this.picture = null;
    }
    for (const place of (ways ?? []).flatMap(cellsOn).filter((place) => this.has(place))) {
      const offset = this.offsetOf(place);
      if (this.now[offset] !== this.coming[offset]) this.picture = null;
      this.now[offset] = this.coming[offset];
    }
  }

  /**
   * @param {Record<string, string>} palette
   * @param {{figure: string, colour: string}[]} looks By the codes of their symbols.
   */
  setColours(palette, looks) {
    /** @type {number[][]} Red, green and blue, each times the opacity, and then the opacity. */
    this.colours = looks.map(({ figure, colour }) => {
      const hex = palette[figure === "floor" ? "floor" : colour];
      const opacity = OPACITY[figure] ?? 255;
      return [...[1, 3, 5].map((at) => opacity * parseInt(hex.slice(at, at + 2), 16)), opacity];
    });
    this.picture = null;
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {[number, number]} corner As x and y.
   * @param {number} size The pixels of a cell, from `crisp`.
   */
  draw(pen, corner, size) {
    const block = Math.max(1, Math.round(1 / (size * devicePixelRatio)));
    if (this.picture?.block !== block) this.picture = { block, canvas: this.averaged(block) };
    const { canvas } = this.picture;
    pen.drawImage(canvas, ...corner, canvas.width * block * size, canvas.height * block * size);
  }

  /** @type {(block: number) => HTMLCanvasElement} A dot for each square of so many cells a side. */
  averaged(block) {
    const [rows, columns] = this.sides;
    const [height, width] = this.sides.map((side) => Math.ceil(side / block));
    const [sums, counts] = [new Uint32Array(4 * height * width), new Uint32Array(height * width)];
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const dot = Math.floor(row / block) * width + Math.floor(column / block);
        const colour = this.colours[this.now[row * columns + column]];
        for (let channel = 0; channel < 4; channel++) sums[4 * dot + channel] += colour[channel];
        counts[dot]++;
      }
    }
    const image = new ImageData(width, height);
    counts.forEach((count, dot) => {
      const opacity = sums[4 * dot + 3];
      for (let channel = 0; channel < 3; channel++) image.data[4 * dot + channel] = sums[4 * dot + channel] / opacity;
      image.data[4 * dot + 3] = opacity / count;
    });
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d").putImageData(image, 0, 0);
    return canvas;
  }
}
