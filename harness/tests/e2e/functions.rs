//! A solution that is only a function is called as Programmers calls it.

use predicates::prelude::*;
use predicates::str::contains;

use crate::fixture::{Fixture, Report, place, stdout};
use crate::lessons::{save_lesson, with_examples};
use crate::shipped::{installed, judge};

const EXAMPLE: &str = include_str!("../../examples/programmers-42586.py");

/// The example with its mistake mended.
fn mended() -> String {
    EXAMPLE.replace("days[feature - 1]", "max(days[:feature])")
}

/// A problem with every type. It asks for the words with `n + rows[0][0]`, `half * 2` and `flag`.
fn every_type() -> Fixture {
    let fixture = Fixture::folder();
    let rows = [
        "n|rows|half|flag|words|result",
        r#"5000000000|[[-1, 2], []]|1.5|true|["가 \"q\"", "\\,]"]|["가 \"q\"", "\\,]", "4999999999", "3", "y"]"#,
        r#"1|[[0]]|4|false|[]|["1", "8", "n"]"#,
    ];
    save_lesson(&fixture, (60_001, "모두"), "", &with_examples(&rows));
    // The same values, as Python's `json` writes them.
    let escaped = "1\r\n[[0]]\r\n4\r\nfalse\r\n[\"\\uac00\\n\\ud83d\\ude00\"]\r\n\r\n";
    fixture.pair("testdata/programmers-60001/escaped", escaped, "[\"가\\n😀\",\"1\",\"8\",\"n\"]");
    fixture
}

/// `source` is right, prints `debugging`, and has a test of its own that must not run. `crash` is
/// what replaces `/*crash*/` or `#crash`, and `unfit` a source with another signature.
fn is_called_rightly(file: &str, source: &str, crash: &str, (unfit, declaration): (&str, &str)) {
    let fixture = every_type();
    let run = |source: &str| fixture.write(file, source).judge(&["60001", file]);
    run(source).is(0, "escaped:AC sample-1:AC sample-2:AC").proves("samples");
    let shown = fixture.run(&["run", "60001", file, "--case", "sample-2"]).success();
    shown.stdout("[\"1\", \"8\", \"n\"]\n").stderr(contains("debugging"));

    let crashing = source.replace("/*crash*/", crash).replace("#crash", crash);
    run(&crashing).is(1, "escaped:RE sample-1:RE sample-2:RE");
    let said = stdout(&fixture.run(&["60001", file]));
    let line = place(file, &crashing, crash);
    assert!(said.contains(line.trim_end_matches(':')) && said.contains("flag = false"), "{said}");
    run(unfit).explains("sample-1", declaration);
}

#[test]
#[ignore = "needs python3"]
fn python_is_called() {
    let source = "def solution(n, rows, half, flag, words):\n    print('debugging', end='')\n    #crash\n    \
        return (*words, str(n + rows[0][0]), str(int(half * 2)), 'ny'[flag])\n\
        if __name__ == '__main__':\n    raise SystemExit(3)";
    let unfit = ("def solution(n):\n    return n\n", "def solution(n, rows, half, flag, words):");
    is_called_rightly("a.py", source, "rows[9]", unfit);
}

#[test]
#[ignore = "needs javac"]
fn java_is_called() {
    let source = r#"package week1; import java.util.*;
        public class Mine {
            public static void main(String[] a) { System.exit(3); }
            int solution(int depth) { return depth; }
            public List<String> solution(long n, int [][]rows, double half, boolean flag, String words[]) {
                System.out.print("debugging"); System.out.close();
                /*crash*/
                List<String> all = new ArrayList<>(Arrays.asList(words));
                Collections.addAll(all, "" + (n + rows[0][0]), "" + (int) (half * 2), flag ? "y" : "n");
                return all;
            }
        }"#;
    let unfit = "class Solution { int solution(int n, int[] rows, double h, boolean f, String[] w) { return n; } }";
    let declaration =
        "String[] solution(long n, int[][] rows, double half, boolean flag, String[] words)";
    is_called_rightly("Mine.java", source, "n += rows[9][0];", (unfit, declaration));
}

