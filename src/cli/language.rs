//! `--lang`, for the commands that take it.

use anyhow::ensure;

use super::source::Holds;
use crate::formats::archive::Archive;
use crate::store::Database;
use crate::text;

#[derive(Debug, Clone, Default, clap::Args)]
pub(crate) struct LanguageChoice {
    /// The file's language, such as es, fr, de or pt, instead of the one that it seems to be in
    #[arg(long = "lang", value_name = "CODE", value_parser = text::language_code)]
    pub code: Option<String>,
}

impl LanguageChoice {
    /// What a file holds, in this language.
    pub fn archive(&self, holds: Holds) -> anyhow::Result<Archive> {
        let mut archive = holds.into_archive()?;
        if let Some(code) = &self.code {
            ensure!(!archive.is_builtin || code == "en", "the built-in pack is in English only");
            archive.base.set_language(code)?;
        }
        Ok(archive)
    }

    /// Refuses a store in another language, since its questions are worded already.
    pub fn check(&self, database: Database) -> anyhow::Result<Database> {
        let Some(code) = &self.code else { return Ok(database) };
        let own = database.language()?;
        ensure!(
            *code == own,
            "this store's language is {own}. For another, run guesswork import FILE --lang {code} --db STORE"
        );
        Ok(database)
    }
}
