//! Receiving problems from Competitive Companion, with these tests in the extension's place.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;

use crate::fixture::{Fixture, Running};

const EXTENSION: &str =
    "Host: localhost\r\nOrigin: chrome-extension://abc\r\nContent-Type: application/json";

struct Listening {
    harness: Running,
    address: String,
    fixture: Fixture,
}

impl Listening {
    /// The workspace is a subfolder, so that a file that escaped from it would be seen.
    fn start(options: &[&str]) -> Self {
        let fixture = Fixture::folder();
        fixture.run(&["init", "in/here"]).success();
        let harness = Running::start(
            &fixture,
            &[&["import", "--listen", "--port", "0", "--root", "in/here"], options].concat(),
        );
        let address = harness
            .until("Listening on 127.0.0.1:")
            .split(' ')
            .nth(2)
            .unwrap()
            .trim_end_matches('.')
            .to_owned();
        Self { harness, address, fixture }
    }

    fn send(&self, request: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    fn post(&self, headers: &str, body: &str) -> String {
        status(self.send(&format!(
            "POST / HTTP/1.1\r\n{headers}\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        )))
    }
}

fn status(mut stream: TcpStream) -> String {
    let mut start = [0; 12];
    stream.read_exact(&mut start).unwrap();
    String::from_utf8_lossy(&start[9..]).into()
}

fn problem(name: &str, url: &str) -> String {
    let tests = [json!({ "input": "1 2\n", "output": "3\n" })];
    json!({ "name": name, "url": url, "timeLimit": 500, "memoryLimit": 128, "tests": tests, "interactive": false, "batch": { "id": "x", "size": 2 } }).to_string()
}

#[test]
fn a_batch_of_problems_arrives_ready_to_be_judged() {
    let mut listening = Listening::start(&["--once"]);
    assert_eq!(
        listening.post(EXTENSION, &problem("A+B", "https://www.acmicpc.net/problem/1000")),
        "200"
    );
    assert_eq!(
        listening.post(EXTENSION, &problem("1. \"Sum\"", "https://judge.example.com/a")),
        "200"
    );
    assert_eq!(listening.harness.exit_code(), Some(0));

    for problem in ["1000", "example-1-sum"] {
        listening.fixture.run(&["new", problem, "--root", "in/here"]).success();
    }
    let report = listening.fixture.judge(&["--root", "in/here"]);
    let problems: Vec<_> =
        report.is(0, "sample-1:AC sample-1:AC").results().iter().map(|it| &it["problem"]).collect();
    assert_eq!(problems, ["1000-a-b", "example-1-sum"]);
    assert!(
        listening.fixture.read("in/here/problems/1000-a-b/Cargo.toml").contains("time-limit = 0.5")
    );
}

#[test]
fn no_name_leaves_the_workspace() {
    let listening = Listening::start(&[]);
    for (name, url) in [
        ("../../../out", "https://example.com/"),
        ("/tmp/x", ""),
        ("..", "https://../../problem/../.."),
    ] {
        assert_eq!(listening.post(EXTENSION, &problem(name, url)), "200");
        listening.harness.until("added 1 case");
    }
    let inside = listening.fixture.path("in/here");
    let depth = |path: &std::path::PathBuf| path.strip_prefix(&inside).unwrap().iter().count();
    assert_eq!(
        listening
            .fixture
            .snapshot()
            .keys()
            .filter(|path| path.ends_with("sample-1.in") && depth(path) == 3)
            .count(),
        3
    );
    assert!(listening.fixture.snapshot().keys().all(|path| path.starts_with(&inside)));
}

#[test]
fn web_pages_floods_and_stalls_are_refused_and_listening_goes_on() {
    let listening = Listening::start(&[]);
    let (before, body) =
        (listening.fixture.snapshot(), problem("A+B", "https://www.acmicpc.net/problem/1000"));
    let stalled = listening.send("POST / HTTP/1.1\r\n");
    for (good, bad) in [
        ("chrome-extension://abc", "https://example.com"),
        ("chrome-extension://abc", "null"),
        ("localhost", "localhost.example.com"),
        ("application/json", "text/plain"),
    ] {
        assert_eq!(listening.post(&EXTENSION.replace(good, bad), &body), "403");
    }
    assert_eq!(
        status(listening.send(&format!(
            "POST / HTTP/1.1\r\n{EXTENSION}\r\nContent-Length: 99999999999\r\n\r\n"
        ))),
        "413"
    );
    assert_eq!(listening.post(EXTENSION, "{}"), "400");
    assert_eq!(listening.post(EXTENSION, &body.replace("false", "true")), "200");
    listening.harness.until("interactive");
    assert_eq!((status(stalled), listening.fixture.snapshot()), ("408".into(), before));

    assert_eq!(listening.post(EXTENSION, &body), "200");
    listening.harness.until("added 1 case");
}
