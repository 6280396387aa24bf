//! Reading a tree file, with errors that name it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, anyhow};

use crate::formats::tree::{self, ReadError, TreeFile};
use crate::{limits, text};

/// The file's bytes, or `None` if there is no such file.
pub(crate) fn bytes(path: &Path) -> anyhow::Result<Option<Vec<u8>>> {
    let read = |file: File| {
        let too_big =
            || io::Error::other(format!("it is larger than {} bytes", limits::FILE_BYTES));
        if file.metadata()?.len() > limits::FILE_BYTES {
            return Err(too_big());
        }
        let mut bytes = Vec::new();
        let length = file.take(limits::FILE_BYTES + 1).read_to_end(&mut bytes)?;
        if length as u64 > limits::FILE_BYTES { Err(too_big()) } else { Ok(bytes) }
    };
    match File::open(path).and_then(read) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        found => found.map(Some).with_context(|| format!("cannot read {}", path.display())),
    }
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
