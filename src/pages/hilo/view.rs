//! What a match looks like.

use maud::{Markup, html};

use super::line::{VAST, figure, line};
use super::rules::RulesForm;
use crate::game::hilo::{Match, Outcome, Scene};
use crate::hilo::{Clash, Reply, Step};
use crate::pages::parts::{
    Mood, bold, confetti, fault, hidden, key_hint, keys, owl, pips, rich, rounds, tally, undo,
};
use crate::pages::request::address;
use crate::pages::response::{Response, Section, page};
use crate::words::{Wording, Words, tr};

/// Each reply's label, hint, class and key.
const REPLIES: [(Reply, [&str; 4]); 3] = [
    (Reply::High, ["hilo-high", "hilo-high-hint", "high", "key-high"]),
    (Reply::Correct, ["hilo-correct", "hilo-correct-hint", "yes", "key-correct"]),
    (Reply::Low, ["hilo-low", "hilo-low-hint", "low", "key-low"]),
];

pub(super) struct View<'a> {
    pub words: &'a Words,
    pub game: &'a Match,
    pub sealed: &'a str,
}

/// The page of a match whose seal no longer opens.
pub(super) fn expired(words: &Words) -> Response {
    let body = html! {
        section.card.centred {
            (owl(Mood::Stumped))
            h1 { (tr!(words, "hilo-expired")) }
            p.lead { (tr!(words, "hilo-expired-why")) }
            p.actions { a.button.main.large href="/hilo" { (tr!(words, "hilo-start")) } }
        }
    };
    page(Section::Hilo, tr!(words, "hilo"), body).asking_again(true)
}

