//! The owner's edits to things and questions. Each goes into the log, and can be taken back.

use maud::{Markup, html};

use super::{check, may_edit};
use crate::api::{ApiError, Code};
use crate::knowledge::{Answer, Edit, Question, Status, Thing};
use crate::text;
use crate::web::Site;
use crate::web::pages::parts::{capital, hidden};
use crate::web::pages::see;
use crate::web::pages::things::Kind;
use crate::web::visit::{Visit, address};
use crate::web::work::Outcome;

pub(in crate::web::pages) fn edit(site: &Site, visit: &Visit) -> Outcome {
    check(visit)?;
    let kind = if visit.text("kind") == Kind::Thing.noun() { Kind::Thing } else { Kind::Question };
    let (from, typed) = (visit.text("name").to_owned(), visit.text("text").trim().to_owned());
    let (thing, question) = (Thing::typed(&text::tidy(&typed)), Question::typed(&typed));
    let answer = Answer::from_words(visit.text("answer"));
    // With each edit goes the name whose page shows its result.
    let (shown, edit) = match (kind, visit.text("do"), answer) {
        (Kind::Thing, "add", _) => (thing.name.clone(), Edit::AddThing(thing)),
        (Kind::Question, "add", _) => (question.text.clone(), Edit::AddQuestion(question)),
        (Kind::Thing, "rename", _) => {
            (thing.name.clone(), Edit::RenameThing { from, to: thing.name, article: thing.article })
        }
        (Kind::Question, "rename", _) => {
            (question.text.clone(), Edit::RenameQuestion { from, to: question.text })
        }
        (Kind::Thing, "merge", _) => (typed.clone(), Edit::MergeThings { from, into: typed }),
        (Kind::Question, "merge", _) => (typed.clone(), Edit::MergeQuestions { from, into: typed }),
        (Kind::Thing, "remove", _) => (String::new(), Edit::RemoveThing(from)),
        (Kind::Question, "remove", _) => (String::new(), Edit::RemoveQuestion(from)),
        (Kind::Thing, "set", Some(answer)) => {
            (from.clone(), Edit::Set { thing: from, question: typed, share: answer.share() })
        }
        _ => return Err(ApiError::new(Code::BadRequest, "there is no such edit")),
    };
    let id = site.store.edit(edit)?.to_string();
    let path = if shown.is_empty() { kind.list().to_owned() } else { format!("/{}", kind.noun()) };
    see(&address(&path, &[("name", shown), ("done", id)]))
}

/// Says what the edit that led to this page did, and offers to take it back.
pub(in crate::web::pages) fn done(site: &Site, visit: &Visit) -> Result<Markup, ApiError> {
    let id = visit.number("done").filter(|_| may_edit(site, visit));
    let record = id.map(|id| site.store.with_database(|log| log.record(id))).transpose()?;
    Ok(html! {
        @if let Some(record) = record.filter(|record| record.status == Status::Applied) {
            form.done method="post" action="/owner/judge" {
                p role="status" { "Done: " (record.change.summary()) "." }
                button.chip name="revert" value=(record.id) { "Take it back" }
            }
        }
    })
}

/// The forms that change one thing or question, which is `worded` so in full.
pub(in crate::web::pages) fn editor(kind: Kind, name: &str, worded: &str, more: Markup) -> Markup {
    html! {
        details #editor .drawer {
            summary { "Edit this " (kind.noun()) }
            div.settings {
                (more)
                (edit_form(kind, name, "rename", "New name; the old one stays as an alias", worded))
                (edit_form(kind, name, "merge", &format!("Merge it into this {}", kind.noun()), ""))
                form method="post" action="/owner/edit" {
                    (hidden(&[("kind", kind.noun()), ("name", name)]))
                    button.no name="do" value="remove" { "Remove it" }
                }
            }
        }
    }
}

pub(in crate::web::pages) fn edit_form(
    kind: Kind,
    name: &str,
    deed: &str,
    label: &str,
    text: &str,
) -> Markup {
    html! {
        form.field method="post" action="/owner/edit" {
            (hidden(&[("kind", kind.noun()), ("name", name)]))
            label.stacked { (label) input name="text" value=(text) required autocomplete="off"; }
            button name="do" value=(deed) { (capital(deed)) }
        }
    }
}
