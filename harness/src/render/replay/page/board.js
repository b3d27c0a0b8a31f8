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
    this.cells = new Cells(scene);
    const pieces = scene.frames.flatMap((frame) => frame.pieces);
    const staysOn = pieces.every(({ route }) => route.every((place) => this.cells.has(place)));
    this.view = new View(this.cells.sides, staysOn ? 0 : 1);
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
    this.pen = penFor(this.canvas, RULER.width + view.extent[1] + view.margin, RULER.height + view.extent[0] + view.margin);
    this.canvas.className = view.isClose ? "close" : view.canZoom ? "far" : "";
    this.palette = palette;
    this.cells.setColours(palette, this.looks);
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

  /** Draws a frame whose pieces have gone the fraction `progress` of their routes. */
  draw(index, progress) {
    const { pen, palette, view, view: { size } } = this;
    const focus = this.focusAt(index, progress);
    view.follow(focus);
    const { pieces } = this.scene.frames[index];
    const movers = pieces.filter(({ route }) => route.length > 1);
    this.cells.goTo(index, progress < 1 ? movers.map(({ route }) => partOf(route, progress)) : null);
    pen.clearRect(0, 0, this.canvas.clientWidth + 1, this.canvas.clientHeight + 1);
    this.drawRulers();
    pen.save();
    if (view.isClose) {
      pen.beginPath();
      pen.rect(RULER.width, RULER.height, view.extent[1], view.extent[0]);
      pen.clip();
    }
    if (size < CELL.drawn) this.cells.draw(pen, view.point([0.5, 0.5]), size);
    this.eachCellInView((look, point) => drawGround(pen, palette, look, point, size));
    this.scene.frames.slice(0, index + 1).forEach((frame, at) => {
      for (const { symbol, route, trail } of frame.pieces) {
        const points = () => partOf(route, at === index ? progress : 1).map((place) => view.point(place));
        if (trail) drawTrail(pen, palette, this.look(trail), points(), size);
        else if (at === index) drawWake(pen, palette, this.look(symbol), points(), size);
      }
    });
    this.eachCellInView((look, point) => drawFigure(pen, palette, look, point, size));
    this.drawPieces(pieces, progress);
    if (view.isClose) this.map.draw(palette, this.cells);
    else if (size < CELL.visible) this.circle(focus);
    pen.restore();
  }

  eachCellInView(draw) {
    const { view } = this;
    if (view.size < CELL.drawn) return;
    const [[top, bottom], [left, right]] = [0, 1].map((axis) => view.range(axis));
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        draw(this.looks[this.cells.at([row, column])], view.point([row, column]));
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
    pen.arc(...view.point(place), OVERHANG - 4, 0, 2 * Math.PI);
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
