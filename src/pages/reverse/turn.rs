//! A turn: what the owl says, the box to ask in, and what has been learned.

use maud::{Markup, html};

use super::Mode;
use super::view::View;
use crate::game::matches::MISS;
use crate::game::reverse::{Fact, Turn};
use crate::knowledge::Answer;
use crate::pages::parts::{self, Mood, bar, bold, grouped, owl, pips, rich};
use crate::pages::request::address;
use crate::words::{Speech, Words, tr};
use crate::{Error, limits, text};

/// The most themes that are offered.
const THEMES: usize = 12;

impl View<'_> {
    pub fn turn(&self, turn: &Turn, fault: Option<&str>) -> Result<Markup, Error> {
        let (words, is_opening) = (self.site.words, turn.remark.is_none());
        // The script keeps the box while it has the focus, so the elements round it never change.
        Ok(html! {
            div.asking {
                div.table {
                    div.status {
                        p { (rich!(words, "turn", number = bold(turn.number), turns = turn.turns)) }
                        (pips(turn.number - 1, turn.turns))
                        @if let Some(occasion) = self.occasion().filter(|_| !is_opening) { span.wide-only { (occasion) } }
                    }
                    section.card.talk {
                        (self.speech(&words.speech(turn), is_opening))
                        (self.form(fault, is_opening))
                    }
                    @if is_opening && self.round.is_none_or(|round| round == 1) { (self.choices()?) }
                }
                aside.notebook aria-labelledby="facts" {
                    (fitting(words, turn))
                    h2 #facts { (tr!(words, "reverse-facts")) }
                    @if turn.facts.is_empty() { p.aside { (tr!(words, "reverse-no-facts")) } }
                    (facts(words, &turn.facts))
                    @if is_opening && self.mode == Mode::Daily { (self.streak(None)) }
                }
            }
        })
    }

    fn speech(&self, speech: &Speech, is_opening: bool) -> Markup {
        let words = self.site.words;
        let mood = match speech.answer.map(Answer::lean) {
            Some(Some(true)) => Mood::Sure,
            Some(_) => Mood::Sly,
            None if is_opening => Mood::Sly,
            None if speech.about.is_some() => Mood::Thinking,
            None => Mood::Curious,
        };
        let about = if is_opening { self.occasion() } else { speech.about.clone() };
        html! {
            div.speech {
                (owl(mood))
                div.words.(speech.answer.map_or("plain", class)) {
                    h1 {
                        @if let Some(about) = about { span.eyebrow dir="auto" { (about) } " " }
                        @if speech.answer.is_some() { em { (speech.reply) } } @else { (speech.reply) }
                    }
                    @if !speech.notes.is_empty() { p.aside { (speech.notes.join(" ")) } }
                }
            }
            @if !speech.offers.is_empty() {
                form.chips.offers method="post" action="/reverse" {
                    @if is_opening { span.aside { (tr!(words, "reverse-openings")) } }
                    @for offer in &speech.offers { button.chip name="pick" value=(offer) dir="auto" { (offer) } }
                    (self.game())
                }
            }
        }
    }

    /// What sets this game apart, if anything does: its round, its day or its theme.
    fn occasion(&self) -> Option<String> {
        let words = self.site.words;
        let round = self.round.map(|number| tr!(words, "match-round-yours", number = number));
        let daily = (self.mode == Mode::Daily).then(|| tr!(words, "daily"));
        let theme = (!self.theme.is_empty()).then(|| tr!(words, "theme", theme = &self.theme));
        [round, daily, theme].into_iter().flatten().reduce(|all, part| format!("{all} · {part}"))
    }

    fn form(&self, fault: Option<&str>, is_opening: bool) -> Markup {
        let words = self.site.words;
        html! {
            form.ask method="post" action="/reverse" {
                label for="ask" { (tr!(words, "reverse-label")) }
                div.field {
                    input #ask name="ask" required maxlength=(limits::TEXT_CHARS) autocomplete="off" enterkeyhint="send" dir="auto"
                        autofocus[!is_opening] data-focus data-stays data-live=(address("/reverse/suggest", &[("theme", &self.theme)])) data-into="found";
                    button.main { (tr!(words, "reverse-ask")) }
                }
                (parts::fault(fault))
                (suggestions(words, &[]))
                (self.game())
            }
            form.actions.helps method="post" action="/reverse" {
                button.quiet name="do" value="hint" { (tr!(words, "reverse-get-hint")) }
                button.quiet name="do" value="give-up" data-confirm=(tr!(words, "reverse-give-up-sure")) { (tr!(words, "reverse-give-up")) }
                (self.game())
            }
        }
    }

    /// The other games and the themes, before this one has begun.
    fn choices(&self) -> Result<Markup, Error> {
        let (words, engine) = (self.site.words, self.site.keeper.engine()?);
        let themes =
            if self.site.theme.is_none() { engine.knowledge().themes() } else { Vec::new() };
        Ok(html! {
            div.choices {
                div.chips {
                    @for mode in Mode::ALL {
                        a.chip href=(mode.start(&self.theme)) aria-current=[(mode == self.mode).then_some("true")] { (mode.name(words)) }
                    }
                }
                @match self.mode {
                    Mode::Daily => p.aside { (tr!(words, "daily-about")) },
                    Mode::Match => p.aside { (tr!(words, "match-about", miss = MISS)) },
                    Mode::Free => {}
                }
                @if self.mode != Mode::Daily && !themes.is_empty() {
                    p.aside { (tr!(words, "home-themes")) }
                    div.chips {
                        @for &theme in themes.iter().take(THEMES) {
                            @let is_chosen = theme == self.theme;
                            a.chip href=(self.mode.start(if is_chosen { "" } else { theme })) aria-current=[is_chosen.then_some("true")] { (text::capital(theme)) }
                        }
                    }
                }
            }
        })
    }
}

pub(super) fn suggestions(words: &Words, questions: &[String]) -> Markup {
    html! {
        div #found .chips data-spoken=(tr!(words, "suggestions", count = questions.len())) {
            @for question in questions {
                button.chip name="pick" value=(question) formnovalidate dir="auto" { (question) }
            }
        }
    }
}

/// An answer, in its colour.
pub(super) fn badge(words: &Words, answer: Answer) -> Markup {
    html! { b.badge.(class(answer)) { (words.label(answer)) } }
}

fn class(answer: Answer) -> &'static str {
    ["yes", "rather-yes", "neither", "rather-no", "no"][answer as usize]
}

/// How many things fit, with a bar that each halving shortens by the same length.
fn fitting(words: &Words, turn: &Turn) -> Markup {
    let halvings = |things: usize| libm::log2f(things as f32 + 1.0);
    let figure = grouped(words, turn.fitting as u64);
    let sentence = tr!(words, "reverse-fitting", count = turn.fitting, figure = &figure);
    html! {
        p.fitting {
            span {
                @match sentence.split_once(&figure) {
                    Some((before, after)) => { (before) (bold(&figure)) (after) },
                    None => (sentence),
                }
            }
            (bar(halvings(turn.fitting) / halvings(turn.things)))
        }
    }
}

/// The yeses first, since they are what a player builds on, and the latest first among each.
fn facts(words: &Words, facts: &[Fact]) -> Markup {
    let mut sorted: Vec<_> = facts.iter().rev().collect();
    sorted.sort_by_key(|fact| (fact.answer.lean() != Some(true), fact.is_guess));
    html! {
        ul.facts { @for fact in sorted { li { bdi { (fact.question) } " " (badge(words, fact.answer)) } } }
    }
}
