fn main() -> Result<(), &'static str> {
    match std::io::read_to_string(std::io::stdin()).unwrap().trim().parse::<u32>() {
        Ok(2..=1000) => Ok(()),
        _ => Err("the number must be from 2 to 1000"),
    }
}
