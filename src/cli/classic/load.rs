//! Reading a tree file, with errors that name it.

use std::path::Path;

use anyhow::{Context, anyhow};

use crate::formats::tree::{self, ReadError, TreeFile};
use crate::text;

/// Whether the bytes are meant as a tree, even a broken one.
pub(crate) fn is_tree(bytes: &[u8]) -> bool {
    text::decode(bytes).is_ok_and(|text| tree::sniff(&text).is_some())
}

/// The tree in a file's bytes.
pub(super) fn parse(path: &Path, bytes: &[u8]) -> anyhow::Result<TreeFile> {
    let text = text::decode(bytes).with_context(|| path.display().to_string())?;
    tree::read(&text).map_err(|fault| explain(path, &text, &fault))
}

/// The error for a tree file that was refused, with a way to salvage it if it is cut off.
pub(crate) fn explain(path: &Path, text: &str, fault: &ReadError) -> anyhow::Error {
    let path = path.display();
    match fault.cut_off().filter(|_| tree::salvage(text).is_ok()) {
        Some(format) => anyhow!(
            "{path}: {fault}\nTo keep what is whole in a new file, run:\n  \
             guesswork export \"{path}\" --salvage --to {format} -o NEW_FILE"
        ),
        None => anyhow!("{path}: {fault}"),
    }
}
