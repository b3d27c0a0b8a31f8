//! English and Korean, written side by side.

use std::cell::Cell;
use std::sync::OnceLock;

/// A language in which a judge words its messages and captions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// The default.
    English,
    /// Chosen by `HARNESS_LANG=ko`.
    Korean,
}

static OF_PROGRAM: OnceLock<Language> = OnceLock::new();

thread_local! {
    static OF_THREAD: Cell<Option<Language>> = const { Cell::new(None) };
}

impl Language {
    /// The user's language. Only [`run`](crate::run) reads `HARNESS_LANG`, so a judge's tests get
    /// English on every machine, unless they call [`Language::speak`].
    pub fn current() -> Self {
        OF_THREAD.get().or(OF_PROGRAM.get().copied()).unwrap_or(Self::English)
    }

    /// Does `work` with this language as the current one of this thread.
    pub fn speak<T>(self, work: impl FnOnce() -> T) -> T {
        let before = OF_THREAD.replace(Some(self));
        let result = work();
        OF_THREAD.set(before);
        result
    }

    pub(crate) fn choose_from_environment() {
        OF_PROGRAM.get_or_init(|| match std::env::var("HARNESS_LANG").as_deref() {
            Ok("ko") => Self::Korean,
            _ => Self::English,
        });
    }
}

/// Fixed words in the user's language. [`say!`](crate::say) is for words with values in them.
pub fn phrase(english: &'static str, korean: &'static str) -> &'static str {
    match Language::current() {
        Language::English => english,
        Language::Korean => korean,
    }
}

/// A `String` in the user's language, from an English and a Korean format string. Each names the
/// variables that it needs.
///
/// ```
/// use judges::{Language, say};
///
/// let floor = 3;
/// let caption = || say!("Up to floor {floor}.", "{floor}층으로 올라갑니다.");
/// assert_eq!(caption(), "Up to floor 3.");
/// assert_eq!(Language::Korean.speak(caption), "3층으로 올라갑니다.");
/// ```
///
/// A message in one language does not compile:
///
/// ```compile_fail
/// judges::say!("Up.");
/// ```
#[macro_export]
macro_rules! say {
    ($english:literal, $korean:literal $(,)?) => {
        match $crate::Language::current() {
            $crate::Language::Korean => ::std::format!($korean),
            _ => ::std::format!($english),
        }
    };
}
