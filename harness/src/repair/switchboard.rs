//! One program that holds many edits of a solution, and makes the one that it is told to.
//! To build each edit by itself would take a second.

use std::collections::HashSet;
use std::ops::Range;

use serde_json::json;

use super::code::{Change, Code};
use super::edits::{Edit, Sort};
use super::statements::{Role, Unit};
use crate::build::{BuildError, Builder, Program};
use crate::judge::CHOICE;
use crate::language::{Family, Language};

/// A compiler tells only some of the errors at a time.
const MOST_BUILDS: usize = 5;
/// It stands before each edited copy, on a line of its own, with the edit's place.
const MARK: &str = "/*edit ";

/// What became of the edits that were offered.
#[derive(Default)]
pub struct Switchboard {
    pub program: Option<Program>,
    /// The places of those that it can make.
    pub held: HashSet<usize>,
    /// Those that do not compile. The others that it does not hold need a build of their own.
    pub unsound: HashSet<usize>,
}

impl Switchboard {
    pub fn build(builder: &Builder, language: &Language, code: &Code, edits: &[Edit]) -> Self {
        match code.family {
            Family::Python => Self {
                program: builder.build_unnamed(language, &python(code, edits)).ok(),
                held: (0..edits.len()).collect(),
                unsound: HashSet::new(),
            },
            Family::C | Family::Java | Family::Rust => {
                Self::compiled(builder, language, code, edits)
            }
            Family::Other => Self::default(),
        }
    }

    fn compiled(builder: &Builder, language: &Language, code: &Code, edits: &[Edit]) -> Self {
        let mut units: Vec<(Unit, Vec<usize>)> = code
            .units()
            .into_iter()
            .map(|unit| {
                let span = code.span(unit.places.clone());
                let is_inside = |change: &Change| {
                    span.start <= change.span.start && change.span.end <= span.end
                };
                let fits = |&place: &usize| {
                    edits[place].sort != Sort::WiderType
                        && edits[place].changes.iter().all(is_inside)
                };
                (unit, (0..edits.len()).filter(fits).collect())
            })
            .collect();
        let mut unsound = HashSet::new();
        for _ in 0..MOST_BUILDS {
            let text = with_choices(code, edits, &units);
            let diagnostics = match builder.build_unnamed(language, &text) {
                Ok(program) => {
                    let held = units.into_iter().flat_map(|(_, places)| places).collect();
                    return Self { program: Some(program), held, unsound };
                }
                Err(BuildError::Source(error)) => error.diagnostics,
                Err(BuildError::Other(_)) => break,
            };
            let (wrong, spoilt) = blamed(&text, &diagnostics, &language.name);
            // Where the unedited copy fails too, the unit is none, and its edits may be sound.
            units.retain(|(_, places)| !places.iter().any(|it| spoilt.contains(it)));
            for (_, places) in &mut units {
                unsound.extend(places.iter().filter(|it| wrong.contains(it)));
                places.retain(|it| !wrong.contains(it));
            }
        }
        Self { unsound, ..Self::default() }
    }
}

fn python(code: &Code, edits: &[Edit]) -> String {
    let change = |it: &Change| json!([it.span.start, it.span.end, it.to]);
    let lines =
        edits.iter().map(|it| json!(it.changes.iter().rev().map(change).collect::<Vec<_>>()));
    // Only the chosen line is parsed, as there are thousands.
    let (source, table) =
        (json!(code.text), json!(lines.map(|it| it.to_string()).collect::<Vec<_>>().join("\n")));
    format!(
        "import sys\nsource = {source}.encode()\n\
         for start, end, to in eval({table}.split('\\n')[int(sys.argv.pop())]):\n    \
         source = source[:start] + to.encode() + source[end:]\n\
         exec(source.decode(), {{'__name__': '__main__'}})\n"
    )
}

fn with_choices(code: &Code, edits: &[Edit], units: &[(Unit, Vec<usize>)]) -> String {
    let used = units.iter().filter(|(_, places)| !places.is_empty());
    let choices = used.map(|(unit, places)| {
        let span = code.span(unit.places.clone());
        let copies = places.iter().map(|&it| (it, one_line(code, &span, &edits[it].changes)));
        let text = choice(code.family, unit.role, copies.collect(), &one_line(code, &span, &[]));
        Change::new(span, text)
    });
    code.changed(&choices.chain([chooser(code)]).collect::<Vec<_>>())
}

