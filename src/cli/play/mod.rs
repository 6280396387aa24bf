//! `guesswork play`: the main game, at a terminal.

mod dialogue;
mod show;

use super::console::{Console, Scripting, Stop, say};
use super::source::Source;
use super::theme::ThemeChoice;
use crate::engine::Options;
use crate::game::twenty::{Game, Learning};
use crate::knowledge::Knowledge;
use crate::lessons::Keeper;
use crate::limits;
use crate::words::{Words, tr};
use dialogue::Dialogue;

const EXAMPLES: &str = "\
Examples:
  guesswork play                    think of anything
  guesswork play --theme animals    think of an animal
  guesswork play birds.xlsx         think of a row of your sheet
  guesswork play --db birds.db      the same, from a store that learns
  guesswork play --turns 30         a longer game";

/// Think of something, and answer questions until it is guessed
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    pub source: Source,
    #[command(flatten)]
    rules: Rules,
    /// Learn nothing from these games
    #[arg(long)]
    no_learn: bool,
    #[command(flatten)]
    scripting: Scripting,
}

/// The limits of a game, and its seed.
#[derive(Debug, clap::Args)]
pub(super) struct Rules {
    /// How many questions and guesses a game allows in all
    #[arg(long, value_name = "N", default_value_t = Options::default().turns, value_parser = steps)]
    turns: usize,
    /// How many of the turns may be guesses
    #[arg(long, value_name = "N", default_value_t = Options::default().guesses, value_parser = steps)]
    guesses: usize,
    /// Repeat a run: the same seed gives the same random choices
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    theme: ThemeChoice,
}

fn steps(typed: &str) -> Result<usize, String> {
    let steps = typed.parse().ok().filter(|steps| (1..=limits::HISTORY).contains(steps));
    steps.ok_or_else(|| format!("expected a whole number from 1 to {}", limits::HISTORY))
}

impl Rules {
    pub fn options(&self, knowledge: &Knowledge) -> anyhow::Result<Options> {
        Ok(Options {
            turns: self.turns,
            guesses: self.guesses,
            seed: self.seed,
            theme: self.theme.find(knowledge)?,
        })
    }
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    let keeper = args.source.open(!args.no_learn)?;
    let words = keeper.engine()?.knowledge().words();
    let options = args.rules.options(keeper.engine()?.knowledge())?;
    let options = options.with_seed(args.rules.seed.map_or_else(getrandom::u64, Ok)?);
    let learning = if args.no_learn { Learning::Off } else { Learning::AtOnce };
    let mut game = Game::new(fresh_id()?, options).with_learning(learning);
    show::welcome(words, &*keeper, &options)?;
    let (game, mut console) = (&mut game, Console::new(args.scripting));
    match (Dialogue { game, keeper: &*keeper, words, console: &mut console, is_in_match: false })
        .run()
    {
        Ok(_) => Ok(say(tr!(words, "bye"))?),
        Err(error) => console.finish(Err(error.downcast::<Stop>()?)),
    }
}

/// Plays the computer's half of a match's round, and says whether the player stayed to its end.
pub(super) fn half_of_round(
    game: &mut Game,
    keeper: &dyn Keeper,
    words: &Words,
    console: &mut Console,
) -> anyhow::Result<bool> {
    say(tr!(words, "legend"))?;
    Dialogue { game, keeper, words, console, is_in_match: true }.run()
}

/// An id for a sitting's lessons.
pub(super) fn fresh_id() -> Result<String, getrandom::Error> {
    Ok(format!("terminal-{:016x}{:016x}", getrandom::u64()?, getrandom::u64()?))
}
