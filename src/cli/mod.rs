//! The three programs. Each front end here shows moves and collects answers; none holds a rule.

mod api;
mod check;
mod classic;
mod columns;
mod command;
mod console;
mod entries;
mod eval;
mod export;
mod hilo;
mod import;
mod lessons;
mod play;
mod replace;
mod source;

use std::io;
use std::process::ExitCode;

/// Runs the `guesswork` program.
pub fn guesswork() -> ExitCode {
    exit(command::run(clap::Parser::parse()))
}

/// Runs the `hilo` program.
pub fn hilo() -> ExitCode {
    exit(hilo::run(<hilo::Program as clap::Parser>::parse().args))
}

/// Runs the `qgame` program.
pub fn qgame() -> ExitCode {
    exit(classic::run(<classic::Program as clap::Parser>::parse().args))
}

/// Reports a failure and gives the exit status. A reader that has gone away is no failure.
fn exit(outcome: anyhow::Result<()>) -> ExitCode {
    let closed_pipe = |cause: &(dyn std::error::Error + 'static)| {
        cause.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe)
    };
    match outcome {
        Err(error) if !error.chain().any(closed_pipe) => {
            console::notice(format!("error: {error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
