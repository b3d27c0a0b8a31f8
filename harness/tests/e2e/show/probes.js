// What the tests look at a page with. It runs before the page's own script.

const one = (selector) => document.querySelector(selector);

// The page's clock stands still until a test calls `elapse`, so a busy machine changes nothing.
const nextPaint = requestAnimationFrame.bind(window);
const fakeClock = { now: 0, requests: 0, waiting: new Map() };
performance.now = () => fakeClock.now;
window.requestAnimationFrame = (callback) => (fakeClock.waiting.set(++fakeClock.requests, callback), fakeClock.requests);
window.cancelAnimationFrame = (request) => fakeClock.waiting.delete(request);

/** Lets time pass in ticks, and gives what `watch` saw after each. */
function elapse(milliseconds, watch = () => null, tick = 50) {
  return Array.from({ length: milliseconds / tick }, () => {
    fakeClock.now += tick;
    const due = [...fakeClock.waiting.values()];
    fakeClock.waiting.clear();
    for (const callback of due) callback(fakeClock.now);
    return watch();
  });
}

const painted = () => new Promise((done) => nextPaint(() => nextPaint(done)));

async function paintedAt(width, height) {
  do await painted();
  while (innerWidth !== width || innerHeight !== height);
  await painted();
}

function middleOf(selector) {
  const { x, y, width, height } = one(selector).getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Whether all of an element is on the screen, with nothing over it and nothing cutting it off. */
function isInSight(selector) {
  const part = one(selector);
  const { left, right, top, bottom } = part.getBoundingClientRect();
  const [x, y] = middleOf(selector);
  const edges = [[left + 2, y], [right - 2, y], [x, top + 2], [x, bottom - 2]];
  return edges.every((point) => part.contains(document.elementFromPoint(...point)));
}

/** Each pixel of the board that has a colour of the theme, as [x, y] from its middle. */
function spots(colour) {
  const hex = getComputedStyle(document.documentElement).getPropertyValue(`--${colour}`).trim();
  const wanted = new Uint32Array(Uint8Array.from([1, 3, 5, 7], (at) => parseInt(`${hex}ff`.slice(at, at + 2), 16)).buffer)[0];
  const { width, height } = one("#board");
  const pixels = new Uint32Array(one("#board").getContext("2d").getImageData(0, 0, width, height).data.buffer);
  const found = [];
  for (let at = pixels.indexOf(wanted); at >= 0; at = pixels.indexOf(wanted, at + 1)) {
    found.push([(at % width) - width / 2, Math.floor(at / width) - height / 2]);
  }
  return found;
}

const spot = (colour) => spots(colour)[0] ?? null;

/** The board's mean opacity, from 0 to 255, in each run of 12 pixels across the middle of its middle row. */
function shades() {
  const { width, height } = one("#board");
  const { data } = one("#board").getContext("2d").getImageData(Math.floor(width / 4), Math.floor(height / 2), Math.floor(width / 24) * 12, 1);
  const opacities = [...data].filter((_, at) => at % 4 === 3);
  return Array.from({ length: opacities.length / 12 }, (_, run) => opacities.slice(12 * run, 12 * run + 12).reduce((a, b) => a + b) / 12);
}
