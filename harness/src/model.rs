//! The vocabulary that every other module shares.

use std::fmt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// The megabyte of judges' limits.
pub const MB: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    PresentationError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
    JudgeError,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::PresentationError => "PE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::RuntimeError => "RE",
            Self::CompileError => "CE",
            Self::JudgeError => "JE",
        }
    }

    pub fn status(self) -> Status {
        match self {
            Self::Accepted => Status::Passed,
            Self::JudgeError => Status::Unusable,
            _ => Status::Failed,
        }
    }
}

/// How a command ends. The value is the exit code, and the greatest of a run wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Passed = 0,
    Failed = 1,
    Unusable = 2,
}

/// A file that holds a program, or is one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Source {
    pub path: PathBuf,
    /// The name of its language, where the extension does not tell.
    pub language: Option<String>,
}

impl Source {
    pub fn at(path: PathBuf) -> Self {
        Self { path, language: None }
    }
}

/// What one run of a program may use. Sizes are in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Limits {
    pub time: Duration,
    pub memory: u64,
    pub stack: u64,
    /// The cap on stdout, and separately on stderr.
    pub output: u64,
}

impl Limits {
    /// The backstop for a program that waits instead of computing.
    pub fn wall_time(&self) -> Duration {
        self.time * 2 + Duration::from_secs(1)
    }
}

/// What one run of a program did use.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Usage {
    pub cpu: Duration,
    pub wall: Duration,
    /// Peak resident memory in bytes.
    pub memory: u64,
}

/// Checks a time limit from any source.
pub fn time_limit(seconds: f64) -> Result<Duration, String> {
    if (0.001..=86_400.0).contains(&seconds) {
        Ok(Duration::from_secs_f64(seconds))
    } else {
        Err(format!("{seconds} is not a usable time; give seconds, from 0.001 to 86400"))
    }
}

/// Checks a memory limit from any source, and gives it in bytes.
pub fn memory_limit(megabytes: f64) -> Result<u64, String> {
    if (1.0..=1_048_576.0).contains(&megabytes) {
        Ok((megabytes * MB as f64) as u64)
    } else {
        Err(format!("{megabytes} is not a usable memory limit; give MB, from 1 to 1048576"))
    }
}

/// News from long work, for whoever shows progress.
pub enum Event<'a> {
    Compiling(&'a str),
    Compiled(&'a str),
    /// What is going on now, when it is no count of cases.
    Doing(String),
    Planned(usize),
    Judged {
        problem: &'a str,
        case: &'a str,
        verdict: Verdict,
    },
}

pub type Listener<'a> = &'a (dyn Fn(Event) + Sync);

/// A size as people read it: `312 bytes`, `1.5 KB`, `256 MB`.
pub struct Bytes(pub u64);

impl fmt::Display for Bytes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            bytes @ ..1024 => f.write_str(&count(bytes as usize, "byte")),
            bytes @ ..MB => write!(f, "{:.1} KB", bytes as f64 / 1024.0),
            bytes if bytes % MB == 0 => write!(f, "{} MB", bytes / MB),
            bytes => write!(f, "{:.1} MB", bytes as f64 / MB as f64),
        }
    }
}

/// `1 case`, `2 cases`.
pub fn count(amount: usize, noun: &str) -> String {
    format!("{amount} {noun}{}", if amount == 1 { "" } else { "s" })
}

/// A path as the user would type it from the current folder.
pub fn shown(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let relative = path.strip_prefix(here).ok().filter(|rest| !rest.as_os_str().is_empty());
    relative.unwrap_or(path).display().to_string()
}
