//! What the game prints between its prompts.

use std::io;

use anstyle::{AnsiColor, Style};

use crate::cli::console::{say, say_styled};
use crate::game::reverse::{Ending, Fact, Outcome, Turn};
use crate::knowledge::{Answer, Thing};
use crate::words::{Speech, Words, tr};

const PLAIN: Style = Style::new();
const DIM: Style = Style::new().dimmed();
const BOLD: Style = Style::new().bold();
const YES: Style = AnsiColor::Green.on_default().bold();
const NO: Style = AnsiColor::Red.on_default().bold();

pub(super) fn speech(words: &Words, speech: &Speech, is_opening: bool) -> io::Result<()> {
    match (&speech.about, speech.answer) {
        (Some(about), Some(answer)) => fact("", words, about, answer)?,
        (Some(about), None) => say_styled(&[(PLAIN, about), (PLAIN, " "), (BOLD, &speech.reply)])?,
        (None, _) => say_styled(&[(BOLD, &speech.reply)])?,
    }
    let notes = || if speech.notes.is_empty() { Ok(()) } else { say(speech.notes.join(" ")) };
    if is_opening {
        notes()?;
        say(tr!(words, "reverse-legend"))?;
        speech.offers.iter().take(1).try_for_each(|_| say(tr!(words, "reverse-openings")))?;
    }
    for (number, offer) in (1..).zip(&speech.offers) {
        say(format!("  {number}  {offer}"))?;
    }
    if is_opening { Ok(()) } else { notes() }
}

pub(super) fn status(words: &Words, turn: &Turn) -> io::Result<()> {
    let fitting =
        tr!(words, "reverse-fitting", count = turn.fitting, figure = turn.fitting.to_string());
    let turn = tr!(words, "turn", number = turn.number, turns = turn.turns);
    say_styled(&[(DIM, &format!("\n{turn} · {fitting}"))])
}

/// What the player has learned.
pub(super) fn known(words: &Words, facts: &[Fact]) -> io::Result<()> {
    if facts.is_empty() {
        return say(tr!(words, "reverse-no-facts"));
    }
    let line = |(number, one): (usize, &Fact)| {
        fact(&format!("{number:>4}  "), words, &one.question, one.answer)
    };
    (1..).zip(facts).try_for_each(line)
}

pub(super) fn ending(words: &Words, ending: &Ending) -> io::Result<()> {
    if let Some(last) = ending.facts.last().filter(|_| ending.outcome != Outcome::GaveUp) {
        fact("", words, &last.question, last.answer)?;
    }
    let style = if ending.outcome == Outcome::Found { YES } else { BOLD };
    let thing = tr!(words, "reverse-it-was", thing = words.described(&ending.thing));
    let thing = format!(" {thing} {}", ending.thing.picture);
    say_styled(&[
        (PLAIN, "\n"),
        (style, &words.reverse_outcome(ending)),
        (PLAIN, thing.trim_end()),
    ])?;
    if ending.facts.iter().any(|fact| !fact.is_guess) {
        known(words, &ending.facts)?;
    }
    let Some(Fact { question, before, after, .. }) = ending.best.map(|at| &ending.facts[at]) else {
        return Ok(());
    };
    let narrowed = tr!(words, "reverse-narrowed", before = *before, after = *after);
    say(format!("{}: {question} ({narrowed})", tr!(words, "reverse-best")))
}

pub(super) fn dispute(words: &Words, fact: &Fact, thing: &Thing) -> io::Result<()> {
    fact.dispute.into_iter().try_for_each(|dispute| {
        let said = tr!(words, "reverse-disputed", answer = words.answer(dispute.answer));
        say(format!("{} {said} {}", fact.question, words.dispute(dispute, thing)))
    })
}

fn fact(margin: &str, words: &Words, question: &str, answer: Answer) -> io::Result<()> {
    let style = if answer.lean() == Some(true) { YES } else { NO };
    say_styled(&[
        (DIM, margin),
        (PLAIN, question),
        (PLAIN, " "),
        (style, &(words.label(answer) + ".")),
    ])
}
