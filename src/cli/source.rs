//! Where a command's knowledge comes from: a file, a named store, or the user's own.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};
use etcetera::BaseStrategy;

use super::classic::load;
use super::console::notice;
use super::file::{self, FileOptions};
use super::language::LanguageChoice;
use crate::engine::Engine;
use crate::formats::archive::{self, Archive};
use crate::formats::{pack, tree};
use crate::knowledge::Knowledge;
use crate::lessons::Keeper;
use crate::store::{Database, Fault, Store};
use crate::tree::Tree;
use crate::{limits, text};

pub(crate) const SQLITE_HEADER: &[u8] = b"SQLite format 3\0";

/// A store: a named one, or the user's own.
#[derive(Debug, Clone, Default, clap::Args)]
pub(crate) struct StoreChoice {
    /// Use this store instead of your own, which is the built-in pack and what you have taught it
    #[arg(long, value_name = "PATH", env = "GUESSWORK_DB", global = true)]
    pub db: Option<PathBuf>,
}

/// A file or a store.
#[derive(Debug, Clone, Default, clap::Args)]
pub(crate) struct Source {
    /// A sheet, a tree file, a pack folder or an exported store; it is read and never written
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub file_options: FileOptions,
    #[command(flatten)]
    pub language: LanguageChoice,
    #[command(flatten)]
    pub store: StoreChoice,
}

/// What a file turned out to hold.
#[derive(Debug)]
pub(crate) struct Contents {
    pub holds: Holds,
    /// What was made of a sheet's columns.
    pub report: Vec<String>,
    /// The lines of the report that every command says, since they could have gone another way.
    pub judgements: Vec<String>,
    /// Faults that do not stop play, each with its place.
    pub problems: Vec<String>,
    /// Every wording that a sheet's columns have had, with `{}` for a value.
    pub frames: Vec<String>,
}

#[derive(Debug)]
pub(crate) enum Holds {
    Table(Knowledge),
    Tree(Tree),
    Archive(Archive),
}

/// Where the user's own store and streaks are kept.
pub(crate) fn own_folder() -> Result<PathBuf, etcetera::HomeDirError> {
    Ok(etcetera::base_strategy::choose_native_strategy()?.data_dir().join("guesswork"))
}

impl StoreChoice {
    /// The store's file. Only the user's own is made on first use.
    pub fn database(&self) -> anyhow::Result<Database> {
        let Some(path) = &self.db else {
            let folder = own_folder()
                .context("there is no home folder for your store; name one with --db")?;
            return Ok(Database::open_or_builtin(&folder.join("store.db"))?);
        };
        Database::open(path).map_err(|error| match error.fault {
            Fault::Missing => anyhow!(
                "{error}. To make one, run either of:\n  guesswork import FILE --db \"{0}\"\n  guesswork import --builtin --db \"{0}\"",
                path.display()
            ),
            _ => error.into(),
        })
    }

    pub fn open(&self) -> anyhow::Result<Store> {
        Store::with(|| self.database())
    }
}

impl Source {
    /// The store's file, for a source that is not a file.
    pub fn database(&self) -> anyhow::Result<Database> {
        self.language.check(self.store.database()?)
    }

    /// What the source holds, as it is. A store gives its table, with its lessons.
    pub fn contents(&self) -> anyhow::Result<Contents> {
        match &self.file {
            Some(path) => read(path, self.file_options, &self.language),
            None => Ok(Contents::of(Holds::Table(self.database()?.replay()?.knowledge))),
        }
    }

    /// The source as a table, with a notice if it has faults.
    pub fn knowledge(&self) -> anyhow::Result<Knowledge> {
        self.table(self.holds()?)
    }

    /// What was read from the source, as a table in the chosen language.
    pub fn table(&self, holds: Holds) -> anyhow::Result<Knowledge> {
        Ok(self.language.archive(holds)?.into_knowledge())
    }

    /// What the source holds, with a notice if it has faults.
    pub fn holds(&self) -> anyhow::Result<Holds> {
        let contents = self.contents()?;
        if let Some(first) = contents.problems.first() {
            notice(format!(
                "{first} (guesswork check lists {} in all)",
                text::count(contents.problems.len(), "problem")
            ));
        }
        Ok(contents.holds)
    }

    /// The source, ready to play. If it `should_learn` and cannot, a notice says so.
    pub fn open(&self, should_learn: bool) -> anyhow::Result<Box<dyn Keeper + Send + Sync>> {
        if self.file.is_some() {
            return self.play_file(self.holds()?, should_learn);
        }
        let store = Store::with(|| self.database())?;
        if let Some(reason) = store.why_unwritable().filter(|_| should_learn) {
            notice(format!("{reason}. You can play, but nothing will be kept."));
        }
        Ok(Box::new(store))
    }

