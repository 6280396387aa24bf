//! A question or a guess.

use axum::response::Response;
use maud::{Markup, html};

use super::game::Game;
use crate::engine::{Move, Turn};
use crate::knowledge::{Answer, Step, Thing};
use crate::text::percent;
use crate::web::pages::frame::{Section, page};
use crate::web::pages::parts::{Mood, bar, hidden, is_long, key, owl, pips, undo};

/// Each answer's label, class and keys. The first key is the one shown.
const ANSWERS: [(Answer, &str, &str, &str); 5] = [
    (Answer::Yes, "Yes", "yes", "1 y"),
    (Answer::Probably, "Probably", "rather-yes", "2 p"),
    (Answer::Unknown, "Don’t know", "neither", "3 d"),
    (Answer::ProbablyNot, "Probably not", "rather-no", "4 r"),
    (Answer::No, "No", "no", "5 n"),
];

/// The page of a turn, unless the game is over.
pub(super) fn turn(game: &Game, turn: &Turn) -> Option<Response> {
    let (title, card) = match turn.action {
        Move::Ask(question) => (question.text.clone(), ask(&game.as_asked(), turn, &question.text)),
        Move::Guess(thing) => (thing.guess(), guess(game, turn, thing)),
        Move::Won(_) | Move::GiveUp => return None,
    };
    let body = html! {
        div.table {
            div.status {
                p { "Turn " b { (game.turns_used() + 1) } " of " (game.options.turns) }
                (pips(game.turns_used(), game.options.turns))
                @if let Some(earlier) = game.undone() { (undo(&earlier.address())) }
            }
            (card)
            (mind(turn))
        }
    };
    Some(page(Section::Twenty, &title, body))
}

fn ask(game: &Game, turn: &Turn, question: &str) -> Markup {
    let mood = match turn.confidence() {
        0.35.. => Mood::Sly,
        _ if game.turns_used().is_multiple_of(2) => Mood::Curious,
        _ => Mood::Thinking,
    };
    html! {
        section.card.prompt {
            (owl(mood))
            div.words {
                @if game.turns_used() == 0 { p.eyebrow { "Keep your thing in mind" } }
                h1.long[is_long(question)] dir="auto" { (question) }
            }
            form.answers.five action="/play" {
                (hidden(&game.terms()))
                @for (answer, label, class, keys) in ANSWERS {
                    @let next = game.after(&Step::Question(question.to_owned(), answer));
                    button.(class) name="steps" value=(next.steps()) aria-keyshortcuts=(keys) {
                        (label) (key(&keys[..1]))
                    }
                }
            }
        }
    }
}

fn guess(game: &Game, turn: &Turn, thing: &Thing) -> Markup {
    let after = |is_right| game.after(&Step::Guess(thing.name.clone(), is_right));
    let sentence = thing.guess();
    let (opening, name) = sentence.split_at(sentence.rfind(&thing.name).unwrap_or(0));
    html! {
        section.card.prompt.occasion {
            (owl(Mood::Sure))
            div.words {
                p.eyebrow { @if turn.confidence() >= 0.5 { "I think I have it" } @else { "Let me take a chance" } }
                h1.long[is_long(name)] { (opening) em { (name) } }
                @if !turn.twins.is_empty() {
                    @let twins: Vec<_> = turn.twins.iter().map(|twin| twin.phrase()).collect();
                    p { "No question of mine tells these apart: " (twins.join(", ")) "." }
                }
            }
            form.answers method="post" action=(after(true).at("/play/teach", &[])) {
                button.yes aria-keyshortcuts="y 1" { "Yes, that’s it!" (key("Y")) }
                a.button.no href=(after(false).address()) aria-keyshortcuts="n 5" { "No" (key("N")) }
            }
        }
    }
}

/// The confidence meter, and a peek at the likeliest things.
fn mind(turn: &Turn) -> Markup {
    let sure = turn.confidence();
    html! {
        div.mind {
            p.meter { span { b { (percent(sure)) } " sure" } (bar(sure)) }
            details #peek {
                summary aria-keyshortcuts="w" { "Peek at my hunches" (key("W")) }
                ol.hunches {
                    @for candidate in &turn.candidates {
                        li {
                            bdi { (candidate.thing.name) }
                            (bar(candidate.probability))
                            span { (percent(candidate.probability)) }
                        }
                    }
                }
            }
        }
    }
}
