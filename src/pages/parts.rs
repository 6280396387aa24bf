//! Small pieces that several pages show.

use maud::{Markup, html};

use super::request::Request;
use crate::game::Score;
use crate::knowledge::Thing;
use crate::text;
use crate::words::{Words, tr};

/// A message whose variables are markup, or text: `rich!(words, "sure", percent = html! { b { "5%" } })`.
macro_rules! rich {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::pages::parts::fill($words, $id, &[$((stringify!($name), maud::Render::render(&$value))),*])
    };
}
pub(super) use rich;

pub(super) fn fill(words: &Words, id: &str, values: &[(&'static str, Markup)]) -> Markup {
    // Each variable goes through the catalogue as its name between two of these.
    const MARK: char = '\u{1}';
    let marked = values.iter().map(|(name, _)| (*name, format!("{MARK}{name}{MARK}").into()));
    let message = words.message(id, marked.collect());
    html! {
        @for (at, piece) in message.split(MARK).enumerate() {
            @match values.iter().find(|value| at % 2 == 1 && value.0 == piece) {
                Some((_, value)) => (value),
                None => (piece),
            }
        }
    }
}

pub(super) fn bold(text: impl maud::Render) -> Markup {
    html! { b { (text) } }
}

#[derive(Clone, Copy)]
pub(super) enum Mood {
    Curious,
    Thinking,
    Sly,
    Sure,
    Glad,
    Stumped,
}

/// The host. The style sheet moves its eyes, lids and wings to suit the mood.
pub(super) fn owl(mood: Mood) -> Markup {
    let mood = match mood {
        Mood::Curious => "curious",
        Mood::Thinking => "thinking",
        Mood::Sly => "sly",
        Mood::Sure => "sure",
        Mood::Glad => "glad",
        Mood::Stumped => "stumped",
    };
    html! {
        svg.owl.(mood) viewBox="0 0 140 130" aria-hidden="true" {
            path.feet d="M54 116v9m-6 1 6-5 6 5M86 116v9m-6 1 6-5 6 5" {}
            path.wing.left d="M30 62C12 72 12 96 22 108c12-6 20-24 8-46Z" {}
            path.wing.right d="M110 62c18 10 18 34 8 46-12-6-20-24-8-46Z" {}
            path.body d="M28 8c8 8 18 11 26 11q16-4 32 0c8 0 18-3 26-11 4 12 3 20 1 26 5 10 5 22 5 36 0 30-20 48-48 48S22 100 22 70c0-14 0-26 5-36-2-6-3-14 1-26Z" {}
            path.belly d="M42 108c-2-16 10-28 28-28s30 12 28 28c-7 7-17 10-28 10s-21-3-28-10Z" {}
            path.line d="M52 94q6 7 12 0q6 7 12 0q6 7 12 0M58 104q6 7 12 0q6 7 12 0" {}
            @for (side, x) in [("left", 50), ("right", 90)] {
                g.eye.(side) transform={ "translate(" (x) " 50)" } {
                    circle.white r="20" {}
                    g.pupil { circle r="9" {} circle.glint cx="3" cy="-3" r="2.6" {} }
                    path.lid d="M-19.6-4a20 20 0 0 1 39.2 0Z" {}
                    path.smile d="M-10 4q10-14 20 0" {}
                }
            }
            path.beak d="M62 65q8-7 16 0l-8 14Z" {}
        }
    }
}

/// The host, holding up a thing's picture if it has one.
pub(super) fn owl_showing(mood: Mood, thing: Option<&Thing>) -> Markup {
    match thing.filter(|thing| !thing.picture.is_empty()) {
        Some(thing) => {
            html! { div.showing { (owl(mood)) span.emoji aria-hidden="true" { (thing.picture) } } }
        }
        None => owl(mood),
    }
}

/// A bar that is filled to a share from 0 to 1. The text beside it gives the figure.
pub(super) fn bar(share: f32) -> Markup {
    html! {
        svg.bar aria-hidden="true" {
            rect width={ (format!("{:.1}", 100.0 * share)) "%" } height="100%" {}
        }
    }
}

/// A mark for each turn: those gone, the present one, and those to come.
pub(super) fn pips(gone: usize, all: usize) -> Markup {
    html! {
        span.pips.dense[all > 30] aria-hidden="true" {
            @for turn in 0..all { i.gone[turn < gone].now[turn == gone] {} }
        }
    }
}

/// The key that presses a button. It shows only where there is script and a keyboard.
pub(super) fn key(key: &str) -> Markup {
    html! { kbd aria-hidden="true" { (key) } }
}

/// The same, for a key that the catalogue names.
pub(super) fn key_hint(words: &Words, id: &str) -> Markup {
    key(&tr!(words, id).to_uppercase())
}

/// The keys that press such a button: the language's own, and the English one.
pub(super) fn keys(words: &Words, id: &str) -> String {
    let (own, english) = (tr!(words, id), tr!(Words::english(), id));
    if own == english { own } else { format!("{own} {english}") }
}

pub(super) fn hidden(fields: &[(&str, impl AsRef<str>)]) -> Markup {
    html! {
        @for (name, value) in fields.iter().filter(|field| !field.1.as_ref().is_empty()) {
            input type="hidden" name=(name) value=(value.as_ref());
        }
    }
}

pub(super) fn undo(words: &Words, address: &str) -> Markup {
    html! { a.button.quiet.undo href=(address) aria-keyshortcuts=(keys(words, "key-undo")) { (tr!(words, "undo")) (key_hint(words, "key-undo")) } }
}

pub(super) fn score(words: &Words, score: Score) -> Markup {
    rich!(words, "score", you = bold(score.you), me = bold(score.me))
}

/// The player's figure and the computer's, each with the id of its label.
pub(super) fn tally(words: &Words, sides: [(&str, String); 2]) -> Markup {
    html! { dl.tally { @for (id, figure) in sides { div { dt { (tr!(words, id)) } dd { (figure) } } } } }
}

/// What the player and the computer needed in each round of a match, under the ids of two headings.
pub(super) fn rounds(
    words: &Words,
    [yours, mine]: [&str; 2],
    rounds: impl ExactSizeIterator<Item = [usize; 2]>,
) -> Markup {
    html! {
        table.rounds {
            caption { (tr!(words, "hilo-rounds-played")) ": " (rounds.len()) }
            thead { tr { @for id in ["hilo-round", yours, mine] { th scope="col" { (tr!(words, id)) } } } }
            tbody {
                @for (number, [you, me]) in (1..).zip(rounds) {
                    tr { th scope="row" { (number) } td.best[you < me] { (you) } td.best[me < you] { (me) } }
                }
            }
        }
    }
}

/// The score that an address holds.
pub(super) fn read_score(request: &Request) -> Score {
    let wins = |side| u64::from(request.number::<u32>(side).unwrap_or(0));
    Score { you: wins("you"), me: wins("me") }
}

pub(super) fn score_fields(score: Score) -> [(&'static str, String); 2] {
    let wins = |wins: u64| if wins == 0 { String::new() } else { wins.to_string() };
    [("you", wins(score.you)), ("me", wins(score.me))]
}

/// One page of a long list.
pub(super) struct Paging {
    number: usize,
    pages: usize,
    size: usize,
}

impl Paging {
    /// The page that was `wanted` of so many entries, or the nearest that there is.
    pub fn new(wanted: Option<usize>, entries: usize, size: usize) -> Self {
        let pages = entries.div_ceil(size).max(1);
        Self { number: wanted.unwrap_or(1).clamp(1, pages), pages, size }
    }

    pub fn range(&self) -> std::ops::Range<usize> {
        (self.number - 1) * self.size..self.number * self.size
    }

    pub fn of<'a, T>(&self, entries: &'a [T]) -> impl Iterator<Item = &'a T> + use<'a, T> {
        entries.iter().skip(self.range().start).take(self.size)
    }

    pub fn links(&self, words: &Words, address: impl Fn(String) -> String) -> Markup {
        let Self { number, pages, .. } = *self;
        html! {
            @if pages > 1 {
                div.actions role="group" aria-label=(tr!(words, "pages")) {
                    @if number > 1 { a.button href=(address((number - 1).to_string())) rel="prev" { (tr!(words, "page-previous")) } }
                    span { (tr!(words, "page-number", number = number, pages = pages)) }
                    @if number < pages { a.button href=(address((number + 1).to_string())) rel="next" { (tr!(words, "page-next")) } }
                }
            }
        }
    }
}

/// Why what was sent was not taken.
pub(super) fn fault(fault: Option<&str>) -> Markup {
    html! { @if let Some(fault) = fault { p.fault role="alert" { (text::sentence(fault)) } } }
}

/// The refusal of a file of more than so many bytes.
pub(super) fn too_large(words: &Words, bytes: usize) -> String {
    tr!(words, "file-too-large", kilobytes = grouped(words, bytes as u64 >> 10))
}

pub(super) fn confetti() -> Markup {
    html! { span.confetti aria-hidden="true" { @for _ in 0..14 { i {} } } }
}

/// "1,024 things", by the id of a message that counts.
pub(super) fn counted(words: &Words, id: &str, count: usize) -> String {
    tr!(words, id, count = count, figure = grouped(words, count as u64))
}

/// "1,024".
pub(super) fn grouped(words: &Words, number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!(
            "{}{}{:03}",
            grouped(words, number / 1000),
            tr!(words, "thousands-mark"),
            number % 1000
        ),
    }
}

/// Whether a heading is too long for the largest type, or has a word that a phone would break.
pub(super) fn is_long(text: &str) -> bool {
    text.chars().nth(56).is_some() || longest_word(text) > 15
}

/// A thing's name as the subject of a heading, in the largest type that breaks no word of it.
pub(super) fn subject(name: &str) -> Markup {
    html! { em.long[is_long(name)].wide[longest_word(name) > 9] { (name) } }
}

fn longest_word(text: &str) -> usize {
    text.split([' ', '-']).map(|word| word.chars().count()).max().unwrap_or(0)
}
