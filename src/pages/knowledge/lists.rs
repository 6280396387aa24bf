//! Lists of things or of questions.

use std::cmp::Reverse;

use maud::{Markup, html};

use crate::engine::Engine;
use crate::knowledge::{Answer, Share};
use crate::pages::entry::Entry;
use crate::pages::owner::Editor;
use crate::pages::parts::{Paging, counted, counted_things, grouped};
use crate::pages::request::{Request, address};
use crate::pages::response::{Response, Section, page};
use crate::pages::site::Site;
use crate::words::{Words, tr};

/// How many entries a page of a list shows.
const PAGE: usize = 120;
/// How many entries a page shows for one answer.
const GROUP: usize = 500;

/// A search box over a list of names.
pub(super) fn index(
    site: &Site,
    request: &Request,
    editor: &Editor,
    engine: &Engine,
    entry: Entry,
    names: &[&str],
) -> Response {
    let (typed, paging) =
        (request.sought("q"), Paging::new(request.number("page"), names.len(), PAGE));
    let (words, theme) = (site.words, site.theme_shown(request));
    let things = engine.knowledge().things().iter().filter(|thing| thing.is_in(theme)).count();
    let questions = engine.questions_in(theme).into_iter().filter(|&is_in| is_in).count();
    let tabs = [(Entry::Thing, things), (Entry::Question, questions)];
    let count = |entry: Entry, count| match entry {
        Entry::Thing => counted_things(words, engine.knowledge(), count),
        Entry::Question => counted(words, "questions", count),
    };
    let body = html! {
        div.sheet {
            (editor.done())
            header.heading {
                h1 { (tr!(words, "what-i-know")) }
                nav.chips aria-label=(tr!(words, "section-knowledge")) {
                    @for (tab, size) in tabs {
                        a.chip href=(tab.list()) aria-current=[(tab == entry).then_some("page")] { (count(tab, size)) }
                    }
                    @if request.visitor.is_owner { a.chip href="/owner" { "Lessons" } }
                }
            }
            form.field role="search" action=(entry.list()) {
                input #q type="search" name="q" value=(typed) aria-label=(tr!(words, entry.either("search-things", "search-questions")))
                    placeholder=(tr!(words, entry.either("look-for-thing", "look-for-question"))) autocomplete="off" data-live=(entry.list()) data-into="found";
                button.main { (tr!(words, "search")) }
            }
            div #found data-spoken=(tr!(words, "results-found", results = count(entry, names.len()))) {
                @if names.is_empty() { p.lead { (tr!(words, entry.either("no-such-thing", "no-such-question"))) } }
                (links(entry, paging.of(names).copied()))
                (paging.links(words, |page| address(entry.list(), &[("q", &typed), ("page", &page)])))
            }
            (editor.adder(entry))
        }
    };
    page(Section::Knowledge, tr!(words, "what-i-know"), body)
}

/// The known cells of one entry under their usual answer, from yes down to no. Each names an entry
/// of the other sort.
pub(super) fn groups(
    words: &Words,
    request: &Request,
    of: Entry,
    name: &str,
    mut cells: Vec<(Share, &str)>,
) -> Markup {
    cells.sort_by_key(|cell| Reverse(cell.0));
    let nearest = |cell: &(Share, &str)| Answer::nearest(cell.0.value());
    html! {
        @if cells.is_empty() { p.lead { (tr!(words, "no-answers")) } }
        @for group in cells.chunk_by(|a, b| nearest(a) == nearest(b)) {
            @let answer = nearest(&group[0]);
            @let id = format!("group-{}", answer as usize);
            @let wanted = request.number("page").filter(|_| request.text("group") == id);
            @let paging = Paging::new(wanted, group.len(), GROUP);
            details.group.for[answer.lean() == Some(true)].against[answer.lean() == Some(false)] id=(id) open[answer.lean() != Some(false) || wanted.is_some()] {
                summary {
                    h2 {
                        @if answer == Answer::Unknown { (tr!(words, "people-differ")) } @else { (words.label(answer)) }
                        " " small { (grouped(words, group.len() as u64)) }
                    }
                }
                (links(of.either(Entry::Question, Entry::Thing), paging.of(group).map(|cell| cell.1)))
                (paging.links(words, |page| format!("{}#{id}", address(of.path(), &[("name", name), ("group", &id), ("page", &page)]))))
            }
        }
    }
}

fn links<'a>(entry: Entry, names: impl Iterator<Item = &'a str>) -> Markup {
    html! { ul.index.(entry.noun()) { @for name in names { li { a href=(entry.address(name)) dir="auto" { (name) } } } } }
}
