//! A counterexample, as both judging and `stress` show it under `--verbose`.

use base::model::{Locale, Origin};
use catalog::name::file_name;
use judging::judge::FailureDetails;
use judging::report::{Discovery, Shrinking};

use super::brief;
use super::failure::Paragraphs;
use super::words::{Words, label, say, size};

pub fn subject(discovery: &Discovery, origin: &Origin, locale: Locale) -> String {
    let words = match origin {
        Origin::Generator { file, seed } => format!("{} {seed}", file_name(file.as_ref())),
        other => other.words(locale),
    };
    match (discovery.number, origin) {
        (None, Origin::Grown(_)) => say!(locale, "on an input {words}", "반례 ({words})"),
        (None, _) => say!(locale, "on an input made from {words}", "반례: {words}에서 얻은 입력"),
        (Some(number), _) => {
            say!(locale, "on input {} ({words})", "반례: {}번째 입력 ({words})", number + 1)
        }
    }
}

pub fn describe(
    text: &mut Paragraphs,
    discovery: &Discovery,
    details: &FailureDetails,
    locale: Locale,
) {
    let (before, after) = (size(discovery.original_size, locale), size(details.input.size, locale));
    text.finding(label::WHY, &details.reason);
    let size = match discovery.shrinking {
        Shrinking::NotTried => after,
        Shrinking::OutOfTime => say!(
            locale,
            "shrunk from {before} to {after}; stress with more --shrink-seconds may get further",
            "{before}에서 {after}로 줄였습니다. stress에서 --shrink-seconds를 늘리면 더 줄어들 수 있습니다"
        ),
        Shrinking::Done if discovery.original_size == details.input.size => say!(
            locale,
            "{after}, and no smaller one was found",
            "{after}. 더 작은 반례는 찾지 못했습니다"
        ),
        Shrinking::Done => {
            say!(locale, "shrunk from {before} to {after}", "{before}에서 {after}로 줄였습니다")
        }
    };
    text.prose(label::SIZE, &size);
    text.input(&details.input, details.call.as_ref());
    if details.call.is_some() {
        details.answer.iter().for_each(|answer| text.value(label::EXPECTED_RESULT, answer));
        text.value(label::RETURNED, &details.output);
    } else {
        details.answer.iter().for_each(|answer| text.preview(label::EXPECTED, answer));
        text.preview(label::ACTUAL, &details.output);
    }
    let is_long = details.answer.as_ref().is_some_and(|answer| !brief::is_short(answer));
    if is_long && details.excerpt.is_some() {
        text.output(details);
    }
    text.stderr_and_notes(details);
}
