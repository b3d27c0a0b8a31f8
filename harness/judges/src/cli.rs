//! The subcommands through which the harness uses a judge.

use std::io::{self, Read, Write};
use std::process::ExitCode;

use serde_json::json;

use crate::{Dice, Illegal, Judge, Reader, Rejection, Shape};

const USAGE: &str = include_str!("usage.txt");

/// Runs the subcommand that the program's arguments name. A judge's `main` is this call.
///
/// ```text
#[doc = include_str!("usage.txt")]
/// ```
pub fn run<J: Judge>() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let words: Vec<_> = arguments.iter().map(|word| word.to_string_lossy()).collect();
    let words: Vec<&str> = words.iter().map(AsRef::as_ref).collect();
    let outcome = match words[..] {
        ["describe"] => describe::<J>(),
        ["validate"] => read_stdin::<J>().map(drop),
        ["bounds"] => bounds::<J>(),
        ["solve"] => read_stdin::<J>().and_then(|input| print(&J::solve(&input))),
        ["replay"] => replay::<J>(),
        ["generate", ref request @ ..] => generate::<J>(request).and_then(|(text, _)| print(&text)),
        ["batch", ref requests @ ..] => requests.iter().try_for_each(|request| pair::<J>(request)),
        // The paths need not be UTF-8, so they come from the original arguments.
        ["check", _, _, _] => check::<J>([1, 2, 3].map(|place| arguments[place].as_ref())),
        ["help" | "--help" | "-h"] => print(USAGE),
        _ => Err(Failure::judge(format!("unknown subcommand or wrong arguments\n\n{USAGE}"))),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure { status, reason }) => {
            eprintln!("{}", reason.trim_end());
            ExitCode::from(status as u8)
        }
    }
}

/// The exit codes, which are testlib's.
enum Status {
    Rejected = 1,
    Presentation = 2,
    JudgeError = 3,
}

struct Failure {
    status: Status,
    reason: String,
}

impl Failure {
    fn judge(reason: impl Into<String>) -> Self {
        Self { status: Status::JudgeError, reason: reason.into() }
    }
}

impl From<Illegal> for Failure {
    fn from(illegal: Illegal) -> Self {
        Self { status: Status::Rejected, reason: illegal.to_string() }
    }
}

impl From<Rejection> for Failure {
    fn from(rejection: Rejection) -> Self {
        let (status, reason) = match rejection {
            Rejection::WrongAnswer(reason) => (Status::Rejected, reason),
            Rejection::Presentation(reason) => (Status::Presentation, reason),
            Rejection::BadAnswer(reason) => (Status::JudgeError, reason),
        };
        Self { status, reason }
    }
}

fn describe<J: Judge>() -> Result<(), Failure> {
    let (shapes, checker) = (names(J::SHAPES), J::checker().is_some());
    let replay = J::replayer().is_some();
    print(&format!("{}\n", json!({ "shapes": shapes, "checker": checker, "replay": replay })))
}

fn replay<J: Judge>() -> Result<(), Failure> {
    let replayer = J::replayer()
        .ok_or_else(|| Failure::judge("this judge has no replay: give it a `replayer`"))?;
    print(&format!("{}\n", replayer(&read_stdin::<J>()?)))
}

fn bounds<J: Judge>() -> Result<(), Failure> {
    let text = stdin()?;
    let mut reader = Reader::new(&text);
    reader.whole(J::read)?;
    print(&extremes_as_json(&reader))
}

fn extremes_as_json(reader: &Reader) -> String {
    let bounds = reader.extremes.iter().map(|seen| {
        json!({
            "name": seen.name, "min": seen.min, "max": seen.max,
            "lowest": seen.lowest, "highest": seen.highest,
        })
    });
    format!("{}\n", serde_json::Value::from_iter(bounds))
}

