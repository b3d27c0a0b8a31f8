// Time: which frame is on show, how far its pieces have got, and when the next frame is due.

/** In milliseconds at normal speed. A word's time makes 240 words a minute. */
const TIME = { word: 250, shortestReading: 1500, shortestMove: 500, longestMove: 10000, rest: 400 };
/** How fast a piece travels, in pixels a millisecond, unless its move would be too short or too long. */
const PACE = 0.4;
const SPEEDS = [0.5, 1, 2, 4, 8];

/**
 * @typedef {object} Screen What a playback runs on.
 * @property {(index: number) => number} distance The pixels that a frame's pieces travel.
 * @property {() => void} onFrame Another frame is on show.
 * @property {() => void} onMove The pieces have gone further.
 * @property {(isPlaying: boolean) => void} onPlaying
 */

class Playback {
  /**
   * @param {{caption: string}[]} frames
   * @param {number} speed One of SPEEDS.
   * @param {Screen} screen
   */
  constructor(frames, speed, screen) {
    this.frames = frames;
    this.speed = speed;
    this.screen = screen;
    this.index = 0;
    /** How much of their routes the frame's pieces have gone, from 0 to 1. */
    this.progress = 1;
    /** The milliseconds, at normal speed, until the next frame is due. */
    this.remaining = 0;
    this.isPlaying = false;
    /** @type {?number} The pending animation frame. */
    this.request = null;
  }

  get last() {
    return this.frames.length - 1;
  }

  /** @param {number} index The frame to stop at. Its pieces move if it is the next one. */
  goTo(index) {
    this.pause();
    this.open(clamp(index, 0, this.last));
    this.run();
  }

  /** Pausing stops the pieces where they are, and playing takes them on from there. */
  toggle() {
    if (this.isPlaying) return this.pause();
    this.isPlaying = true;
    this.screen.onPlaying(true);
    if (this.progress === 1) this.open(this.index === this.last ? 0 : this.index + 1);
    this.run();
  }

  pause() {
    cancelAnimationFrame(this.request);
    this.isPlaying = false;
    this.screen.onPlaying(false);
  }

  /** @param {number} index */
  open(index) {
    const moves = index === this.index + 1 && this.screen.distance(index) > 0;
    this.progress = moves && !matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 1;
    this.index = index;
    this.remaining = Math.max(TIME.shortestReading, TIME.word * this.frames[index].caption.split(" ").length);
    this.screen.onFrame();
  }

  /**
   * Lets time pass, if anything is still to happen.
   * @param {number} start The moment up to which it has passed.
   */
  run(start = performance.now()) {
    cancelAnimationFrame(this.request);
    if (this.progress === 1 && (this.index === this.last || !this.isPlaying)) return this.pause();
    this.request = requestAnimationFrame(() => {
      const now = performance.now();
      this.pass((now - start) * this.speed);
      this.run(now);
    });
  }

  /** @param {number} time Milliseconds at normal speed. */
  pass(time) {
    this.remaining -= time;
    if (this.progress < 1) {
      const duration = clamp(this.screen.distance(this.index) / PACE, TIME.shortestMove, TIME.longestMove);
      this.progress = Math.min(1, this.progress + time / duration);
      this.remaining = Math.max(this.remaining, TIME.rest);
      this.screen.onMove();
    } else if (this.remaining <= 0) {
      this.open(this.index + 1);
    }
  }
}
