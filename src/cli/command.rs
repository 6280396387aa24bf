//! The `guesswork` command line.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use clap::{CommandFactory, Parser};

use super::console::say;
use super::{
    api, check, classic, columns, entries, eval, export, hilo, import, lessons, play, reverse,
    serve,
};
use crate::words::{Words, tr};

const EXAMPLES: &str = "\
With no command, it plays.

Examples:
  guesswork                                  think of anything
  guesswork serve --open                     the same, and the other games, in a browser
  guesswork reverse                          it thinks of something, and you ask
  guesswork play birds.xlsx                  think of a row of your own sheet
  guesswork export birds.xlsx --to key       an identification key for it
  guesswork help export                      more about one command";

/// Guessing games that forgive wrong answers, and learn
#[derive(Debug, Parser)]
#[command(name = "guesswork", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub(super) struct Program {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten, next_help_heading = "Options of play")]
    play: play::Args,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    Play(play::Args),
    Reverse(reverse::Args),
    Match(reverse::matches::Args),
    Hilo(hilo::Args),
    Classic(classic::Args),
    Serve(serve::Args),
    Api(api::Args),
    Import(import::Args),
    Columns(columns::Args),
    Check(check::Args),
    Export(export::Args),
    Eval(eval::Args),
    Things(entries::Things),
    Questions(entries::Questions),
    Lessons(lessons::Args),
    /// Print a shell's completions
    #[command(
        after_help = "Examples:\n  guesswork completions bash > ~/.local/share/bash-completion/completions/guesswork\n  guesswork completions fish --program qgame"
    )]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
        /// The program to complete
        #[arg(long, default_value = "guesswork", value_parser = ["guesswork", "hilo", "qgame"])]
        program: String,
    },
    /// Write man pages for the three programs and every command
    #[command(after_help = "Example:\n  guesswork man ~/.local/share/man/man1")]
    Man {
        /// Where to write them
        folder: PathBuf,
    },
}

pub(super) fn run(program: Program, args: &[OsString]) -> anyhow::Result<()> {
    let Some(command) = program.command else {
        // A first word that is no file is a slip for a command, which clap has the words for.
        if program
            .play
            .source
            .file
            .as_ref()
            .is_some_and(|file| !file.exists() && file.extension().is_none())
        {
            Program::command()
                .mut_arg("file", |file| file.long("file"))
                .try_get_matches_from(args)?;
        }
        say(tr!(Words::english(), "other-games") + "\n")?;
        return play::run(program.play);
    };
    match command {
        Command::Play(args) => play::run(args),
        Command::Reverse(args) => reverse::run(args),
        Command::Match(args) => reverse::matches::run(args),
        Command::Hilo(args) => hilo::run(args),
        Command::Classic(args) => classic::run(args),
        Command::Serve(args) => serve::run(args),
        Command::Api(args) => api::run(args),
        Command::Import(args) => import::run(args),
        Command::Columns(args) => columns::run(args),
        Command::Check(args) => check::run(args),
        Command::Export(args) => export::run(args),
        Command::Eval(args) => eval::run(args),
        Command::Things(args) => entries::things(args),
        Command::Questions(args) => entries::questions(args),
        Command::Lessons(args) => lessons::run(args),
        Command::Completions { shell, program } => {
            let mut script = Vec::new();
            for mut command in
                programs().into_iter().filter(|command| command.get_name() == program)
            {
                clap_complete::generate(shell, &mut command, &program, &mut script);
            }
            Ok(io::stdout().write_all(&script)?)
        }
        Command::Man { folder } => std::fs::create_dir_all(&folder)
            .and_then(|()| {
                programs()
                    .into_iter()
                    .try_for_each(|command| clap_mangen::generate_to(command, &folder))
            })
            .with_context(|| format!("cannot write man pages in {}", folder.display())),
    }
}

fn programs() -> [clap::Command; 3] {
    [Program::command(), hilo::Program::command(), classic::Program::command()]
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_command_is_well_formed_and_shows_an_example() {
        for program in super::programs() {
            for command in [&program].into_iter().chain(program.get_subcommands()) {
                let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
                assert!(help.contains("Example"), "{}", command.get_name());
            }
            program.debug_assert();
        }
    }
}
