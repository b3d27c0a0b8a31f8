//! What an import could not use.

use super::{Words, say, size};
use crate::finding::ImportNote;
use crate::model::Locale;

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
