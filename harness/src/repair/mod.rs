//! Looks for a small edit that makes a solution pass, and for the habits that such an edit removes.
//! Making edits and trying them are apart. The user's file is never changed.

mod code;
mod edits;
mod habits;
mod statements;
mod switchboard;

use std::ops::ControlFlow::{Break, Continue};
use std::sync::RwLock;
use std::time::{Duration, Instant};

use self::code::Code;
use self::edits::Edit;
use self::switchboard::Switchboard;
use crate::catalog::Entry;
use crate::engine::Engine;
use crate::finding::{Caveat, Event, Result};
use crate::judge::{Contestant, Overrides, Task};
use crate::language::Language;
use crate::model::{MB, Verdict};
use crate::oracle::{Candidate, Oracle, Trial};
use crate::parallel;
use crate::search::{Budget, Findings, Plan, Search};
use crate::text::Text;

/// An edit must also pass so many inputs that no judging has used.
const FRESH_INPUTS: usize = 200;
const FRESH_SEED: u64 = 7;
/// So many stored cases screen an edit, after the inputs that the solution fails.
const SCREENING_CASES: usize = 6;
const LARGEST_SCREENING_CASE: usize = 4 << 10;
/// An edit may loop or allocate without end, so it gets little more than the solution has needed.
const SPARE_TIME: Duration = Duration::from_millis(60);
const SPARE_MEMORY: u64 = 128 * MB;

/// A line, as it is and as it passes.
pub struct Mend {
    pub line: usize,
    pub from: String,
    pub to: String,
    /// How many inputs it has passed.
    pub inputs: usize,
    pub is_samples_only: bool,
}

pub struct Hint {
    pub mend: Option<Mend>,
    pub tried: usize,
    /// How many edits there are to try.
    pub all: usize,
}

/// An input that most wrong edits fail.
struct Screen {
    input: Vec<u8>,
    answer: Option<Text>,
}

/// One solution that fails, and all that it takes to try edits of it.
pub struct Workshop<'a> {
    engine: &'a Engine,
    oracle: &'a Oracle<'a>,
    entry: &'a Entry<'a>,
    overrides: Overrides,
    language: &'a Language,
    text: String,
}

impl<'a> Workshop<'a> {
    pub fn new(
        engine: &'a Engine,
        oracle: &'a Oracle<'a>,
        entry: &'a Entry<'a>,
        overrides: Overrides,
    ) -> Result<Self> {
        let (language, code) = engine.builder.read(&entry.solution.source)?;
        let text = String::from_utf8_lossy(&code).into_owned();
        Ok(Self { engine, oracle, entry, overrides, language, text })
    }

