//! `guesswork play`: the main game, at a terminal.

mod game;
mod show;
mod teach;

use super::console::{Console, Scripting, Stop, notice, say, yes_or_no};
use super::source::Source;
use crate::engine::Options;
use crate::limits;
use crate::tree::Score;
use game::{Ending, Game};

const EXAMPLES: &str = "\
Examples:
  guesswork play                    think of anything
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
}

fn steps(typed: &str) -> Result<usize, String> {
    let steps = typed.parse().ok().filter(|steps| (1..=limits::HISTORY).contains(steps));
    steps.ok_or_else(|| format!("expected a whole number from 1 to {}", limits::HISTORY))
}

impl Rules {
    pub fn options(&self) -> Options {
        Options { turns: self.turns, guesses: self.guesses, seed: self.seed }
    }
}

/// Why a sitting ended before the player declined another game.
enum Break {
    Quit,
    Stop(Stop),
    Failure(anyhow::Error),
}

impl<E: Into<anyhow::Error>> From<E> for Break {
    fn from(error: E) -> Self {
        error.into().downcast().map_or_else(Self::Failure, Self::Stop)
    }
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    let store = args.source.open()?;
    args.source.how_to_keep_lessons().filter(|_| !args.no_learn).into_iter().for_each(notice);
    let mut console = Console::new(args.scripting);
    let seed = args.rules.seed.map_or_else(getrandom::u64, Ok)?;
    let is_builtin = store.is_builtin()?;
    store
        .with_engine(|engine| show::welcome(engine.knowledge(), is_builtin, args.rules.turns))??;

    let mut sitting = || {
        let mut score = Score::default();
        loop {
            let options = args.rules.options().with_seed(seed.wrapping_add(score.you + score.me));
            let mut game = Game::new(&store, options);
            let ending = game.play(&mut console)?;
            *(if matches!(ending, Ending::Won(_)) { &mut score.me } else { &mut score.you }) += 1;
            teach::debrief(
                &mut console,
                &store,
                game.history,
                ending,
                !args.no_learn && store.keeps_lessons(),
            )?;
            say(format!("\n{score}"))?;
            if !confirm(&mut console, "Play again?")? {
                return Ok(());
            }
        }
    };
    match sitting() {
        Ok(()) | Err(Break::Quit) => Ok(say("Bye!")?),
        Err(Break::Stop(stop)) => console.finish(Err(stop)),
        Err(Break::Failure(error)) => Err(error),
    }
}

fn is_quit(typed: &str) -> bool {
    ["q", "quit", "exit"].contains(&typed.to_lowercase().as_str())
}

/// Asks for a yes or a no.
fn confirm(console: &mut Console, question: &str) -> Result<bool, Break> {
    let answer =
        console.ask_until(&format!("{question} (y/n)"), |typed| match yes_or_no(typed) {
            None if !is_quit(typed) => Err("Please answer y or n.".to_owned()),
            answer => Ok(answer),
        })?;
    answer.ok_or(Break::Quit)
}
