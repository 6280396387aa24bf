//! After the last guess: finding out what the thing was, and saying what was learned.

use maud::{Markup, html};

use super::address::Address;
use super::told::Told;
use crate::game::twenty::{Confirmation, Ending, Loss, Outcome as GameOutcome, Twins};
use crate::knowledge::{Answer, Comparison, Thing};
use crate::pages::entry::Entry;
use crate::pages::parts::{self, Mood, bold, confetti, hidden, key_hint, keys, owl, rich, subject};
use crate::pages::request::address;
use crate::pages::response::{Outcome, Response, Section, page};
use crate::pages::site::Site;
use crate::words::{Words, tr};
use crate::{Error, limits};

/// The pages that ask for words have no letter keys, which a name would press.
pub(super) struct After<'a> {
    pub site: &'a Site<'a>,
    pub address: &'a Address,
    pub told: &'a Told,
    /// Why what was sent was not taken.
    pub fault: Option<&'a str>,
}

impl After<'_> {
    pub fn lost(&self, loss: &Loss, longer: Option<Address>) -> Response {
        let (words, title) =
            (self.site.words, self.site.words.loss_in(loss, self.address.is_in_match()));
        let body = html! {
            section.card.centred {
                (owl(Mood::Stumped))
                h1 { (title) }
                form.tell method="post" action=(self.action()) {
                    label.lead for="thing" { (tr!(words, "could-not-get-it")) " " (tr!(words, "what-was-it")) }
                    (parts::fault(self.fault))
                    div.field {
                        input #thing name="thing" value=(self.typed()) required maxlength=(limits::TEXT_CHARS) autofocus data-focus
                            autocomplete="off" autocapitalize="none" data-live=(address("/play/suggest", &[("theme", &self.address.theme)])) data-into="found";
                        button.main { (tr!(words, "tell-me")) }
                    }
                    (suggestions(words, [].into_iter()))
                }
                div.actions {
                    @if let Some(longer) = longer { a.button href=(longer.link()) { (tr!(words, "play-on")) } }
                    @if let Some(earlier) = self.address.undone() { a.button.quiet href=(earlier.link()) { (tr!(words, "undo")) } }
                    a.button.quiet href=(self.address.next_game(loss.score)) { (self.next_label("new-game")) }
                }
            }
        };
        page(Section::Twenty, title, body)
    }

    pub fn confirm(&self, asked: &Confirmation) -> Outcome {
        let words = self.site.words;
        let title = match &asked.known[..] {
            [thing] => tr!(words, "do-you-mean", thing = thing.phrase()),
            _ => tr!(words, "one-of-these"),
        };
        let body = html! {
            section.card.centred {
                (owl(Mood::Thinking))
                h1.long[parts::is_long(&title)] { (title) }
                @if let Some(thing) = asked.known.first().filter(|_| !asked.surprises.is_empty()) {
                    p.lead { (rich!(words, "misfit", thing = bold(thing.phrase()))) }
                }
                form.actions method="post" action=(self.action()) {
                    (hidden(&[("new", "1")]))
                    @for thing in &asked.known {
                        button.yes name="thing" value=(thing.name) { (tr!(words, "mean-known", thing = words.described(thing))) }
                    }
                    @if !asked.is_taken {
                        button name="thing" value=(self.typed()) { (tr!(words, "mean-new", thing = asked.typed.phrase())) }
                    }
                }
                @if asked.is_taken {
                    form.tell method="post" action=(self.action()) {
                        (hidden(&[("thing", self.typed())]))
                        label for="another" { (tr!(words, "another-label")) }
                        (parts::fault(self.fault))
                        input #another name="another" value=[&self.told.another] maxlength="60" autocomplete="off" autocapitalize="none";
                        div.actions { button { (tr!(words, "mean-another")) } }
                    }
                }
                div.actions { (self.retype()?) }
            }
            div.debrief { (answers(words, "heading-surprises", &asked.surprises)) }
        };
        Ok(page(Section::Twenty, title, body))
    }

    pub fn distinguish(&self, Twins { thing, twin }: &Twins) -> Outcome {
        let (words, told) = (self.site.words, self.told);
        let (title, is_no) = (tr!(words, "tell-apart"), told.answer.as_deref() == Some("no"));
        let body = html! {
            section.card.centred {
                (owl(Mood::Thinking))
                h1 { (title) }
                p.lead { (rich!(words, "twin", thing = bold(thing.phrase()), twin = bold(twin.phrase()))) }
                form.tell method="post" action=(self.action()) {
                    (hidden(&[("thing", self.typed()), ("new", "1"), ("twin", &twin.name)]))
                    @if let Some(which) = &told.another { input type="hidden" name="another" value=(which); }
                    label for="question" { (tr!(words, "twin-question")) }
                    (parts::fault(self.fault))
                    input #question name="question" value=(told.question) required maxlength=(limits::TEXT_CHARS) autocomplete="off" autofocus data-focus;
                    fieldset.choice {
                        legend { (tr!(words, "twin-legend", thing = thing.phrase())) }
                        label { input type="radio" name="answer" value="yes" checked[!is_no]; (words.label(Answer::Yes)) }
                        label { input type="radio" name="answer" value="no" checked[is_no]; (words.label(Answer::No)) }
                    }
                    div.actions {
                        button.main { (tr!(words, "teach-me")) }
                        button.quiet name="answer" value="skip" formnovalidate { (tr!(words, "skip-question")) }
                        (self.retype()?)
                    }
                }
            }
        };
        Ok(page(Section::Twenty, title, body))
    }

    pub fn ending(&self, ending: &Ending) -> Outcome {
        let (Site { words, keeper, .. }, is_found) =
            (self.site, ending.outcome != GameOutcome::NotFound);
        let id = match ending.outcome {
            GameOutcome::Found => "found",
            GameOutcome::FoundLate => "found-late",
            GameOutcome::NotFound => "not-found",
        };
        let (title, engine) = (tr!(words, id, count = ending.turns), keeper.engine()?);
        let known =
            ending.thing.iter().find(|thing| engine.knowledge().find_thing(&thing.name).is_some());
        let body = html! {
            div.table {
                form.status method="post" action=(self.told.link(self.site, self.address, "/play/undo")?) {
                    @if !self.address.is_in_match() { p { (parts::score(words, ending.score)) } }
                    button.quiet.undo aria-keyshortcuts=(keys(words, "key-undo")) { (tr!(words, "undo")) (key_hint(words, "key-undo")) }
                }
                section.card.centred.occasion[is_found] {
                    @if is_found { (confetti()) }
                    (parts::owl_showing(if is_found { Mood::Glad } else { Mood::Sure }, ending.thing.as_ref()))
                    h1 { span.eyebrow { (title) } @if let Some(thing) = &ending.thing { " " (subject(&thing.phrase())) } }
                    @if let Some(lesson) = words.lesson(ending) { p.lead { (lesson) } }
                    div.actions {
                        a.button.main.large href=(self.address.next_game(ending.score)) aria-keyshortcuts=(keys(words, "key-again")) { (self.next_label("play-again")) (key_hint(words, "key-again")) }
                        @if let Some(thing) = known {
                            a.button.quiet href=(Entry::Thing.address(&thing.name)) { (tr!(words, "what-i-know-of-it")) }
                        }
                    }
                }
            }
            div.debrief {
                (answers(words, "heading-clues", &ending.clues))
                (answers(words, "heading-surprises", &ending.surprises))
            }
        };
        Ok(page(Section::Twenty, title, body)
            .with_fault(ending.fault.as_ref().map(|fault| fault.code)))
    }

    /// The words on the link to what follows this game.
    fn next_label(&self, usual: &str) -> String {
        tr!(self.site.words, if self.address.is_in_match() { "match-go-on" } else { usual })
    }

    fn action(&self) -> String {
        self.address.at("/play/teach", &[])
    }

    fn typed(&self) -> &str {
        self.told.thing.as_deref().unwrap_or("")
    }

    fn retype(&self) -> Result<Markup, Error> {
        let link = Told::to_retype(self.typed()).link(self.site, self.address, "/play")?;
        Ok(html! { a.button.quiet href=(link) { (tr!(self.site.words, "retype")) } })
    }
}

pub(super) fn suggestions<'a>(
    words: &Words,
    things: impl ExactSizeIterator<Item = &'a Thing>,
) -> Markup {
    html! {
        div #found .chips data-spoken=(tr!(words, "suggestions", count = things.len())) {
            @for thing in things {
                button.chip name="thing" value=(thing.name) formnovalidate { (thing.name) }
            }
        }
    }
}

fn answers(words: &Words, heading: &str, answers: &[Comparison]) -> Markup {
    html! {
        @if !answers.is_empty() {
            section {
                h2 { (tr!(words, heading)) }
                ul.rows {
                    @for pair in answers {
                        @let [you, usual] = [pair.you, pair.usual].map(|answer| bold(words.answer(answer)));
                        li {
                            bdi { (pair.question) }
                            small { (rich!(words, if pair.agrees() { "you-said" } else { "you-said-but" }, you = you, usual = usual)) }
                        }
                    }
                }
            }
        }
    }
}
