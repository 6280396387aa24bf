//! Make your own: from a sheet to a game in one file. The sheet travels in the page's form.

mod corrections;
mod view;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

use super::file::{self, Bundle, Wrapping, title_of};
use super::parts::too_large;
use super::request::Request;
use super::response::{Outcome, Response};
use super::site::{Place, Site};
use crate::formats::sheet::{self, Sheet};
use crate::limits::web as limits;
use crate::text;
use crate::words::tr;
use corrections::{Corrections, columns};

const EXAMPLE: &[u8] = include_bytes!("../../../examples/garden-birds.csv");

/// A sheet that can be read, as its maker has corrected it so far.
struct Draft {
    bytes: Vec<u8>,
    title: String,
    corrections: Corrections,
    /// The columns file that says how all of it is read.
    columns: String,
    sheet: Sheet,
}

pub(super) fn show(site: &Site, request: &Request) -> Outcome {
    let words = site.words;
    let most = match site.place {
        Place::Browser(_) => limits::UPLOAD_BYTES,
        Place::Server(_) if request.visitor.is_reviewed => limits::STRANGER_SHEET_BYTES,
        Place::Server(_) => limits::SHEET_BYTES,
    };
    let start = |fault: Option<&str>| {
        Ok(view::start(site, most, request.text("cells"), fault).asking_again(fault.is_some()))
    };
    // A sheet comes only by a form, so that a link cannot put words on the page.
    if !request.is_form {
        return start(None);
    }
    let Some((bytes, title)) = sent(site, request) else {
        return start(Some(&tr!(words, "make-no-sheet")));
    };
    if bytes.len() > most {
        return start(Some(&too_large(words, most)));
    }
    let corrections = serde_json::from_str(request.text("corrections")).unwrap_or_default();
    let draft = match Draft::read(site, bytes, title, corrections) {
        Ok(draft) => draft,
        Err(fault) => return start(Some(&tr!(words, "make-not-read", fault = fault))),
    };
    let (draft, fault) = match draft.corrected(site, request) {
        Some(Ok(corrected)) => (corrected, None),
        Some(Err(fault)) => (draft, Some(fault)),
        None => (draft, None),
    };
    Ok(match request.get("do").filter(|_| fault.is_none()) {
        Some("play") => Response::Game(draft.into_file(site, Wrapping::Trial)),
        Some("download") => Response::Download {
            name: draft.file_name(),
            text: draft.into_file(site, Wrapping::File),
        },
        _ => view::draft(words, &draft, request, fault.as_deref()).asking_again(fault.is_some()),
    })
}

/// The sheet that a form brings, with its title.
fn sent(site: &Site, request: &Request) -> Option<(Vec<u8>, String)> {
    let (bytes, title) = if request.get("do") == Some("example") {
        (EXAMPLE.to_vec(), Some(tr!(site.words, "make-example-title")))
    } else if let Some(carried) = request.get("sheet") {
        (BASE64.decode(carried).ok()?, Some(request.sought("title")))
    } else if let Some(file) = request.bytes("file") {
        let name = request.sought("name");
        (file.to_vec(), title_of(name.rsplit_once('.').map_or(&name, |(stem, _)| stem)))
    } else {
        (request.get("cells").filter(|cells| !cells.trim().is_empty())?.into(), None)
    };
    let title = title.filter(|title| !title.is_empty());
    Some((bytes, title.unwrap_or_else(|| tr!(site.words, "make-untitled"))))
}

impl Draft {
    fn read(
        site: &Site,
        bytes: Vec<u8>,
        title: String,
        corrections: Corrections,
    ) -> Result<Self, String> {
        let file = corrections.columns_file();
        let sheet = sheet::read(&bytes, Some(&file)).map_err(|error| error.to_string())?;
        let (things, questions) = (sheet.knowledge.things(), sheet.knowledge.questions());
        if things.len().saturating_mul(questions.len()) > limits::MADE_CELLS {
            return Err(tr!(site.words, "make-too-many", count = limits::MADE_CELLS));
        }
        let columns = sheet::columns(&bytes, Some(&file)).map_err(|error| error.to_string())?;
        Ok(Self { bytes, title, corrections, columns, sheet })
    }

    /// The draft with what the form changes, if it changes anything.
    fn corrected(&self, site: &Site, request: &Request) -> Option<Result<Self, String>> {
        let (columns, mut corrections) = (columns(&self.columns), self.corrections.clone());
        let column = |field| columns.get(request.number::<usize>(field)?);
        let reworded = column("column").and_then(|column| {
            let &(key, old) = column.wordings.get(request.number::<usize>("line")?)?;
            let wording = request.get("wording").filter(|&new| new != old)?;
            Some((column.header, key, wording))
        });
        let toggled = column("toggle");
        if let Some((header, key, wording)) = reworded {
            corrections.reword(header, key, wording);
        }
        if let Some(column) = toggled {
            corrections.toggle(column.header);
        }
        (reworded.is_some() || toggled.is_some())
            .then(|| Self::read(site, self.bytes.clone(), self.title.clone(), corrections))
    }

    /// The title in letters and digits, as "garden-birds.html".
    fn file_name(&self) -> String {
        let words =
            self.title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let stem: String = words.collect::<Vec<_>>().join("-").chars().take(60).collect();
        format!("{}.html", if stem.is_empty() { "game" } else { &stem }).to_lowercase()
    }

    fn into_file(self, site: &Site, wrapping: Wrapping) -> String {
        let bundle = Bundle::new(self.sheet.knowledge, None, Some(self.title));
        file::document(&bundle, site.module, wrapping)
    }

    /// What the next request needs, to go on from here.
    fn fields(&self) -> [(&'static str, String); 2] {
        [("sheet", BASE64.encode(&self.bytes)), ("corrections", text::json(&self.corrections))]
    }
}
