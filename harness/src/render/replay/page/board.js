// Draws a scene's board: all of it, or a close-up that follows the action beside a small map.

const RULER = { width: 30, height: 18 };
/** Sizes of a cell in pixels. */
const CELL = { largest: 60, close: 24, comfortable: 16, drawn: 7, visible: 4 };
const MAP_SIDE = 110;

/** The start of `route`, up to the fraction `progress` of its length. */
function partOf(route, progress) {
  if (progress >= 1) return route;
  const legs = route.slice(1).map((to, leg) => Math.hypot(to[0] - route[leg][0], to[1] - route[leg][1]));
  let left = progress * legs.reduce((sum, length) => sum + length, 0);
  for (const [leg, length] of legs.entries()) {
    if (left < length) {
      const end = route[leg].map((from, axis) => from + ((route[leg + 1][axis] - from) * left) / length);
      return [...route.slice(0, leg + 1), end];
    }
    left -= length;
  }
  return route;
}

const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

class Board {
  constructor(canvas, scene, legend) {
    Object.assign(this, { canvas, scene });
    this.looks = [];
    for (const look of legend) this.looks[look.symbol.charCodeAt(0)] = look;
    this.sides = [scene.board.length, scene.board[0].length];
    this.start = new TextEncoder().encode(scene.board.join(""));
    const pieces = scene.frames.flatMap((frame) => frame.pieces);
    const isOff = (place) => place.some((at, axis) => at < 1 || at > this.sides[axis]);
    /** 1 if a piece ever leaves the board, so that the ring around it needs room. */
    this.ring = Number(pieces.some((piece) => piece.route.some(isOff)));
    this.firstFocus = pieces[0]?.route[0] ?? [1, 1];
    /** The place at the top left of the view, which may be fractional. */
    this.corner = null;
    this.wantsClose = null;
  }

  look(symbol) {
    return this.looks[symbol.charCodeAt(0)];
  }

  /** Fits the canvas into so many pixels. */
  layOut(palette, width, height) {
    const room = [height - RULER.height, width - RULER.width];
    const all = this.sides.map((side) => side + 2 * this.ring);
    const whole = Math.min(CELL.largest, room[0] / all[0], room[1] / all[1]);
    this.canZoom = whole < CELL.comfortable;
    this.isClose = this.canZoom && (this.wantsClose ?? whole < CELL.visible);
    this.size = this.isClose ? CELL.close : whole >= CELL.drawn ? Math.floor(whole) : whole;
    /** The rows and columns in view. */
    this.span = all.map((side, axis) => Math.min(side, room[axis] / this.size));
    this.extent = this.span.map((cells) => Math.max(1, cells * this.size));
    this.pen = penFor(this.canvas, RULER.width + this.extent[1], RULER.height + Math.max(12, this.extent[0]));
    this.canvas.className = this.isClose ? "close" : this.canZoom ? "far" : "";
    this.palette = palette;
    this.painted = null;
  }

  moveTo(corner) {
    this.corner = corner.map((at, axis) =>
      clamp(at, 1 - this.ring, this.sides[axis] + 1 + this.ring - this.span[axis]));
  }

  centreOn(place) {
    this.moveTo(place.map((at, axis) => at + 0.5 - this.span[axis] / 2));
  }

  pan(cells) {
    this.moveTo(this.corner.map((at, axis) => at + cells[axis]));
  }

  /** Moves the view only if the frame's focus would be at its edge or beyond. */
  follow(index) {
    this.focus = this.scene.frames.slice(0, index + 1).findLast((frame) => frame.focus)?.focus ?? this.firstFocus;
    const isInside = (at, axis) => at >= this.corner[axis] + 2 && at + 3 <= this.corner[axis] + this.span[axis];
    if (this.corner && this.focus.every(isInside)) this.moveTo(this.corner);
    else this.centreOn(this.focus);
  }

  /** The centre of a place, in pixels. */
  point([row, column]) {
    return [
      RULER.width + (column + 0.5 - this.corner[1]) * this.size,
      RULER.height + (row + 0.5 - this.corner[0]) * this.size,
    ];
  }

  placeAt(x, y) {
    return [y - RULER.height, x - RULER.width].map((at, axis) => Math.floor(this.corner[axis] + at / this.size));
  }

  /** Makes `cells` the board as it is after the frame with this index. */
  paintUpTo(index) {
    if (this.painted === index) return;
    this.cells = this.start.slice();
    for (const { symbol, runs } of this.scene.frames.slice(0, index + 1).flatMap((frame) => frame.paint)) {
      for (const [row, column, length] of runs) {
        const first = (row - 1) * this.sides[1] + column - 1;
        this.cells.fill(symbol.charCodeAt(0), first, first + length);
      }
    }
    this.painted = index;
    this.cachedBitmap = null;
  }

  /** The board at a pixel for each cell. */
  bitmap() {
    if (this.cachedBitmap) return this.cachedBitmap;
    const pixelOf = new Uint32Array(128);
    this.looks.forEach(({ figure, colour }, code) => {
      const hex = this.palette[figure === "floor" ? "floor" : colour];
      const channels = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
      // Walls fade, so that what is painted differs from them in lightness too.
      const opacity = { wash: 90, ring: 50, wall: 130 }[figure] ?? 255;
      new Uint8Array(pixelOf.buffer, 4 * code, 4).set([...channels, opacity]);
    });
    const image = new ImageData(this.sides[1], this.sides[0]);
    const pixels = new Uint32Array(image.data.buffer);
    for (let at = 0; at < pixels.length; at++) pixels[at] = pixelOf[this.cells[at]];
    const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
    canvas.getContext("2d").putImageData(image, 0, 0);
    return (this.cachedBitmap = canvas);
  }

