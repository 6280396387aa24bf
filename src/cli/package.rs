//! What the Python package takes from the programs: their reading of a file.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::file::FileOptions;
use super::language::LanguageChoice;
use super::source::{self, Contents, SQLITE_HEADER};
use crate::bot::{Settings, Source};
use crate::{Error, text};

/// Reads a sheet, a tree file, a pack folder or an exported store, as every command does.
pub fn source(path: &Path, settings: &Settings) -> Result<Source, Error> {
    if settings.columns.is_some() {
        return Err(Error::bad_request("columns: a file follows the columns file beside it"));
    }
    if is_database(path) {
        return Err(Error::bad_request(format!(
            "{} is a database; give it as store=",
            path.display()
        )));
    }
    let code = settings.language.as_deref().map(text::language_code).transpose();
    let language = LanguageChoice { code: code.map_err(Error::bad_request)? };
    let read = || {
        let Contents { holds, judgements, problems, .. } =
            source::read_quietly(path, FileOptions::default(), &language)?;
        let notes = [judgements, problems].concat();
        anyhow::Ok(Source { archive: language.archive(holds)?, notes })
    };
    read().map_err(|error| Error::bad_request(format!("{error:#}")))
}

/// A pipe is not looked into, since it can be read only once.
fn is_database(path: &Path) -> bool {
    let mut start = [0; SQLITE_HEADER.len()];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == SQLITE_HEADER
}
