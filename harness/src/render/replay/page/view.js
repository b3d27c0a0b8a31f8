// Which part of a board is on the screen, and how large its cells are.

/** @typedef {[number, number]} Pair A row and a column, or a height and a width. Either may be fractional. */

/** The room for the numbers of the rows and of the columns, in pixels. */
const RULER = { width: 30, height: 18 };
/** Sizes of a cell in pixels. */
const CELL = { largest: 60, close: 24, comfortable: 16, drawn: 7, visible: 4 };
/** How far from the middle, as a share of the view, the action may stray before the view moves. */
const SLACK = 0.25;
/** The pixels beside a board of small cells, since a piece at its edge is larger than its cell. */
const OVERHANG = 18;

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/**
 * @param {number} size The most pixels that a cell may take.
 * @returns {number} A size at which a cell is a whole number of the screen's dots, or a dot a whole
 * number of cells. At any other, a fine pattern shows as broad bands.
 */
function crisp(size) {
  const dots = size * devicePixelRatio;
  return (dots >= 1 ? Math.floor(dots) : 1 / Math.ceil(1 / dots)) / devicePixelRatio;
}

class View {
  /**
   * @param {Pair} sides The rows and columns of the board.
   * @param {0 | 1} ring 1 if a piece ever leaves the board, so that the ring around it needs room.
   */
  constructor(sides, ring) {
    this.sides = sides;
    this.ring = ring;
    /** @type {?Pair} The place to have in the middle. A change of size leaves it alone. */
    this.centre = null;
    /** @type {?boolean} Settled by the first layout, unless the reader has chosen. */
    this.wantsClose = null;
    /** False from when the reader moves the view until the next frame. */
    this.isFollowing = true;
  }

  /**
   * @param {Pair} space The pixels for the board and its rulers.
   * @param {number} mapWidth What a close-up leaves of that width to the map.
   */
  fit([height, width], mapWidth) {
    const all = this.sides.map((side) => side + 2 * this.ring);
    /** @type {(margin: number) => Pair} */
    const roomWith = (margin) => [height - RULER.height, width - RULER.width].map((it) => Math.max(1, it - margin));
    /** @type {(room: Pair) => number} */
    const wholeIn = (room) => Math.min(CELL.largest, room[0] / all[0], room[1] / all[1]);
    const whole = wholeIn(roomWith(0));
    const isStrip = whole * Math.min(...all) < 2 * CELL.close;
    this.wantsClose ??= whole < CELL.visible || isStrip;
    this.canZoom = whole < CELL.comfortable;
    this.isClose = this.canZoom && this.wantsClose;
    /** The pixels right of the board and below it. The rulers give as many on the other sides. */
    this.margin = this.canZoom && !this.isClose ? OVERHANG : 0;
    const room = roomWith(this.margin);
    if (this.isClose) room[1] -= mapWidth;
    /** The side of a cell in pixels. */
    this.size = this.isClose ? CELL.close : crisp(wholeIn(room));
    /** The rows and columns in view. */
    this.span = all.map((side, axis) => Math.min(side, room[axis] / this.size));
    /** The same in pixels. */
    this.extent = this.span.map((cells) => Math.max(1, cells * this.size));
    if (this.centre) this.centreOn(this.centre);
  }

  /** @param {Pair} place Comes as near to the middle as the edges of the board allow. */
  centreOn(place) {
    this.centre = place;
    /** The place at the top left. */
    this.corner = place.map((at, axis) =>
      clamp(at + 0.5 - this.span[axis] / 2, 1 - this.ring, this.sides[axis] + 1 + this.ring - this.span[axis]));
  }

  /** @param {Pair} place Where the reader wants to look, rather than at the action. */
  lookAt(place) {
    this.isFollowing = false;
    this.centreOn(place);
  }

  /** @param {Pair} cells How far the reader moves the view. */
  pan(cells) {
    this.lookAt(this.corner.map((at, axis) => at - 0.5 + this.span[axis] / 2 + cells[axis]));
  }

  /** @param {Pair} place The action. The view moves no more than it must to keep that near the middle. */
  follow(place) {
    if (!this.isFollowing) return;
    const slack = this.span.map((cells) => cells * SLACK);
    this.centreOn((this.centre ?? place).map((at, axis) => clamp(at, place[axis] - slack[axis], place[axis] + slack[axis])));
  }

  /**
   * @param {Pair} place
   * @returns {[number, number]} Its centre on the canvas, as x and y.
   */
  point([row, column]) {
    return [
      RULER.width + (column + 0.5 - this.corner[1]) * this.size,
      RULER.height + (row + 0.5 - this.corner[0]) * this.size,
    ];
  }

  /** @type {(x: number, y: number) => Pair} */
  placeAt(x, y) {
    return [y - RULER.height, x - RULER.width].map((at, axis) => Math.floor(this.corner[axis] + at / this.size));
  }

  /**
   * @param {0 | 1} axis
   * @returns {[number, number]} The first and the last row, or column, of which any part is in view.
   */
  range(axis) {
    const [first, last] = [Math.floor(this.corner[axis]), Math.ceil(this.corner[axis] + this.span[axis]) - 1];
    return [Math.max(1, first), Math.min(this.sides[axis], last)];
  }
}
