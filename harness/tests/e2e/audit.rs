//! A bad case is not a bad solution.

use predicates::prelude::*;
use predicates::str::contains;

use crate::fixture::{Fixture, repository, sum_workspace};

#[test]
fn audit_finds_illegal_inputs_wrong_answers_and_duplicates() {
    let fixture = sum_workspace();
    fixture.run(&["audit"]).success().stdout(contains("clean").and(contains("inputs, answers")));
    fixture.pair("testdata/7-sum/illegal", "2\n1\n", "1\n").pair(
        "testdata/7-sum/wrong",
        "1\n4\n",
        "5\n",
    );
    fixture.pair("testdata/7-sum/twin", "2\r\n1 2 \r\n", "3");
    let audit = fixture.run(&["audit", "7"]).code(2).stdout(contains("3 findings"));
    audit.stderr(
        contains("illegal.in: the input breaks")
            .and(contains("wrong.in: the reference disagrees"))
            .and(contains("twin.in has the same input as small")),
    );
}

#[test]
fn audit_wants_every_bound_reached() {
    let fixture = Fixture::folder();
    let audit =
        || fixture.run(&["audit", "--testdata", "data", "--root", repository().to_str().unwrap()]);
    fixture.pair("data/2251/least", "1 1 1\n", "0 1\n").pair(
        "data/2251/wide",
        "200 200 1\n",
        "0 1\n",
    );
    audit().code(2).stdout(contains("1 finding")).stderr(contains("C = 200"));
    fixture.pair("data/2251/most", "200 200 200\n", "0 200\n");
    audit().success();
}
