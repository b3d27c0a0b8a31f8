//! A solution that behaves, or misbehaves, as the first line of its input says.

use std::hint::black_box;
use std::io::{self, Read, Write};
use std::process::{self, Command};
use std::time::Duration;
use std::{env, fs, thread};

fn main() {
    if env::args().len() > 1 {
        thread::sleep(Duration::from_secs(600));
    }
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    let (action, argument) = line.trim_end().split_once(' ').unwrap_or((line.trim_end(), ""));
    let number = || argument.parse::<usize>().unwrap();

    match action {
        "echo" => drop(io::copy(&mut io::stdin(), &mut io::stdout())),
        "say" => println!("{argument}"),
        "hex" => {
            let rest = io::stdin().lock().bytes().map(|byte| format!("{:02x}", byte.unwrap()));
            println!("{}", rest.collect::<String>());
        }
        "bytes" => {
            let bytes: Vec<u8> = argument.split(' ').map(|byte| byte.parse().unwrap()).collect();
            io::stdout().write_all(&bytes).unwrap();
            io::stderr().write_all(&bytes).unwrap();
        }
        "count" => io::stdout().write_all("7\n".repeat(number()).as_bytes()).unwrap(),
        "grumble" => {
            eprint!("{}memory allocation of nothing; panicked at nothing", "x".repeat(number()));
            println!("ok");
        }
        "flood" => loop {
            println!("again");
        },
        "flood-stderr" => loop {
            eprintln!("again and again and again and again");
        },
        "trickle" => loop {
            println!("{}", "x".repeat(2000));
            thread::sleep(Duration::from_millis(4));
        },
        "spin" => spin(),
        "sleep" => thread::sleep(Duration::from_secs(600)),
        "nap" => {
            thread::sleep(Duration::from_millis(number() as u64));
            println!("ok");
        }
        "wait-for" => {
            while fs::metadata(argument).is_err() {
                thread::sleep(Duration::from_millis(10));
            }
            println!("ok");
        }
        "slow-once" => {
            if fs::File::create_new(argument).is_ok() {
                spin();
            }
            println!("ok");
        }
        "hog" => loop {
            black_box(vec![1u8; 1 << 20]).leak();
        },
        "ask-too-much" => drop(black_box(vec![1u8; 1 << 55])),
        "grow" => {
            let mut bytes = Vec::new();
            (0..number()).for_each(|_| bytes.extend_from_slice(&[1u8; 1 << 20]));
            black_box(bytes);
            println!("ok");
        }
        "big-stack" => {
            let worker = thread::Builder::new().stack_size(256 << 20).spawn(|| println!("ok"));
            worker.unwrap().join().unwrap();
        }
        "recurse" => println!("{}", depth(number())),
        "panic" => println!("{}", [1, 2, 3][number()]),
        "overflow" => println!("{}", number() as u8 + black_box(200u8)),
        "abort" => process::abort(),
        "exit" => {
            println!("ok");
            process::exit(number() as i32);
        }
        "litter" => {
            fs::File::create_new("litter").unwrap();
            println!("ok");
        }
        "leave-child" | "spin-with-child" => {
            let mut child = Command::new(env::current_exe().unwrap());
            #[cfg(target_os = "linux")]
            std::os::unix::process::CommandExt::process_group(&mut child, 0);
            let child = child.arg("linger").spawn().unwrap().id();
            let scratch = env::current_dir().unwrap();
            fs::write(argument, format!("{}\n{child}\n{}\n", process::id(), scratch.display()))
                .unwrap();
            if action == "spin-with-child" {
                spin();
            }
            println!("ok");
        }
        _ => panic!("no such action: {action}"),
    }
}

fn spin() {
    while black_box(true) {}
}

fn depth(left: usize) -> usize {
    let frame = black_box([left; 8]);
    if left == 0 {
        0
    } else {
        black_box(depth(left - 1)) + 1 + black_box(&frame)[0] - left
    }
}