    /// The same, for a file that has been read.
    pub fn play_file(
        &self,
        holds: Holds,
        should_learn: bool,
    ) -> anyhow::Result<Box<dyn Keeper + Send + Sync>> {
        let engine = Engine::new(self.table(holds)?);
        if let Some(path) = self.file.as_ref().filter(|_| should_learn) {
            notice(format!(
                "Lessons are not kept in a file. To keep them, run guesswork import \"{}\" --db my.db, and then use --db my.db.",
                path.display()
            ));
        }
        Ok(Box::new(engine))
    }
}

impl Contents {
    fn of(holds: Holds) -> Self {
        Self {
            holds,
            report: Vec::new(),
            judgements: Vec::new(),
            problems: Vec::new(),
            frames: Vec::new(),
        }
    }
}

impl Holds {
    pub fn into_archive(self) -> anyhow::Result<Archive> {
        Ok(match self {
            Self::Table(knowledge) => Archive::of(knowledge),
            Self::Tree(tree) => Archive::of(tree::to_knowledge(&tree)?),
            Self::Archive(archive) => archive,
        })
    }

    pub fn into_knowledge(self) -> anyhow::Result<Knowledge> {
        Ok(self.into_archive()?.into_knowledge())
    }
}

/// Reads a file or a pack folder, with a notice of each judgement that this took.
pub(crate) fn read(
    path: &Path,
    options: FileOptions,
    language: &LanguageChoice,
) -> anyhow::Result<Contents> {
    let contents = read_quietly(path, options, language)?;
    contents.judgements.iter().for_each(notice);
    Ok(contents)
}

/// Reads a file or a pack folder, telling its format by what is in it.
pub(crate) fn read_quietly(
    path: &Path,
    options: FileOptions,
    language: &LanguageChoice,
) -> anyhow::Result<Contents> {
    let contents = if path.is_dir() {
        let pack = read_pack(path, options).with_context(|| path.display().to_string())?;
        Contents { problems: pack.problems, ..Contents::of(Holds::Table(pack.knowledge)) }
    } else {
        read_file(path, options, language)?
    };
    ensure!(
        !options.swap_sides || matches!(contents.holds, Holds::Tree(_)),
        "{} is not a tree file, so it has no sides to swap",
        path.display()
    );
    Ok(contents)
}

fn read_file(
    path: &Path,
    options: FileOptions,
    language: &LanguageChoice,
) -> anyhow::Result<Contents> {
    let name = || path.display().to_string();
    let bytes = file::bytes(path)?;
    if bytes.starts_with(SQLITE_HEADER) {
        bail!(
            "{0} is a database, not a sheet or a tree; if it is a store, use --db \"{0}\"",
            name()
        );
    }
    // A workbook is not text, and a sheet's reader has the better words for what is neither.
    if let Ok(text) = text::decode_as(&bytes, options.encoding).map(|decoded| decoded.text) {
        if archive::sniff(&text) {
            let archive = Archive::read(&options.text(path, &bytes)?).with_context(name)?;
            return Ok(Contents::of(Holds::Archive(archive)));
        }
        if tree::sniff(&text).is_some() {
            return Ok(Contents {
                problems: Vec::from_iter(tree::ambiguity(&text)),
                ..Contents::of(Holds::Tree(load::parse(path, &bytes, options)?.tree))
            });
        }
    }
    let sheet = super::columns::read_sheet(path, &bytes, options, language.code.clone())?;
    Ok(Contents {
        holds: Holds::Table(sheet.knowledge),
        report: sheet.report,
        judgements: sheet.judgements,
        problems: sheet.problems,
        frames: sheet.frames,
    })
}

fn read_pack(folder: &Path, options: FileOptions) -> anyhow::Result<pack::Pack> {
    let (mut files, mut size) = (Vec::new(), 0);
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = text::tidy(&entry.file_name().to_string_lossy());
        if name.to_lowercase().ends_with(".txt") && !name.starts_with('.') {
            let found = fs::metadata(entry.path()).context(name.clone())?;
            ensure!(found.is_file(), "{name} is not an ordinary file");
            size += found.len();
            ensure!(
                size <= limits::PACK_BYTES,
                "a pack holds at most {} bytes",
                limits::PACK_BYTES
            );
            let bytes = file::bytes(&entry.path())?;
            files.push((options.text(Path::new(&name), &bytes)?.into_owned(), name));
        }
    }
    ensure!(!files.is_empty(), "a pack is a folder of .txt files, and this folder has none");
    files.sort_by(|a, b| a.1.cmp(&b.1));
    Ok(pack::read(files.iter().map(|(text, name)| (name.as_str(), text.as_str())))?)
}
