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
mod file;
mod hilo;
mod images;
mod import;
mod language;
mod lessons;
mod lines;
mod play;
mod replace;
mod reverse;
mod serve;
mod source;
mod theme;

use std::io;
use std::process::ExitCode;

use crate::text;

/// Runs the `guesswork` program.
pub fn guesswork() -> ExitCode {
    main(command::run)
}

/// Runs the `hilo` program.
pub fn hilo() -> ExitCode {
    main(|program: hilo::Program| hilo::run(program.args))
}

/// Runs the `qgame` program.
pub fn qgame() -> ExitCode {
    main(|program: classic::Program| classic::run(program.args))
}

fn main<P: clap::Parser>(run: impl FnOnce(P) -> anyhow::Result<()>) -> ExitCode {
    // A write past `ulimit -f` then fails with an error, where it would kill the program unexplained.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default()).ok();
    exit(P::try_parse().map_err(anyhow::Error::from).and_then(run))
}

/// Prints help or a usage error, and gives the exit status.
fn explain_usage(usage: &clap::Error) -> ExitCode {
    // Clap quotes arguments as they are, and a shell's `*` can put any file's name among them.
    let has_controls =
        std::env::args_os().any(|arg| arg.to_string_lossy().contains(text::is_control));
    if usage.use_stderr() && has_controls {
        console::notice(usage.to_string().trim_end());
    } else {
        usage.print().ok();
    }
    ExitCode::from(if usage.use_stderr() { 2 } else { 0 })
}

/// Reports a failure and gives the exit status. A reader that has gone away is no failure.
fn exit(outcome: anyhow::Result<()>) -> ExitCode {
    let closed_pipe = |cause: &(dyn std::error::Error + 'static)| {
        cause.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe)
    };
    if let Some(usage) = outcome.as_ref().err().and_then(anyhow::Error::downcast_ref) {
        return explain_usage(usage);
    }
    match outcome {
        Err(error) if !error.chain().any(closed_pipe) => {
            console::notice(format!("error: {error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
