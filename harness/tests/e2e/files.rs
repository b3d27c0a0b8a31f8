//! Files as people save them.

use crate::fixture::Fixture;

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect()
}

#[test]
fn every_way_of_saving_reaches_the_solution_as_clean_text() {
    let ways: [fn(&str) -> Vec<u8>; 7] = [
        |text| text.replace('\n', "\r\n").into(),
        |text| format!("\u{feff}{text}").into(),
        |text| utf16(&text.replace('\n', "\r\n"), u16::to_le_bytes),
        |text| utf16(text, u16::to_be_bytes),
        |text| text.trim_end().into(),
        |text| format!("{text}\n \n\n").into(),
        |text| text.replace(' ', "\u{a0}").into(),
    ];
    let fixture = Fixture::with_settings("compare = 'exact'");
    for (index, save) in ways.iter().enumerate() {
        fixture.case(&format!("in-{index}"), save("hex\n1 가\n2\n"), "3120eab0800a320a\n");
        fixture.case(&format!("out-{index}"), "echo\n1 가\n2\n", save("1 가\n2\n"));
    }
    let before = fixture.snapshot();
    let report = fixture.judge(&[]);
    assert_eq!((report.code, report.results().len()), (0, 14), "{}", report.verdicts());
    assert_eq!(fixture.snapshot(), before);
}

#[test]
fn names_as_people_give_them_are_paired_and_clutter_is_ignored() {
    let fixture = Fixture::new();
    let decomposed = "\u{1112}\u{1161}\u{11ab}.out";
    for (input, answer) in
        [("1.IN", "1.Out"), ("2.in.txt", "2.out.txt"), ("3.in", "3.ans"), ("한.in", decomposed)]
    {
        fixture
            .write(&format!("testdata/1/{input}"), "say 1")
            .write(&format!("testdata/1/{answer}"), "1");
    }
    for clutter in [
        ".1.in.swp",
        "._3.in",
        "1.in~",
        "3.in.bak",
        "#3.in#",
        "notes.txt",
        "README.md",
        ".old/9.in",
        "../.DS_Store",
        "../README.md",
    ] {
        fixture.write(&format!("testdata/1/{clutter}"), "clutter");
    }
    fixture.judge(&[]).is(0, "1:AC 2:AC 3:AC 한:AC");
    fixture.judge(&["--case", "\u{1112}\u{1161}\u{11ab}"]).is(0, "한:AC");
}

#[test]
fn two_answers_to_one_input_are_refused() {
    let fixture = Fixture::new();
    fixture.case("1", "say 1", "1").case("2", "say 1", "1").write("testdata/1-act/1.ans", "1");
    fixture.judge(&[]).is(2, "2:AC").complains(&["1.ans", "1.out", "keep one"]);
}

#[test]
fn an_unknown_encoding_matters_only_when_the_case_fails() {
    let fixture = Fixture::new();
    fixture.case("matches", b"echo\n\xb0\xa1\r\n", b"\xb0\xa1\r\n").case(
        "cp949",
        "say 가",
        b"\xb0\xa1\r\n",
    );
    fixture.judge(&[]).is(2, "matches:AC").complains(&["cp949.out", "unknown encoding", "UTF-8"]);
}

#[test]
fn a_file_over_the_size_limit_is_refused() {
    let fixture = Fixture::new();
    fixture.case("huge", "", "").case("small", "say 1", "1");
    let huge = std::fs::File::create(fixture.path("testdata/1-act/huge.in")).unwrap();
    huge.set_len((256 << 20) + 1).unwrap();
    fixture.judge(&[]).is(2, "small:AC").complains(&["huge.in", "256 MB"]);
}

#[cfg(unix)]
mod unix {
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};

    use crate::fixture::Fixture;

    #[test]
    fn symlinks_are_followed_and_bad_ones_are_named() {
        let fixture = Fixture::new();
        fixture.pair("elsewhere/a", "say 1", "1").write("testdata/1-act/b.out", "1");
        let link = |target: &str, name: &str| {
            symlink(fixture.path(target), fixture.path(&format!("testdata/1-act/{name}"))).unwrap()
        };
        link("elsewhere", "linked");
        link("elsewhere/a.in", "b.in");
        link("nowhere", ".#b.in");
        fixture.judge(&[]).is(0, "b:AC linked/a:AC");

        link("testdata/1-act", "circle");
        link("nowhere", "dangling.in");
        let report = fixture.judge(&[]);
        report
            .is(2, "b:AC linked/a:AC")
            .complains(&["circle", "symlink loop"])
            .complains(&["dangling.in", "symlink"]);
    }

    #[test]
    fn an_unreadable_file_is_named() {
        let fixture = Fixture::new();
        fixture.case("locked", "say 1", "1").case("open", "say 1", "1");
        let locked = fixture.path("testdata/1-act/locked.in");
        fs::set_permissions(&locked, fs::Permissions::from_mode(0o000)).unwrap();
        if fs::read(&locked).is_ok() {
            // Permissions do not bind root, but nobody can read the start of this file.
            fs::remove_file(&locked).unwrap();
            symlink("/proc/self/mem", &locked).unwrap();
        }
        fixture.judge(&[]).is(2, "open:AC").complains(&["locked.in", "cannot"]);
    }

    #[test]
    fn a_named_pipe_is_refused_rather_than_waited_on() {
        let fixture = Fixture::new();
        fixture.case("a", "say 1", "1");
        assert_cmd::Command::new("mkfifo")
            .arg(fixture.path("testdata/1-act/pipe.in"))
            .assert()
            .success();
        fixture.judge(&[]).is(2, "a:AC").complains(&["pipe.in", "not a regular file"]);
    }
}

#[test]
fn input_txt_with_output_txt_is_a_case_and_either_alone_is_not() {
    let fixture = Fixture::new();
    for (file, content) in [
        ("input2.txt", "say 1"),
        ("output2.txt", "2"),
        ("IN_3.txt", "say 3"),
        ("out_3.txt", "3"),
        ("4/input.txt", "say 4"),
        ("4/output.txt", "4"),
        ("input.txt", "scratch"),
        ("outline.txt", "notes"),
    ] {
        fixture.write(&format!("testdata/1-act/{file}"), content);
    }
    fixture.judge(&[]).is(1, "4:AC in_3:AC input2:WA");
}
