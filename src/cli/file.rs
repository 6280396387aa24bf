//! Reading a file whole, within the limit on its size, and as the command line says.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::Context;

use super::console::notice;
use crate::formats::tree::TreeFile;
use crate::{limits, text};

/// How much of a pipe or a device is read before deciding whether it can be of use.
const SAMPLE_BYTES: u64 = 1 << 22;

/// What a file's content may not show.
#[derive(Debug, Clone, Copy, Default, clap::Args)]
pub(crate) struct FileOptions {
    /// Read the file's text in this encoding, such as windows-1250, instead of the likeliest
    #[arg(long, value_name = "NAME", value_parser = text::encoding, requires = "file")]
    pub encoding: Option<&'static text::Encoding>,
    /// Read a tree file with its yes sides and its no sides the other way round
    #[arg(long, requires = "file")]
    pub swap_sides: bool,
}

impl FileOptions {
    /// The text of a file, with a notice if its encoding was guessed.
    pub fn text<'a>(self, path: &Path, bytes: &'a [u8]) -> anyhow::Result<Cow<'a, str>> {
        let name = || path.display().to_string();
        let decoded = text::decode_as(bytes, self.encoding).with_context(name)?;
        decoded.judgement.iter().for_each(|line| notice(format!("{}: {line}", name())));
        Ok(decoded.text)
    }

    pub fn sides(self, file: TreeFile) -> TreeFile {
        if self.swap_sides { file.with_sides_swapped() } else { file }
    }
}

/// The bytes of a file that has to be there.
pub(super) fn bytes(path: &Path) -> anyhow::Result<Vec<u8>> {
    bytes_if_any(path)?
        .with_context(|| format!("cannot read {}: there is no such file", path.display()))
}

/// The file's bytes, or `None` if there is no such file.
pub(super) fn bytes_if_any(path: &Path) -> anyhow::Result<Option<Vec<u8>>> {
    match File::open(path).and_then(read) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        found => found.map(Some).with_context(|| format!("cannot read {}", path.display())),
    }
}

fn read(file: File) -> io::Result<Vec<u8>> {
    let too_big = || io::Error::other(format!("it is larger than {} bytes", limits::FILE_BYTES));
    let found = file.metadata()?;
    if found.len() > limits::FILE_BYTES {
        return Err(too_big());
    }
    let (mut file, mut bytes) = (file.take(limits::FILE_BYTES + 1), Vec::new());
    bytes.try_reserve_exact(found.len() as usize)?;
    let sampled = (&mut file).take(SAMPLE_BYTES).read_to_end(&mut bytes)? as u64;
    if sampled < SAMPLE_BYTES {
        return Ok(bytes);
    }
    // A device may never end. Two zeros together are text in no encoding.
    if !found.is_file() && !bytes.starts_with(b"PK") && bytes.chunks(2).any(|two| two == [0, 0]) {
        return Err(io::Error::other("it is neither text nor a workbook"));
    }
    file.read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limits::FILE_BYTES { Err(too_big()) } else { Ok(bytes) }
}
