//! The questions that the engine knows.

use maud::html;

use super::lists::{groups, index};
use crate::knowledge::KnowledgeError;
use crate::pages::entry::Entry;
use crate::pages::owner::Editor;
use crate::pages::request::Request;
use crate::pages::response::{Outcome, Section, page};
use crate::pages::site::Site;
use crate::{Code, Error};

pub(in crate::pages) fn list(site: &Site, request: &Request) -> Outcome {
    let editor = Editor::new(site, request)?;
    let engine = site.keeper.engine()?;
    let knowledge = engine.knowledge();
    let asked = engine.questions_in(site.theme_shown(request));
    let found = knowledge.search_questions(&request.sought("q")).filter(|&at| asked[at]);
    let texts: Vec<_> = found.map(|at| knowledge.questions()[at].text.as_str()).collect();
    Ok(index(site, request, &editor, &engine, Entry::Question, &texts))
}

pub(in crate::pages) fn show(site: &Site, request: &Request) -> Outcome {
    let editor = Editor::new(site, request)?;
    let engine = site.keeper.engine()?;
    let knowledge = engine.knowledge();
    let (name, theme) = (request.text("name"), site.theme_shown(request));
    let unknown =
        || Error::new(Code::NotFound, KnowledgeError::UnknownQuestion(name.to_owned()).to_string());
    let at = knowledge
        .find_question(name)
        .filter(|&at| engine.questions_in(theme)[at])
        .ok_or_else(unknown)?;
    let text = &knowledge.questions()[at].text;
    let things = knowledge.things().iter().enumerate().filter(|one| one.1.is_in(theme));
    let cells = things.filter_map(|(n, thing)| Some((knowledge.cell(n, at)?, &*thing.name)));
    let body = html! {
        div.sheet {
            (editor.done())
            h1 dir="auto" { (text) }
            (editor.forms(Entry::Question, text, text))
            (groups(site.words, request, Entry::Question, text, cells.collect()))
        }
    };
    Ok(page(Section::Knowledge, text, body))
}
