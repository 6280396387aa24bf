//! Keeping streaks beside the user's own store: one for each source and theme.

use std::fs;
use std::path::PathBuf;

use anyhow::Context;

use crate::cli::replace::Replacement;
use crate::cli::source::{Source, own_folder};
use crate::game::reverse::{Daily, Day, Streak};
use crate::text;

pub(super) struct StreakFile {
    name: String,
}

impl StreakFile {
    pub fn new(source: &Source, theme: Option<&str>) -> Self {
        let path = source.file.as_ref().or(source.store.db.as_ref());
        let path = path.map(|path| fs::canonicalize(path).unwrap_or_else(|_| path.clone()));
        let puzzle = text::json(&(path.as_ref().map(|path| path.to_string_lossy()), theme));
        Self { name: format!("{:016x}.json", text::hash(puzzle.bytes())) }
    }

    /// The streak, which starts afresh if its file is missing or damaged.
    pub fn read(&self) -> Streak {
        let bytes = self.folder().ok().and_then(|folder| fs::read(folder.join(&self.name)).ok());
        bytes.and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default()
    }

    /// The streak with a result, and why it could not be kept, if it could not.
    pub fn record(&self, daily: &Daily, today: Day) -> (Streak, Option<anyhow::Error>) {
        // The file is claimed first, so that two games take turns to read it.
        let claim = self.folder().and_then(|folder| {
            let path = folder.join(&self.name);
            let claim = fs::create_dir_all(&folder).and_then(|()| Replacement::begin(&path));
            claim.with_context(|| path.display().to_string())
        });
        let mut streak = self.read();
        streak.record(daily, today);
        let saved = claim.and_then(|claim| Ok(claim.commit(text::json(&streak).as_bytes())?));
        (streak, saved.context("Your streak was not kept").err())
    }

    fn folder(&self) -> anyhow::Result<PathBuf> {
        Ok(own_folder().context("there is no home folder")?.join("streaks"))
    }
}
