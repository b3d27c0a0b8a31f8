//! A replay's JSON: its version, and the fields that serde cannot write as they are stored.

use std::fmt::{self, Display};

use serde::{Serialize, Serializer};

use super::{Look, Replay, Scene};
use crate::Grid;

const VERSION: u32 = 1;

#[derive(Serialize)]
struct Document<'a> {
    version: u32,
    legend: &'a [Look],
    scenes: &'a [Scene],
}

impl Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let document = Document { version: VERSION, legend: self.legend, scenes: &self.scenes };
        f.write_str(&crate::json::text(&document))
    }
}

/// A board as the list of its rows, which is empty if there is no board.
pub(super) fn rows<S: Serializer>(board: &Option<Grid>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(board.as_ref().map(Grid::to_string).unwrap_or_default().lines())
}

#[cfg(test)]
mod tests {
    use crate::replay::{Colour, Figure, Gauge, Look, Replay, Scene};
    use crate::{Cell, Grid, Language};

    const LEGEND: &[Look] = &[
        Look::new(b'.', "soil", Figure::Floor, Colour::Grey).in_korean("흙"),
        Look::new(b'\\', "twig", Figure::Backslash, Colour::Red),
    ];

    #[test]
    fn every_field_is_written_as_in_version_1() {
        let [left, right] = [0, 1].map(|column| Cell { row: 0, column });
        let mut garden =
            Scene::on(Grid::filled([2, 2], b'.')).with(Gauge::position("far", [1, 2], 2));
        let frame = garden.frame("\"Go\"").paint(b'\\', [left, right]).piece(b's', left);
        frame.moving(b't', [left, right], Some(b'+')).levels([1]).mark(0, [2]);
        let mut jug = Scene::default().with(Gauge::amount("jug", 5).marking("seen"));
        jug.frame("");
        let expected = concat!(
            r#"{"version":1,"legend":[{"colour":"grey","figure":"floor","name":"soil","symbol":"."},"#,
            r#"{"colour":"red","figure":"backslash","name":"twig","symbol":"\\"}],"#,
            r#""scenes":[{"board":["..",".."],"#,
            r#""gauges":[{"goal":2,"kind":"position","marked":"","name":"far","range":[1,2]}],"#,
            r#""frames":[{"caption":"\"Go\"","paint":[{"symbol":"\\","runs":[[1,1,2]]}],"#,
            r#""pieces":[{"symbol":"s","route":[[1,1]]},"#,
            r#"{"symbol":"t","route":[[1,1],[1,2]],"trail":"+"}],"#,
            r#""levels":[1],"marks":[[0,2]],"focus":[1,2]}]},{"board":[],"#,
            r#""gauges":[{"goal":null,"kind":"amount","marked":"seen","name":"jug","range":[0,5]}],"#,
            r#""frames":[{"caption":""}]}]}"#,
        );
        let replay = Replay { legend: LEGEND, scenes: vec![garden, jug] };
        assert_eq!(replay.to_string(), expected);
        assert_eq!(Language::Korean.speak(|| replay.to_string()), expected.replace("soil", "흙"));
    }
}
