//! Opening a bot: its knowledge, its saved lessons and its settings.

use serde::Deserialize;

use super::Bot;
use super::review::{Review, Reviewed};
use crate::Error;
use crate::formats::archive::Archive;
use crate::formats::pack;
use crate::formats::sheet::{self, SheetOptions};
use crate::lessons::{Keeper, Memory};

/// What a bot's author chooses.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    review: Option<Review>,
    learn: Option<bool>,
    /// Lessons that a bot has saved.
    saved: Option<String>,
    /// The language of a sheet, in place of the one that it seems to be in.
    pub(crate) language: Option<String>,
    /// The text of a sheet's columns file.
    pub(crate) columns: Option<String>,
}

impl Settings {
    /// Reads them from a JSON object.
    pub fn read(json: &str) -> Result<Self, Error> {
        super::calls::read(json)
    }
}

/// Knowledge that a bot starts from, and keeps its lessons beside in memory.
#[derive(Debug)]
pub struct Source {
    pub(crate) archive: Archive,
    pub(crate) notes: Vec<String>,
}

impl Source {
    /// The built-in pack.
    pub fn builtin() -> Self {
        let archive = Archive { is_builtin: true, ..Archive::of(pack::everyday().knowledge) };
        Self { archive, notes: Vec::new() }
    }

    /// A sheet's bytes.
    pub fn sheet(bytes: &[u8], settings: &Settings) -> Result<Self, Error> {
        let options = SheetOptions { language: settings.language.clone(), encoding: None };
        let sheet = sheet::read_with(bytes, settings.columns.as_deref(), &options)
            .map_err(|error| Error::bad_request(error.to_string()))?;
        let notes = [sheet.judgements, sheet.problems].concat();
        Ok(Self { archive: Archive::of(sheet.knowledge), notes })
    }
}

impl Bot {
    /// A bot with its lessons in memory. `clock` dates them as in [`Memory::with_clock`].
    pub fn open(source: Source, settings: &Settings, clock: fn() -> String) -> Result<Self, Error> {
        let Source { mut archive, notes } = source;
        if archive.is_builtin && (settings.language.is_some() || settings.columns.is_some()) {
            return Err(Error::bad_request("language and columns are for a sheet"));
        }
        if let Some(saved) = &settings.saved {
            let saved = saved.trim_start_matches('\u{feff}');
            if !saved.contains('{') {
                return Err(Error::bad_request("saved: give the text that save() gave"));
            }
            let saved = Archive::read_as_written(saved)?;
            if saved.is_builtin != archive.is_builtin {
                let source = if saved.is_builtin { "the built-in pack" } else { "a sheet" };
                return Err(Error::bad_request(format!(
                    "saved: these lessons were taught to {source}, so open that with them"
                )));
            }
            archive.log = saved.log;
        }
        Ok(Self { notes, ..Self::of(Box::new(Memory::of(archive).with_clock(clock)), settings) })
    }

    /// A bot over a store, which has its own knowledge and lessons.
    pub fn over(store: Box<dyn Keeper + Send + Sync>, settings: &Settings) -> Result<Self, Error> {
        match settings {
            Settings { saved: None, language: None, columns: None, .. } => {
                Ok(Self::of(store, settings))
            }
            _ => Err(Error::bad_request("a store takes no saved lessons, language or columns")),
        }
    }

    fn of(keeper: Box<dyn Keeper + Send + Sync>, settings: &Settings) -> Self {
        let (review, learns) = (settings.review.unwrap_or_default(), settings.learn != Some(false));
        Self { keeper: Reviewed { keeper, review, learns }, notes: Vec::new() }
    }
}
