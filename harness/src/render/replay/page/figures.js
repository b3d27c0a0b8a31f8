// Draws one entry of the legend. Figures differ in outline and symbol, so colour is never the only clue.

const GROUND = new Set(["floor", "wash", "wall"]);
/** Below this size in pixels, a symbol could not be read. */
const SMALLEST_LETTERED = 11;

function readPalette() {
  const style = getComputedStyle(document.documentElement);
  const names = "card text quiet floor ink grey red green yellow blue magenta cyan".split(" ");
  return Object.fromEntries(names.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]));
}

/** Sizes a canvas in CSS pixels, and gives a pen that draws sharply in those. */
function penFor(canvas, width, height) {
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  canvas.style.width = `${canvas.width / devicePixelRatio}px`;
  canvas.style.height = `${canvas.height / devicePixelRatio}px`;
  const pen = canvas.getContext("2d");
  pen.scale(devicePixelRatio, devicePixelRatio);
  Object.assign(pen, { lineCap: "round", lineJoin: "round", textAlign: "center", textBaseline: "middle" });
  pen.imageSmoothingEnabled = false;
  return pen;
}

function polyline(pen, points) {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
}

/** The square under everything else, with its centre at `x`, `y`. */
function drawGround(pen, palette, look, [x, y], size) {
  const half = size / 2 - (size < 14 ? 0.25 : 0.75);
  pen.beginPath();
  pen.roundRect(x - half, y - half, 2 * half, 2 * half, size / 12);
  pen.fillStyle = look.figure === "wall" ? palette[look.colour] : palette.floor;
  pen.fill();
  if (look.figure !== "wash") return;
  pen.fillStyle = `${palette[look.colour]}30`;
  pen.fill();
  pen.strokeStyle = `${palette[look.colour]}90`;
  pen.lineWidth = Math.max(1, size / 28);
  const reach = half * 0.9;
  for (const [left, right] of [[-1, 0], [-1, 1], [0, 1]]) {
    polyline(pen, [[x + left * reach, y + right * reach], [x + right * reach, y + left * reach]]);
    pen.stroke();
  }
}

function drawFigure(pen, palette, { figure, colour, symbol }, [x, y], size) {
  if (GROUND.has(figure)) return;
  const reach = size * 0.38;
  pen.fillStyle = pen.strokeStyle = palette[colour];
  pen.lineWidth = Math.max(1, size / 13);
  pen.beginPath();
  switch (figure) {
    case "ring":
      pen.arc(x, y, size * 0.24, 0, 2 * Math.PI);
      return pen.stroke();
    case "slash":
    case "backslash": {
      const rise = figure === "slash" ? reach : -reach;
      pen.lineWidth = size / 6;
      polyline(pen, [[x - reach, y + rise], [x + reach, y - rise]]);
      return pen.stroke();
    }
    case "line":
    case "dots":
      return drawTrail(pen, palette, { figure, colour }, [[x - reach, y], [x + reach, y]], size);
    case "disc":
      pen.arc(x, y, size * 0.4, 0, 2 * Math.PI);
      break;
    case "diamond":
      polyline(pen, [[0, -1], [1, 0], [0, 1], [-1, 0]].map(([dx, dy]) => [x + dx * size * 0.47, y + dy * size * 0.47]));
      break;
    default:
      pen.roundRect(x - reach, y - reach, 2 * reach, 2 * reach, size / 9);
  }
  if (figure === "outline") {
    pen.fillStyle = palette.card;
    pen.fill();
    pen.stroke();
  } else {
    pen.fill();
  }
  if (size < SMALLEST_LETTERED) return;
  pen.fillStyle = figure === "outline" ? palette[colour] : palette.ink;
  pen.font = `700 ${size * (figure === "diamond" ? 0.42 : 0.5)}px system-ui, sans-serif`;
  // Centred by its ink, as `*` and `o` sit far from the middle of a line.
  const { actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } = pen.measureText(symbol);
  pen.fillText(symbol, x, y + (above - below) / 2);
}

function drawTrail(pen, palette, { figure, colour }, points, size) {
  const dotted = figure === "dots";
  pen.strokeStyle = palette[colour];
  pen.lineWidth = Math.max(dotted ? 2.5 : 1.5, size / (dotted ? 5.5 : 10));
  pen.setLineDash(dotted ? [0, pen.lineWidth * 1.8] : []);
  polyline(pen, points);
  pen.stroke();
  pen.setLineDash([]);
}

/** Where a piece that leaves no trail has just come from. */
function drawWake(pen, palette, look, points, size) {
  pen.globalAlpha = 0.25;
  pen.strokeStyle = palette[look.colour];
  pen.lineWidth = size * 0.45;
  polyline(pen, points);
  pen.stroke();
  pen.globalAlpha = 1;
}

function legendEntry(palette, look) {
  const size = 22;
  const canvas = document.createElement("canvas");
  const pen = penFor(canvas, size, size);
  drawGround(pen, palette, look, [size / 2, size / 2], size);
  drawFigure(pen, palette, look, [size / 2, size / 2], size);
  const entry = document.createElement("li");
  entry.append(canvas, look.name);
  return entry;
}
