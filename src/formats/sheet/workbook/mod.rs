//! Workbooks. One worksheet is streamed into CSV, within limits, and is then read like any other.

mod choice;
mod ods;
#[cfg(test)]
mod tests;
mod worksheet;
mod xlsx;

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use self::choice::WorksheetChoice;
use self::worksheet::{damaged, too_large};
use super::error::{SheetError, some_of};
use super::report::Report;
use crate::{limits, text};

pub(super) struct Worksheet {
    pub name: String,
    pub csv: String,
    /// Whether any number has a unit from its cell's format.
    pub has_units: bool,
}

/// The worksheet that is `wanted`, or else the first visible one that holds a table and is no cover.
pub(super) fn read(
    bytes: &[u8],
    wanted: Option<&str>,
    report: &mut Report,
) -> Result<Worksheet, SheetError> {
    let budget = bytes.len().saturating_mul(limits::WORKBOOK_INFLATION);
    let budget = budget.clamp(limits::WORKBOOK_BYTES / 32, limits::WORKBOOK_BYTES);
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_inflation(&mut archive, budget)?;

    let mut book = WorksheetChoice { wanted, budget, names: Vec::new(), chosen: None };
    if archive.index_for_name("content.xml").is_some() {
        ods::read(archive.by_name("content.xml").map_err(damaged)?, &mut book)?;
    } else {
        xlsx::read(bytes, &mut book)?;
    }
    let Some((name, page)) = book.chosen else {
        return Err(SheetError::new(match wanted.map(text::excerpt) {
            Some(name) => {
                format!("there is no worksheet \"{name}\" among {}", some_of(&book.names))
            }
            None => "the workbook has no worksheet with a header and a row".to_owned(),
        }));
    };
    book.names.retain(|other| *other != name);
    if !book.names.is_empty() {
        let (name, others) = (text::excerpt(&name), some_of(&book.names));
        let taken = format!("Read the worksheet \"{name}\", and not {others}");
        match wanted {
            Some(_) => report.say_always(taken),
            None => report.judge(taken, "\"worksheet = NAME\""),
        }
    }
    if page.unsaved_formulas > 0 {
        report.problems.push(format!(
            "found {} with no saved value; open the workbook in a spreadsheet program and save it",
            text::count(page.unsaved_formulas, "formula")
        ));
    }
    Ok(Worksheet { name, has_units: page.has_units, csv: page.finish() })
}

/// Unpacks everything into nowhere, since the sizes that an archive declares may be false.
fn check_inflation(
    archive: &mut ZipArchive<Cursor<&[u8]>>,
    budget: usize,
) -> Result<(), SheetError> {
    let mut left = budget as u64;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(damaged)?;
        let size = match entry.size() {
            declared if declared > left => declared,
            _ => io::copy(&mut entry.take(left + 1), &mut io::sink()).map_err(damaged)?,
        };
        left = left.checked_sub(size).ok_or_else(|| too_large(budget))?;
    }
    Ok(())
}
