//! The things that the engine knows, and what its pages on questions share with them.

use std::cmp::Reverse;

use axum::response::Response;
use maud::{Markup, html};

use super::frame::{Section, page};
use super::owner;
use super::parts::{capital, grouped, hidden};
use crate::api::ApiError;
use crate::engine::Engine;
use crate::knowledge::{Answer, Knowledge, Share};
use crate::web::Site;
use crate::web::visit::{Visit, address};
use crate::web::work::Outcome;
use crate::{limits, text};

/// How many entries a page of a list shows.
const PAGE: usize = 120;
/// How many entries are shown for one answer.
const GROUP: usize = 500;
const NEIGHBOURS: usize = 8;

/// Things or questions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Thing,
    Question,
}

impl Kind {
    pub fn noun(self) -> &'static str {
        if self == Self::Thing { "thing" } else { "question" }
    }

    pub fn list(self) -> &'static str {
        if self == Self::Thing { "/things" } else { "/questions" }
    }

    pub fn address(self, name: &str) -> String {
        address(&format!("/{}", self.noun()), &[("name", name)])
    }
}

/// What a visitor typed to search for, cut to the length of a name.
pub(super) fn sought(visit: &Visit, field: &str) -> String {
    text::tidy(visit.text(field)).chars().take(limits::TEXT_CHARS).collect()
}

pub(super) fn list(site: &Site, visit: &Visit) -> Outcome {
    let (typed, done) = (sought(visit, "q"), owner::done(site, visit)?);
    Ok(site.store.with_engine(|engine| {
        let (knowledge, things) = (engine.knowledge(), engine.knowledge().things());
        let mut found: Vec<_> = match typed.as_str() {
            "" => things.iter().collect(),
            _ => knowledge.search(&typed, usize::MAX).into_iter().map(|at| &things[at]).collect(),
        };
        if typed.is_empty() {
            found.sort_by_cached_key(|thing| thing.name.to_lowercase());
        }
        let names: Vec<_> = found.into_iter().map(|thing| thing.name.as_str()).collect();
        index(site, visit, knowledge, Kind::Thing, &names, done)
    })?)
}

/// A search box over a list of names.
pub(super) fn index(
    site: &Site,
    visit: &Visit,
    knowledge: &Knowledge,
    kind: Kind,
    names: &[&str],
    done: Markup,
) -> Response {
    let (typed, pages) = (sought(visit, "q"), names.len().div_ceil(PAGE).max(1));
    let number = visit.number("page").unwrap_or(1).clamp(1, pages);
    let turn_to =
        |number: usize| address(kind.list(), &[("q", &typed), ("page", &number.to_string())]);
    let tabs =
        [(Kind::Thing, knowledge.things().len()), (Kind::Question, knowledge.questions().len())];
    let spoken = format!("{} found", text::count(names.len(), kind.noun()));
    let body = html! {
        div.sheet {
            (done)
            header.heading {
                h1 { "What I know" }
                nav.chips aria-label="Knowledge" {
                    @for (tab, count) in tabs {
                        a.chip href=(tab.list()) aria-current=[(tab == kind).then_some("page")] {
                            (grouped(count as u64)) " " (tab.noun()) @if count != 1 { "s" }
                        }
                    }
                    @if visit.is_owner() { a.chip href="/owner" { "Lessons" } }
                }
            }
            form.field role="search" action=(kind.list()) {
                input #q type="search" name="q" value=(typed) aria-label={ "Search the " (kind.noun()) "s" }
                    placeholder={ "Look for a " (kind.noun()) } autocomplete="off" data-live=(kind.list());
                button.main { "Search" }
            }
            div #found data-spoken=(spoken) {
                @if names.is_empty() { p.lead { "I know no such " (kind.noun()) " yet." } }
                ul.index.(kind.noun()) {
                    @for name in names.iter().skip((number - 1) * PAGE).take(PAGE) {
                        li { a href=(kind.address(name)) dir="auto" { (name) } }
                    }
                }
                @if pages > 1 {
                    nav.actions aria-label="Pages" {
                        @if number > 1 { a.button href=(turn_to(number - 1)) rel="prev" { "Previous" } }
                        span { "Page " (number) " of " (pages) }
                        @if number < pages { a.button href=(turn_to(number + 1)) rel="next" { "Next" } }
                    }
                }
            }
            @if owner::may_edit(site, visit) {
                div.settings { (owner::edit_form(kind, "", "add", &format!("Add a {}", kind.noun()), "")) }
            }
        }
    };
    page(Section::Knowledge, "What I know", body)
}

