//! Adds the numbers that follow their count.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<u64> =
        input.split_whitespace().skip(1).map(|it| it.parse().unwrap()).collect();
    // A mistake goes here.
    println!("{}", numbers.iter().sum::<u64>());
}
