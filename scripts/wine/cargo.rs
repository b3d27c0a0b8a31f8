//! Stands in for Cargo, which has no linker under Wine: it names the judge that was built beforehand.

use std::env;
use std::path::Path;

fn main() {
    let judge = env::args().skip_while(|word| word != "--bin").nth(1).expect("--bin NAME");
    let folder = env::var("WINDOWS_PROGRAMS").expect("the folder of the Windows build");
    let executable = Path::new(&folder).join(format!("{judge}.exe"));
    println!("{{\"executable\": {executable:?}}}");
}
