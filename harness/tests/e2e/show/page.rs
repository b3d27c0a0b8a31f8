//! `harness show --html`: the page, in a real browser.

use std::time::Duration;

use assert_cmd::Command;
use predicates::str::contains;
use serde_json::{Value, json};

use super::{ECHO_JUDGE, show_replay, snail, with_judge};
use crate::fixture::{Fixture, has_hangul, is_installed, stdout};

const HOSTILE: &str = "</script><!--<script></title><img src=x onerror=alert(1)>&amp;{data}";

/// Uses each control.
const USER: &str = r#"
const after = (action) => (action(), find("[id=caption]").textContent);
const picture = () => find("[id=board]").toDataURL();
const [firstPicture, firstTheme] = [picture(), document.documentElement.dataset.theme];
const seen = {
  texts: [document.title, find("h1").textContent, find("li").textContent, find(".reading b").textContent],
  images: document.images.length,
  captions: [
    () => {},
    () => press("ArrowRight"),
    () => press("ArrowRight"),
    () => find("[id=back]").click(),
    () => Object.assign(find("[id=slider]"), { value: 2 }).dispatchEvent(new Event("input")),
    () => press("Home"),
    () => find("[id=play]").click(),
  ].map(after),
  redrawn: (press("End"), picture() !== firstPicture),
  nextScene: after(() => press("BracketRight")),
  themeChanged: (press("KeyT"), document.documentElement.dataset.theme !== firstTheme),
};
"#;

/// Collects every text and label, with each control in both of its states.
const READER: &str = r#"
const texts = new Set();
for (const key of ["Home", "Space", "KeyZ", "KeyT"]) {
  press(key);
  for (const part of document.querySelectorAll("main *:not(noscript, kbd)")) {
    for (const node of part.childNodes) if (node instanceof Text) texts.add(node.data.trim());
    for (const name of ["aria-label", "title"]) texts.add(part.getAttribute(name) ?? "");
  }
}
const controls = [...document.querySelectorAll("button, select, input, canvas[id]")];
const seen = { texts: [...texts], nameless: controls.filter((it) => !it.ariaLabel && !it.textContent).length };
"#;

#[cfg(unix)]
fn is_root(fixture: &Fixture) -> bool {
    std::os::unix::fs::MetadataExt::uid(&fixture.root().metadata().unwrap()) == 0
}

#[cfg(not(unix))]
fn is_root(_: &Fixture) -> bool {
    false
}

/// Runs the `visitor` script at the end of the page, and gives the value of its `seen`.
fn visit(fixture: &Fixture, page: &str, visitor: &str) -> Value {
    // What it saw is left in the page, encoded so that it is easy to find.
    let script = format!(
        r#"<script>
const find = (selector) => document.querySelector(selector);
const press = (code) => dispatchEvent(new KeyboardEvent("keydown", {{ code }}));
{visitor}
document.body.dataset.seen = new TextEncoder().encode(JSON.stringify(seen)).join(" ");
</script>"#
    );
    fixture.write("visited.html", page.to_owned() + &script);
    let mut chromium = Command::new("chromium");
    chromium
        .args(["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"])
        .args(["--disable-background-networking", "--disable-component-update"])
        // Chromium refuses to start as root with its sandbox.
        .args(is_root(fixture).then_some("--no-sandbox"))
        .arg(format!("--user-data-dir={}", fixture.path("profile").display()))
        .arg("--dump-dom")
        .arg(fixture.path("visited.html"))
        .timeout(Duration::from_secs(120));
    let document = stdout(&chromium.assert().success());
    let (_, rest) = document.split_once("data-seen=\"").expect("the scripts ran to their end");
    let bytes = rest.split('"').next().unwrap().split(' ').map(|byte| byte.parse().unwrap());
    serde_json::from_slice(&bytes.collect::<Vec<u8>>()).unwrap()
}

