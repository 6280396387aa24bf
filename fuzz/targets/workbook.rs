//! Workbooks. The input is a workbook's files, each a line with its name and a line with its text,
//! since a changed byte of the zip itself would only fail its checksum.
#![no_main]

use std::io::{Cursor, Write};

use guesswork::formats::sheet;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

fn zipped(files: &str) -> zip::result::ZipResult<Vec<u8>> {
    let (mut zip, mut lines) = (ZipWriter::new(Cursor::new(Vec::new())), files.lines());
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    while let (Some(name), Some(text)) = (lines.next(), lines.next()) {
        zip.start_file(name, stored)?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

libfuzzer_sys::fuzz_target!(|files: &str| {
    if let Ok(Ok(sheet)) = zipped(files).map(|bytes| sheet::read(&bytes, None)) {
        guesswork_fuzz::exercise(sheet.knowledge);
    }
});
