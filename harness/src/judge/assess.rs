//! Decides whether an output is right, and whether the case itself is.

use super::{Helpers, Preview};
use crate::catalog::Acceptance;
use crate::compare::{Comparison, Excerpt};
use crate::finding::{Defect, Reason, Result};
use crate::model::HelperKind;
use crate::text::{self, Text};

/// Why an output is not accepted.
#[derive(Clone)]
pub struct Rejection {
    pub reason: Reason,
    /// The lines around the difference, where texts were compared.
    pub excerpt: Option<Excerpt>,
}

impl From<Reason> for Rejection {
    fn from(reason: Reason) -> Self {
        Self { reason, excerpt: None }
    }
}

/// Judges an output by the problem's comparison or its checker. An error is the checker's.
pub fn assess(
    helpers: &Helpers,
    input: &[u8],
    output: &[u8],
    answer: &Text,
) -> Result<Option<Rejection>> {
    let is_garbled = !answer.unknown_encoding && std::str::from_utf8(output).is_err();
    let comparison = match helpers.problem().acceptance {
        Acceptance::Checker if is_garbled => return Ok(Some(Reason::NotUtf8.into())),
        Acceptance::Checker => {
            return Ok(check(helpers, input, output, answer)?.map(Rejection::from));
        }
        Acceptance::Compare(comparison) | Acceptance::OneOfMany(comparison) => comparison,
    };
    let Some(difference) = comparison.difference(&answer.bytes, output) else { return Ok(None) };
    // Cleaning an answer must not make a faithful copy of it wrong.
    if answer.saved.as_ref().is_some_and(|saved| comparison.difference(saved, output).is_none()) {
        return Ok(None);
    }
    let excerpt = Excerpt::new(&answer.bytes, output, difference, comparison == Comparison::Exact);
    let reason = if is_garbled { Reason::NotUtf8 } else { Reason::Mismatch(excerpt.mismatch()) };
    Ok(Some(Rejection { reason, excerpt: Some(excerpt) }))
}

/// The checker gets a cleaned answer, so it may not hold the cleaning against a faithful copy.
fn check(helpers: &Helpers, input: &[u8], output: &[u8], answer: &Text) -> Result<Option<Reason>> {
    let output = text::without_crlf(output);
    let reason = helpers.check(input, &output, &answer.bytes)?;
    let is_copy_of = |text: &[u8]| without_last_breaks(&output) == without_last_breaks(text);
    if reason.is_some() && (is_copy_of(&answer.bytes) || is_copy_of(&answer.as_written().bytes)) {
        return helpers.check(input, &answer.bytes, &answer.bytes);
    }
    Ok(reason)
}

fn without_last_breaks(text: &[u8]) -> &[u8] {
    &text[..text.iter().rposition(|&byte| byte != b'\n').map_or(0, |last| last + 1)]
}

/// What is wrong with the case itself, as far as the validator and the reference can tell.
pub fn find_defect(
    helpers: &Helpers,
    input: &[u8],
    stored_answer: Option<&Text>,
) -> Result<Option<Defect>> {
    if helpers.has(HelperKind::Validator) {
        if let Some(rule) = helpers.broken_rule(input)? {
            return Ok(Some(Defect::IllegalInput(rule)));
        }
    }
    let Some(stored) = stored_answer.filter(|_| helpers.has(HelperKind::Reference)) else {
        return Ok(None);
    };
    let reference = helpers.solve(input)?;
    let rejection = assess(helpers, input, &stored.bytes, &reference)?;
    Ok(rejection.map(|rejection| match Preview::of(&reference.bytes) {
        Preview { lines, is_whole: true, .. } if lines.len() == 1 => {
            Defect::OtherAnswer(lines[0].trim_end().into())
        }
        _ => Defect::WrongAnswer(rejection.reason.into()),
    }))
}
