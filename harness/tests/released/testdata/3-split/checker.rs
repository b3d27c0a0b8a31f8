use std::process::ExitCode;

fn numbers(argument: usize) -> Vec<i64> {
    let text = std::fs::read_to_string(std::env::args_os().nth(argument).unwrap()).unwrap();
    text.split_whitespace().map(|word| word.parse().unwrap_or(0)).collect()
}

fn main() -> ExitCode {
    let (code, reason) = match (numbers(1)[0], &numbers(2)[..]) {
        (sum, &[first @ 1..=1000, second @ 1..=1000]) if first + second == sum => (0, "right"),
        (_, [_, _]) => (1, "the parts do not make the sum"),
        _ => (2, "two parts are wanted"),
    };
    eprintln!("{reason}");
    ExitCode::from(code)
}