#[test]
#[ignore = "needs g++"]
fn cpp_is_called() {
    let source = r#"#include <iostream>
        #define int long long
        #define text first
        using namespace std;
        vector<string> solution(int n, const vector<vector<int>>& rows, double half, bool flag, vector<string> words) {
            ios::sync_with_stdio(false); cout << "debugging";
            /*crash*/
            words.insert(words.end(), {to_string(n + rows[0][0]), to_string(int32_t(half * 2)), flag ? "y" : "n"});
            return words;
        }
        signed main() { return 3; }"#;
    let unfit = ("int solution(int n) { return n; }", "vector<string> solution(long long n, ");
    is_called_rightly("a.cpp", source, "n += rows[1 << 28][0];", unfit);
}

#[test]
#[ignore = "needs node"]
fn javascript_is_called() {
    let source = "const solution = (n, rows, half, flag, words) => {\n  console.log('debugging')\n  /*crash*/\n  \
        return [...words, `${n + rows[0][0]}`, `${half * 2}`, flag ? 'y' : 'n']\n} // the end";
    let unfit =
        ("function solution(n) { return words; }", "function solution(n, rows, half, flag, words)");
    is_called_rightly("a.js", source, "n += rows[9][0];", unfit);
}

#[test]
#[ignore = "needs kotlinc"]
fn kotlin_is_called() {
    let source = r#"class Solution {
        fun solution(n: Long, rows: Array<IntArray>, half: Double, flag: Boolean, words: Array<String>): List<String> {
            print("debugging")
            if (words.size == 2) n + rows[9][0]
            return words.toList() + listOf("${n + rows[0][0]}", "${(half * 2).toInt()}", if (flag) "y" else "n")
        }
    }
    fun main() = System.exit(3)"#;
    let report = every_type().write("a.kt", source).judge(&["60001", "a.kt"]);
    report.is(1, "escaped:AC sample-1:RE sample-2:AC").explains("sample-1", "a.kt:4");
}

#[test]
#[ignore = "needs python3"]
fn the_example_gets_a_small_counterexample_in_the_sites_words_and_it_can_be_kept() {
    let fixture = Fixture::folder();
    fixture.write(
        "기능개발.py",
        EXAMPLE.replace("    releases = [1]", "    releases = [1]\n    print('days', days)"),
    );
    let said =
        stdout(&installed(&fixture).env("HARNESS_LANG", "ko").arg("기능개발.py").assert().code(1));
    for line in [
        "WA 실패",
        "입력값    progresses = [1, 2, 1]",
        "speeds = [1, 1, 1]",
        "기댓값    [3]",
        "결괏값    [2, 1]",
        "출력      days [99, 98, 99]",
    ] {
        assert!(said.contains(line), "{said} lacks {line}");
    }
    installed(&fixture).args(["add", "42586", "--last"]).assert().success();

    let report = judge(fixture.write("42586.py", mended()), &["42586.py"]);
    assert_eq!(report.proves("full").case("stress-1")["verdict"], "AC");
    let log = installed(&fixture).env("HARNESS_LANG", "ko").args(["log", "42586"]).assert();
    log.stdout(contains("WA 실패").and(contains("AC 통과")));
    let mut copy = installed(&fixture);
    copy.args(["copy", "42586.py", "--generated", "5"]).assert().success().stdout(mended());
}

#[test]
#[ignore = "needs python3"]
fn a_number_of_both_sites_goes_by_what_the_source_is() {
    let fixture = Fixture::folder();
    fixture.pair("testdata/1844/a", "1\n", "1\n");
    for (source, problem) in [
        ("def solution(maps):\n    return 1\n", "programmers-1844"),
        ("def solution(maps):\n    return 1\nprint(solution([[1]]))\n", "programmers-1844"),
        ("def solution(n):\n    return n\nprint(solution(input()))\n", "1844"),
    ] {
        fixture.write("1844.py", source);
        for words in [&["1844.py"][..], &["1844", "1844.py"]] {
            let report = judge(&fixture, &[words, &["--generated", "0"]].concat());
            assert_eq!(report.program()["problem"], problem, "{source}");
        }
    }
}

