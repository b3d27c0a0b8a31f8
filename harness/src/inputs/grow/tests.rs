//! Each test states a problem's rules as a validator that gives no message, and a small generator.

use std::collections::HashSet;

use fastrand::Rng;

use super::{Grown, grow};
use crate::inputs::format::Format;

type Rules = fn(&[Vec<&str>]) -> Option<bool>;

fn is_legal(rules: Rules, input: &str) -> bool {
    let lines: Vec<Vec<&str>> = input.lines().map(|line| line.split(' ').collect()).collect();
    input.ends_with('\n') && rules(&lines) == Some(true)
}

/// Grows from several sets of samples. All that is grown is legal, and each of `wanted` is among it.
#[track_caller]
fn check(rules: Rules, generate: fn(&mut Rng) -> String, wanted: &[fn(&str) -> bool]) {
    for seed in 0..3 {
        let mut rng = Rng::with_seed(seed);
        let samples: Vec<String> = (0..20).map(|_| generate(&mut rng)).collect();
        assert!(samples.iter().all(|sample| is_legal(rules, sample)));
        let validator =
            |input: &str| if is_legal(rules, input) { Ok(()) } else { Err(String::new()) };
        let format = Format::learn(&samples).unwrap();
        let inputs = |grown: Vec<Grown>| grown.into_iter().map(|it| it.input).collect::<Vec<_>>();
        let grown = inputs(grow(&format, &samples, &validator));
        assert!(grown.iter().all(|input| is_legal(rules, input)));
        for (index, is_wanted) in wanted.iter().enumerate() {
            let starts: Vec<String> =
                grown.iter().map(|input| input.chars().take(30).collect()).collect();
            assert!(
                grown.iter().any(|input| is_wanted(input)),
                "seed {seed} lacks {index}: {starts:?}"
            );
        }
        assert_eq!(grown, inputs(grow(&format, &samples, &validator)));
    }
}

fn numbers(tokens: &[&str], low: i64, high: i64) -> Option<Vec<i64>> {
    tokens.iter().map(|it| it.parse().ok().filter(|it| (low..=high).contains(it))).collect()
}

fn line(items: impl IntoIterator<Item = impl ToString>, gap: &str) -> String {
    items.into_iter().map(|it| it.to_string()).collect::<Vec<_>>().join(gap) + "\n"
}

#[test]
fn a_list_of_distinct_values() {
    check(
        |lines| {
            let [count, list] = lines else { return None };
            let list = numbers(list, -70_000, 123_456)?;
            Some(
                numbers(count, 1, 3000)? == [list.len() as i64]
                    && HashSet::<&i64>::from_iter(&list).len() == list.len(),
            )
        },
        |rng| {
            let mut list: Vec<i64> = (1..40).collect();
            rng.shuffle(&mut list);
            list.truncate(rng.usize(1..12));
            format!("{}\n{}", list.len(), line(list, " "))
        },
        &[
            |it| it.starts_with("3000\n123456 "),
            |it| it.starts_with("3000\n-70000 "),
            |it| it == "1\n-70000\n",
        ],
    );
}

#[test]
fn a_tree_is_grown_as_a_path_and_as_a_star() {
    check(
        |lines| {
            let [vertices] = numbers(lines.first()?, 2, 500)?[..] else { return None };
            let mut reached = HashSet::from([1]);
            for edge in &lines[1..] {
                let [from, to] = numbers(edge, 1, vertices)?[..] else { return None };
                (reached.contains(&from) && reached.insert(to)).then_some(())?;
            }
            Some(reached.len() as i64 == vertices)
        },
        |rng| {
            let vertices = rng.i64(2..12);
            (2..=vertices)
                .fold(format!("{vertices}\n"), |text, to| text + &line([rng.i64(1..to), to], " "))
        },
        &[|it| it.ends_with("\n498 499\n499 500\n"), |it| it.ends_with("\n1 499\n1 500\n")],
    );
}

