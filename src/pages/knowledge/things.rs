//! The things that the engine knows.

use maud::html;

use super::lists::{groups, index};
use crate::pages::entry::Entry;
use crate::pages::owner::Editor;
use crate::pages::request::Request;
use crate::pages::response::{Outcome, Section, page};
use crate::pages::site::Site;
use crate::words::tr;

const NEIGHBOURS: usize = 8;

pub(in crate::pages) fn list(site: &Site, request: &Request) -> Outcome {
    let (typed, editor) = (request.sought("q"), Editor::new(site, request)?);
    let engine = site.keeper.engine()?;
    let (knowledge, things) = (engine.knowledge(), engine.knowledge().things());
    let mut names: Vec<_> = things.iter().map(|thing| thing.name.as_str()).collect();
    match typed.as_str() {
        "" => names.sort_by_cached_key(|name| name.to_lowercase()),
        _ => names = knowledge.search(&typed, usize::MAX).into_iter().map(|at| names[at]).collect(),
    }
    Ok(index(site.words, request, &editor, knowledge, Entry::Thing, &names))
}

pub(in crate::pages) fn show(site: &Site, request: &Request) -> Outcome {
    let (words, editor) = (site.words, Editor::new(site, request)?);
    let engine = site.keeper.engine()?;
    let knowledge = engine.knowledge();
    let at = knowledge.thing_at(request.text("name"))?;
    let (thing, answers) = (&knowledge.things()[at], knowledge.answers(at));
    let cells = answers.known().map(|(at, share)| (share, &*knowledge.questions()[at].text));
    let neighbours = knowledge.neighbours(at, NEIGHBOURS);
    let body = html! {
        div.sheet {
            (editor.done())
            header {
                h1 dir="auto" { @if !thing.article.is_empty() { span.article { (thing.article) } " " } (thing.name) }
                p.lead {
                    @if !thing.aliases.is_empty() { (tr!(words, "also-called", names = thing.aliases.join(", "))) " " }
                    @if knowledge.is_taught(at) { (tr!(words, "taught-by-player")) " " }
                    @if knowledge.games(at) > 0 { (tr!(words, "thought-of", count = knowledge.games(at))) }
                }
            }
            @if !neighbours.is_empty() {
                section {
                    h2 { (tr!(words, "most-like")) }
                    p.chips {
                        @for name in neighbours.iter().map(|&near| &knowledge.things()[near].name) {
                            a.chip href=(Entry::Thing.address(name)) { (name) }
                        }
                    }
                }
            }
            (editor.forms(Entry::Thing, &thing.name, &thing.phrase()))
            (groups(words, request, Entry::Thing, &thing.name, cells.collect()))
        }
    };
    Ok(page(Section::Knowledge, &thing.name, body))
}
