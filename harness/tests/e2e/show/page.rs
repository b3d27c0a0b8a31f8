//! `harness show --html`: the page, in a real browser.

use std::time::Duration;

use assert_cmd::Command;
use predicates::str::contains;
use serde_json::{Value, json};

use super::{ECHO_JUDGE, show_replay, snail, with_judge};
use crate::fixture::{Fixture, is_installed, stdout};

const HOSTILE: &str = "</script><!--<script></title><img src=x onerror=alert(1)>&amp;{data}";

/// Uses each control, and leaves what it saw in the page, encoded so that it is easy to find.
const VISITOR: &str = r#"<script>
const find = (selector) => document.querySelector(selector);
const press = (code) => dispatchEvent(new KeyboardEvent("keydown", { code }));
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
document.body.dataset.seen = new TextEncoder().encode(JSON.stringify(seen)).join(" ");
</script>"#;

#[cfg(unix)]
fn is_root(fixture: &Fixture) -> bool {
    std::os::unix::fs::MetadataExt::uid(&fixture.root().metadata().unwrap()) == 0
}

#[cfg(not(unix))]
fn is_root(_: &Fixture) -> bool {
    false
}

fn visit(fixture: &Fixture, page: &str) -> Value {
    fixture.write("visited.html", fixture.read(page) + VISITOR);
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
    assert_eq!(visit(&fixture, "page.html"), expected);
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
