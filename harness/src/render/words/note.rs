//! Notes and warnings.

use super::{Words, count, say, size};
use crate::finding::{BrokenRule, Defect, ImportNote, Note, Panic};
use crate::model::Locale;

impl Words for Note {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::Overflow(Panic { place, message }) => say!(
                locale,
                "an integer overflows at {place}: {message}",
                "{place}에서 정수 오버플로가 일어납니다: {message}"
            ),
            Self::MayBeRight => say!(
                locale,
                "this problem has many right answers and no checker, so the output may yet be right",
                "정답이 여러 개인 문제인데 체커가 없어서, 이 출력이 맞을 수도 있습니다"
            ),
            Self::BadCase(defect) => defect.words(locale),
            Self::CaseUnchecked(fault) => say!(
                locale,
                "the case itself could not be checked: {}",
                "이 케이스 자체가 올바른지는 확인하지 못했습니다: {}",
                fault.words(locale)
            ),
            Self::UnreadableHint(fault) => fault.words(locale),
            Self::FewDistinctInputs { distinct } => {
                let inputs = count(*distinct, "distinct input");
                say!(
                    locale,
                    "the generator hardly varies: {inputs}; check that it uses its seed, argument 1",
                    "서로 다른 입력이 {distinct}개뿐입니다. 입력 생성기가 첫 번째 인자인 시드를 쓰는지 확인하세요"
                )
            }
            Self::SameAnswer { percent } => say!(
                locale,
                "the generator hardly varies: {percent}% of its inputs have the same answer",
                "입력이 다양하지 않습니다. 생성한 입력의 {percent}%가 정답이 같습니다"
            ),
        }
    }
}

impl Words for Defect {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::IllegalInput(rule) => say!(
                locale,
                "the input breaks the problem's rules: {}",
                "입력이 문제의 조건에 맞지 않습니다: {}",
                rule.words(locale)
            ),
            Self::OtherAnswer(answer) => say!(
                locale,
                "the reference disagrees with the .out file: it answers `{answer}`",
                ".out 파일이 정답 코드의 답과 다릅니다. 정답 코드의 답은 `{answer}`입니다"
            ),
            Self::WrongAnswer(reason) => say!(
                locale,
                "the reference disagrees with the .out file: {}",
                ".out 파일이 정답 코드의 답과 다릅니다: {}",
                reason.words(locale)
            ),
        }
    }
}

impl Words for BrokenRule {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::Message(message) => message.clone(),
            Self::Panic(panic) => panic.words(locale),
            Self::Exception(exception) => exception.words(locale),
            Self::Silent { validator } => {
                say!(locale, "{validator} refuses it", "입력 검증기({validator})가 거부했습니다")
            }
        }
    }
}

impl Words for ImportNote {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::Unusable(fault) => fault.words(locale),
            Self::NoAnswer { input } => say!(
                locale,
                "{input} has no answer, and is left out",
                "{input} 파일은 정답이 없어서 가져오지 않았습니다"
            ),
            Self::NoOutputFile { folder } => say!(
                locale,
                "{folder} has no output.txt, and is left out",
                "{folder} 폴더는 output.txt가 없어서 가져오지 않았습니다"
            ),
            Self::KattisOutputValidator => say!(
                locale,
                "its Kattis output validator cannot be used, so a right output may get WA; add a testlib-style checker.* beside the cases",
                "Kattis의 출력 검증기는 쓸 수 없어서 맞는 출력도 틀렸다고 나올 수 있습니다. 케이스 옆에 testlib 방식의 checker.* 파일을 두세요"
            ),
            Self::KattisInputValidators => say!(
                locale,
                "its Kattis input validators cannot be used; add a validator.* to have failures shrunk",
                "Kattis의 입력 검증기는 쓸 수 없습니다. 반례를 줄이려면 validator.* 파일을 추가하세요"
            ),
            Self::OtherLimits { problem, time, memory } => say!(
                locale,
                "its limits are {} s and {}; to use them, put them in the Cargo.toml of {problem}",
                "가져온 문제의 제한은 {}초, {}입니다. 이 제한을 쓰려면 {problem} 문제의 Cargo.toml에 적으세요",
                time.as_secs_f64(),
                size(*memory, locale)
            ),
        }
    }
}
