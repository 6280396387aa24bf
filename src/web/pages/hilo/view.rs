//! What a match looks like.

use axum::response::Response;
use maud::{Markup, html};

use super::line::{VAST, figure, line};
use super::{Board, Phase};
use crate::hilo::{Clash, Move, Reply, Step, wording};
use crate::limits;
use crate::web::pages::frame::{Section, page};
use crate::web::pages::parts::{Mood, confetti, fault, hidden, key, owl, pips, undo};
use crate::web::visit::address;

/// Each reply's label, hint, class and keys.
const REPLIES: [(Reply, &str, &str, &str, &str); 3] = [
    (Reply::High, "High", "go lower", "high", "H"),
    (Reply::Correct, "Correct", "that’s it", "yes", "C"),
    (Reply::Low, "Low", "go higher", "low", "L"),
];

struct View<'a> {
    board: &'a Board,
    sealed: &'a str,
}

pub(super) fn show(
    board: &Board,
    sealed: &str,
    guess_fault: Option<&str>,
    rules_fault: Option<&str>,
) -> Response {
    let view = View { board, sealed };
    let body = html! {
        div.table.hilo {
            @match (board.state.phase, board.search.next_move()) {
                (Phase::Results, _) => (view.results()),
                (Phase::Hunt, _) => (view.hunt(guess_fault)),
                (Phase::Search, Move::Guess(guess)) => (view.guess(guess)),
                (Phase::Search, Move::Clash(clash)) => (view.clash(&clash)),
                (_, last) => (view.round_over(&last)),
            }
            (view.rules(rules_fault))
        }
    };
    page(Section::Hilo, "HiLo", body)
}

