//! After the last guess: finding out what the thing was, and saying what was learned.

use axum::response::Response;
use maud::{Markup, html};

use super::game::Game;
use crate::api::Learned;
use crate::engine::{Comparison, Engine, Options};
use crate::knowledge::{Lesson, Status, Step, Thing};
use crate::web::pages::frame::{Section, marked, page};
use crate::web::pages::parts::{self, Mood, confetti, hidden, key, owl, undo};
use crate::web::visit::{Visit, address};
use crate::{limits, text};

/// How many answers are given as what gave a thing away.
const CLUES: usize = 4;

/// What became of a game's lesson.
pub(super) enum Kept {
    Logged(Status, Option<Learned>),
    /// The player went back, and the game had taught something else already.
    Earlier,
    /// It has not been sent, or was refused for this reason.
    Not(Option<String>),
    /// The knowledge comes from a file.
    Never,
}

const EARLIER: &str = "This game has taught me once already. Start a new one to teach me more.";

pub(super) fn lost(
    game: &Game,
    longer: Option<Options>,
    typed: &str,
    fault: Option<&str>,
    kept: &Kept,
) -> Response {
    let title = if game.is_extended() { "I still do not have it." } else { "You win!" };
    let body = html! {
        section.card.centred {
            (owl(Mood::Stumped))
            h1 { (title) }
            @if let Kept::Earlier = kept {
                p.lead { (EARLIER) }
            } @else {
                form.tell method="post" action=(game.at("/play/teach", &[])) {
                    label.lead for="thing" { "I could not get it. What was it?" }
                    (parts::fault(fault))
                    div.field {
                        input #thing name="thing" value=(typed) required maxlength=(limits::TEXT_CHARS)
                            autocomplete="off" autocapitalize="none" data-live="/play/suggest";
                        button.main { "Tell me" }
                    }
                    (suggestions([].into_iter()))
                }
            }
            div.actions {
                @if let Some(longer) = longer {
                    a.button href=(game.with_options(longer).address()) aria-keyshortcuts="k" { "Let me keep trying" (key("K")) }
                }
                @if let Some(earlier) = game.undone() { (undo(&earlier.address())) }
                a.button.quiet href="/play" { "New game" }
            }
        }
    };
    marked(page(Section::Twenty, title, body), fault.is_some())
}

pub(super) fn suggestions<'a>(things: impl ExactSizeIterator<Item = &'a Thing>) -> Markup {
    let spoken = format!("{} below", text::count(things.len(), "suggestion"));
    html! {
        div #found .chips data-spoken=(spoken) {
            @for thing in things {
                button.chip name="thing" value=(thing.name) formnovalidate { (thing.name) }
            }
        }
    }
}

pub(super) fn close(game: &Game, visit: &Visit, new: &Thing, things: &[Thing]) -> Response {
    let title = match things {
        [thing] => format!("Do you mean {}?", thing.phrase()),
        _ => "Do you mean one of these?".to_owned(),
    };
    let action = game.at("/play/teach", &[]);
    let body = html! {
        section.card.centred {
            (owl(Mood::Thinking))
            h1 { (title) }
            form.actions method="post" action=(action) {
                @for thing in things {
                    button.yes name="thing" value=(thing.name) { "Yes, " (thing.phrase()) }
                }
            }
            form.actions method="post" action=(action) {
                button name="new" value="1" { "No, I mean " (new.phrase()) }
                (hidden(&[("thing", visit.text("thing"))]))
            }
        }
    };
    page(Section::Twenty, &title, body)
}

