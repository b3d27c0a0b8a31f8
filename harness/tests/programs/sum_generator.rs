//! Prints a count, then that many numbers below 1000.

fn main() {
    let mut state: u64 = std::env::args().nth(1).unwrap().parse().unwrap();
    let mut below = |limit: u64| {
        state = state.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(1);
        (state >> 33) % limit
    };
    let numbers: Vec<String> = (0..=below(40)).map(|_| below(1000).to_string()).collect();
    println!("{}\n{}", numbers.len(), numbers.join(" "));
}
