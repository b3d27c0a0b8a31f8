// Draws a scene's board: all of it, or a close-up that follows the action.

/** @type {(route: Pair[]) => number[]} The length of each leg, in cells. */
const legsOf = (route) => route.slice(1).map((to, leg) => Math.hypot(to[0] - route[leg][0], to[1] - route[leg][1]));
/** @type {(route: Pair[]) => number} */
const lengthOf = (route) => legsOf(route).reduce((sum, length) => sum + length, 0);

/** The start of `route`, up to the fraction `progress` of its length. */
function partOf(route, progress) {
  if (progress >= 1) return route;
  let left = progress * lengthOf(route);
  for (const [leg, length] of legsOf(route).entries()) {
    if (left < length) {
      const end = route[leg].map((from, axis) => from + ((route[leg + 1][axis] - from) * left) / length);
      return [...route.slice(0, leg + 1), end];
    }
    left -= length;
  }
  return route;
}

class Board {
  constructor(canvas, mapCanvas, scene, legend) {
    Object.assign(this, { canvas, scene });
    this.looks = [];
    for (const look of legend) this.looks[look.symbol.charCodeAt(0)] = look;
    this.sides = [scene.board.length, scene.board[0].length];
    this.start = new TextEncoder().encode(scene.board.join(""));
    const pieces = scene.frames.flatMap((frame) => frame.pieces);
    const isOff = (place) => place.some((at, axis) => at < 1 || at > this.sides[axis]);
    this.view = new View(this.sides, pieces.some((piece) => piece.route.some(isOff)) ? 1 : 0);
    this.map = new BoardMap(mapCanvas, this.view);
    this.firstFocus = pieces[0]?.route[0] ?? [1, 1];
  }

  look(symbol) {
    return this.looks[symbol.charCodeAt(0)];
  }

  /**
   * @param {Record<string, string>} palette
   * @param {Pair} space The pixels for the board and its map.
   */
  layOut(palette, space) {
    const { view } = this;
    view.fit(space, this.map.fit(space));
    this.map.canvas.hidden = !view.isClose;
    this.pen = penFor(this.canvas, RULER.width + view.extent[1], RULER.height + Math.max(12, view.extent[0]));
    this.canvas.className = view.isClose ? "close" : view.canZoom ? "far" : "";
    this.palette = palette;
    this.painted = null;
  }

  /** @type {(index: number) => number} The pixels of the longest route in a frame. */
  distance(index) {
    return this.view.size * Math.max(0, ...this.scene.frames[index].pieces.map(({ route }) => lengthOf(route)));
  }

  /**
   * @param {number} index
   * @param {number} progress
   * @returns {Pair} The frame's focus or, while a piece is on its way there, that piece.
   */
  focusAt(index, progress) {
    const { frames } = this.scene;
    const focus = frames.slice(0, index + 1).findLast((frame) => frame.focus)?.focus;
    const movers = frames[index].pieces.filter(({ route }) => route.length > 1);
    const leader = movers.findLast(({ route }) => !focus || String(route.at(-1)) === String(focus));
    return leader ? partOf(leader.route, progress).at(-1) : (focus ?? this.firstFocus);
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
    const { pen, palette, view, view: { size } } = this;
    const focus = this.focusAt(index, progress);
    view.follow(focus);
    this.paintUpTo(progress < 1 ? index - 1 : index);
    pen.clearRect(0, 0, RULER.width + view.extent[1] + 1, RULER.height + view.extent[0] + 12);
    this.drawRulers();
    pen.save();
    pen.beginPath();
    pen.rect(RULER.width, RULER.height, view.extent[1], view.extent[0]);
    pen.clip();
    if (size < CELL.drawn) {
      const [x, y] = view.point([0.5, 0.5]);
      pen.imageSmoothingEnabled = size * devicePixelRatio < 2;
      pen.drawImage(this.bitmap(), x, y, Math.max(1, this.sides[1] * size), Math.max(1, this.sides[0] * size));
    }
    this.eachCellInView((look, point) => drawGround(pen, palette, look, point, size));
    this.scene.frames.slice(0, index + 1).forEach((frame, at) => {
      for (const { symbol, route, trail } of frame.pieces) {
        const points = () => partOf(route, at === index ? progress : 1).map((place) => view.point(place));
        if (trail) drawTrail(pen, palette, this.look(trail), points(), size);
        else if (at === index) drawWake(pen, palette, this.look(symbol), points(), size);
      }
    });
    this.eachCellInView((look, point) => drawFigure(pen, palette, look, point, size));
    this.drawPieces(this.scene.frames[index].pieces, progress);
    if (view.isClose) this.map.draw(palette, this.bitmap());
    else if (size < CELL.visible) this.circle(focus);
    pen.restore();
  }

  eachCellInView(draw) {
    const { view } = this;
    if (view.size < CELL.drawn) return;
    const [[top, bottom], [left, right]] = [0, 1].map((axis) => view.range(axis));
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        draw(this.looks[this.cells[(row - 1) * this.sides[1] + column - 1]], view.point([row, column]));
      }
    }
  }

  drawPieces(pieces, progress) {
    const { view } = this;
    const size = Math.max(view.size, CELL.comfortable);
    const ends = pieces.map(({ route }) => partOf(route, progress).at(-1));
    pieces.forEach(({ symbol }, index) => {
      // Pieces in one place stand side by side.
      const crowd = ends.filter((end) => String(end) === String(ends[index]));
      const shift = (crowd.indexOf(ends[index]) - (crowd.length - 1) / 2) * size * 0.42;
      const [x, y] = view.point(ends[index]);
      drawFigure(this.pen, this.palette, this.look(symbol), [x + shift, y + shift], crowd.length > 1 ? size * 0.7 : size);
    });
  }

  /** One cell among a million could not be found otherwise. */
  circle(place) {
    const { pen, view } = this;
    pen.beginPath();
    pen.arc(...view.point(place), CELL.comfortable, 0, 2 * Math.PI);
    for (const [colour, width] of [["card", 6], ["text", 2]]) {
      Object.assign(pen, { strokeStyle: this.palette[colour], lineWidth: width }).stroke();
    }
  }

  drawRulers() {
    const { pen, view } = this;
    pen.fillStyle = this.palette.quiet;
    pen.font = "11px system-ui, sans-serif";
    for (const axis of [0, 1]) {
      const [first, last] = view.range(axis);
      const needed = axis === 0 ? 14 : 8 * String(last).length + 4;
      const stride = [1, 2, 5, 10, 20, 50, 100, 200].find((cells) => cells * view.size >= needed) ?? 500;
      for (let at = Math.ceil(first / stride) * stride; at <= last; at += stride) {
        const [x, y] = view.point([at, at]);
        const along = axis === 0 ? y - RULER.height : x - RULER.width;
        if (along < 0 || along + needed / 2 - 3 > view.extent[axis]) continue;
        const ring = view.isClose ? 0 : view.ring * view.size;
        if (axis === 0) pen.fillText(at, RULER.width / 2 + ring, y);
        else pen.fillText(at, x, RULER.height / 2 + ring);
      }
    }
  }
}