pub(super) fn twin(game: &Game, visit: &Visit, pair: [&Thing; 2], fault: Option<&str>) -> Response {
    let ([thing, twin], title) = (pair.map(Thing::phrase), "Help me tell them apart.");
    let body = html! {
        section.card.centred {
            (owl(Mood::Thinking))
            h1 { (title) }
            p.lead { "I know nothing that tells " b { (thing) } " from " b { (twin) } "." }
            form.tell method="post" action=(game.at("/play/teach", &[])) {
                (hidden(&[("thing", visit.text("thing")), ("new", "1"), ("twin", &pair[1].name)]))
                label for="question" { "What yes-or-no question would?" }
                (parts::fault(fault))
                input #question name="question" value=(visit.text("question")) required maxlength=(limits::TEXT_CHARS) autocomplete="off";
                fieldset.choice {
                    legend { "And the answer for " (thing) "?" }
                    label { input type="radio" name="answer" value="yes" checked; "Yes" }
                    label { input type="radio" name="answer" value="no"; "No" }
                }
                div.actions {
                    button.main { "Teach me" }
                    button.quiet name="answer" value="skip" formnovalidate { "Skip the question" }
                }
            }
        }
    };
    marked(page(Section::Twenty, title, body), fault.is_some())
}

pub(super) fn ending(engine: &Engine, game: &Game, lesson: &Lesson, kept: &Kept) -> Response {
    let thing = engine.knowledge().subject(lesson);
    let is_found = matches!(lesson.history.last(), Some(Step::Guess(_, true)));
    let mut reasons = engine.why(&lesson.history, &lesson.thing).unwrap_or_default();
    if let Kept::Logged(_, Some(learned)) = kept {
        reasons.differing.clone_from(&learned.surprises);
    }
    let turns = text::count(lesson.history.len(), "turn");
    let title = match (is_found, game.is_extended()) {
        (true, false) => format!("Got it in {turns}!"),
        (true, true) => format!("Got it at last, in {turns}."),
        (false, _) => "So that was it!".to_owned(),
    };
    let body = html! {
        section.card.centred.occasion[is_found] {
            @if is_found { (confetti()) }
            (owl(if is_found { Mood::Glad } else { Mood::Sure }))
            h1 { span.eyebrow { (title) } " " em.long[parts::is_long(&thing.name)] { (thing.phrase()) } }
            p.lead { (fate(&thing, is_found, kept)) }
            div.actions {
                a.button.main.large href="/play" aria-keyshortcuts="a" { "Play again" (key("A")) }
                @if engine.knowledge().find_thing(&thing.name).is_some() {
                    a.button.quiet href=(address("/thing", &[("name", &thing.name)])) { "What I know of it" }
                }
            }
        }
        div.debrief {
            @if is_found { (answers("What gave it away", &reasons.agreeing[..CLUES.min(reasons.agreeing.len())])) }
            (answers("Answers that surprised me", &reasons.differing))
        }
    };
    page(Section::Twenty, &title, body)
}

fn fate(thing: &Thing, is_found: bool, kept: &Kept) -> String {
    match kept {
        Kept::Logged(Status::Applied, Some(Learned { new: true, .. })) => {
            format!("That is new to me. I will remember {}.", thing.phrase())
        }
        Kept::Logged(Status::Applied, _) if is_found => {
            "Every game makes me a little sharper.".into()
        }
        Kept::Logged(Status::Applied, _) => {
            format!("Thank you. I know {} better now.", thing.phrase())
        }
        Kept::Logged(Status::Pending, _) => {
            "Thank you. I will learn from this game once my owner has reviewed it.".into()
        }
        Kept::Logged(..) => "My owner chose not to keep this lesson.".into(),
        Kept::Earlier => EARLIER.into(),
        Kept::Not(Some(reason)) => format!("I could not learn from this game: {reason}."),
        Kept::Not(None) => "I have not learned from this game.".into(),
        Kept::Never => "I am playing from a file, so I keep no lessons.".into(),
    }
}

fn answers(heading: &str, answers: &[Comparison]) -> Markup {
    html! {
        @if !answers.is_empty() {
            section {
                h2 { (heading) }
                ul.rows {
                    @for pair in answers {
                        li {
                            bdi { (pair.question) }
                            small {
                                "You said " b { (pair.you) }
                                @if pair.you.lean() != pair.usual.lean() { "; the usual answer is " b { (pair.usual) } }
                            }
                        }
                    }
                }
            }
        }
    }
}
