//! The `.cph` folder of the VS Code extension.

use predicates::prelude::*;
use predicates::str::contains;
use serde_json::json;

use super::{import, listing};
use crate::fixture::Fixture;

/// Without a page, CPH gives the solution's path for the link.
fn save(fixture: &Fixture, solution: &str, page: Option<&str>, cases: &[(&str, &str)]) {
    let path = format!(r"c:\Users\학생\ps\{solution}");
    let case =
        |(input, output): &(&str, &str)| json!({ "id": 1, "input": input, "output": output });
    let problem = json!({
        "name": if page.is_some() { "A. Sum" } else { "Local: x" }, "url": page.unwrap_or(&path),
        "srcPath": path, "timeLimit": 3000, "memoryLimit": 1024, "interactive": false,
        "tests": Vec::from_iter(cases.iter().map(case)),
    });
    fixture.write(&format!("ps/.cph/.{solution}_0a1b.prob"), problem.to_string());
}

#[test]
fn each_saved_problem_gets_a_folder_and_only_a_pages_limits_are_believed() {
    let fixture = Fixture::folder();
    save(&fixture, "A_Sum.cpp", Some("https://codeforces.com/contest/1/problem/A"), &[("1", "1")]);
    save(&fixture, "2178.py", None, &[("2\r\n", "2"), ("", ""), ("unanswered", "")]);
    save(&fixture, "2178.cpp", None, &[("3", "3")]);
    save(&fixture, "미로.py", None, &[("4", "4")]);
    import(&fixture, "ps/.cph").stdout(contains("case 3 has no").and(contains("case 2").not()));
    import(&fixture, "ps");

    assert_eq!(listing(&fixture, "problems"), "2178 codeforces-a-sum 미로");
    assert_eq!(
        listing(&fixture, "testdata/2178"),
        "sample-1.in sample-1.out sample-2.in sample-2.out"
    );
    assert!(fixture.read("problems/codeforces-a-sum/Cargo.toml").contains("\ntime-limit = 3"));
    assert!(!fixture.read("problems/2178/Cargo.toml").contains("\ntime-limit"));
    fixture.run(&["import", "ps", "--problem", "2178"]).code(2).stderr(contains("one .prob"));
}

#[test]
fn a_corrected_answer_replaces_its_own_case_and_a_broken_file_stops_no_other() {
    let fixture = Fixture::folder();
    save(&fixture, "2178.py", None, &[("1", "1"), ("2", "wrong")]);
    import(&fixture, "ps");
    save(&fixture, "2178.py", None, &[("2", "right")]);
    fixture.run(&["import", "ps"]).code(2).stderr(contains("sample-2.out"));
    fixture.write("ps/.cph/.1000.py_0a1b.prob", "{");
    fixture.run(&["import", "ps", "--force"]).code(2).stderr(contains(".1000.py_0a1b.prob"));
    let answers = [1, 2].map(|case| fixture.read(&format!("testdata/2178/sample-{case}.out")));
    assert_eq!(answers, ["1\n", "right\n"]);
}
