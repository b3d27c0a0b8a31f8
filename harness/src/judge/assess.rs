//! Decides whether an output is right, and whether the case itself is.

use anyhow::Result;

use super::{Helpers, Preview, Role};
use crate::catalog::{Acceptance, Case, Input};
use crate::compare::{Comparison, Excerpt};
use crate::model::Verdict;
use crate::text::Text;

/// The verdict on an output, whatever made it.
pub struct Assessment {
    pub verdict: Verdict,
    pub reason: String,
    pub(super) excerpt: Option<Excerpt>,
}

impl Assessment {
    pub(super) fn plain(verdict: Verdict, reason: String) -> Self {
        Self { verdict, reason, excerpt: None }
    }
}

impl Helpers<'_> {
    /// Judges an output by the problem's comparison or its checker.
    pub fn assess(&self, input: &[u8], output: &[u8], answer: &Text) -> Assessment {
        let accepted = || Assessment::plain(Verdict::Accepted, String::new());
        let is_garbled = !answer.unknown_encoding && std::str::from_utf8(output).is_err();
        let garbled = || "the output is not valid UTF-8".to_owned();
        match self.problem.acceptance {
            Acceptance::Checker if is_garbled => Assessment::plain(Verdict::WrongAnswer, garbled()),
            Acceptance::Checker => match self.check(input, output, &answer.bytes) {
                Ok((verdict, reason)) if reason.is_empty() => {
                    Assessment::plain(verdict, "the checker gave no reason".into())
                }
                Ok((verdict, reason)) => Assessment::plain(verdict, reason),
                Err(error) => Assessment::plain(Verdict::JudgeError, format!("{error:#}")),
            },
            Acceptance::Compare(comparison) => {
                let Some(difference) = comparison.difference(&answer.bytes, output) else {
                    return accepted();
                };
                // Cleaning an answer must not make a faithful copy of it wrong.
                if answer
                    .saved
                    .as_ref()
                    .is_some_and(|saved| comparison.difference(saved, output).is_none())
                {
                    return accepted();
                }
                let excerpt = Excerpt::new(
                    &answer.bytes,
                    output,
                    difference,
                    comparison == Comparison::Exact,
                );
                let reason = if is_garbled { garbled() } else { excerpt.summary() };
                Assessment { verdict: difference.verdict, reason, excerpt: Some(excerpt) }
            }
        }
    }

    pub fn input_of(&self, case: &Case) -> Result<Text> {
        match &case.input {
            Input::File(path) => Text::read(path),
            Input::Generated { program, seed } => {
                let seed = seed.map(|seed| seed.to_string());
                self.output_of(self.case_maker(program)?, seed.as_deref().as_slice(), &[])
                    .map(Text::clean)
            }
            Input::Empty => Ok(Text::default()),
        }
    }

    pub fn answer_of(&self, case: &Case, input: &[u8]) -> Result<Text> {
        case.answer.as_deref().map_or_else(|| self.solve(input), Text::read)
    }

    /// What is wrong with the case itself, as far as the validator and the reference can tell.
    pub fn doubt(&self, input: &[u8], stored_answer: Option<&Text>) -> Result<Option<String>> {
        if self.has(Role::Validator) {
            if let Some(rule) = self.broken_rule(input)? {
                return Ok(Some(format!("the input breaks the problem's rules: {rule}")));
            }
        }
        let Some(stored) = stored_answer.filter(|_| self.has(Role::Reference)) else {
            return Ok(None);
        };
        let reference = self.solve(input)?;
        let says = match Preview::of(&reference.bytes) {
            Preview { lines, is_whole: true, .. } if lines.len() == 1 => {
                Some(format!("it answers `{}`", lines[0].trim_end()))
            }
            _ => None,
        };
        match self.assess(input, &stored.bytes, &reference) {
            Assessment { verdict: Verdict::Accepted, .. } => Ok(None),
            Assessment { verdict: Verdict::JudgeError, reason, .. } => {
                Err(anyhow::Error::msg(reason))
            }
            Assessment { reason, .. } => Ok(Some(format!(
                "the reference disagrees with the .out file: {}",
                says.unwrap_or(reason)
            ))),
        }
    }
}
