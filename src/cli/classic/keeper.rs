//! The tree of a running game, kept in step with its file.
//!
//! Several games may share a file. A lesson is applied to what the file holds at that moment,
//! under a lock, so that no game writes over another's lessons.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};

use super::load;
use crate::cli::console::notice;
use crate::cli::file::{self, FileOptions};
use crate::cli::replace::Replacement;
use crate::formats::tree::TreeFile;
use crate::game::classic::TreeKeeper;
use crate::text;
use crate::tree::Tree;

pub(super) struct FileKeeper {
    file: TreeFile,
    home: Home,
    /// Whether the home still holds another tree, which the first lesson replaces.
    is_home_taken: bool,
}

/// Where lessons go.
enum Home {
    Nowhere,
    /// `seen` is what the file held when this game last read or wrote it.
    File {
        path: PathBuf,
        seen: Vec<u8>,
    },
    Unwritable {
        path: PathBuf,
        unsaved: usize,
    },
}

impl FileKeeper {
    /// Loads the tree, and tells the player now if lessons cannot be saved.
    pub fn open(
        path: Option<&Path>,
        save_to: Option<&Path>,
        no_save: bool,
        options: FileOptions,
    ) -> anyhow::Result<Self> {
        let mut keeper =
            Self { file: TreeFile::default(), home: Home::Nowhere, is_home_taken: false };
        let mut seen = Vec::new();
        if let Some(path) = path {
            match file::bytes_if_any(path)? {
                Some(bytes) => (keeper.file, seen) = (load::parse(path, &bytes, options)?, bytes),
                None => {
                    notice(format!("{} does not exist yet: starting a new tree.", path.display()))
                }
            }
        }
        let is_the_file = |out: &Path| {
            path.is_some_and(|path| {
                path == out || same_file::is_same_file(path, out).unwrap_or(false)
            })
        };
        match (save_to.filter(|out| !is_the_file(out)), path) {
            (Some(out), _) => keeper.copy_to(out).with_context(|| cannot_save(out))?,
            (None, Some(path)) if !no_save => keeper.settle_in(path, seen),
            _ => {}
        }
        Ok(keeper)
    }

    /// Makes `out` the home. It is written now only if it holds nothing.
    fn copy_to(&mut self, out: &Path) -> anyhow::Result<()> {
        let ours = self.file.write()?.into_bytes();
        let replacement = Replacement::begin(out)?;
        let mut seen = file::bytes_if_any(out)?.unwrap_or_default();
        if seen.trim_ascii().is_empty() {
            replacement.commit(&ours)?;
            seen = ours;
        } else {
            ensure!(load::is_tree(&seen), "it is not a tree file, so it was left as it is");
            self.is_home_taken = parse_like(&self.file, out, &seen)?.tree != self.file.tree;
            replacement.rehearse(&ours)?;
        }
        if self.is_home_taken {
            notice(format!(
                "warning: {0} holds another tree, which the first lesson will replace; \
                 to add to it instead, run: qgame {0}",
                out.display()
            ));
        }
        self.home = Home::File { path: out.to_owned(), seen };
        Ok(())
    }

    fn settle_in(&mut self, path: &Path, seen: Vec<u8>) {
        let rehearse = || -> anyhow::Result<()> {
            // One byte more, so that a full disk shows even when the tree's text is empty.
            Ok(Replacement::begin(path)?.rehearse((self.file.write()? + "\n").as_bytes())?)
        };
        if let Err(error) = rehearse() {
            notice(format!(
                "warning: {}: {error:#}. What you teach will be forgotten when this game ends; \
                 to keep it, start again with --save-to OUT.",
                cannot_save(path)
            ));
            self.home = Home::Unwritable { path: path.to_owned(), unsaved: 0 };
            return;
        }
        if let Some(key) = self.file.unread_key() {
            notice(format!(
                "warning: saving a lesson will drop \"{}\" and any other key that is no part of the \
                 tree from {}; to keep them, start again with --save-to OUT.",
                text::excerpt(key),
                path.display()
            ));
        }
        self.home = Home::File { path: path.to_owned(), seen };
    }

    /// Fails if there were lessons for a file that could not take them.
    pub fn finish(self) -> anyhow::Result<()> {
        if let Home::Unwritable { path, unsaved: unsaved @ 1.. } = self.home {
            bail!("{} could not be saved to {}", text::count(unsaved, "lesson"), path.display());
        }
        Ok(())
    }
}

impl TreeKeeper for FileKeeper {
    type Error = anyhow::Error;

    fn tree(&self) -> &Tree {
        &self.file.tree
    }

    fn check_question(&self, question: &str) -> Result<(), String> {
        self.file.format.check_question(question).map_err(|fault| fault.to_string())
    }

    fn catch_up(&mut self) {
        let Home::File { path, seen } = &mut self.home else { return };
        match changed(&self.file, path, seen) {
            Ok(Some((file, bytes))) => {
                (self.file, *seen, self.is_home_taken) = (file, bytes, false)
            }
            Ok(None) => {}
            Err(error) => {
                notice(format!("warning: no lesson can be saved until this is mended: {error:#}"))
            }
        }
    }

    /// If the lesson has a file to go to, it is on the disk when this returns.
    fn teach(&mut self, answers: &[bool], name: &str, question: &str) -> anyhow::Result<()> {
        match &mut self.home {
            Home::File { path, seen } => {
                let saved = save_lesson(&mut self.file, path, seen, (answers, name, question));
                *seen =
                    saved.with_context(|| format!("{}, which is as it was", cannot_save(path)))?;
                if std::mem::take(&mut self.is_home_taken) {
                    notice(format!("Replaced the tree that {} held.", path.display()));
                }
                return Ok(());
            }
            Home::Unwritable { unsaved, .. } => *unsaved += 1,
            Home::Nowhere => {}
        }
        self.file.tree.learn(answers, name, question)?;
        Ok(())
    }
}

/// Adds a lesson to the file's present tree, and gives the bytes that were written.
fn save_lesson(
    file: &mut TreeFile,
    path: &Path,
    seen: &[u8],
    (answers, name, question): (&[bool], &str, &str),
) -> anyhow::Result<Vec<u8>> {
    let replacement = Replacement::begin(path)?;
    let mut answers = answers.to_vec();
    if let Some((present, _)) = changed(file, path, seen)? {
        answers = (file.tree.same_loss_in(&present.tree, &answers))
            .context("the questions of this round were changed in it while you played")?;
        *file = present;
    }
    file.tree.learn(&answers, name, question)?;
    let bytes = file.write()?.into_bytes();
    replacement.commit(&bytes)?;
    Ok(bytes)
}

/// The file's tree and bytes, if it is there and no longer holds what was seen.
fn changed(
    ours: &TreeFile,
    path: &Path,
    seen: &[u8],
) -> anyhow::Result<Option<(TreeFile, Vec<u8>)>> {
    let bytes = file::bytes_if_any(path)?.filter(|bytes| bytes != seen);
    bytes.map(|bytes| Ok((parse_like(ours, path, &bytes)?, bytes))).transpose()
}

/// A tree that another game saved, with its sides in the order of ours.
fn parse_like(ours: &TreeFile, path: &Path, bytes: &[u8]) -> anyhow::Result<TreeFile> {
    load::parse(path, bytes, FileOptions { encoding: None, swap_sides: ours.is_swapped() })
}

fn cannot_save(path: &Path) -> String {
    format!("cannot save to {}", path.display())
}
