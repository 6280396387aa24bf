//! What the game prints between its prompts.

use std::io;

use anstyle::{AnsiColor, Style};

use crate::cli::console::{notice, say, say_styled};
use crate::engine::Options;
use crate::game::twenty::{Ending, Game, Outcome, Prompt, Turn};
use crate::knowledge::{Comparison, Status};
use crate::lessons::Keeper;
use crate::text::percent;
use crate::words::{Words, tr};

const METER: usize = 10;
/// More themes than this are too many to list.
const THEMES: usize = 12;

const PLAIN: Style = Style::new();
const DIM: Style = Style::new().dimmed();
const BOLD: Style = Style::new().bold();
const GOOD: Style = AnsiColor::Green.on_default();

pub(super) fn welcome(words: &Words, keeper: &dyn Keeper, options: &Options) -> anyhow::Result<()> {
    let is_builtin = keeper.is_builtin();
    let engine = keeper.engine()?;
    let (knowledge, theme) =
        (engine.knowledge(), options.theme.and_then(|theme| engine.knowledge().theme_name(theme)));
    let invitation = match (theme, knowledge.things()) {
        (Some(theme), _) => tr!(words, "think-in-theme", theme = theme),
        _ if is_builtin => tr!(words, "think-of-anything"),
        (_, all @ [first, _, .., last]) => {
            tr!(words, "think-of-one", count = all.len(), first = &first.name, last = &last.name)
        }
        _ => tr!(words, "think-of-something"),
    };
    say_styled(&[
        (BOLD, &invitation),
        (PLAIN, " "),
        (PLAIN, &tr!(words, "turns-to-guess", count = options.turns)),
    ])?;
    let themes = knowledge.themes();
    if theme.is_none() && (1..=THEMES).contains(&themes.len()) {
        say(tr!(words, "themes-on-offer", themes = themes.join(", ")))?;
    }
    Ok(say(tr!(words, "legend"))?)
}

/// The turn count and the confidence meter, what is guessed, and the twins if only they are left.
pub(super) fn status(words: &Words, turn: &Turn) -> io::Result<()> {
    let filled = (turn.confidence() * METER as f32).round() as usize;
    let sure = tr!(words, "sure", percent = percent(turn.confidence()));
    say_styled(&[
        (DIM, &format!("\n{}  ", tr!(words, "turn", number = turn.number, turns = turn.turns))),
        (GOOD, &"█".repeat(filled)),
        (DIM, &format!("{} {sure}", "░".repeat(METER.saturating_sub(filled)))),
    ])?;
    if let Prompt::Guess(thing) = &turn.prompt
        && !(thing.picture.is_empty() && thing.description.is_empty())
    {
        say(format!("{} {}", thing.picture, words.described(thing)).trim_start())?;
    }
    if turn.twins.is_empty() { Ok(()) } else { say(words.twins(&turn.twins)) }
}

/// The likeliest things, and what speaks for and against the first.
pub(super) fn why(
    words: &Words,
    game: &Game,
    keeper: &dyn Keeper,
    turn: &Turn,
) -> anyhow::Result<()> {
    say(tr!(words, "likeliest"))?;
    for likely in &turn.candidates {
        say(format!("  {:>4}  {}", percent(likely.probability), likely.thing.phrase()))?;
    }
    let Some(top) = turn.candidates.first() else { return Ok(()) };
    let reasons = game.reasons(keeper, &top.thing)?;
    comparisons(words, tr!(words, "for-thing", thing = top.thing.phrase()), &reasons.agreeing)?;
    Ok(comparisons(words, tr!(words, "against-it"), &reasons.differing)?)
}

pub(super) fn ending(words: &Words, ending: &Ending) -> io::Result<()> {
    if let Some(thing) = ending.thing.as_ref().filter(|_| ending.outcome != Outcome::NotFound) {
        let victory = tr!(words, "got-it", thing = thing.phrase(), count = ending.turns);
        say_styled(&[(PLAIN, "\n"), (GOOD.bold(), &victory)])?;
    }
    comparisons(words, tr!(words, "clues"), &ending.clues)?;
    comparisons(words, tr!(words, "surprises"), &ending.surprises)?;
    lesson(words, ending)
}

/// What became of a lesson that the player took trouble over, or that failed.
pub(super) fn lesson(words: &Words, ending: &Ending) -> io::Result<()> {
    ending
        .fault
        .iter()
        .for_each(|fault| notice(tr!(words, "lesson-failed", reason = fault.to_string())));
    let is_news = ending.status == Some(Status::Applied) && ending.outcome == Outcome::NotFound;
    words.lesson(ending).filter(|_| is_news).into_iter().try_for_each(say)
}

pub(super) fn comparisons(
    words: &Words,
    heading: String,
    answers: &[Comparison],
) -> io::Result<()> {
    let lines =
        answers.iter().map(|pair| format!("  {} {}", pair.question, words.comparison(pair)));
    (!answers.is_empty()).then_some(heading).into_iter().chain(lines).try_for_each(say)
}
