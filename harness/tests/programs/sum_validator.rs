//! Wants a count, then that many numbers below 1000.

fn main() -> Result<(), &'static str> {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let [count, numbers] = input.lines().collect::<Vec<_>>()[..] else { return Err("two lines") };
    if count.parse() != Ok(numbers.split(' ').count()) {
        return Err("line 1: the count is wrong");
    }
    let is_legal = numbers.split(' ').all(|number| matches!(number.parse(), Ok(0u32..=999)));
    is_legal.then_some(()).ok_or("line 2: numbers are below 1000")
}