#[test]
fn the_page_steps_to_the_last_caption_and_keeps_text_as_text() {
    if !is_installed("chromium") {
        return;
    }
    let fixture = with_judge(&format!("title = \"{HOSTILE}\""), ECHO_JUDGE);
    let mut replay = snail();
    for text in ["/legend/0/name", "/scenes/0/gauges/0/name", "/scenes/0/frames/1/caption"] {
        *replay.pointer_mut(text).unwrap() = json!(HOSTILE);
    }
    replay["scenes"].as_array_mut().unwrap().push(json!({ "frames": [{ "caption": "Asleep." }] }));
    let file = if cfg!(windows) { "&lt; 달팽이" } else { "<img src=x> &lt; 달팽이" };
    fixture.write(file, replay.to_string());
    fixture.run(&["show", "1", "--input", file, "--html", "page.html"]).success();

    let (first, last, title) = ("Hungry.", HOSTILE, format!("1-act {HOSTILE}"));
    let expected = json!({
        "texts": [format!("{title}: {file}"), title, HOSTILE, HOSTILE],
        "images": 0,
        "captions": [first, last, last, first, last, first, last],
        "redrawn": true,
        "nextScene": "Asleep.",
        "themeChanged": true,
    });
    assert_eq!(visit(&fixture, &fixture.read("page.html"), USER), expected);
}

#[test]
fn the_page_speaks_its_language_and_no_other() {
    if !is_installed("chromium") {
        return;
    }
    // The replay has no words, so that all words are the page's. Its board is large enough to zoom.
    let scene = json!({
        "board": vec![".".repeat(60); 60],
        "gauges": [{ "name": "1", "kind": "position", "range": [1, 9], "goal": 7 }],
        "frames": vec![json!({ "caption": "2", "levels": [4] }); 3],
    });
    let legend = json!([{ "symbol": ".", "name": "3", "figure": "floor", "colour": "grey" }]);
    let replay = json!({ "version": 1, "legend": legend, "scenes": [scene, scene] });
    let fixture = with_judge("", ECHO_JUDGE);
    show_replay(&fixture, &replay, &["--html", "page.html"]).success();
    let page = fixture.read("page.html");

    let texts_in = |language: &str| -> Vec<String> {
        let page = page.replace("<html lang=\"en\">", &format!("<html lang=\"{language}\">"));
        let seen = visit(&fixture, &page, READER);
        assert_eq!(seen["nameless"], 0, "{language}");
        let mut texts: Vec<String> = serde_json::from_value(seen["texts"].clone()).unwrap();
        // The problem, the input, and the keys that two buttons show as their tooltips.
        texts.retain(|text| !["1-act", "replay.json", "Z", "T"].contains(&text.as_str()));
        texts
    };
    let has_latin = |text: &str| text.chars().any(|letter| letter.is_ascii_alphabetic());
    let (english, korean) = (texts_in("en"), texts_in("ko"));
    assert!(!english.iter().any(|text| has_hangul(text)), "{english:?}");
    assert!(!korean.iter().any(|text| has_latin(text)), "{korean:?}");
    for (in_english, in_korean) in [
        ("Play", "재생"),
        ("Pause", "일시 정지"),
        ("Close up", "확대"),
        ("Whole board", "전체 보기"),
        ("Light", "밝게"),
        ("Dark", "어둡게"),
        ("Next frame", "다음 단계"),
        ("first, last", "처음, 끝"),
        ("Scene 2 of 2", "장면 2 / 2"),
        ("4 of 9", "4 / 9"),
        ("goal 7", "목표 7"),
    ] {
        assert!(english.contains(&in_english.into()), "{english:?} lacks {in_english}");
        assert!(korean.contains(&in_korean.into()), "{korean:?} lacks {in_korean}");
    }
}

#[test]
fn a_file_is_replaced_only_by_force_and_with_a_page_that_loads_nothing() {
    let fixture = with_judge("", ECHO_JUDGE);
    fixture.write("page.html", "mine");
    show_replay(&fixture, &snail(), &["--html", "page.html"]).code(2).stderr(contains("--force"));
    show_replay(&fixture, &json!({}), &["--html", "page.html", "--force"]).code(2);
    assert_eq!(fixture.read("page.html"), "mine");

    show_replay(&fixture, &snail(), &["--html", "page.html", "--force"]).success();
    let page = fixture.read("page.html");
    assert!(page.contains("Hungry.") && page.contains("default-src 'none'"));
    for link in ["://", "src=", "href=", "url(", "@import"] {
        assert!(!page.contains(link), "{link}");
    }
}
