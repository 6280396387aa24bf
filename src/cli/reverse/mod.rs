//! `guesswork reverse` and `guesswork match`: the games in which the player asks, at a terminal.

mod dialogue;
pub(super) mod matches;
mod show;
mod streak;

use super::console::{Console, Scripting, Stop, notice, say};
use super::source::Source;
use super::theme::ThemeChoice;
use crate::game::reverse::{Day, Game, Input, Rules};
use crate::game::twenty::Learning;
use crate::words::tr;
use dialogue::Dialogue;
use streak::StreakFile;

const EXAMPLES: &str = "\
Examples:
  guesswork reverse                    ask about an everyday thing
  guesswork reverse --theme animals    ask about an animal
  guesswork reverse --daily            today's puzzle, the same for everyone
  guesswork reverse birds.xlsx         ask about a row of your sheet";

/// Ask questions in your own words, and find what the computer is thinking of
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Play today's puzzle, and keep a streak
    #[arg(long)]
    daily: bool,
    /// Play the puzzle of this date, such as 2026-01-31
    #[arg(long, value_name = "DATE")]
    date: Option<Day>,
    #[command(flatten)]
    common: Common,
}

/// What both commands take.
#[derive(Debug, clap::Args)]
struct Common {
    #[command(flatten)]
    source: Source,
    /// Repeat a run: the same seed gives the same things
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    theme: ThemeChoice,
    /// Learn nothing from these games
    #[arg(long)]
    no_learn: bool,
    #[command(flatten)]
    scripting: Scripting,
}

impl Common {
    fn seed(&self) -> Result<u64, getrandom::Error> {
        self.seed.map_or_else(getrandom::u64, Ok)
    }

    fn learning(&self) -> Learning {
        if self.no_learn { Learning::Off } else { Learning::AtOnce }
    }
}

pub(super) fn run(Args { daily, date, common }: Args) -> anyhow::Result<()> {
    // Few games here end in a lesson, so there is no notice that a file keeps none.
    let keeper = common.source.open(false)?;
    let (words, theme, theme_name) = {
        let engine = keeper.engine()?;
        let (knowledge, theme) = (engine.knowledge(), common.theme.find(engine.knowledge())?);
        let name = theme.and_then(|theme| knowledge.theme_name(theme)).map(str::to_owned);
        (knowledge.words(), theme, name)
    };
    let day = date.or_else(|| daily.then(Day::today));
    let rules = Rules::new(common.seed()?).with_theme(theme).with_day(day);
    let mut game =
        Game::new(&*keeper, super::play::fresh_id()?, rules)?.with_learning(common.learning());
    let file = StreakFile::new(&common.source, theme_name.as_deref());
    if let Some(day) = day {
        say(format!("{} · {day}", tr!(words, "daily")))?;
        if file.read().result(day).is_some() {
            say(tr!(words, "daily-played"))?;
        }
    }
    let mut console = Console::new(common.scripting);
    let mut dialogue = Dialogue { keeper: &*keeper, words, console: &mut console };
    let mut play = || {
        while let Some(ending) = dialogue.turns(&mut game)? {
            show::ending(words, &ending)?;
            if let Some(daily) = &ending.daily {
                let (streak, fault) = file.record(daily, Day::today());
                let first = streak.result(daily.day).unwrap_or(daily);
                say(format!("\n{}", words.daily(first, None, theme_name.as_deref())))?;
                say(words.streak(&streak, Day::today()))?;
                fault.into_iter().for_each(|fault| notice(format!("{fault:#}")));
            } else {
                say(format!("\n{}", words.score(ending.score)))?;
            }
            if !dialogue.play_again(&mut game, &ending)? {
                break;
            }
            game.play(&*keeper, Input::Again)?;
            say("")?;
        }
        anyhow::Ok(())
    };
    match play() {
        Ok(()) => Ok(say(tr!(words, "bye"))?),
        Err(error) => console.finish(Err(error.downcast::<Stop>()?)),
    }
}