impl View<'_> {
    pub fn show(&self, is_bad_guess: bool, rules: &RulesForm) -> Response {
        let body = html! {
            div.table.hilo {
                @match self.game.scene() {
                    Scene::Hunting => (self.hunting(is_bad_guess)),
                    Scene::HuntOver => (self.hunt_over()),
                    Scene::Guess(guess) => (self.guess(guess)),
                    Scene::Clash(clash) => (self.clash(&clash)),
                    Scene::RoundOver(outcome) => (self.round_over(outcome)),
                    Scene::Results => (self.results()),
                }
                (rules.show(self.words, self.sealed))
            }
        };
        page(Section::Hilo, tr!(self.words, "hilo"), body)
    }

    fn link(&self, input: &str) -> String {
        address("/hilo", &[("do", input), ("match", self.sealed)])
    }

    fn status(&self, whose: &str, steps: &[Step]) -> Markup {
        let Self { words, game, .. } = self;
        let tries = game.settings().tries();
        html! {
            div.status {
                p { (rich!(words, whose, number = bold(game.rounds().len() + 1))) }
                (pips(steps.len(), tries))
                span.unseen { (tr!(words, "hilo-tries-used", used = steps.len(), tries = tries)) }
                @if game.can_undo() { (undo(words, &self.link(&format!("back{}", steps.len())))) }
            }
        }
    }

    fn hunting(&self, is_bad_guess: bool) -> Markup {
        let Self { words, game, .. } = self;
        let (hunt, max) = (game.hunt(), game.rules().max);
        html! {
            (self.status("hilo-round-yours", hunt.steps()))
            section.card.centred {
                (owl(Mood::Sly))
                div.words {
                    @match hunt.steps().last() {
                        Some(step) => h1 { span.eyebrow { (step.guess) } " " (words.verdict(step.reply)) },
                        None => h1.long.vast[max > VAST] { (words.of_range("hilo-selected", game.settings())) },
                    }
                }
                (line(words, max, &[hunt.candidates()], None))
                form.tell action="/hilo" {
                    label for="guess" { (tr!(words, "hilo-enter-guess")) }
                    div.field {
                        input #guess name="guess" inputmode="numeric" autocomplete="off" required autofocus[is_bad_guess || hunt.tries() > 0] data-focus data-stays;
                        button.main { (tr!(words, "hilo-guess")) }
                    }
                    @if is_bad_guess { (fault(Some(&words.of_range("hilo-bad-guess", game.settings())))) }
                    (hidden(&[("match", self.sealed)]))
                }
            }
            (self.trail(hunt.steps(), &[]))
        }
    }

    fn hunt_over(&self) -> Markup {
        let (words, hunt) = (self.words, self.game.hunt());
        html! {
            (self.status("hilo-round-yours", hunt.steps()))
            section.card.centred.occasion[hunt.is_found()] {
                @if hunt.is_found() {
                    (confetti()) (owl(Mood::Stumped))
                    h1 { (words.verdict(Reply::Correct)) }
                } @else {
                    (owl(Mood::Sly))
                    h1 { (tr!(words, "hilo-you-ran-out")) }
                }
                p.lead { (words.secret(hunt, Wording::Plain)) }
                @if self.game.rules().has_coach { (notes(&words.coaching(hunt))) }
                p { (words.of_range("hilo-select", self.game.settings())) }
                p.actions { a.button.main.large href=(self.link("swap")) aria-keyshortcuts=(keys(words, "key-yes")) data-focus { (tr!(words, "hilo-ready")) } }
            }
            (self.trail(hunt.steps(), &[]))
        }
    }

    fn guess(&self, guess: u64) -> Markup {
        let (words, search, rules) = (self.words, self.game.search(), self.game.rules());
        html! {
            (self.status("hilo-round-mine", search.steps()))
            section.card.centred {
                (owl(if search.tries().is_multiple_of(2) { Mood::Curious } else { Mood::Thinking }))
                div.words { h1 { span.eyebrow { (tr!(words, "hilo-next-guess")) } " " em.long[guess > VAST] { (figure(words, guess)) } } }
                (line(words, rules.max, &search.candidates(), Some(guess)))
                form.answers.three action="/hilo" aria-label=(tr!(words, "hilo-my-guess-is")) {
                    @for (reply, [label, hint, class, shortcut]) in REPLIES {
                        button.(class) name="do" value=(reply.name()) aria-keyshortcuts=(keys(words, shortcut)) {
                            (tr!(words, label)) " " small { (tr!(words, hint)) } (key_hint(words, shortcut))
                        }
                    }
                    (hidden(&[("match", self.sealed)]))
                }
                @if rules.lies > 0 { p.aside { (tr!(words, "hilo-lies-allowed", lies = rules.lies)) } }
            }
            (self.trail(search.steps(), &[]))
        }
    }

    fn clash(&self, clash: &Clash) -> Markup {
        let (words, steps) = (self.words, self.game.search().steps());
        html! {
            (self.status("hilo-round-mine", steps))
            section.card.centred {
                (owl(Mood::Stumped))
                h1 { (tr!(words, "hilo-hold-on")) }
                p.lead { (words.clash(clash)) " " (tr!(words, "hilo-take-back")) }
                p.actions {
                    @for step in clash.steps() {
                        a.button href=(self.link(&format!("back{}", step.turn))) { (words.claim(step)) }
                    }
                    a.button.quiet href=(self.link("stop")) { (tr!(words, "hilo-let-stand")) }
                }
            }
            (self.trail(steps, clash.steps()))
        }
    }

    fn round_over(&self, outcome: Outcome) -> Markup {
        let Self { words, game, .. } = self;
        let (search, is_found) = (game.search(), outcome == Outcome::Found);
        html! {
            (self.status("hilo-round-mine", search.steps()))
            section.card.centred {
                (owl(if is_found { Mood::Glad } else { Mood::Stumped }))
                h1.long[!is_found] { (words.outcome(outcome, search, Wording::Plain)) }
                @if is_found && game.rules().lies > 0 { (notes(&words.lies_found(search))) }
                (tally(words, [("hilo-yours-now", game.hunt().tries().to_string()), ("hilo-mine-now", search.tries().to_string())]))
                p.actions {
                    @if game.has_rounds_left() {
                        a.button.main href=(self.link("again")) aria-keyshortcuts=(keys(words, "key-yes")) { (tr!(words, "hilo-again")) (key_hint(words, "key-yes")) }
                    }
                    a.button href=(self.link("results")) aria-keyshortcuts=(keys(words, "key-no")) { (tr!(words, "hilo-finish")) (key_hint(words, "key-no")) }
                }
            }
            (self.trail(search.steps(), &search.lies()))
        }
    }

    fn results(&self) -> Markup {
        let (words, score) = (self.words, self.game.score());
        let has_player_won = score.standing().is_lt();
        html! {
            section.card.centred.occasion {
                @if has_player_won { (confetti()) }
                (owl(if has_player_won { Mood::Stumped } else { Mood::Glad }))
                h1 { span.eyebrow { (tr!(words, "hilo-heading-results")) } " " em { (words.winner(&score)) } }
                (tally(words, [("hilo-yours-mean", score.average(score.player_tries())), ("hilo-mine-mean", score.average(score.computer_tries()))]))
                p.actions { a.button.main.large href=(RulesForm::of(self.game.rules()).link()) aria-keyshortcuts=(keys(words, "key-again")) { (tr!(words, "hilo-new-match")) (key_hint(words, "key-again")) } }
            }
            (rounds(words, ["hilo-yours", "hilo-mine"], self.game.rounds().iter().map(|round| [round.you, round.me])))
        }
    }

    /// The guesses so far. Those in `doubted` were lies, or clash.
    fn trail(&self, steps: &[Step], doubted: &[Step]) -> Markup {
        html! {
            @if !steps.is_empty() {
                ol.trail aria-label=(tr!(self.words, "hilo-trail")) {
                    @for step in steps {
                        li.(step.reply.name()).doubted[doubted.contains(step)] {
                            b { (figure(self.words, step.guess)) } " " (tr!(self.words, "hilo-reply", reply = step.reply.name()))
                        }
                    }
                }
            }
        }
    }
}

fn notes(lines: &[String]) -> Markup {
    html! { ul.notes { @for line in lines { li { (line) } } } }
}
