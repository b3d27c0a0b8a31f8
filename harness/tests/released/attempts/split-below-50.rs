fn main() {
    let number: u32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    println!("1 {}", number.min(49) - 1);
}
