//! Checks that nothing is left untranslated.

use serde_json::Value;

use super::numbers;

/// The fields of a replay that hold words.
const WORDED: [&str; 3] = ["caption", "name", "marked"];

/// Asserts that `text` has Hangul, and no English word outside `"quotes"` and `` `backticks` ``.
/// A single letter or a name in capitals, such as `w` or `UTF-8`, is no word.
#[track_caller]
pub fn assert_korean(text: &str) {
    assert!(text.chars().any(|c| ('가'..='힣').contains(&c)), "{text:?} has no Korean");
    let mut unquoted = text.split(['"', '`']).step_by(2);
    let is_word = |pair: &[u8]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_lowercase();
    let has_english = unquoted.any(|part| part.as_bytes().windows(2).any(is_word));
    assert!(!has_english, "{text:?} is partly English");
}

/// Asserts that two replays differ in their words alone, and that no number is lost from those.
pub(super) fn assert_translated(english: &Value, korean: &Value) {
    match (english, korean) {
        (Value::Array(english), Value::Array(korean)) => {
            assert_eq!(english.len(), korean.len());
            english.iter().zip(korean).for_each(|(a, b)| assert_translated(a, b));
        }
        (Value::Object(english), Value::Object(korean)) => {
            assert!(english.keys().eq(korean.keys()));
            for (field, value) in english {
                match value.as_str().zip(korean[field].as_str()) {
                    Some((words, translation))
                        if WORDED.contains(&&**field) && !words.is_empty() =>
                    {
                        assert_korean(translation);
                        let kept = numbers(translation);
                        let keeps_all = numbers(words).iter().all(|number| kept.contains(number));
                        assert!(keeps_all, "{translation:?} lacks a number of {words:?}");
                    }
                    _ => assert_translated(value, &korean[field]),
                }
            }
        }
        _ => assert_eq!(english, korean),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_replay_passes_only_if_it_is_wholly_translated() {
        let replay =
            |caption, level| json!({ "frames": [{ "caption": caption, "levels": [level] }] });
        let passes = |caption, level| {
            let (english, korean) = (replay("Up to floor 3.", 3), replay(caption, level));
            std::panic::catch_unwind(|| assert_translated(&english, &korean)).is_ok()
        };
        assert!(passes("G = 3층으로 갑니다. 답은 \"use the stairs\"입니다.", 3));
        assert!(!passes("3.", 3));
        assert!(!passes("floor 3까지 갑니다.", 3));
        assert!(!passes("4층으로 갑니다.", 3));
        assert!(!passes("3층으로 갑니다.", 4));
    }
}
