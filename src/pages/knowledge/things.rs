//! The things that the engine knows.

use maud::html;

use super::lists::{groups, index};
use crate::knowledge::{KnowledgeError, Picture};
use crate::pages::entry::Entry;
use crate::pages::identify;
use crate::pages::owner::Editor;
use crate::pages::parts::rich;
use crate::pages::picture::{self, Size};
use crate::pages::request::Request;
use crate::pages::response::{Outcome, Section, page};
use crate::pages::site::Site;
use crate::text;
use crate::words::tr;

const NEIGHBOURS: usize = 8;

pub(in crate::pages) fn list(site: &Site, request: &Request) -> Outcome {
    let (typed, editor) = (request.sought("q"), Editor::new(site, request)?);
    let engine = site.keeper.engine()?;
    let (knowledge, theme) = (engine.knowledge(), site.theme_shown(request));
    let found: Vec<_> = match typed.as_str() {
        "" => knowledge.things().iter().filter(|thing| thing.is_in(theme)).collect(),
        _ => knowledge.search_in(theme, &typed).collect(),
    };
    let mut names: Vec<_> = found.into_iter().map(|thing| thing.name.as_str()).collect();
    if typed.is_empty() {
        names.sort_by_cached_key(|name| name.to_lowercase());
    }
    Ok(index(site, request, &editor, &engine, Entry::Thing, &names))
}

pub(in crate::pages) fn show(site: &Site, request: &Request) -> Outcome {
    let (words, editor) = (site.words, Editor::new(site, request)?);
    let engine = site.keeper.engine()?;
    let knowledge = engine.knowledge();
    let (name, theme) = (request.text("name"), site.theme_shown(request));
    let is_shown = |&at: &usize| knowledge.things()[at].is_in(theme);
    let at = knowledge
        .find_thing(name)
        .filter(is_shown)
        .ok_or_else(|| KnowledgeError::UnknownThing(name.to_owned()))?;
    let (thing, answers, asked) =
        (&knowledge.things()[at], knowledge.answers(at), engine.questions_in(theme));
    let cells = answers
        .known()
        .filter(|cell| asked[cell.0])
        .map(|(at, share)| (share, &*knowledge.questions()[at].text));
    let neighbours: Vec<_> = knowledge
        .neighbours(at, usize::MAX)
        .into_iter()
        .filter(is_shown)
        .take(NEIGHBOURS)
        .collect();
    let guide = knowledge.guide();
    let has_image = guide.images.contains_key(&thing.picture);
    // A description that was cut short is whole among the notes.
    let mut notes = guide.notes.iter().filter_map(|note| note.texts.get(at));
    let is_in_notes = notes.any(|note| note.starts_with(&thing.description));
    let answers = groups(words, request, Entry::Thing, &thing.name, cells.collect());
    let body = html! {
        div.sheet {
            (editor.done())
            header.portrayed[has_image] {
                @if has_image { span.plate { (picture::show(site, knowledge, &thing.picture, Size::Large, &thing.name)) } }
                div {
                    h1 dir="auto" { @if !thing.article.is_empty() && guide.characters.is_empty() { span.article { (thing.article) } " " } (thing.name) @if !thing.emoji().is_empty() { " " span aria-hidden="true" { (thing.emoji()) } } }
                    p.lead {
                        @if !thing.description.is_empty() && !is_in_notes { (text::sentence(&thing.description)) " " }
                        @if !thing.aliases.is_empty() { (tr!(words, "also-called", names = thing.aliases.join(", "))) " " }
                        @if knowledge.is_taught(at) { (tr!(words, "taught-by-player")) " " }
                        @if knowledge.games(at) > 0 { (tr!(words, "thought-of", count = knowledge.games(at))) }
                    }
                    @if Picture::of(&thing.picture) == Picture::Link { p { (rich!(words, "picture-link", link = picture::link(&thing.picture))) } }
                }
            }
            (identify::row(site, &engine, request, at)?)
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
            @if guide.characters.is_empty() { (answers) } @else {
                details.drawer #answers open[request.get("group").is_some()] { summary { (tr!(words, "answers-in-game")) } div.sheet { (answers) } }
            }
            (identify::credit(knowledge))
        }
    };
    Ok(page(Section::Knowledge, &thing.name, body))
}
