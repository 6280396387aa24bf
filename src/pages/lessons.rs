//! The lessons that a browser keeps for an exported game: saving them, and loading more.

use maud::html;

use super::parts::{self, counted};
use super::request::Request;
use super::response::{Outcome, Response, Section, page};
use super::site::{Place, Site};
use crate::formats::archive::Archive;
use crate::knowledge::{Change, Record, Status};
use crate::lessons::log::EVERY;
use crate::lessons::{Filter, Keeper, Memory};
use crate::words::tr;
use crate::{Error, limits, text};

/// How many of the latest lessons are named.
const SHOWN: usize = 30;

pub(super) fn show(site: &Site, request: &Request) -> Outcome {
    let (words, Place::Browser(memory)) = (site.words, site.place) else {
        return Err(super::refusal::nothing_here());
    };
    let (mut note, mut fault) = (None, None);
    match request.get("do").filter(|_| request.is_form) {
        Some("save") => {
            return Ok(Response::Download { name: "lessons.json".into(), text: memory.save() });
        }
        Some("forget") => memory.replace_log(Vec::new()),
        Some("load") => match load(site, memory, request) {
            Ok(added) => note = Some(tr!(words, "lessons-loaded", count = added)),
            Err(error) => fault = Some(tr!(words, "lessons-not-loaded", fault = error.message)),
        },
        _ => {}
    }
    let mut log = memory.records(Filter::All, EVERY)?;
    log.retain(|record| record.status == Status::Applied);
    let engine = memory.engine()?;
    let names = log.iter().rev().filter_map(|Record { change, .. }| match change {
        Change::Lesson(lesson) => Some(engine.knowledge().subject(lesson).phrase()),
        Change::Edit(_) => None,
    });
    let body = html! {
        form.sheet method="post" action="/lessons" enctype="multipart/form-data" {
            header {
                h1 { (tr!(words, "your-lessons")) }
                p.lead { (tr!(words, "lessons-about")) }
            }
            @if let Some(note) = note { p.done role="status" { (note) } }
            (parts::fault(fault.as_deref()))
            section {
                h2 { (counted(words, "lessons-count", log.len())) }
                ul.chips { @for name in names.take(SHOWN) { li.tag.pending { bdi { (name) } } } }
            }
            div.settings {
                @if !log.is_empty() {
                    div.chips {
                        button.main name="do" value="save" formnovalidate { (tr!(words, "lessons-save")) }
                        button.quiet name="do" value="forget" formnovalidate data-confirm=(tr!(words, "lessons-forget-sure")) { (tr!(words, "lessons-forget")) }
                    }
                }
                div.field {
                    label.stacked {
                        (tr!(words, "lessons-file"))
                        input type="file" name="file" required data-most=(limits::web::UPLOAD_BYTES) data-too-large=(parts::too_large(words, limits::web::UPLOAD_BYTES));
                    }
                    button name="do" value="load" { (tr!(words, "lessons-load")) }
                }
            }
        }
    };
    Ok(page(Section::None, tr!(words, "your-lessons"), body))
}

fn load(site: &Site, memory: &Memory, request: &Request) -> Result<usize, Error> {
    let file = request
        .bytes("file")
        .ok_or_else(|| Error::bad_request(tr!(site.words, "classic-no-file")))?;
    let text = text::decode(file).map_err(|error| Error::bad_request(error.to_string()))?;
    memory.merge(Archive::read_log(&text)?)
}
