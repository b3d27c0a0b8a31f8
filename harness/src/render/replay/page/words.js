// Everything that the page itself says. Captions, legends and gauge names come with the replay.

/** @typedef {"en" | "ko"} Language */

/** @type {Language} */
const LANGUAGE = document.documentElement.lang === "ko" ? "ko" : "en";

/**
 * @template Wording
 * @param {Record<Language, Wording>} wordings
 * @returns {Wording} The one in the page's language.
 */
const localised = (wordings) => wordings[LANGUAGE];

const WORDS = {
  play: localised({ en: "Play", ko: "재생" }),
  pause: localised({ en: "Pause", ko: "일시 정지" }),
  previousFrame: localised({ en: "Previous frame", ko: "이전 단계" }),
  nextFrame: localised({ en: "Next frame", ko: "다음 단계" }),
  frame: localised({ en: "Frame", ko: "단계" }),
  speed: localised({ en: "Speed", ko: "재생 속도" }),
  scene: localised({ en: "Scene", ko: "장면" }),
  board: localised({ en: "The board", ko: "보드" }),
  map: localised({ en: "Map of the whole board", ko: "보드 전체 지도" }),
  legend: localised({ en: "Legend", ko: "범례" }),
  wholeBoard: localised({ en: "Whole board", ko: "전체 보기" }),
  closeUp: localised({ en: "Close up", ko: "확대" }),
  light: localised({ en: "Light", ko: "밝게" }),
  dark: localised({ en: "Dark", ko: "어둡게" }),

  playHelp: localised({ en: "play", ko: "재생" }),
  stepHelp: localised({ en: "step", ko: "한 단계씩" }),
  endsHelp: localised({ en: "first, last", ko: "처음, 끝" }),
  speedHelp: localised({ en: "speed", ko: "속도" }),
  sceneHelp: localised({ en: "scene", ko: "장면 전환" }),
  zoomHelp: localised({ en: "zoom, then drag or", ko: "확대, 이동은 드래그 또는" }),
  arrowsHelp: localised({ en: "arrows", ko: "방향키" }),
  themeHelp: localised({ en: "theme", ko: "테마" }),

  /** @type {(number: number, scenes: number) => string} */
  sceneOf: localised({
    en: (number, scenes) => `Scene ${number} of ${scenes}`,
    ko: (number, scenes) => `장면 ${number} / ${scenes}`,
  }),
  /** @type {(level: number, highest: number) => string} */
  reading: localised({
    en: (level, highest) => `${level} of ${highest}`,
    ko: (level, highest) => `${level} / ${highest}`,
  }),
  /** @type {(level: number) => string} */
  goal: localised({ en: (level) => `goal ${level}`, ko: (level) => `목표 ${level}` }),
};

// The markup names an entry of WORDS for an element's text, or for its label.
for (const part of document.querySelectorAll("[data-text]")) part.textContent = WORDS[part.dataset.text];
for (const part of document.querySelectorAll("[data-label]")) part.ariaLabel = WORDS[part.dataset.label];
