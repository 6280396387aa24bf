//! The ending: what it was, what told most, and the answers to dispute.

use maud::{Markup, html};

use super::turn::badge;
use super::view::View;
use crate::game::reverse::{Ending, Fact, Outcome};
use crate::pages::entry::Entry;
use crate::pages::parts::{self, Mood, confetti, grouped, key_hint, keys, owl_showing, subject};
use crate::words::{Words, tr};

impl View<'_> {
    pub fn ending(&self, ending: &Ending) -> Markup {
        let (words, thing, is_found) =
            (self.site.words, &ending.thing, ending.outcome == Outcome::Found);
        let dispute = ending.facts.iter().filter_map(|fact| fact.dispute).next_back();
        html! {
            div.table {
                div.status {
                    @match (self.round, &ending.daily) {
                        (Some(number), _) => p { (tr!(words, "match-round-yours", number = number)) },
                        (_, Some(daily)) => p { (tr!(words, "daily")) " · " (daily.day) },
                        _ => p { (parts::score(words, ending.score)) },
                    }
                }
                section.card.centred.occasion[is_found] {
                    @if is_found && dispute.is_none() { (confetti()) }
                    (owl_showing(if is_found { Mood::Glad } else { Mood::Sly }, Some(thing)))
                    h1 { span.eyebrow { (words.reverse_outcome(ending)) } " " (subject(&thing.phrase())) }
                    @if !thing.description.is_empty() { p.description dir="auto" { (thing.description) } }
                    @if let Some(dispute) = dispute { p.lead role="status" { (words.dispute(dispute, thing)) } }
                    @if let Some(daily) = &ending.daily { (self.streak(Some(daily))) }
                    @if self.round.is_some() { p.lead { (tr!(words, "match-my-turn")) } }
                    form.actions method="post" action="/reverse" {
                        @match (self.round, &ending.daily) {
                            (Some(_), _) => (button(words, "next", "home-start", true)),
                            (_, Some(_)) => (button(words, "again", "daily-another", false)),
                            _ => (button(words, "again", "play-again", true)),
                        }
                        a.button.quiet href=(Entry::Thing.address(&thing.name)) { (tr!(words, "what-i-know-of-it")) }
                        (self.game())
                    }
                }
                @if let Some(best) = ending.best.map(|at| &ending.facts[at]) {
                    section.telling {
                        h2 { (tr!(words, "reverse-best")) }
                        p { bdi { (best.question) } " " (badge(words, best.answer)) }
                        p.aside { (narrowed(words, best)) }
                    }
                }
                @if !ending.facts.is_empty() { (self.answers(&ending.facts)) }
            }
        }
    }

    fn answers(&self, facts: &[Fact]) -> Markup {
        let words = self.site.words;
        html! {
            form.answered method="post" action="/reverse/dispute" {
                h2 { (tr!(words, "reverse-answers")) }
                ol.facts {
                    @for (turn, fact) in (1..).zip(facts) {
                        li {
                            bdi id={ "fact-" (turn) } { (fact.question) } " " (badge(words, fact.answer)) " "
                            @if let Some(dispute) = fact.dispute {
                                small { (tr!(words, "reverse-disputed", answer = words.answer(dispute.answer))) }
                            } @else if fact.can_dispute && self.site.keeper.keeps_lessons() {
                                @let answer = words.answer(fact.correction());
                                button.quiet name="turn" value=(turn) aria-describedby={ "fact-" (turn) }
                                    data-confirm=(tr!(words, "reverse-dispute-sure", question = &fact.question, answer = answer)) {
                                    (tr!(words, "reverse-dispute"))
                                }
                            }
                        }
                    }
                }
                (self.game())
            }
        }
    }
}

/// The button that goes on from an ending.
fn button(words: &Words, input: &str, label: &str, is_main: bool) -> Markup {
    html! {
        button.main[is_main].large[is_main] name="do" value=(input) aria-keyshortcuts=(keys(words, "key-again")) {
            (tr!(words, label)) (key_hint(words, "key-again"))
        }
    }
}

fn narrowed(words: &Words, fact: &Fact) -> String {
    let [before, after] = [fact.before, fact.after].map(|things| grouped(words, things as u64));
    crate::text::sentence(&tr!(words, "reverse-narrowed", before = before, after = after))
}
