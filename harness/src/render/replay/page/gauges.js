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
      return { gauge, box, track, level, reading, list: element("p", "marks") };
    });
    const marked = new Set(scene.frames.flatMap((frame) => frame.marks).map(([owner]) => owner));
    const lists = this.parts.filter((_, number) => marked.has(number)).map(({ list }) => list);
    holder.replaceChildren(...this.parts.map(({ box }) => box), ...lists);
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
      const own = [...new Set(marks.filter(([owner]) => owner === number).map(([, mark]) => mark))];
      own.sort((a, b) => a - b);
      for (const old of track.querySelectorAll(".mark")) old.remove();
      for (const mark of own) track.append(Gauges.place(element("div", "mark"), gauge, mark));
      list.textContent = own.length > 0 ? `${gauge.marked}: ${own.join(" ")}` : "";
    });
  }
}
