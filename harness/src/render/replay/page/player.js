// The controls, and which frame of which scene is on show.

const byId = (id) => document.getElementById(id);
const replay = JSON.parse(byId("replay").textContent);
/** In milliseconds. A long scene is played faster, to take about SCENE_TIME. */
const [SCENE_TIME, SHORTEST_FRAME, LONGEST_FRAME] = [25000, 200, 1300];
/** The height that the heading, the legend, the controls and the caption need. */
const SURROUNDINGS = 300;

let sceneIndex, scene, symbols, board, gauges;
let frameIndex = 0;
let timer = null;
let animation = null;

const lastFrame = () => scene.frames.length - 1;
const frameTime = () => clamp(SCENE_TIME / scene.frames.length, SHORTEST_FRAME, LONGEST_FRAME);

function openScene(index) {
  sceneIndex = index;
  scene = replay.scenes[sceneIndex];
  symbols = symbolsInScene();
  board = scene.board.length > 0 ? new Board(byId("board"), scene, replay.legend) : null;
  gauges = new Gauges(byId("gauges"), scene);
  byId("board").hidden = !board;
  byId("scene").selectedIndex = sceneIndex;
  byId("slider").max = scene.frames.length;
  frameIndex = 0;
  pause();
  layOut();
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
  const height = Math.max(260, innerHeight - SURROUNDINGS - 36 * scene.gauges.length);
  board?.layOut(palette, byId("stage").clientWidth, height);
  byId("zoom").hidden = byId("zoom-keys").hidden = !board?.canZoom;
  byId("zoom").textContent = board?.isClose ? WORDS.wholeBoard : WORDS.closeUp;
  show(frameIndex);
}

function show(index) {
  const before = frameIndex;
  frameIndex = clamp(index, 0, lastFrame());
  const frame = scene.frames[frameIndex];
  byId("caption").textContent = frame.caption;
  byId("counter").textContent = `${frameIndex + 1} / ${scene.frames.length}`;
  byId("slider").value = frameIndex + 1;
  // Not `disabled`, which would drop the keyboard's focus.
  byId("back").ariaDisabled = frameIndex === 0;
  byId("next").ariaDisabled = frameIndex === lastFrame();
  gauges.draw(frameIndex);
  cancelAnimationFrame(animation);
  board?.follow(frameIndex);
  const moves = frameIndex === before + 1 && frame.pieces.some(({ route }) => route.length > 1);
  if (moves && !matchMedia("(prefers-reduced-motion: reduce)").matches) animate(performance.now());
  else board?.draw(frameIndex, 1);
}

function animate(start) {
  const time = Math.min(1, (performance.now() - start) / (0.45 * frameTime()));
  board.draw(frameIndex, time * time * (3 - 2 * time));
  if (time < 1) animation = requestAnimationFrame(() => animate(start));
}

function pause() {
  clearInterval(timer);
  timer = null;
  byId("play").textContent = WORDS.play;
}

function togglePlay() {
  if (timer !== null) return pause();
  const advance = () => {
    show(frameIndex === lastFrame() ? 0 : frameIndex + 1);
    if (frameIndex === lastFrame()) pause();
  };
  byId("play").textContent = WORDS.pause;
  timer = setInterval(advance, frameTime());
  advance();
}

function goTo(index) {
  pause();
  show(index);
}

function toggleZoom() {
  if (!board?.canZoom) return;
  board.wantsClose = !board.isClose;
  board.corner = null;
  layOut();
}

function pan(cells) {
  board.pan(cells);
  board.draw(frameIndex, 1);
}

function setTheme(isDark) {
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
  byId("theme").textContent = isDark ? WORDS.light : WORDS.dark;
  if (scene) layOut();
}

const toggleTheme = () => setTheme(document.documentElement.dataset.theme !== "dark");

/** By the key's place and not its letter, so that they work while Korean is being typed. */
const KEYS = {
  Space: togglePlay,
  ArrowLeft: () => goTo(frameIndex - 1),
  ArrowRight: () => goTo(frameIndex + 1),
  Home: () => goTo(0),
  End: () => goTo(lastFrame()),
  BracketLeft: () => sceneIndex > 0 && openScene(sceneIndex - 1),
  BracketRight: () => sceneIndex + 1 < replay.scenes.length && openScene(sceneIndex + 1),
  KeyZ: toggleZoom,
  KeyT: toggleTheme,
};
const PANS = { ArrowUp: [-5, 0], ArrowRight: [0, 5], ArrowDown: [5, 0], ArrowLeft: [0, -5] };

addEventListener("keydown", (event) => {
  const isTheControls = event.code === "Space" && event.target.matches?.("button, select");
  if (event.ctrlKey || event.metaKey || event.altKey || isTheControls) return;
  if (event.shiftKey && board?.isClose && event.code in PANS) pan(PANS[event.code]);
  else if (event.code in KEYS) KEYS[event.code]();
  else return;
  event.preventDefault();
});

let grip = null;
byId("board").onpointerdown = (event) => {
  if (!board.isClose) return;
  grip = event;
  event.target.setPointerCapture(event.pointerId);
};
byId("board").onpointermove = (event) => {
  if (!grip) return;
  pan([grip.clientY - event.clientY, grip.clientX - event.clientX].map((pixels) => pixels / board.size));
  grip = event;
};
byId("board").onlostpointercapture = () => (grip = null);
byId("board").onclick = (event) => {
  if (board.isClose || !board.canZoom) return;
  const place = board.placeAt(event.offsetX, event.offsetY);
  toggleZoom();
  board.centreOn(place);
  board.draw(frameIndex, 1);
};

byId("play").onclick = togglePlay;
byId("back").onclick = KEYS.ArrowLeft;
byId("next").onclick = KEYS.ArrowRight;
byId("slider").oninput = (event) => goTo(event.target.value - 1);
byId("zoom").onclick = toggleZoom;
byId("theme").onclick = toggleTheme;
byId("scene").onchange = (event) => openScene(event.target.selectedIndex);
byId("scene").append(...replay.scenes.map((_, index) => new Option(WORDS.sceneOf(index + 1, replay.scenes.length))));
byId("scene").hidden = byId("scene-keys").hidden = replay.scenes.length === 1;
addEventListener("resize", layOut);

const darkness = matchMedia("(prefers-color-scheme: dark)");
darkness.onchange = () => setTheme(darkness.matches);
setTheme(darkness.matches);
openScene(Number(byId("scene").dataset.first));
