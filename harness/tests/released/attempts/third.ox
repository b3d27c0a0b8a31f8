//! Right only if it is built and run as the language table says. Naming testlib.h asks for its flags.

fn main() {
    let number: u32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    println!("{}", f64::from(number * 1000) / 3000.0);
    assert_eq!([cfg!(flagged), cfg!(linked), cfg!(testlib)], [true; 3]);
    assert_eq!(file!(), "Program.rs");
    assert_eq!(std::env::args().nth(1).unwrap(), (2 * 64 + 8).to_string());
}
