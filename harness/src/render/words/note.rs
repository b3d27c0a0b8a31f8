//! Notes and warnings.

use super::{Words, count, say};
use crate::finding::{BrokenRule, Defect, Note};
use crate::model::Locale;

impl Words for Note {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::Diagnosis(diagnosis) => diagnosis.words(locale),
            Self::MayBeRight => say!(
                locale,
                "this problem has many right answers and no checker, so the output may yet be right",
                "정답이 여러 개인 문제인데 체커가 없어서, 이 출력이 맞을 수도 있습니다"
            ),
            Self::BeyondJudge => say!(
                locale,
                "this case is legal, but goes beyond what the judge is known to test; a solution that is too slow only here may well be accepted",
                "문제의 조건에는 맞지만, 알려진 실제 채점 데이터보다 어려운 케이스입니다. 이런 케이스에서만 느린 풀이는 실제 채점을 통과할 수도 있습니다"
            ),
            Self::LegalityUnchecked => say!(
                locale,
                "whether this input is legal was not checked, only that it resembles the generator's; add a validator to be sure",
                "이 입력이 문제의 조건에 맞는지는 확인하지 못했고, 생성한 입력들과 닮았는지만 보았습니다. 확실히 하려면 입력 검증기를 추가하세요"
            ),
            Self::WideAnswer => say!(
                locale,
                "the answer does not fit in 32 bits; if the statement promises that it does, this input is illegal and the solution may be right",
                "이 입력의 정답은 32비트 정수 범위를 넘습니다. 문제에서 정답이 그 범위 안이라고 보장한다면 이 입력은 조건에 어긋나고, 풀이가 맞을 수도 있습니다"
            ),
            Self::Growth(growth) => growth.words(locale),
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
