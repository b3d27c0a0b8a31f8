//! What a run did not cover.

use super::{Words, count, say};
use crate::finding::{Caveat, LeftOut};
use crate::model::{Locale, ShownPath};

/// A caveat in two or three words, for a program's line.
pub fn tag(caveat: &Caveat, locale: Locale) -> String {
    match caveat {
        Caveat::SamplesOnly => say!(locale, "samples only", "예제만 확인"),
        Caveat::NoReference { .. }
        | Caveat::ForeignReference { .. }
        | Caveat::UnbuiltReference(_) => say!(locale, "no reference", "정답 코드 없음"),
        Caveat::LooseTolerance(_) => say!(locale, "loose tolerance", "허용 오차가 너무 큼"),
        Caveat::NoChecker => say!(locale, "no checker", "체커 없음"),
        Caveat::NotGrown(_) | Caveat::NothingLarge => {
            say!(locale, "small inputs only", "작은 입력만 확인")
        }
        Caveat::NotGenerated(_) => say!(locale, "nothing generated", "입력 생성 실패"),
        Caveat::InputsSkipped { .. } | Caveat::FaultyReference(_) => {
            say!(locale, "inputs skipped", "일부 입력 건너뜀")
        }
    }
}

impl Words for Caveat {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::SamplesOnly => say!(
                locale,
                "this rests on samples alone, which proves little: most wrong solutions pass them too",
                "예제만 통과한 것이라 맞았다고 보기는 어렵습니다. 틀린 풀이도 예제는 대부분 통과합니다"
            ),
            Self::LooseTolerance(tolerance) => say!(
                locale,
                "a tolerance of {tolerance:e} lets wrong numbers pass; if {:e} was meant, mend `compare` in the problem's Cargo.toml",
                "허용 오차가 너무 커서({tolerance:e}) 틀린 값도 통과합니다. {:e} 대신 잘못 쓴 것이라면 문제의 Cargo.toml에서 `compare`를 고치세요",
                tolerance.recip()
            ),
            Self::NoReference { folder } => say!(
                locale,
                "there is no reference solution, so inputs without an answer were tried only for crashes and timeouts; name a brute force with --reference FILE, or save it as {}",
                "정답 코드가 없어서, 정답이 없는 입력에서는 런타임 에러와 시간 초과만 확인했습니다. 완전 탐색 풀이를 --reference FILE로 지정하거나 {} 파일로 저장하세요",
                ShownPath(folder.0.join("correct.py"))
            ),
            Self::ForeignReference { file, language } => say!(
                locale,
                "the reference {file} is in {language}, which the language table lacks, so inputs without an answer were tried only for crashes and timeouts; add the language, or name another with --reference FILE",
                "정답 코드({file})의 언어({language})가 언어 표에 없어서, 정답이 없는 입력에서는 런타임 에러와 시간 초과만 확인했습니다. 그 언어를 추가하거나 --reference FILE로 다른 정답 코드를 지정하세요"
            ),
            Self::UnbuiltReference(fault) => say!(
                locale,
                "inputs without an answer were tried only for crashes and timeouts: {}",
                "정답이 없는 입력에서는 런타임 에러와 시간 초과만 확인했습니다: {}",
                fault.words(locale)
            ),
            Self::NoChecker => say!(
                locale,
                "this problem has many right answers and no checker, so generated inputs were tried only for crashes and timeouts; name one with --checker FILE",
                "정답이 여러 개인 문제인데 체커가 없어서, 생성한 입력에서는 런타임 에러와 시간 초과만 확인했습니다. --checker FILE로 체커를 지정하세요"
            ),
            Self::NotGrown(fault) => say!(
                locale,
                "no inputs could be grown to the problem's bounds: {}",
                "입력을 최대 조건까지 키우지 못했습니다: {}",
                fault.words(locale)
            ),
            Self::FaultyReference(bug) => say!(
                locale,
                "on a grown input the output is not the reference's, but it does not count, as the reference has a bug there; name another with --reference FILE: {}",
                "키운 입력에서 출력이 정답 코드와 다르지만, 그 입력에서 정답 코드에 버그가 있어 판정에 넣지 않았습니다. --reference FILE로 다른 정답 코드를 지정하세요: {}",
                bug.words(locale)
            ),
            Self::NothingLarge => say!(
                locale,
                "no input reaches a bound of the problem, so nothing here tests the running time",
                "최대 조건에 이르는 입력이 없어서 실행 시간은 전혀 확인하지 못했습니다"
            ),
            Self::NotGenerated(fault) => say!(
                locale,
                "no inputs could be generated: {}",
                "입력을 생성하지 못했습니다: {}",
                fault.words(locale)
            ),
            Self::InputsSkipped { count: skipped, first } => {
                let inputs = count(*skipped, "generated input");
                say!(
                    locale,
                    "{inputs} could not be used: {}",
                    "생성한 입력 {skipped}개는 쓰지 못했습니다: {}",
                    first.words(locale)
                )
            }
        }
    }
}

impl Words for LeftOut {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::NoNumber => {
                say!(locale, "the path does not tell the problem", "경로로 문제를 알 수 없음")
            }
            Self::UnknownNumber => say!(
                locale,
                "the problem is in no workspace or archive here (see `harness archive`)",
                "워크스페이스와 아카이브에 없는 문제 (`harness archive` 참고)"
            ),
            Self::OtherSite(site) => {
                say!(locale, "it is for another site, {site}", "다른 사이트({site})의 문제")
            }
            Self::Language(language) => say!(
                locale,
                "the language table lacks {language}",
                "언어 표에 없는 언어({language})"
            ),
            Self::Helper => say!(
                locale,
                "it is named as a generator, a brute force or another helper",
                "입력 생성기, 완전 탐색 등 보조 프로그램의 이름"
            ),
            Self::Unreadable => say!(locale, "it cannot be read", "읽을 수 없음"),
            Self::NoSolution => say!(
                locale,
                "no solution yet, which would be src/main.rs or a file such as main.py (see `harness new`)",
                "src/main.rs나 main.py 같은 풀이가 아직 없음 (`harness new` 참고)"
            ),
        }
    }
}
