// Which scene is on show, how it fits the screen, and what the reader can do with it.

const byId = (id) => document.getElementById(id);
const replay = JSON.parse(byId("replay").textContent);
/** So many of a scene's longest captions are measured, to find the room that any of them needs. */
const CAPTIONS_MEASURED = 8;

let sceneIndex, scene, symbols, board, gauges, playback;
/** @type {?boolean} Whether the reader wants close-ups. Until they say, each board settles that. */
let wantsClose = null;

/** @param {number} index */
function openScene(index) {
  playback?.pause();
  sceneIndex = index;
  scene = replay.scenes[sceneIndex];
  symbols = symbolsInScene();
  board = scene.board.length > 0 ? new Board(byId("board"), byId("map"), scene, replay.legend) : null;
  if (board) board.view.wantsClose = wantsClose;
  gauges = new Gauges(byId("gauges"), scene);
  playback = new Playback(scene.frames, Number(byId("speed").value), {
    distance: (index) => board?.distance(index) ?? 0,
    onFrame: showFrame,
    onMove: drawBoard,
    onPlaying: (isPlaying) => (byId("play").textContent = isPlaying ? WORDS.pause : WORDS.play),
  });
  byId("view").hidden = !board;
  for (const part of document.querySelectorAll(".of-frames")) part.hidden = scene.frames.length === 1;
  byId("scene").selectedIndex = sceneIndex;
  byId("slider").max = scene.frames.length;
  // Unseen, they hold the caption's box open, so that nothing moves from one frame to the next.
  const captions = scene.frames.map(({ caption }) => caption).sort((a, b) => b.length - a.length);
  const spacers = captions.slice(0, CAPTIONS_MEASURED).map((caption) => element("p", "", caption));
  byId("spacers").replaceChildren(...spacers);
  byId("counter").style.minWidth = `${2 * String(scene.frames.length).length + 2}ch`;
  gauges.draw(0);
  layOut();
  playback.goTo(0);
}

function symbolsInScene() {
  const used = new Set(scene.board.join(""));
  for (const { paint, pieces } of scene.frames) {
    for (const { symbol, trail } of [...paint, ...pieces]) used.add(symbol).add(trail);
  }
  return used;
}

function layOut() {
  const palette = readPalette();
  const looks = replay.legend.filter((look) => symbols.has(look.symbol));
  byId("legend").replaceChildren(...looks.map((look) => legendEntry(palette, look)));
  // A change of tools can wrap the heading, and so change the space; the second fit allows for it.
  for (let fit = 0; fit < 2; fit++) {
    board?.layOut(palette, spaceForBoard());
    byId("zoom").hidden = byId("zoom-keys").hidden = !board?.view.canZoom;
    byId("zoom").textContent = board?.view.isClose ? WORDS.wholeBoard : WORDS.closeUp;
  }
  gauges.revealNewestMarks();
}

/** @returns {Pair} The pixels that the rest of the page leaves of the screen. */
function spaceForBoard() {
  const holder = byId("view");
  holder.classList.add("measuring");
  const space = [holder.clientHeight, holder.clientWidth];
  holder.classList.remove("measuring");
  return space;
}

function drawBoard() {
  const { index, progress } = playback;
  // Pieces speed up and slow down.
  board?.draw(index, progress * progress * (3 - 2 * progress));
}

/** After a change of size, theme or zoom, which leaves the frame, the play and the view as they are. */
function redraw() {
  layOut();
  drawBoard();
}

function showFrame() {
  const { index, last } = playback;
  byId("caption").textContent = scene.frames[index].caption;
  byId("caption").scrollTop = 0;
  byId("counter").textContent = `${index + 1} / ${last + 1}`;
  byId("slider").value = index + 1;
  // Not `disabled`, which would drop the keyboard's focus.
  byId("back").ariaDisabled = index === 0;
  byId("next").ariaDisabled = index === last;
  gauges.draw(index);
  if (board) board.view.isFollowing = true;
  drawBoard();
}

/** @param {number} index A place in SPEEDS, or beyond one of its ends. */
function setSpeed(index) {
  byId("speed").selectedIndex = clamp(index, 0, SPEEDS.length - 1);
  playback.speed = Number(byId("speed").value);
}

function toggleZoom() {
  if (!board?.view.canZoom) return;
  wantsClose = !board.view.isClose;
  Object.assign(board.view, { wantsClose, centre: null, isFollowing: true });
  redraw();
}

/** @type {(x: number, y: number) => void} Opens the close-up at a point of the whole board. */
function zoomInAt(x, y) {
  if (board.view.isClose || !board.view.canZoom) return;
  const place = board.view.placeAt(x, y);
  toggleZoom();
  lookAt(place);
}

/** @param {Pair} cells */
function pan(cells) {
  board.view.pan(cells);
  drawBoard();
}

/** @param {Pair} place */
function lookAt(place) {
  board.view.lookAt(place);
  drawBoard();
}

/** @param {boolean} wantsDark */
function setTheme(wantsDark) {
  document.documentElement.dataset.theme = wantsDark ? "dark" : "light";
  byId("theme").textContent = wantsDark ? WORDS.light : WORDS.dark;
  if (scene) redraw();
}

const isDark = () => document.documentElement.dataset.theme === "dark";
const toggleTheme = () => setTheme(!isDark());