  /** Draws a frame whose pieces have gone the fraction `progress` of their routes. */
  draw(index, progress) {
    const { pen, palette, size } = this;
    this.paintUpTo(progress < 1 ? index - 1 : index);
    pen.clearRect(0, 0, RULER.width + this.extent[1] + 1, RULER.height + this.extent[0] + 12);
    this.drawRulers();
    pen.save();
    pen.beginPath();
    pen.rect(RULER.width, RULER.height, this.extent[1], this.extent[0]);
    pen.clip();
    if (size < CELL.drawn) {
      const [x, y] = this.point([0.5, 0.5]);
      pen.imageSmoothingEnabled = size * devicePixelRatio < 2;
      pen.drawImage(this.bitmap(), x, y, Math.max(1, this.sides[1] * size), Math.max(1, this.sides[0] * size));
    }
    this.eachCellInView((look, point) => drawGround(pen, palette, look, point, size));
    this.scene.frames.slice(0, index + 1).forEach((frame, at) => {
      for (const { symbol, route, trail } of frame.pieces) {
        const points = () => partOf(route, at === index ? progress : 1).map((place) => this.point(place));
        if (trail) drawTrail(pen, palette, this.look(trail), points(), size);
        else if (at === index) drawWake(pen, palette, this.look(symbol), points(), size);
      }
    });
    this.eachCellInView((look, point) => drawFigure(pen, palette, look, point, size));
    this.drawPieces(this.scene.frames[index].pieces, progress);
    if (this.isClose) this.drawMap();
    else if (size < CELL.visible) this.circleFocus();
    pen.restore();
  }

  eachCellInView(draw) {
    if (this.size < CELL.drawn) return;
    const [[top, bottom], [left, right]] = [0, 1].map((axis) => this.inView(axis));
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        draw(this.looks[this.cells[(row - 1) * this.sides[1] + column - 1]], this.point([row, column]));
      }
    }
  }

  /** The first and the last row, or column, of which any part is in view. */
  inView(axis) {
    const [first, last] = [Math.floor(this.corner[axis]), Math.ceil(this.corner[axis] + this.span[axis]) - 1];
    return [Math.max(1, first), Math.min(this.sides[axis], last)];
  }

  drawPieces(pieces, progress) {
    const size = Math.max(this.size, CELL.comfortable);
    const ends = pieces.map(({ route }) => partOf(route, progress).at(-1));
    pieces.forEach(({ symbol }, index) => {
      // Pieces in one place stand side by side.
      const crowd = ends.filter((end) => String(end) === String(ends[index]));
      const shift = (crowd.indexOf(ends[index]) - (crowd.length - 1) / 2) * size * 0.42;
      const [x, y] = this.point(ends[index]);
      drawFigure(this.pen, this.palette, this.look(symbol), [x + shift, y + shift], crowd.length > 1 ? size * 0.7 : size);
    });
  }

  /** One cell among a million could not be found otherwise. */
  circleFocus() {
    const { pen } = this;
    pen.beginPath();
    pen.arc(...this.point(this.focus), CELL.comfortable, 0, 2 * Math.PI);
    for (const [colour, width] of [["card", 6], ["text", 2]]) {
      Object.assign(pen, { strokeStyle: this.palette[colour], lineWidth: width }).stroke();
    }
  }

  drawRulers() {
    const { pen } = this;
    pen.fillStyle = this.palette.quiet;
    pen.font = "11px system-ui, sans-serif";
    for (const axis of [0, 1]) {
      const [first, last] = this.inView(axis);
      const needed = axis === 0 ? 14 : 8 * String(last).length + 4;
      const stride = [1, 2, 5, 10, 20, 50, 100, 200].find((cells) => cells * this.size >= needed) ?? 500;
      for (let at = Math.ceil(first / stride) * stride; at <= last; at += stride) {
        const [x, y] = this.point([at, at]);
        const along = axis === 0 ? y - RULER.height : x - RULER.width;
        if (along < 0 || along + needed / 2 - 3 > this.extent[axis]) continue;
        const ring = this.isClose ? 0 : this.ring * this.size;
        if (axis === 0) pen.fillText(at, RULER.width / 2 + ring, y);
        else pen.fillText(at, x, RULER.height / 2 + ring);
      }
    }
  }

  /** The whole board in a corner away from the focus, with a box around what is in view. */
  drawMap() {
    // On a thin board it would hide too much.
    if (Math.min(...this.extent) < 1.5 * MAP_SIDE) return;
    const { pen, palette } = this;
    const scale = Math.min(MAP_SIDE, Math.min(...this.extent) / 3.5) / Math.max(...this.sides);
    const [height, width] = this.sides.map((side) => Math.max(2, side * scale));
    const isFocusOnTheRight = this.focus[1] > this.corner[1] + this.span[1] / 2;
    const [x, y] = [RULER.width + (isFocusOnTheRight ? 5 : this.extent[1] - width - 5), RULER.height + 5];
    pen.fillStyle = palette.card;
    pen.fillRect(x - 5, y - 5, width + 10, height + 10);
    pen.imageSmoothingEnabled = true;
    pen.drawImage(this.bitmap(), x, y, width, height);
    pen.strokeStyle = palette.text;
    pen.lineWidth = 2;
    const [top, left] = this.corner.map((at) => (at - 1) * scale);
    pen.strokeRect(x + left, y + top, Math.max(4, this.span[1] * scale), Math.max(4, this.span[0] * scale));
  }
}