#[test]
fn a_grid_keeps_its_one_start() {
    check(
        |lines| {
            let [height, width] = numbers(lines.first()?, 2, 60)?[..] else { return None };
            let cells = lines[1..].concat().concat();
            let is_even =
                lines[1..].iter().all(|row| row.len() == 1 && row[0].len() as i64 == width);
            Some(
                is_even
                    && lines.len() as i64 == height + 1
                    && cells.matches('S').count() == 1
                    && cells.chars().all(|it| ".#S".contains(it)),
            )
        },
        |rng| {
            let (height, width) = (rng.usize(2..8), rng.usize(2..8));
            let mut cells: Vec<char> =
                (0..height * width).map(|_| ['.', '.', '#'][rng.usize(..3)]).collect();
            cells[rng.usize(..height * width)] = 'S';
            cells.chunks(width).fold(line([height, width], " "), |text, row| text + &line(row, ""))
        },
        &[
            |it| it.starts_with("60 60\n") && it.matches('#').count() <= 1,
            |it| it.contains(&format!("\n{}.\n", "#".repeat(59))),
        ],
    );
}

#[test]
fn two_tables_of_one_width_keep_their_own_counts() {
    check(
        |lines| {
            let [names, queries] = numbers(lines.first()?, 1, 700)?[..] else { return None };
            let words = lines[1..].concat();
            let (known, asked) = words.split_at_checked(names as usize)?;
            let known: HashSet<&str> = known.iter().copied().collect();
            let is_name =
                |it: &&str| it.len() <= 8 && it.bytes().all(|letter| letter.is_ascii_lowercase());
            let is_query = |it: &&str| known.contains(it) || numbers(&[it], 1, names).is_some();
            Some(
                (known.len() as i64, asked.len() as i64) == (names, queries)
                    && known.iter().all(is_name)
                    && asked.iter().all(is_query),
            )
        },
        |rng| {
            let (count, queries) = (rng.usize(2..9), rng.usize(10..20));
            let names: Vec<String> = (0..count)
                .map(|_| (0..rng.usize(5..9)).map(|_| rng.lowercase()).collect())
                .collect();
            let query = |_| match rng.bool() {
                true => names[rng.usize(..count)].clone(),
                false => rng.usize(1..=count).to_string(),
            };
            line([count, queries], " ") + &line(&names, "\n") + &line((0..queries).map(query), "\n")
        },
        &[|it| it.starts_with("700 700\n")],
    );
}

#[test]
fn a_bare_word_and_a_bare_number() {
    check(
        |lines| {
            Some(
                matches!(lines.concat()[..], [word] if (1..=4321).contains(&word.len()) && word.bytes().all(|it| it.is_ascii_lowercase())),
            )
        },
        |rng| line((0..rng.usize(1..9)).map(|_| rng.lowercase()), ""),
        &[|it| it.len() == 4322],
    );
    check(
        |lines| Some(numbers(&lines.concat(), 1, i32::MAX.into())?.len() == 1),
        |rng| line([rng.u32(5..99)], ""),
        &[|it| it == "2147483647\n", |it| it == "1\n"],
    );
}

#[test]
fn cases_are_grown_in_size_and_in_number() {
    check(
        |lines| {
            let [cases] = numbers(lines.first()?, 1, 50)?[..] else { return None };
            let is_case = |case: &[Vec<&str>]| {
                Some(numbers(&case[0], 1, 200)? == [numbers(case.get(1)?, 0, 9)?.len() as i64])
            };
            Some(
                lines.len() as i64 == 1 + 2 * cases
                    && lines[1..].chunks(2).all(|case| is_case(case) == Some(true)),
            )
        },
        |rng| {
            let cases = rng.usize(1..5);
            (0..cases).fold(line([cases], ""), |text, _| {
                let count = rng.usize(1..9);
                text + &line([count], "") + &line((0..count).map(|_| rng.u8(..10)), " ")
            })
        },
        &[|it| it.starts_with("1\n200\n"), |it| it.starts_with("50\n")],
    );
}

#[test]
fn what_the_validator_does_not_bound_is_left_as_the_samples_have_it() {
    let rules: Rules = |lines| {
        Some(
            numbers(lines.first()?, 1, i64::MAX)?
                == [numbers(lines.get(1)?, i64::MIN, i64::MAX)?.len() as i64],
        )
    };
    let samples: Vec<String> =
        (5..12).map(|count| line([count], "") + &line(20..20 + count, " ")).collect();
    let validator = |input: &str| if is_legal(rules, input) { Ok(()) } else { Err(String::new()) };
    for grown in grow(&Format::learn(&samples).unwrap(), &samples, &validator) {
        assert!(
            grown.input.split_whitespace().all(|it| (1..=30).contains(&it.parse::<i64>().unwrap())),
            "{}",
            grown.input.len()
        );
    }
}