impl View<'_> {
    fn link(&self, deed: &str) -> String {
        address("/hilo", &[("do", deed), ("match", self.sealed)])
    }

    fn status(&self, whose: &str, steps: &[Step], can_undo: bool) -> Markup {
        html! {
            div.status {
                p { "Round " b { (self.board.state.rounds.len() + 1) } " · " (whose) }
                (pips(steps.len(), self.board.settings.tries()))
                span.unseen { (steps.len()) " of " (self.board.settings.tries()) " tries used." }
                @if can_undo && !steps.is_empty() { (undo(&self.link(&format!("back{}", steps.len())))) }
            }
        }
    }

    fn hunt(&self, guess_fault: Option<&str>) -> Markup {
        let Board { hunt, settings, state, .. } = self.board;
        html! {
            (self.status("You guess", hunt.steps(), false))
            section.card.centred.occasion[hunt.is_found()] {
                @if hunt.is_over() {
                    @if hunt.is_found() { (confetti()) }
                    (owl(if hunt.is_found() { Mood::Stumped } else { Mood::Sly }))
                    @let ending = wording::hunt_ending(hunt);
                    @let (title, rest) = ending.split_once('\n').unwrap_or((wording::verdict(Reply::Correct), &ending));
                    h1 { (title) }
                    p.lead { (rest) }
                    @if state.has_coach { (notes(&wording::coaching(hunt))) }
                    p { "My turn now. Select a number from 1 to " (state.max) ", and keep it to yourself." }
                    p.actions { a.button.main.large href=(self.link("swap")) aria-keyshortcuts="y" data-focus { "I have a number" } }
                } @else {
                    (owl(Mood::Sly))
                    div.words {
                        @match hunt.steps().last() {
                            Some(step) => h1 { span.eyebrow { (step.guess) } " " (wording::verdict(step.reply)) },
                            None => h1.long.vast[state.max > VAST] { (wording::selected(settings)) },
                        }
                    }
                    (line(state.max, &[hunt.candidates()], None))
                    form.tell action="/hilo" {
                        label for="guess" { (wording::ENTER_GUESS.trim_end_matches([' ', ':'])) }
                        div.field {
                            input #guess name="guess" inputmode="numeric" autocomplete="off" required autofocus[guess_fault.is_some() || hunt.tries() > 0] data-focus;
                            button.main { "Guess" }
                        }
                        (fault(guess_fault))
                        (hidden(&[("match", self.sealed)]))
                    }
                }
            }
            (trail(hunt.steps(), &[]))
        }
    }

    fn guess(&self, guess: u64) -> Markup {
        let Board { search, state, .. } = self.board;
        html! {
            (self.status("I guess", search.steps(), true))
            section.card.centred {
                (owl(if search.tries().is_multiple_of(2) { Mood::Curious } else { Mood::Thinking }))
                div.words { h1 { span.eyebrow { "My next guess is" } " " em.long[guess > VAST] { (figure(guess)) } } }
                (line(state.max, &search.candidates(), Some(guess)))
                form.answers.three action="/hilo" aria-label="My guess is" {
                    @for (reply, label, hint, class, shortcut) in REPLIES {
                        button.(class) name="do" value=(reply.name()) aria-keyshortcuts=(shortcut) {
                            (label) " " small { (hint) } (key(shortcut))
                        }
                    }
                    (hidden(&[("match", self.sealed)]))
                }
                @if state.lies > 0 { p.aside { (wording::lies_allowed(state.lies)) } }
            }
            (trail(search.steps(), &[]))
        }
    }

    fn clash(&self, clash: &Clash) -> Markup {
        html! {
            (self.status("I guess", self.board.search.steps(), true))
            section.card.centred {
                (owl(Mood::Stumped))
                h1 { "Hold on." }
                p.lead { (clash) " Which reply do you take back?" }
                p.actions {
                    @for step in clash.steps() {
                        a.button href=(self.link(&format!("back{}", step.turn))) { (wording::claim(step)) }
                    }
                    a.button.quiet href=(self.link("stop")) { "None of them" }
                }
            }
            (trail(self.board.search.steps(), clash.steps()))
        }
    }

    fn round_over(&self, last: &Move) -> Markup {
        let Board { hunt, search, state, .. } = self.board;
        let (mood, title) = match last {
            Move::Found(_) => (Mood::Glad, wording::i_got_it(search)),
            Move::OutOfTries => (Mood::Stumped, wording::I_RAN_OUT.to_owned()),
            _ => (Mood::Stumped, wording::i_stop(search)),
        };
        let is_found = matches!(last, Move::Found(_));
        html! {
            (self.status("I guess", search.steps(), state.phase == Phase::Search))
            section.card.centred {
                (owl(mood))
                h1.long[!is_found] { (title) }
                @if is_found && state.lies > 0 { (notes(&wording::lies_found(search))) }
                (tally("this round", hunt.tries().to_string(), search.tries().to_string()))
                p.actions {
                    @if self.board.has_rounds_left() {
                        a.button.main href=(self.link("again")) aria-keyshortcuts="y" { "Play another round" (key("Y")) }
                    }
                    a.button href=(self.link("results")) aria-keyshortcuts="n" { "See the results" (key("N")) }
                }
            }
            (trail(search.steps(), &search.lies()))
        }
    }

    fn results(&self) -> Markup {
        let (score, state) = (self.board.score(), &self.board.state);
        let (yours, mine) = (score.player_tries(), score.computer_tries());
        let terms = [
            ("max", state.max.to_string()),
            ("lies", state.lies.to_string()),
            ("strategy", self.board.settings.strategy().name().to_owned()),
            ("coach", if state.has_coach { "on" } else { "" }.to_owned()),
        ];
        html! {
            section.card.centred.occasion {
                @if yours < mine { (confetti()) }
                (owl(if mine <= yours { Mood::Glad } else { Mood::Stumped }))
                h1 { span.eyebrow { "Results" } " " em { (score.verdict()) } }
                (tally("a round", score.average(yours), score.average(mine)))
                p.actions { a.button.main.large href=(address("/hilo", &terms)) aria-keyshortcuts="a" { "New match" (key("A")) } }
            }
            table.rounds {
                caption { "Number of rounds played: " (score.rounds()) }
                thead { tr { th scope="col" { "Round" } th scope="col" { "Your guesses" } th scope="col" { "My guesses" } } }
                tbody {
                    @for (round, (yours, mine)) in (1..).zip(&state.rounds) {
                        tr { th scope="row" { (round) } td.best[yours < mine] { (yours) } td.best[mine < yours] { (mine) } }
                    }
                }
            }
        }
    }

    fn rules(&self, rules_fault: Option<&str>) -> Markup {
        let state = &self.board.state;
        html! {
            details.drawer open[rules_fault.is_some()] {
                summary { "Change the rules, or ask for a coach" }
                form.settings action="/hilo" {
                    (fault(rules_fault))
                    label.stacked { "Numbers from 1 to" input name="max" inputmode="numeric" required value=(state.max); }
                    fieldset.choice {
                        legend { "Lies that you may tell in a round" }
                        @for lies in 0..=limits::HILO_LIES {
                            label { input type="radio" name="lies" value=(lies) checked[lies == state.lies]; (lies) }
                        }
                    }
                    fieldset.choice {
                        legend { "How I play" }
                        label { input type="radio" name="strategy" value="halve" checked[!state.is_mixed]; "Halve: always the middle" }
                        label { input type="radio" name="strategy" value="mixed" checked[state.is_mixed]; "Mixed: no number is safe" }
                    }
                    div.choice { label { input type="checkbox" name="coach" checked[state.has_coach]; "Coach me on my guesses" } }
                    (hidden(&[("match", self.sealed)]))
                    button { "Start a new match" }
                }
            }
        }
    }
}

/// The guesses so far. Those in `doubted` were lies, or clash.
fn trail(steps: &[Step], doubted: &[Step]) -> Markup {
    html! {
        @if !steps.is_empty() {
            ol.trail aria-label="Guesses so far" {
                @for step in steps {
                    li.(step.reply.name()).doubted[doubted.contains(step)] { b { (figure(step.guess)) } " " (step.reply.name()) }
                }
            }
        }
    }
}

fn tally(when: &str, yours: String, mine: String) -> Markup {
    html! {
        dl.tally {
            div { dt { "Your guesses " (when) } dd { (yours) } }
            div { dt { "My guesses " (when) } dd { (mine) } }
        }
    }
}

fn notes(lines: &[String]) -> Markup {
    html! { ul.notes { @for line in lines { li { (line) } } } }
}
