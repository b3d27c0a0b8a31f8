//! One page that needs nothing else: the replay as data, and the script that draws it.

use super::Showing;
use crate::render::markup;
use crate::render::words::users_locale;

const STYLE: &str = include_str!("page/style.css");
const SCRIPT: &str = concat!(
    "\"use strict\";\n",
    include_str!("page/words.js"),
    include_str!("page/figures.js"),
    include_str!("page/view.js"),
    include_str!("page/cells.js"),
    include_str!("page/map.js"),
    include_str!("page/board.js"),
    include_str!("page/gauges.js"),
    include_str!("page/playback.js"),
    include_str!("page/player.js"),
    include_str!("page/bookmark.js"),
    include_str!("page/controls.js"),
);

pub fn page(showing: &Showing) -> String {
    // In JSON a `<` can only be within a string, and without one nothing can end the element.
    let data = serde_json::to_string(showing.replay)
        .expect("a replay is plain data")
        .replace('<', "\\u003c");
    format!(
        include_str!("page/page.html"),
        language = users_locale().code(),
        title = markup::text(showing.title),
        subject = markup::text(showing.subject),
        scene = showing.scene.unwrap_or(0),
        style = STYLE,
        data = data,
        script = SCRIPT,
    )
}
