//! What the game prints between its prompts.

use std::io;

use anstyle::{AnsiColor, Style};

use crate::cli::console::{say, say_styled};
use crate::engine::{Comparison, Engine, Options, Turn};
use crate::knowledge::{Knowledge, Step, Thing};
use crate::text::{count, percent};

pub(super) const KEYS: &str = "(y/p/d/pn/n)";
pub(super) const LEGEND: &str = "\
Answer y (yes), p (probably), d (don't know), pn (probably not) or n (no).
You can also type back, why, help or quit.";
pub(super) const HELP: &str = "  y   yes
  p   probably, usually, sometimes
  d   don't know, maybe, it depends
  pn  probably not, rarely
  n   no
  back  take your last answer back
  why   see what I think so far
  quit  stop playing
A wrong answer or two will not stop me.";

const METER: usize = 10;
/// How many answers are given as reasons for a thing.
const REASONS: usize = 4;

const PLAIN: Style = Style::new();
const DIM: Style = Style::new().dimmed();
const BOLD: Style = Style::new().bold();
const GOOD: Style = AnsiColor::Green.on_default();

pub(super) fn welcome(knowledge: &Knowledge, is_builtin: bool, turns: usize) -> io::Result<()> {
    let things = knowledge.things();
    let invitation = match things {
        [first, _, .., last] if !is_builtin => {
            format!(
                "Think of one of the {} things that I know, from {} to {}.",
                things.len(),
                first.name,
                last.name
            )
        }
        _ if is_builtin => "Think of anything.".to_owned(),
        _ => "Think of something.".to_owned(),
    };
    say_styled(&[
        (BOLD, &invitation),
        (PLAIN, &format!(" I have {} to guess it.", count(turns, "turn"))),
    ])?;
    say(LEGEND)
}

/// The turn count and the confidence meter, and the twins if only they are left.
pub(super) fn status(turn: &Turn, number: usize, turns: usize) -> io::Result<()> {
    let filled = (turn.confidence() * METER as f32).round() as usize;
    say_styled(&[
        (DIM, &format!("\nTurn {number} of {turns}  ")),
        (GOOD, &"█".repeat(filled)),
        (
            DIM,
            &format!(
                "{} {} sure",
                "░".repeat(METER.saturating_sub(filled)),
                percent(turn.confidence())
            ),
        ),
    ])?;
    if !turn.twins.is_empty() {
        let twins: Vec<_> = turn.twins.iter().map(|twin| twin.phrase()).collect();
        say(format!("No question of mine tells these apart: {}.", twins.join(", ")))?;
    }
    Ok(())
}

pub(super) fn victory(thing: &Thing, turns: usize) -> io::Result<()> {
    say_styled(&[(
        GOOD.bold(),
        &format!("\nGot it: {}, in {}!", thing.phrase(), count(turns, "turn")),
    )])
}

/// The likeliest things, and what speaks for and against the first.
pub(super) fn why(engine: &Engine, history: &[Step], options: &Options) -> io::Result<()> {
    let candidates = engine.next(history, options).candidates;
    say("The likeliest so far:")?;
    for candidate in &candidates {
        say(format!("  {:>4}  {}", percent(candidate.probability), candidate.thing.phrase()))?;
    }
    let Some(top) = candidates.first().map(|candidate| candidate.thing) else { return Ok(()) };
    let reasons = engine.why(history, &top.name).unwrap_or_default();
    agreements(&format!("For {}:", top.phrase()), &reasons.agreeing)?;
    differences("Against it:", &reasons.differing)
}

pub(super) fn agreements(heading: &str, answers: &[Comparison]) -> io::Result<()> {
    list(
        heading,
        answers
            .iter()
            .take(REASONS)
            .map(|pair| format!("{} You said {}.", pair.question, pair.you)),
    )
}

pub(super) fn differences(heading: &str, answers: &[Comparison]) -> io::Result<()> {
    list(
        heading,
        answers.iter().map(|pair| {
            format!("{} You said {}; the usual answer is {}.", pair.question, pair.you, pair.usual)
        }),
    )
}

fn list(heading: &str, lines: impl ExactSizeIterator<Item = String>) -> io::Result<()> {
    if lines.len() > 0 {
        say(heading)?;
    }
    lines.map(|line| format!("  {line}")).try_for_each(say)
}
