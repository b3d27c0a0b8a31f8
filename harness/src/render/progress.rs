//! Progress on stderr: a live line on a terminal, and elsewhere only the names of slow builds.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::escaped;
use crate::model::{Event, Verdict};

pub struct Progress {
    bar: ProgressBar,
    compiling: Mutex<Vec<String>>,
    has_failed: AtomicBool,
}

impl Progress {
    pub fn start() -> Self {
        let bar = ProgressBar::new_spinner().with_style(look("{spinner} {wide_msg}"));
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(100));
        }
        Self { bar, compiling: Mutex::default(), has_failed: AtomicBool::new(false) }
    }

    pub fn show(&self, event: Event) {
        match event {
            Event::Compiling(name) if self.bar.is_hidden() => {
                super::eprint(format!("compiling {}\n", escaped(name)))
            }
            _ if self.bar.is_hidden() => {}
            Event::Compiling(name) => self.update_builds(|names| names.push(name.into())),
            Event::Compiled(name) => {
                self.update_builds(|names| names.retain(|other| other != name))
            }
            Event::Doing(what) => self.bar.set_message(escaped(&what)),
            Event::Planned(cases) => {
                self.bar.set_style(look("[{bar:30}] {pos}/{len} {wide_msg}"));
                self.bar.set_length(cases as u64);
            }
            Event::Judged { problem, case, verdict } => {
                self.bar.inc(1);
                // A solution that times out takes a while; its verdict need not wait for the report.
                if verdict != Verdict::Accepted && !self.has_failed.swap(true, Relaxed) {
                    self.bar
                        .set_message(escaped(&format!("{} on {problem} {case}", verdict.code())));
                } else if !self.has_failed.load(Relaxed) {
                    self.bar.set_message(escaped(problem));
                }
            }
        }
    }

    fn update_builds(&self, change: impl FnOnce(&mut Vec<String>)) {
        let mut names = self.compiling.lock().unwrap();
        change(&mut names);
        self.bar.set_message(if names.is_empty() {
            String::new()
        } else {
            escaped(&format!("compiling {}", names.join(", ")))
        });
    }

    /// Prints results without tearing the live line.
    pub fn print(&self, text: &str) {
        self.bar.suspend(|| super::print(text));
    }

    pub fn finish(&self) {
        self.bar.finish_and_clear();
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.finish();
    }
}

fn look(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is valid").progress_chars("=> ")
}
