//! An offline judge. Modules import downward only; see docs/architecture.md.

#![deny(unsafe_code)]

mod audit;
mod bench;
mod build;
mod cache;
mod catalog;
mod cli;
mod commands;
mod compare;
mod crash;
mod diagnose;
mod doctor;
mod engine;
mod finding;
mod import;
mod inputs;
mod judge;
mod language;
mod limit;
mod model;
mod oracle;
mod parallel;
mod process;
mod record;
mod render;
mod repair;
mod replay;
mod report;
mod scaffold;
mod scan;
mod search;
mod sources;
mod statement;
mod store;
mod suite;
mod text;
mod watch;

use std::process::ExitCode;

use crate::model::Status;

fn main() -> ExitCode {
    if std::env::args_os().nth(1).is_some_and(|first| first == process::RUNNER_ARGUMENT) {
        return process::serve().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    render::honour_no_color();
    let status = cli::run().unwrap_or_else(|fault| {
        render::error(&fault);
        Status::Unusable
    });
    build::make_wanted_headers(render::notice::precompiling);
    process::shut_down();
    ExitCode::from(status as u8)
}
