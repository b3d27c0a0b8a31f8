//! A judge whose replay is its input, so that a test can hand the harness any replay at all.

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("describe") => println!(r#"{{"shapes": [], "checker": false, "replay": true}}"#),
        Some("replay") => {
            std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap();
        }
        _ => {}
    }
}
