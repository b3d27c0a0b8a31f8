//! Prints any two positive numbers with a given sum.

fn main() {
    let number: u32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    println!("{} {}", number / 2, number - number / 2);
}
