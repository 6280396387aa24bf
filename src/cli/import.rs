//! `guesswork import`: a file into a store.

use std::path::{Path, PathBuf};

use anyhow::ensure;

use super::console::{notice, say};
use super::file::FileOptions;
use super::images;
use super::language::LanguageChoice;
use super::source::{self, Holds};
use crate::formats::archive::Archive;
use crate::formats::pack;
use crate::knowledge::{Knowledge, Record};
use crate::lessons::Filter;
use crate::lessons::log::EVERY;
use crate::store::{Database, Fault};
use crate::text::{count, excerpt};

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
    #[command(flatten)]
    file_options: FileOptions,
    #[command(flatten)]
    language: LanguageChoice,
    /// Import the built-in pack; the store then follows it from release to release
    #[arg(long, conflicts_with_all = ["file", "code"])]
    builtin: bool,
    /// The store, which is made if need be
    #[arg(long, value_name = "PATH", env = "GUESSWORK_DB", required_unless_present = "dry_run")]
    db: Option<PathBuf>,
    /// Say what would be imported, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// Go ahead even if the store holds mostly other things, or lessons that an exported store would replace
    #[arg(long)]
    replace: bool,
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    let (mut archive, with_log, mut report, frames) = match &args.file {
        Some(path) => {
            let mut contents = source::read_quietly(path, args.file_options, &args.language)?;
            contents.problems.iter().for_each(notice);
            if !args.dry_run {
                images::add(Some(path), &mut contents.holds);
            }
            let with_log = matches!(contents.holds, Holds::Archive(_));
            (args.language.archive(contents.holds)?, with_log, contents.report, contents.frames)
        }
        None => (
            Archive { is_builtin: true, ..Archive::of(pack::everyday().knowledge) },
            false,
            Vec::new(),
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
    let changes = args
        .db
        .as_ref()
        .map(|path| store(path, &mut archive, &frames, with_log, &args))
        .transpose()?
        .flatten();
    report.push(match &args.db {
        Some(path) if !args.dry_run => format!("Imported {summary} into {}.", path.display()),
        _ => format!("Would import {summary}. Nothing was changed."),
    });
    Ok(report.into_iter().chain(changes).try_for_each(say)?)
}

/// Makes or updates the store. If there was one, says how it differs now.
fn store(
    path: &Path,
    archive: &mut Archive,
    frames: &[String],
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
    let refusal = |held: &str| {
        let path = path.display();
        format!(
            "{path} holds {held}, which this import would replace. Name a new store with --db, or add --replace"
        )
    };
    let was_builtin = database.is_builtin()?;
    let is_update = was_builtin == archive.is_builtin && 2 * kept >= before.len();
    ensure!(
        is_update || args.replace,
        refusal(if was_builtin { "the built-in pack" } else { "mostly other things" })
    );

    let log = database.records(Filter::All, EVERY)?;
    if is_update && !frames.is_empty() {
        keep_lessons(&mut archive.base, &database, &log, frames)?;
    }
    let accepts = |log: &[Record]| args.replace || archive.log.starts_with(log);
    let is_done = match (args.dry_run, with_log) {
        (true, _) => !with_log || accepts(&log),
        (false, true) => database.restore(archive, accepts)?,
        (false, false) => database.replace_base(archive).map(|()| true)?,
    };
    ensure!(is_done, refusal("lessons of its own"));

    let (added, gone) = (archive.base.things().len().saturating_sub(kept), before.len() - kept);
    let mut summary =
        format!("Compared with the last import: {} new, {gone} gone.", count(added, "thing"));
    if !with_log {
        summary += " Lessons and edits stay.";
        let lost = archive.base.missing_questions(&log);
        if let Some(example) = lost.first() {
            notice(format!(
                "Lessons hold answers to {} that the store no longer has, such as \"{}\". They count again if the wording comes back.",
                count(lost.len(), "question"),
                excerpt(example)
            ));
        }
    }
    Ok(Some(summary))
}

/// Lets a sheet's questions answer to what the store has called them.
fn keep_lessons(
    base: &mut Knowledge,
    database: &Database,
    log: &[Record],
    frames: &[String],
) -> anyhow::Result<()> {
    // A store that is too damaged to read is mended by importing, with no wordings to inherit.
    if let Ok(earlier) = database.archive() {
        base.inherit_wordings(&earlier.base);
    }
    let kept = base.keep_taught_questions(log, frames)?;
    if let Some(example) = kept.first() {
        notice(format!(
            "Kept {} that the sheet no longer makes and lessons have answered, such as \"{}\".",
            count(kept.len(), "question"),
            excerpt(example)
        ));
    }
    Ok(())
}
