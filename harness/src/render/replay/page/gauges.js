// Shows a scene's gauges. They are elements, which the style sheet shapes and animates.

/** A track with more levels than this has no line for each. */
const MOST_STOREYS = 50;

function element(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

class Gauges {
  constructor(holder, scene) {
    this.scene = scene;
    holder.className = scene.board.length > 0 ? "flat" : "upright";
    // Amounts share one scale, so that a litre looks the same in every jug.
    const length = ({ range: [low, high] }) => high - low;
    const largest = Math.max(1, ...scene.gauges.filter(({ kind }) => kind === "amount").map(length));
    this.parts = scene.gauges.map((gauge) => {
      const box = element("div", `gauge ${gauge.kind}`);
      const [track, level, reading] = ["track", "level", "reading"].map((name) => element("div", name));
      track.style.setProperty("--size", gauge.kind === "amount" ? length(gauge) / largest : 1);
      track.style.setProperty("--storeys", length(gauge) < MOST_STOREYS ? length(gauge) + 1 : 1);
      track.append(level);
      if (gauge.goal !== null) track.append(Gauges.place(element("div", "goal", WORDS.goal(gauge.goal)), gauge, gauge.goal));
      box.append(track, reading);
      return { gauge, box, track, level, reading, list: element("p", "list") };
    });
    const marked = new Set(scene.frames.flatMap((frame) => frame.marks).map(([owner]) => owner));
    const lists = this.parts.filter((_, number) => marked.has(number)).map(({ gauge, list }) => {
      const line = element("div", "marks", `${gauge.marked}:`);
      line.append(list);
      return line;
    });
    const row = element("div", "row");
    row.append(...this.parts.map(({ box }) => box));
    holder.replaceChildren(row, ...lists);
  }

  static place(part, { kind, range: [low, high] }, value) {
    const at = kind === "amount" ? (value - low) / Math.max(1, high - low) : (value - low + 0.5) / (high - low + 1);
    part.style.setProperty("--at", at);
    return part;
  }

  draw(index) {
    const marks = this.scene.frames.slice(0, index + 1).flatMap((frame) => frame.marks);
    this.parts.forEach(({ gauge, track, level, reading, list }, number) => {
      const value = this.scene.frames[index].levels[number];
      Gauges.place(level, gauge, value).textContent = gauge.kind === "position" ? value : "";
      reading.replaceChildren(element("b", "", gauge.name), " ", WORDS.reading(value, gauge.range[1]));
      const arrivals = marks.filter(([owner]) => owner === number).map(([, mark]) => mark);
      const own = [...new Set(arrivals)].sort((a, b) => a - b);
      for (const old of track.querySelectorAll(".mark")) old.remove();
      for (const mark of own) track.append(Gauges.place(element("div", "mark"), gauge, mark));
      const entries = own.flatMap((mark) => [" ", mark === arrivals.at(-1) ? element("mark", "", mark) : mark]);
      list.replaceChildren(...entries);
      list.parentElement?.classList.toggle("empty", own.length === 0);
    });
    this.revealNewestMarks();
  }

  /** Scrolls each list, but not the page, so that its newest mark is on its last line in view. */
  revealNewestMarks() {
    for (const { list } of this.parts) {
      const newest = list.querySelector("mark");
      if (newest) list.scrollTop = newest.offsetTop + newest.offsetHeight - list.clientHeight;
    }
  }
}