    fn code(&self) -> Code<'_> {
        Code::new(&self.text, self.language.family())
    }

    /// Built as the judge would build it.
    fn contestant(&self, text: &str, overrides: Overrides) -> Option<Contestant<'a>> {
        let program = self.engine.builder.build_unnamed(self.language, text).ok()?;
        Some(Contestant::new(self.engine, self.oracle, &self.entry.solution, program, overrides))
    }

    /// `findings` are those of the solution itself.
    pub fn hint(&self, findings: &Findings, budget: Duration) -> Hint {
        let (started, code) = (Instant::now(), self.code());
        let edits = edits::all(&code);
        self.engine.tell(Event::Editing { tried: 0, all: edits.len() });
        let board = Switchboard::build(&self.engine.builder, self.language, &code, &edits);
        let (screens, tight) = (RwLock::new(self.screens(findings)), self.tight_limits(findings));

        let passes_screens = |place: usize| {
            let contestant = match board.program.clone().filter(|_| board.held.contains(&place)) {
                Some(program) => {
                    Contestant::new(self.engine, self.oracle, &self.entry.solution, program, tight)
                        .choosing(place)
                }
                None => self.contestant(&code.changed(&edits[place].changes), tight)?,
            };
            screens
                .read()
                .unwrap()
                .iter()
                .all(|screen| screen.is_passed_by(&contestant))
                .then_some(place)
        };
        let mut hint = Hint { mend: None, tried: board.unsound.len(), all: edits.len() };
        let take = |survivor: Option<usize>| {
            hint.tried += 1;
            self.engine.tell(Event::Editing { tried: hint.tried, all: hint.all });
            match survivor.map(|place| self.prove(&code, &edits[place])) {
                Some(Ok(mend)) => {
                    hint.mend = Some(mend);
                    return Break(());
                }
                // What has caught one edit will catch its like.
                Some(Err(screen)) => screens.write().unwrap().extend(screen),
                None => {}
            }
            Continue(())
        };
        let order = order(&board, edits.len()).take_while(|_| started.elapsed() < budget);
        parallel::in_order(self.engine.jobs, order, passes_screens, take);
        hint
    }

    fn screens(&self, findings: &Findings) -> Vec<Screen> {
        let failed = findings.clearest_failure().map(|found| Screen::of(&found.failure.trial));
        let stored = self.entry.problem.data.cases.iter().filter(|case| case.answer.is_some());
        let stored = stored.filter_map(|case| {
            let mut guess = self.oracle.guess(&Candidate::stored(case)).ok()?;
            let input = guess.readings.swap_remove(0).bytes;
            let is_plain = guess.readings.is_empty() && input.len() <= LARGEST_SCREENING_CASE;
            is_plain.then_some(Screen { input, answer: guess.answer })
        });
        failed.into_iter().chain(stored.take(SCREENING_CASES)).collect()
    }

    /// A solution that is out of time or memory tells nothing of what an edit may need.
    fn tight_limits(&self, findings: &Findings) -> Overrides {
        let Some(failure) = findings.clearest_failure().map(|found| &found.failure) else {
            return self.overrides;
        };
        let usage = failure.outcome.usage;
        match failure.verdict() {
            Verdict::TimeLimit | Verdict::MemoryLimit => self.overrides,
            _ => Overrides {
                time: Some(usage.cpu * 3 + SPARE_TIME),
                memory: Some(usage.memory * 2 + SPARE_MEMORY),
            },
        }
    }

    /// Judges an edit in full, and then on fresh inputs. If it fails, gives a small input that shows it.
    fn prove(&self, code: &Code, edit: &Edit) -> Result<Mend, Option<Screen>> {
        let edited = code.changed(&edit.changes);
        let contestant = self.contestant(&edited, self.overrides).ok_or(None)?;
        let usual = Plan { is_tentative: true, fail_fast: true, ..Plan::default() };
        let fresh = Plan {
            seed: Some(FRESH_SEED),
            generated: Some(Budget::exactly(FRESH_INPUTS)),
            ..usual.clone()
        };
        let (mut inputs, mut is_samples_only) = (0, false);
        for plan in [usual, fresh] {
            let known =
                if plan.seed.is_none() { plan.known_inputs(self.entry) } else { Vec::new() };
            let mut findings = Findings::new(self.entry, plan.goal);
            Search::new(self.engine, self.oracle, &contestant, self.entry, &plan)
                .run(known, &mut findings);
            if !findings.failures.is_empty() || !findings.report.faults.is_empty() {
                let screen =
                    findings.failures.first().map(|found| Screen::of(&found.failure.trial));
                return Err(screen.filter(|it| it.input.len() <= LARGEST_SCREENING_CASE));
            }
            inputs += findings.report.coverage.compared();
            is_samples_only |= findings.report.caveats.contains(&Caveat::SamplesOnly);
        }
        let line = code.line_at(edit.changes[0].span.start);
        let on_line = |text: &str| text.lines().nth(line - 1).unwrap_or_default().trim().to_owned();
        Ok(Mend { line, from: on_line(code.text), to: on_line(&edited), inputs, is_samples_only })
    }
}

/// An edit that needs a build of its own costs as much as a few hundred others, so those are spread
/// among the others.
fn order(board: &Switchboard, edits: usize) -> impl Iterator<Item = usize> {
    const CHEAP_FOR_EACH: usize = 60;
    let sound = (0..edits).filter(|place| !board.unsound.contains(place));
    let (cheap, costly): (Vec<usize>, Vec<usize>) = sound.partition(|it| board.held.contains(it));
    let costly = costly.into_iter().zip((1..).map(|turn| turn * CHEAP_FOR_EACH));
    let mut turns: Vec<(usize, usize)> = cheap.into_iter().zip(0..).chain(costly).collect();
    turns.sort_by_key(|&(_, turn)| turn);
    turns.into_iter().map(|(place, _)| place)
}

impl Screen {
    fn of(trial: &Trial) -> Self {
        Self { input: trial.input.clone(), answer: trial.answer.clone() }
    }

    fn is_passed_by(&self, contestant: &Contestant) -> bool {
        contestant.is_likely_to_pass(Task::new(&self.input, self.answer.as_ref()))
    }
}