/// A part of the source with some changes, and without its comments and line breaks.
fn one_line(code: &Code, span: &Range<usize>, changes: &[Change]) -> String {
    let moved =
        |it: &Change| Change::new(it.span.start - span.start..it.span.end - span.start, &it.to);
    let changed = Code::new(&code.text[span.clone()], code.family)
        .changed(&Vec::from_iter(changes.iter().map(moved)));
    if !changed.contains('\n') {
        return changed;
    }
    let tokens = Code::new(&changed, code.family).tokens;
    tokens.iter().map(|token| token.text).collect::<Vec<_>>().join(" ")
}

fn choice(family: Family, role: Role, copies: Vec<(usize, String)>, unedited: &str) -> String {
    let chosen = if family == Family::Java { "HarnessEdit.CHOSEN" } else { "harness_edit()" };
    let by_blocks = role == Role::Statement || family == Family::Rust;
    // C++ takes a stream for a condition, but two branches must have one type.
    let cast = if role == Role::Condition && family == Family::C { "!!" } else { "" };
    let branch = |(place, copy): &(usize, String)| match by_blocks {
        true => format!("\n{MARK}{place}*/ if ({chosen} == {place}) {{ {copy} }} else"),
        false => format!("\n{MARK}{place}*/ {chosen} == {place} ? {cast}({copy}) :"),
    };
    let (branches, last) = (copies.iter().map(branch).collect::<String>(), copies[0].0);
    match (role, by_blocks) {
        (Role::Statement, _) => format!("{{{branches}\n{MARK}-{last}*/ {{ {unedited} }}\n}}"),
        (_, true) => format!("({branches}\n{MARK}-{last}*/ {{ {unedited} }}\n)"),
        (_, false) => format!("({branches}\n{MARK}-{last}*/ {cast}({unedited})\n)"),
    }
}

/// What reads the environment.
fn chooser(code: &Code) -> Change {
    let end = code.text.len();
    match code.family {
        Family::Java => Change::insertion(
            end,
            format!(
                "\nclass HarnessEdit {{ static final int CHOSEN = Integer.parseInt(System.getenv(\"{CHOICE}\")); }}\n"
            ),
        ),
        Family::Rust => Change::insertion(
            end,
            format!(
                "\nfn harness_edit() -> usize {{ static CHOSEN: std::sync::OnceLock<usize> = std::sync::OnceLock::new(); \
             *CHOSEN.get_or_init(|| std::env::var(\"{CHOICE}\").unwrap().parse().unwrap()) }}\n"
            ),
        ),
        // After a leading `#include`, which may be precompiled.
        _ => Change::insertion(
            if code.text.starts_with("#include") {
                code.text.find('\n').map_or(end, |at| at + 1)
            } else {
                0
            },
            format!(
                "#include <stdlib.h>\nstatic int harness_edit(void) {{ static int chosen = -1; \
                 if (chosen < 0) chosen = atoi(getenv(\"{CHOICE}\")); return chosen; }}\n"
            ),
        ),
    }
}

/// The edits on the lines that a compiler's errors name, and one edit of each unit whose unedited
/// copy they name.
fn blamed(text: &str, diagnostics: &str, file: &str) -> (HashSet<usize>, HashSet<usize>) {
    let lines: Vec<&str> = text.lines().collect();
    let (mut wrong, mut spoilt, mut is_warning) = (HashSet::new(), HashSet::new(), false);
    for said in diagnostics.lines() {
        if said.contains("warning") || said.contains("error") || said.contains("required from") {
            is_warning = said.contains("warning");
        }
        let number =
            || said.split_once(&format!("{file}:"))?.1.split(':').next()?.parse::<usize>().ok();
        let mark = || lines.get(number()?.checked_sub(1)?)?.strip_prefix(MARK)?.split('*').next();
        match mark().filter(|_| !is_warning).map(|it| it.strip_prefix('-').ok_or(it)) {
            Some(Ok(of_unit)) => spoilt.extend(of_unit.parse::<usize>()),
            Some(Err(edit)) => wrong.extend(edit.parse::<usize>()),
            None => {}
        }
    }
    (wrong, spoilt)
}