/// Reads back what the shape wrote, so that a faulty shape never gets a solution blamed.
fn generate<J: Judge>(request: &[&str]) -> Result<(String, J::Input), Failure> {
    let (seed, size, shape) = parse_request(request, J::SHAPES).map_err(Failure::judge)?;
    let text = (shape.generate)(&mut Dice::new(seed, size));
    let input = J::parse(&text).map_err(|illegal| {
        let name = shape.name;
        Failure::judge(format!(
            "the shape `{name}` needs fixing: its input for seed {seed} and size {size} is illegal: {illegal}"
        ))
    })?;
    Ok((text, input))
}

fn pair<J: Judge>(request: &str) -> Result<(), Failure> {
    let (text, input) = generate::<J>(&request.split(':').collect::<Vec<_>>())?;
    let answer = J::solve(&input);
    print(&format!("{} {}\n{text}{answer}", text.len(), answer.len()))
}

fn parse_request(request: &[&str], shapes: &[Shape]) -> Result<(u64, u8, Shape), String> {
    if !(1..=3).contains(&request.len()) {
        return Err("expected a SEED, then optionally a SIZE and a SHAPE".into());
    }
    let seed: u64 = (request[0].parse())
        .map_err(|_| format!("SEED must be from 0 to {}, found {:?}", u64::MAX, request[0]))?;
    let size = match request.get(1) {
        None => Dice::PAPER,
        Some(word) => (word.parse().ok())
            .filter(|&size| size <= Dice::LARGEST)
            .ok_or_else(|| format!("SIZE must be from 0 to {}, found {word:?}", Dice::LARGEST))?,
    };
    if shapes.is_empty() {
        return Err("this judge cannot generate inputs: add a shape to its SHAPES".into());
    }
    let shape = match request.get(2) {
        None => &shapes[(seed % shapes.len() as u64) as usize],
        Some(&name) => shapes.iter().find(|shape| shape.name == name).ok_or_else(|| {
            format!("SHAPE must be one of {}, found {name:?}", names(shapes).join(", "))
        })?,
    };
    Ok((seed, size, *shape))
}

fn check<J: Judge>(paths: [&std::path::Path; 3]) -> Result<(), Failure> {
    let checker = J::checker()
        .ok_or_else(|| Failure::judge("this judge has no checker: compare the outputs as text"))?;
    let [input, output, answer] = paths.map(|path| {
        std::fs::read(path)
            .map_err(|error| Failure::judge(format!("cannot read {}: {error}", path.display())))
    });
    let input = J::parse(cleaned(&input?))
        .map_err(|illegal| Failure::judge(format!("the input is illegal: {illegal}")))?;
    let answer = String::from_utf8(cleaned(&answer?))
        .map_err(|_| Failure::judge("the expected answer is not valid UTF-8"))?;
    let output = String::from_utf8(output?)
        .map_err(|_| Rejection::WrongAnswer("the output is not valid UTF-8".into()))?;
    Ok(checker(&input, &output, &answer)?)
}

/// A checker gets a case's files as they are on disk, so it forgives what editors do to them.
fn cleaned(text: &[u8]) -> Vec<u8> {
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    let lines = text.trim_ascii_end().split(|&byte| byte == b'\n');
    lines.flat_map(|line| [line.trim_ascii_end(), b"\n"]).collect::<Vec<_>>().concat()
}

fn names(shapes: &[Shape]) -> Vec<&'static str> {
    shapes.iter().map(|shape| shape.name).collect()
}

fn read_stdin<J: Judge>() -> Result<J::Input, Failure> {
    Ok(J::parse(stdin()?)?)
}

fn stdin() -> Result<Vec<u8>, Failure> {
    let mut text = Vec::new();
    match io::stdin().read_to_end(&mut text) {
        Ok(_) => Ok(text),
        Err(error) => Err(Failure::judge(format!("cannot read stdin: {error}"))),
    }
}

fn print(text: &str) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    let written = stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush());
    written.map_err(|error| Failure::judge(format!("cannot write to stdout: {error}")))
}
