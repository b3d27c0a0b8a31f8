//! `harness show --play`, on a terminal.

use serde_json::json;

use super::{ECHO_JUDGE, snail, with_judge};
use crate::terminal::Terminal;

#[test]
fn each_frame_takes_the_place_of_the_one_before() {
    let fixture = with_judge("title = \"Snail\"", ECHO_JUDGE);
    let mut replay = snail();
    // The first frame is the taller one, so a part of it has to be wiped.
    replay["scenes"][0]["frames"][0]["caption"] =
        json!(format!("{}Hungry.", "So very ".repeat(40)));
    fixture.write("replay.json", replay.to_string());
    let mut terminal =
        Terminal::start(&fixture, &["show", "1", "--input", "replay.json", "--play"]);

    let heading = "1-act Snail: replay.json\n. soil   L leaf   s snail   -| slime\n\n";
    let first = terminal.until("Hungry.");
    let picture = "\n    . . L\n    s . .\n\n  belly [...] 0 of 3\n[1/2] So very";
    assert!(first.starts_with(&format!("{heading}{picture}")), "{first}");

    let picture = "        s\n    . . |\n    ----+\n\n  belly [##.] 2 of 3\n  meals: 2\n[2/2] Fed.";
    assert_eq!(terminal.end(), (Some(0), format!("{heading}{picture}")));
}
