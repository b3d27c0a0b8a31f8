//! Prints a third of a number.

fn main() {
    assert!(cfg!(changed), "the workspace's flags for Rust are missing");
    let number: u32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    println!("{:.3}", f64::from(number) / 3.0);
}
