fn main() {
    println!("1000");
}
