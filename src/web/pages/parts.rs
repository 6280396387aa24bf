//! Small pieces that several pages show.

use maud::{Markup, html};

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

pub(super) fn hidden(fields: &[(&str, impl AsRef<str>)]) -> Markup {
    html! {
        @for (name, value) in fields.iter().filter(|field| !field.1.as_ref().is_empty()) {
            input type="hidden" name=(name) value=(value.as_ref());
        }
    }
}

pub(super) fn undo(address: &str) -> Markup {
    html! { a.button.quiet.undo href=(address) aria-keyshortcuts="u" { "Undo" (key("U")) } }
}

/// Why what was sent was not taken.
pub(super) fn fault(fault: Option<&str>) -> Markup {
    html! { @if let Some(fault) = fault { p.fault role="alert" { (sentence(fault)) } } }
}

pub(super) fn confetti() -> Markup {
    html! { span.confetti aria-hidden="true" { @for _ in 0..14 { i {} } } }
}

/// A message of the library's, with a capital and a full stop.
pub(super) fn sentence(message: &str) -> String {
    capital(message) + if message.ends_with(['.', '!', '?']) { "" } else { "." }
}

pub(super) fn capital(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "1,024".
pub(super) fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// Whether a heading is too long for the largest type.
pub(super) fn is_long(text: &str) -> bool {
    text.chars().nth(56).is_some()
}
