//! `guesswork import`: a file into a store.

use std::path::{Path, PathBuf};

use anyhow::ensure;

use super::console::{notice, say};
use super::source::{self, Holds};
use crate::formats::archive::Archive;
use crate::formats::pack;
use crate::store::{Database, Fault, Filter};
use crate::text::count;

const EXAMPLES: &str = "\
Importing again puts the file in place of what was imported before, and keeps the store's lessons and edits.

Examples:
  guesswork import birds.xlsx --db birds.db    make or update a store
  guesswork import birds.xlsx --dry-run        only say how the sheet would be read
  guesswork import --builtin --db class.db     a store on the built-in pack
  guesswork import backup.json --db new.db     restore what export --to json wrote";

/// Put a sheet, a tree file or a pack into a store, where lessons are kept
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// A sheet, a tree file, a pack folder or an exported store
    #[arg(required_unless_present = "builtin")]
    file: Option<PathBuf>,
    /// Import the built-in pack; the store then follows it from release to release
    #[arg(long, conflicts_with = "file")]
    builtin: bool,
    /// The store, which is made if need be
    #[arg(long, value_name = "PATH", env = "GUESSWORK_DB", required_unless_present = "dry_run")]
    db: Option<PathBuf>,
    /// Say what would be imported, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// Go ahead even if the store holds quite other things, or lessons that an exported store would replace
    #[arg(long)]
    replace: bool,
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    let (archive, with_log, mut report) = match &args.file {
        Some(path) => {
            let contents = source::read(path)?;
            contents.problems.iter().for_each(notice);
            let with_log = matches!(contents.holds, Holds::Archive(_));
            (contents.holds.into_archive()?, with_log, contents.report)
        }
        None => (
            Archive { is_builtin: true, ..Archive::of(pack::everyday().knowledge) },
            false,
            Vec::new(),
        ),
    };
    let mut summary = format!(
        "{} and {}",
        count(archive.base.things().len(), "thing"),
        count(archive.base.questions().len(), "question")
    );
    if with_log {
        summary += &format!(", with {}", count(archive.log.len(), "lesson"));
    }
    let changes =
        args.db.as_ref().map(|path| store(path, &archive, with_log, &args)).transpose()?.flatten();
    report.push(match &args.db {
        Some(path) if !args.dry_run => format!("Imported {summary} into {}.", path.display()),
        _ => format!("Would import {summary}. Nothing was changed."),
    });
    Ok(report.into_iter().chain(changes).try_for_each(say)?)
}

/// Makes or updates the store. If there was one, says how it differs now.
fn store(
    path: &Path,
    archive: &Archive,
    with_log: bool,
    args: &Args,
) -> anyhow::Result<Option<String>> {
    if !args.dry_run && Database::create(path, archive)?.is_some() {
        return Ok(None);
    }
    let database = match Database::open(path) {
        Err(error) if matches!(error.fault, Fault::Missing) => return Ok(None),
        opened => opened?,
    };
    let before = database.base_names()?;
    let kept = before.iter().filter(|name| archive.base.find_thing(name).is_some()).count();
    let held = if database.is_builtin()? && !archive.is_builtin {
        Some("the built-in pack")
    } else if with_log && !archive.log.starts_with(&database.records(Filter::default())?) {
        Some("lessons of its own")
    } else {
        (kept == 0 && !before.is_empty()).then_some("quite other things")
    };
    ensure!(
        held.is_none() || args.replace,
        "{} holds {}, which this import would replace. Name a new store with --db, or add --replace",
        path.display(),
        held.unwrap_or_default()
    );
    if !args.dry_run {
        database.replace(archive, with_log)?;
    }
    let (added, gone) = (archive.base.things().len().saturating_sub(kept), before.len() - kept);
    let lessons = if with_log { "" } else { " Lessons and edits stay." };
    Ok(Some(format!(
        "Compared with the last import: {} new, {gone} gone.{lessons}",
        count(added, "thing")
    )))
}
