//! The labels that stand to the left of a report's paragraphs.

use super::Phrase;

pub const ACTUAL: Phrase = Phrase("actual", "내 출력");
pub const ANSWER: Phrase = Phrase("answer", "정답");
pub const ANSWERS: Phrase = Phrase("answers", "정답");
pub const BOUNDS: Phrase = Phrase("bounds", "최대 조건");
pub const CASES_IN: Phrase = Phrase("cases in", "케이스");
pub const CAUSE: Phrase = Phrase("cause", "원인");
pub const CHANGED: Phrase = Phrase("changed", "바꾼 곳");
pub const DIFF: Phrase = Phrase("diff", "비교");
pub const EXPECTED: Phrase = Phrase("expected", "정답");
pub const FILE: Phrase = Phrase("file", "파일");
pub const FILL_IN: Phrase = Phrase("fill in", "채울 파일");
pub const HINT: Phrase = Phrase("hint", "힌트");
pub const INPUT: Phrase = Phrase("input", "입력");
pub const INPUTS: Phrase = Phrase("inputs", "입력");
pub const JUDGE: Phrase = Phrase("judge", "채점");
pub const KEEP: Phrase = Phrase("keep", "보관하기");
pub const LEFT_OUT: Phrase = Phrase("left out", "제외");
pub const NOTE: Phrase = Phrase("note", "참고");
pub const OUTPUT: Phrase = Phrase("output", "출력");
pub const RAN: Phrase = Phrase("ran", "채점 범위");
pub const RECORDED: Phrase = Phrase("recorded", "백준 기록");
pub const REPEAT: Phrase = Phrase("repeat", "다시 실행");
pub const RERUN: Phrase = Phrase("rerun", "다시 실행");
pub const SAME: Phrase = Phrase("same in", "같은 원인");
pub const SAVED: Phrase = Phrase("saved", "저장");
pub const SEED: Phrase = Phrase("seed", "시드");
pub const SHOW: Phrase = Phrase("show", "풀이 보기");
pub const SIZE: Phrase = Phrase("size", "크기");
pub const SOLVE_IN: Phrase = Phrase("solve in", "풀이 파일");
pub const START: Phrase = Phrase("start", "풀이 시작");
pub const STDERR: Phrase = Phrase("stderr", "표준 에러");
pub const STDIN: Phrase = Phrase("the standard input", "표준 입력");
pub const WARNING: Phrase = Phrase("warning", "경고");
pub const WHY: Phrase = Phrase("why", "이유");
