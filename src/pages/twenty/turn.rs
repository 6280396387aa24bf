//! A question or a guess.

use maud::{Markup, html};

use super::address::Address;
use crate::game::twenty::{Prompt, Turn};
use crate::knowledge::{Answer, Step, Thing};
use crate::pages::parts::{
    Mood, bar, bold, hidden, is_long, key, key_hint, keys, owl, owl_showing, pips, rich, subject,
    undo,
};
use crate::pages::response::{Response, Section, page};
use crate::pages::site::Site;
use crate::text::percent;
use crate::words::{Words, tr};

/// Each answer's class, the key that it shows, and its letter, in the order of [`Answer::ALL`].
const BUTTONS: [(&str, &str, &str); 5] = [
    ("yes", "1", "key-yes"),
    ("rather-yes", "2", "key-probably"),
    ("neither", "3", "key-unknown"),
    ("rather-no", "4", "key-probably-not"),
    ("no", "5", "key-no"),
];

pub(super) fn show(site: &Site, address: &Address, turn: &Turn) -> Response {
    let words = site.words;
    let (title, card) = match &turn.prompt {
        Prompt::Question(question) => {
            (question.text.clone(), ask(words, &address.as_asked(), turn, &question.text))
        }
        Prompt::Guess(thing) => {
            (words.guess(thing, turn.is_echo), guess(site, address, turn, thing))
        }
    };
    let body = html! {
        div.table {
            div.status {
                p { (rich!(words, "turn", number = bold(turn.number), turns = turn.turns)) }
                (pips(turn.number - 1, turn.turns))
                @if let Some(earlier) = address.undone() { (undo(words, &earlier.link())) }
            }
            (card)
            (mind(words, turn))
        }
    };
    page(Section::Twenty, title, body)
}

fn ask(words: &Words, address: &Address, turn: &Turn, question: &str) -> Markup {
    let mood = match turn.confidence() {
        0.35.. => Mood::Sly,
        _ if turn.number.is_multiple_of(2) => Mood::Thinking,
        _ => Mood::Curious,
    };
    html! {
        section.card.prompt {
            (owl(mood))
            div.words {
                @if turn.number == 1 { p.eyebrow { (tr!(words, "keep-in-mind")) @if !address.theme.is_empty() { " · " (tr!(words, "theme", theme = &address.theme)) } } }
                h1.long[is_long(question)] dir="auto" { (question) }
            }
            form.answers.five action="/play" {
                (hidden(&address.terms()))
                @for (answer, (class, digit, letter)) in Answer::ALL.into_iter().zip(BUTTONS) {
                    @let next = address.after(&Step::Question(question.to_owned(), answer));
                    button.(class) name="steps" value=(next.steps()) aria-keyshortcuts={ (digit) " " (keys(words, letter)) } {
                        (words.label(answer)) (key(digit))
                    }
                }
            }
        }
    }
}

fn guess(site: &Site, address: &Address, turn: &Turn, thing: &Thing) -> Markup {
    let words = site.words;
    let after = |is_right| address.after(&Step::Guess(thing.name.clone(), is_right));
    let sentence = words.guess(thing, turn.is_echo);
    let (opening, name) = sentence.split_at(sentence.rfind(&thing.name).unwrap_or(0));
    html! {
        section.card.prompt.occasion {
            (owl_showing(site, Mood::Sure, Some(thing)))
            div.words {
                p.eyebrow { (tr!(words, if turn.confidence() >= 0.5 { "guess-sure" } else { "guess-unsure" })) }
                h1.long[is_long(name) || turn.is_echo] { (opening) (subject(name)) }
                @if !thing.description.is_empty() { p.description dir="auto" { (thing.description) } }
                @if !turn.twins.is_empty() { p { (words.twins(&turn.twins)) } }
            }
            form.answers method="post" action=(after(true).at("/play/teach", &[])) {
                button.yes aria-keyshortcuts={ (keys(words, "key-yes")) " 1" } { (tr!(words, "guess-right")) (key_hint(words, "key-yes")) }
                a.button.no href=(after(false).link()) aria-keyshortcuts={ (keys(words, "key-no")) " 5" } { (words.label(Answer::No)) (key_hint(words, "key-no")) }
            }
        }
    }
}

/// The confidence meter, and a peek at the likeliest things.
fn mind(words: &Words, turn: &Turn) -> Markup {
    let sure = turn.confidence();
    html! {
        div.mind {
            p.meter { span { (rich!(words, "sure", percent = bold(percent(sure)))) } (bar(sure)) }
            details #peek {
                summary aria-keyshortcuts=(keys(words, "key-peek")) { (tr!(words, "peek")) (key_hint(words, "key-peek")) }
                ol.hunches {
                    @for likely in &turn.candidates {
                        li {
                            bdi { (likely.thing.name) }
                            (bar(likely.probability))
                            span { (percent(likely.probability)) }
                        }
                    }
                }
            }
        }
    }
}
