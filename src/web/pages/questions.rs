//! The questions that the engine knows.

use maud::html;

use super::frame::{Section, page};
use super::owner;
use super::things::{Kind, groups, index, sought};
use crate::api::{ApiError, Code};
use crate::web::Site;
use crate::web::visit::Visit;
use crate::web::work::Outcome;

pub(super) fn list(site: &Site, visit: &Visit) -> Outcome {
    let (typed, done) = (sought(visit, "q").to_lowercase(), owner::done(site, visit)?);
    Ok(site.store.with_engine(|engine| {
        let texts = engine.knowledge().questions().iter().map(|question| question.text.as_str());
        let found: Vec<_> = texts.filter(|text| text.to_lowercase().contains(&typed)).collect();
        index(site, visit, engine.knowledge(), Kind::Question, &found, done)
    })?)
}

pub(super) fn show(site: &Site, visit: &Visit) -> Outcome {
    let done = owner::done(site, visit)?;
    site.store.with_engine(|engine| {
        let knowledge = engine.knowledge();
        let at = (knowledge.question_at(visit.text("name")))
            .map_err(|error| ApiError::new(Code::NotFound, error.to_string()))?;
        let text = &knowledge.questions()[at].text;
        let things = knowledge.things().iter().enumerate();
        let cells = things.filter_map(|(n, thing)| Some((knowledge.cell(n, at)?, &*thing.name)));
        let body = html! {
            div.sheet {
                (done)
                h1 dir="auto" { (text) }
                @if owner::may_edit(site, visit) { (owner::editor(Kind::Question, text, text, html! {})) }
                (groups(Kind::Thing, cells.collect()))
            }
        };
        Ok(page(Section::Knowledge, text, body))
    })?
}
