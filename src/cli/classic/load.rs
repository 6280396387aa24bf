//! Reading a tree file, with errors that name it.

use std::path::Path;

use anyhow::anyhow;

use crate::cli::file::FileOptions;
use crate::formats::tree::{self, ReadError, TreeFile};
use crate::text;

/// Whether the bytes are meant as a tree, even a broken one.
pub(crate) fn is_tree(bytes: &[u8]) -> bool {
    text::decode(bytes).is_ok_and(|text| tree::sniff(&text).is_some())
}

/// The tree in a file's bytes.
pub(crate) fn parse(path: &Path, bytes: &[u8], options: FileOptions) -> anyhow::Result<TreeFile> {
    let text = options.text(path, bytes)?;
    Ok(options.sides(tree::read(&text).map_err(|fault| explain(path, &text, &fault))?))
}

/// The error for a tree file that was refused, with a way to salvage it if it is cut off.
fn explain(path: &Path, text: &str, fault: &ReadError) -> anyhow::Error {
    let path = path.display();
    match fault.cut_off().filter(|_| tree::salvage(text).is_ok()) {
        Some(format) => anyhow!(
            "{path}: {fault}\nTo keep what is whole in a new file, run:\n  \
             guesswork export \"{path}\" --salvage --to {format} -o NEW_FILE"
        ),
        None => anyhow!("{path}: {fault}"),
    }
}
