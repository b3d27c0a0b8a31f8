// Keeps the reader's place and choices through a reload, and for the browser's Back button.

/** @typedef {{scene: number, frame: number, speed: number, isDark: boolean, wantsClose: ?boolean}} Bookmark */

/** A file that is written again may hold another replay, or ask for another scene. */
const BOOKMARK = JSON.stringify([location.pathname, document.title, byId("scene").dataset.first, byId("replay").textContent.length]);

function keepBookmark() {
  /** @type {Bookmark} */
  const bookmark = { scene: sceneIndex, frame: playback.index, speed: byId("speed").selectedIndex, isDark: isDark(), wantsClose };
  sessionStorage.setItem(BOOKMARK, JSON.stringify(bookmark));
}

/** @returns {?Bookmark} None on a new visit, or where the browser allows no storage. */
function findBookmark() {
  if (performance.getEntriesByType("navigation")[0]?.type === "navigate") return null;
  try {
    return JSON.parse(sessionStorage.getItem(BOOKMARK));
  } catch {
    return null;
  }
}

/** @param {Bookmark} bookmark */
function returnTo(bookmark) {
  wantsClose = bookmark.wantsClose;
  setTheme(bookmark.isDark);
  openScene(bookmark.scene);
  setSpeed(bookmark.speed);
  playback.goTo(bookmark.frame);
}
