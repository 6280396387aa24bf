//! The owner's forms on the pages of things and questions. Anyone else is shown none of them.

use maud::{Markup, html};

use crate::knowledge::{Answer, Record, Status};
use crate::lessons::Filter;
use crate::pages::entry::Entry;
use crate::pages::parts::hidden;
use crate::pages::request::{Request, address};
use crate::pages::site::Site;
use crate::{Error, text};

pub(in crate::pages) struct Editor {
    may_edit: bool,
    /// The edit that led to this page.
    done: Option<Record>,
}

impl Editor {
    pub fn new(site: &Site, request: &Request) -> Result<Self, Error> {
        let may_edit = request.visitor.is_owner && site.keeper.keeps_lessons();
        let id = request.number("done").filter(|_| may_edit);
        let records = id.map(|id| site.keeper.records(Filter::Id(id), 0..1)).transpose()?;
        let done = records.into_iter().flatten().find(|record| record.status == Status::Applied);
        Ok(Self { may_edit, done })
    }

    /// Says what the edit that led to this page did, and offers to take it back.
    pub fn done(&self) -> Markup {
        html! {
            @if let Some(record) = &self.done {
                form.done method="post" action="/owner/judge" {
                    p role="status" { "Done: " (record.change.summary()) "." }
                    button.chip name="revert" value=(record.id) { "Take it back" }
                }
            }
        }
    }

    pub fn adder(&self, entry: Entry) -> Markup {
        let field = text_box(&format!("Add a {}", entry.noun()), "", None);
        html! { @if self.may_edit { div.settings { (form(entry, "", "add", field)) } } }
    }

    /// The forms that change one thing or question, which is `worded` so in full.
    pub fn forms(&self, entry: Entry, name: &str, worded: &str) -> Markup {
        let cell = html! {
            (text_box("Question", "", Some(Entry::Question)))
            label.stacked.short { "Answer" select name="answer" { @for answer in Answer::ALL { option { (answer) } } } }
        };
        html! {
            @if self.may_edit {
                details #editor .drawer {
                    summary { "Edit this " (entry.noun()) }
                    div.settings {
                        @if entry == Entry::Thing { (form(entry, name, "set", cell)) (suggestions(Entry::Question, &[])) }
                        (form(entry, name, "rename", text_box("New name; the old one stays as an alias", worded, None)))
                        (form(entry, name, "merge", text_box(&format!("Merge it into this {}", entry.noun()), "", Some(entry))))
                        (suggestions(entry, &[]))
                        p { a.button.no href=(address("/owner/remove", &[("kind", entry.noun()), ("name", name)])) { "Remove it" } }
                    }
                }
            }
        }
    }
}

fn form(entry: Entry, name: &str, action: &str, fields: Markup) -> Markup {
    html! {
        form.field method="post" action="/owner/edit" {
            (hidden(&[("kind", entry.noun()), ("name", name)]))
            (fields)
            button name="do" value=(action) { (text::capital(action)) }
        }
    }
}

/// A box for a name. One that `names` a known entry has suggestions.
fn text_box(label: &str, text: &str, names: Option<Entry>) -> Markup {
    let live = names.map(|entry| address("/owner/suggest", &[("kind", entry.noun())]));
    html! {
        label.stacked {
            (label)
            input name="text" value=(text) required autocomplete="off" data-live=[live] data-into=[names.map(list_id)];
        }
    }
}

/// Names that fill the box above them.
pub(super) fn suggestions(entry: Entry, names: &[&str]) -> Markup {
    html! {
        div.chips id=(list_id(entry)) data-spoken={ (text::count(names.len(), "suggestion")) " below" } {
            @for name in names { button.chip type="button" data-fill=(name) { (name) } }
        }
    }
}

fn list_id(entry: Entry) -> &'static str {
    entry.either("found-things", "found-questions")
}
