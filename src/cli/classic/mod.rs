//! Classic Twenty Questions at a terminal or through a pipe.

mod keeper;
pub(crate) mod load;

use std::path::PathBuf;

use super::console::{Console, Scripting, Stop, notice, say};
use super::file::FileOptions;
use crate::game::classic::{Game, Input, Refusal, Scene};
use crate::knowledge::Answer;
use crate::words::{Words, tr};
use keeper::FileKeeper;

const EXAMPLES: &str = "\
Examples:
  qgame                                          start from one guess, and keep nothing
  qgame animals.txt                              play this tree, and save each lesson to it
  qgame animals.txt --no-save --echo < in.txt    replay a script as a transcript
  qgame start.txt --save-to end.txt --strict     check a script, and keep the tree it builds";

/// Twenty Questions, with a tree that learns from every game it loses
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A tree file to play and to save lessons in, in any format that guesswork reads
    file: Option<PathBuf>,
    /// Leave FILE as it is, and forget the lessons when the game ends
    #[arg(long)]
    no_save: bool,
    /// Leave FILE as it is, and write the tree and its lessons to OUT
    #[arg(long, value_name = "OUT", conflicts_with = "no_save")]
    save_to: Option<PathBuf>,
    #[command(flatten)]
    file_options: FileOptions,
    #[command(flatten)]
    scripting: Scripting,
}

/// The `qgame` program's command line.
#[derive(clap::Parser)]
#[command(name = "qgame", version)]
pub(super) struct Program {
    #[command(flatten)]
    pub args: Args,
}

/// Plays rounds until the player has had enough or the input ends.
pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let keeper = FileKeeper::open(
        args.file.as_deref(),
        args.save_to.as_deref(),
        args.no_save,
        args.file_options,
    )?;
    let (mut game, mut console, words) =
        (Game::new(keeper), Console::new(args.scripting), Words::english());
    let ending = match play(&mut game, &mut console) {
        Ok(()) => Ok(()),
        Err(error) => Err(error.downcast::<Stop>()?),
    };
    if !matches!(game.scene(), Scene::Won | Scene::Taught(_)) {
        say(words.score(game.score()))?;
    }
    say(tr!(words, "bye"))?;
    console.finish(ending)?;
    game.into_keeper().finish()
}

fn play(game: &mut Game<FileKeeper>, console: &mut Console) -> anyhow::Result<()> {
    let words = Words::english();
    loop {
        let mut confirm = |prompt: String| {
            console.ask_until(&prompt, |typed| {
                Answer::yes_or_no(typed).ok_or_else(|| tr!(words, "classic-yes-or-no"))
            })
        };
        let input = match game.scene() {
            Scene::Question(text) => {
                Input::Answer(confirm(tr!(words, "classic-question", question = text))?)
            }
            Scene::Guess(guess) => {
                Input::Answer(confirm(tr!(words, "classic-wait", guess = guess))?)
            }
            Scene::Lost { .. } => {
                say(tr!(words, "classic-lost"))?;
                teach(game, console, &tr!(words, "what-was-it"), Input::Name)?;
                continue;
            }
            Scene::Named { name, known } => {
                known.iter().for_each(|known| notice(words.already_known(known)));
                teach(
                    game,
                    console,
                    &tr!(words, "classic-extra-question", name = name),
                    Input::Question,
                )?;
                continue;
            }
            scene @ (Scene::Won | Scene::Taught(_)) => {
                if scene == Scene::Won {
                    say(tr!(words, "classic-won"))?;
                }
                say(words.score(game.score()))?;
                if !confirm(tr!(words, "classic-play-again"))? {
                    return Ok(());
                }
                Input::Again
            }
        };
        game.play(input).map_err(failure)?;
    }
}

/// Asks for a name or a question until the game takes it.
fn teach(
    game: &mut Game<FileKeeper>,
    console: &mut Console,
    prompt: &str,
    input: fn(String) -> Input,
) -> anyhow::Result<()> {
    console.ask_until(prompt, |typed| match game.play(input(typed.to_owned())) {
        Err(Refusal::Text(fault)) => Err(tr!(Words::english(), "classic-try-again", fault = fault)),
        outcome => Ok(outcome.map_err(failure)),
    })?
}

fn failure(refusal: Refusal<anyhow::Error>) -> anyhow::Error {
    if let Refusal::NotKept(error) = refusal { error } else { anyhow::anyhow!("{refusal}") }
}