#[test]
#[ignore = "needs python3"]
fn a_result_counts_as_the_site_receives_it() {
    let fixture = Fixture::folder();
    save_lesson(&fixture, (60_001, "하나"), "", &with_examples(&["n|result", "7|1"]));
    for (body, kind) in [
        ("return n / 7", None),
        ("return n == 7", None),
        ("import sys; print(2); sys.stdout.close(); return 1", None),
        ("import sys; sys.stdout = None; return 1", None),
        ("return '1'", Some("wrong-result")),
        ("print(1)", Some("wrong-result")),
        ("return {1}", Some("wrong-result")),
        ("print(1); exit()", Some("no-result")),
        ("return len(n)", Some("exception")),
    ] {
        fixture.write("a.py", format!("def solution(n):\n    {body}\n"));
        assert_eq!(
            fixture.judge(&["60001", "a.py"]).case("sample-1")["kind"].as_str(),
            kind,
            "{body}"
        );
    }
}

#[test]
#[ignore = "needs python3"]
fn ones_own_brute_force_and_generator_need_no_problem() {
    let fixture = Fixture::folder();
    let generator = "import json, random, sys\nrandom.seed(sys.argv[1])\n\
                     print(json.dumps([random.randint(-9, 9) for _ in range(3)]))\n";
    fixture
        .write("gen.py", generator)
        .write("brute.py", "def solution(a):\n    print('slow')\n    return max(a)\n");
    let run = |source: &str| {
        let words =
            ["mine.py", "--reference", "brute.py", "--generator", "gen.py", "--generated", "40"];
        fixture.write("mine.py", source).run(&words)
    };
    run("def solution(numbers):\n    return sorted(numbers)[-1]\n").success();
    let wrong = run("def solution(numbers):\n    return max([0, *numbers])\n");
    wrong.code(1).stdout(contains("numbers = [-").and(contains("returned  0")));

    fixture.write("gen.py", "print(['a'])\n");
    run("def solution(numbers):\n    return 0\n").code(2).stderr(contains("JSON value"));
}

#[test]
#[ignore = "needs python3"]
fn hint_finds_the_line_in_a_function() {
    let fixture = Fixture::folder();
    let source =
        mended().replace("100 - done", "101 - done") + "if __name__ == '__main__':\n    exit(3)\n";
    let mut hint = installed(fixture.write("42586.py", source));
    hint.args(["hint", "42586.py", "--show"]).assert().stdout(contains("(100 - done)"));
}

#[test]
#[ignore = "needs g++"]
fn an_overflow_is_named_with_its_line_and_a_missing_header_is_forgiven() {
    let fixture = Fixture::folder();
    save_lesson(&fixture, (60_001, "곱"), "", &with_examples(&["n|result", "100000|10000000000"]));
    let source = "long long solution(int n) {\n    std::set<int> unused;\n    return n * n;\n}\n";
    let report = Report::of(fixture.write("a.cpp", source).harness().args(["60001", "a.cpp"]));
    report.is(1, "sample-1:WA").notes_on("sample-1", &["a.cpp:3:", "overflow"]);
}

#[test]
#[ignore = "needs javac"]
fn java_has_the_sites_small_stack() {
    let fixture = Fixture::folder();
    save_lesson(
        &fixture,
        (60_001, "깊이"),
        "",
        &with_examples(&["n|result", "1000|1000", "1000000|1000000"]),
    );
    let source =
        "class Solution { int solution(int n) { return n == 0 ? 0 : 1 + solution(n - 1); } }";
    let report = fixture.write("Solution.java", source).judge(&["60001", "Solution.java"]);
    assert_eq!(report.is(1, "sample-1:AC sample-2:RE").case("sample-2")["kind"], "stack-overflow");
}
