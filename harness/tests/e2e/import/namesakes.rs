//! Problems that look alike stay apart, and one that was imported before is found again.

use predicates::str::contains;
use serde_json::json;

use super::{import, listing};
use crate::fixture::{Fixture, summing};

fn request(fixture: &Fixture, title: &str, url: &str, input: &str) {
    let request =
        json!({ "name": title, "url": url, "tests": [{ "input": input, "output": "1" }] });
    import(fixture.write("request.json", request.to_string()), "request.json");
}

fn koi(fixture: &Fixture, path: &str, title: &str, number: u32) -> String {
    let folder = format!("checkout/testcase/koi/{path}");
    let metadata = format!("title: {title}\nexternalLink: https://koi.or.kr/koi/{}/\n", &path[..4]);
    fixture.write(&format!("{folder}/metadata.yaml"), metadata);
    fixture.pair(
        &format!("{folder}/sample_{number}"),
        format!("1\n{number}\n"),
        format!("{number}\n"),
    );
    folder
}

#[test]
fn pages_with_one_title_are_told_apart_by_their_links() {
    let fixture = Fixture::folder();
    for (url, input) in [
        ("https://codeforces.com/contest/1742/problem/A", "first"),
        ("https://codeforces.com/contest/49/problem/A", "second"),
        ("http://www.codeforces.com/contest/49/problem/A/", "second"),
        ("https://acm.hdu.edu.cn/showproblem.php?pid=1", "same"),
        ("https://acm.hdu.edu.cn/showproblem.php?pid=2", "same"),
        ("https://acm.zju.edu.cn/1", "same"),
        ("https://jungol.co.kr/problem/1000", "same"),
    ] {
        request(&fixture, "A. Sum", url, input);
    }
    assert_eq!(
        listing(&fixture, "problems"),
        "codeforces-a-sum codeforces-a-sum-2 hdu-a-sum hdu-a-sum-2 jungol-a-sum zju-a-sum"
    );
    assert_eq!(fixture.read("testdata/codeforces-a-sum-2/sample-1.in"), "second\n");
}

#[test]
fn folders_with_one_last_name_are_told_apart_even_if_they_share_a_case() {
    let fixture = Fixture::folder();
    let folders = ["abc100/a", "abc101/a", "2023/1", "2024/1", "boj/1000", "poj/1000"];
    for (index, folder) in folders.iter().enumerate() {
        fixture.pair(&format!("{folder}/test/shared"), "1", "1");
        import(fixture.pair(&format!("{folder}/test/own-{index}"), folder, "2"), folder);
    }
    let all = "1 1000 a abc101-a poj-1000 problem-2024-1";
    assert_eq!(listing(&fixture, "problems"), all);
    assert_eq!(listing(&fixture, "testdata/abc101-a"), "own-1.in own-1.out shared.in shared.out");

    // One that has grown, and one that has moved.
    import(fixture.pair("abc101/a/test/more", "3", "3"), "abc101/a").stdout(contains("abc101-a:"));
    std::fs::rename(fixture.path("abc100"), fixture.path("moved")).unwrap();
    import(&fixture, "moved/a");
    assert_eq!(listing(&fixture, "problems"), all);
}

#[test]
fn a_folder_of_problems_is_not_taken_for_one() {
    let fixture = Fixture::new();
    koi(&fixture, "2025/1/elem/1", "카드", 1);
    let before = fixture.pair("abc/a/test/1", "1", "1").pair("abc/b/test/1", "2", "2").snapshot();
    for folder in ["abc", "checkout/testcase/koi"] {
        fixture.run(&["import", folder]).code(2).stderr(contains("many problems"));
    }
    assert_eq!(fixture.snapshot(), before);
}

#[test]
fn nested_problems_of_a_checkout_are_named_by_their_whole_path() {
    let fixture = Fixture::folder();
    for (path, number) in [("2025/1/elem/1", 1), ("2025/1/high/1", 2), ("2026/1/elem/1", 3)] {
        import(&fixture, &koi(&fixture, path, "점프", number));
    }
    assert_eq!(
        listing(&fixture, "problems"),
        "koi-2025-1-elem-1 koi-2025-1-high-1 koi-2026-1-elem-1"
    );
    assert_eq!(
        listing(&fixture, "testdata/koi-2026-1-elem-1"),
        "metadata.yaml sample_3.in sample_3.out"
    );
}

#[test]
fn the_archive_knows_them_by_that_name_with_no_import() {
    let fixture = Fixture::folder();
    koi(&fixture, "2025/1/elem/1", "점프", 1);
    koi(&fixture, "2026/1/elem/1", "로봇", 2);
    fixture.write("checkout/testcase/boj/1/metadata.yaml", "").write("my.rs", summing(""));
    fixture.run(&["archive", "checkout"]).success();
    fixture.judge(&["koi-2026-1-elem-1", "my.rs"]).is(0, "sample_2:AC");
    fixture.run(&["init"]).success();
    fixture.run(&["new", "koi-2025-1-elem-1", "--template", "my.rs"]).success();
    fixture.judge(&[]).is(0, "sample_1:AC");
}

#[test]
fn a_problem_with_no_record_of_its_import_is_found_by_its_link_or_its_name_and_cases() {
    let fixture = Fixture::new();
    fixture.problem("edu-a-sum", "title = 'A. Sum'\nlink = 'https://acm.hdu.edu.cn/1'", "");
    fixture.problem("2", "title = '점프'\nlink = 'https://koi.or.kr/koi/2025/'", "");
    fixture.problem("a", "", "").pair("testdata/a/old", "1", "1");
    let before = listing(&fixture, "problems");

    request(&fixture, "A. Sum", "https://acm.hdu.edu.cn/1", "1");
    import(&fixture, &koi(&fixture, "2025/1/elem/2", "점프", 1));
    fixture.pair("abc100/a/old", "1", "1").pair("abc100/a/new", "2", "2");
    import(&fixture, "abc100/a").stdout(contains("added 1 case"));
    fixture.pair("abc101/a/other", "3", "3");
    fixture.run(&["import", "abc101/a"]).code(2).stderr(contains("--problem a"));
    assert_eq!(listing(&fixture, "problems"), before);

    import(&fixture, &koi(&fixture, "2025/1/high/2", "로봇", 2))
        .stdout(contains("koi-2025-1-high-2"));
}