pub(super) fn show(site: &Site, visit: &Visit) -> Outcome {
    let done = owner::done(site, visit)?;
    site.store.with_engine(|engine: &Engine| -> Result<_, ApiError> {
        let knowledge = engine.knowledge();
        let at = knowledge.thing_at(visit.text("name"))?;
        let thing = &knowledge.things()[at];
        let answers = knowledge.answers(at);
        let cells = answers.known().map(|(at, share)| (share, &*knowledge.questions()[at].text));
        let neighbours = knowledge.neighbours(at, NEIGHBOURS);
        let body = html! {
            div.sheet {
                (done)
                header {
                    h1 dir="auto" { @if !thing.article.is_empty() { span.article { (thing.article) } " " } (thing.name) }
                    p.lead {
                        @if !thing.aliases.is_empty() { "Also called " (thing.aliases.join(", ")) ". " }
                        @if knowledge.is_taught(at) { "A player taught me this one. " }
                        @if knowledge.games(at) > 0 { "Thought of in " (text::count(knowledge.games(at) as usize, "game")) "." }
                    }
                }
                @if !neighbours.is_empty() {
                    section {
                        h2 { "Most like" }
                        p.chips {
                            @for name in neighbours.iter().map(|&near| &knowledge.things()[near].name) {
                                a.chip href=(Kind::Thing.address(name)) { (name) }
                            }
                        }
                    }
                }
                @if owner::may_edit(site, visit) {
                    (owner::editor(Kind::Thing, &thing.name, &thing.phrase(), setter(knowledge, &thing.name)))
                }
                (groups(Kind::Question, cells.collect()))
            }
        };
        Ok(page(Section::Knowledge, &thing.name, body))
    })?
}

/// The owner's form for settling one of a thing's answers.
fn setter(knowledge: &Knowledge, thing: &str) -> Markup {
    html! {
        form.field method="post" action="/owner/edit" {
            (hidden(&[("kind", Kind::Thing.noun()), ("name", thing), ("do", "set")]))
            label.stacked { "Question" input name="text" list="questions" required autocomplete="off"; }
            label.stacked.short {
                "Answer"
                select name="answer" { @for answer in Answer::ALL { option { (answer) } } }
            }
            button { "Set" }
            datalist #questions {
                @for question in knowledge.questions().iter().take(4 * GROUP) { option value=(question.text) {} }
            }
        }
    }
}

/// Known cells under their usual answer, from yes down to no. Each names one of `kind`.
pub(super) fn groups(kind: Kind, mut cells: Vec<(Share, &str)>) -> Markup {
    cells.sort_by_key(|cell| Reverse(cell.0));
    let answer = |cell: &(Share, &str)| Answer::nearest(cell.0.value());
    html! {
        @if cells.is_empty() { p.lead { "I know no answers for this yet." } }
        @for group in cells.chunk_by(|a, b| answer(a) == answer(b)) {
            @let lean = answer(&group[0]).lean();
            details.group.for[lean == Some(true)].against[lean == Some(false)] open[lean != Some(false)] {
                summary { h2 { (capital(&group[0].0.in_words())) " " small { (grouped(group.len() as u64)) } } }
                ul.index.(kind.noun()) {
                    @for (_, name) in group.iter().take(GROUP) { li { a href=(kind.address(name)) dir="auto" { (name) } } }
                    @if group.len() > GROUP { li { "and " (grouped((group.len() - GROUP) as u64)) " more" } }
                }
            }
        }
    }
}
