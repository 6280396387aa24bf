//! Workbooks. One worksheet is streamed into CSV, within limits, and is then read like any other.

mod ods;
#[cfg(test)]
mod tests;
mod xlsx;

use std::collections::{BTreeMap, HashMap};
use std::fmt::Display;
use std::io::{self, Cursor, Read};
use std::rc::Rc;

use zip::ZipArchive;

use super::{SheetError, number, some_of};
use crate::{limits, text};

pub(super) struct Worksheet {
    pub name: String,
    pub csv: String,
    /// The names of the worksheets that were not read.
    pub others: Vec<String>,
}

/// The worksheet that is `wanted`, or else the first visible one that holds a table.
pub(super) fn read(bytes: &[u8], wanted: Option<&str>) -> Result<Worksheet, SheetError> {
    let budget = bytes.len().saturating_mul(limits::WORKBOOK_INFLATION);
    let budget = budget.clamp(limits::WORKBOOK_BYTES / 32, limits::WORKBOOK_BYTES);
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_inflation(&mut archive, budget)?;

    let mut book = Book { wanted, budget, names: Vec::new(), chosen: None };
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
    Ok(Worksheet { name, csv: page.finish(), others: book.names })
}

fn damaged(cause: impl Display) -> SheetError {
    let cause = text::excerpt(&cause.to_string());
    SheetError::new(format!("this is not a whole xlsx or ods workbook ({cause})"))
}

/// A share as a cell formatted as a percentage shows it.
fn percentage(share: f64) -> String {
    format!("{}%", number::rounded(share * 100.0))
}

fn too_large(budget: usize) -> SheetError {
    let megabytes = budget >> 20;
    SheetError::new(format!("the workbook unpacks to more than {megabytes} MB; save it as CSV"))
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

/// Chooses among the worksheets as a reader comes to them.
struct Book<'a> {
    wanted: Option<&'a str>,
    budget: usize,
    names: Vec<String>,
    chosen: Option<(String, Page)>,
}

impl Book<'_> {
    /// A page to fill, if this worksheet could be the one.
    fn open(&mut self, name: &str, is_visible: bool) -> Option<Page> {
        let name = text::tidy(name);
        let is_wanted = self.wanted.map_or(is_visible, |wanted| wanted == name);
        self.names.push(name);
        (is_wanted && self.chosen.is_none())
            .then(|| Page { budget: self.budget, ..Page::default() })
    }

    /// Keeps the page of the worksheet last opened, unless it is only a cover or notes.
    fn close(&mut self, mut page: Page) -> Result<(), SheetError> {
        page.finish_row()?;
        self.budget = self.budget.saturating_sub(page.csv.len());
        if self.wanted.is_some() || page.wide_rows > 1 {
            self.chosen = self.names.last().cloned().map(|name| (name, page));
        }
        Ok(())
    }
}

/// A worksheet as CSV, with a line for each row.
#[derive(Default)]
struct Page {
    budget: usize,
    csv: String,
    /// The row and column of the last cell written.
    at: (usize, usize),
    cells_in_row: usize,
    /// How many rows have more than one cell.
    wide_rows: usize,
    /// Where each row with cells ends in the text, and in which column.
    ends: Vec<(usize, usize)>,
    width: usize,
    /// The last row and column of each merged cell, by its first.
    merges: HashMap<(usize, usize), (usize, usize)>,
    /// By column, the merged cell that covers the row in hand: its last row and its value.
    covering: BTreeMap<usize, (usize, Rc<str>)>,
}

impl Page {
    /// Widens the page to hold a cell, unless that is beyond the limit.
    fn reach(&mut self, row: usize, column: usize) -> Result<(), SheetError> {
        self.width = self.width.max(column.saturating_add(1));
        if row.saturating_add(1).saturating_mul(self.width) > limits::WORKBOOK_CELLS {
            return Err(SheetError::at(
                format_args!("row {}, column {}", row.saturating_add(1), column.saturating_add(1)),
                format_args!("the worksheet spans more than {} cells", limits::WORKBOOK_CELLS),
            ));
        }
        Ok(())
    }

    /// Writes a cell, and the covered cells before it. They must come row by row, from left to right.
    fn put(&mut self, row: usize, column: usize, value: &str) -> Result<(), SheetError> {
        if value.is_empty() {
            return Ok(());
        }
        if self.cells_in_row > 0 && (row, column) <= self.at {
            return Err(damaged("its cells are out of order"));
        }
        if row > self.at.0 {
            self.finish_row()?;
            self.covering.retain(|_, (last_row, _)| *last_row >= row);
        }
        self.write_covered(row, column)?;
        self.write(row, column, value)?;
        let merge = self.merges.remove(&(row, column));
        if let Some((last_row, last)) = merge.filter(|_| !self.covering.contains_key(&column)) {
            // A title or a heading that spans columns is no value of theirs.
            let is_value = self.cells_in_row > 1 && self.wide_rows > 1 && last < self.width;
            let covered = column..=if is_value { last } else { column };
            let value = Rc::from(value);
            self.covering.extend(covered.map(|column| (column, (last_row, Rc::clone(&value)))));
        }
        Ok(())
    }

    /// Writes the covered cells at the end of the row in hand.
    fn finish_row(&mut self) -> Result<(), SheetError> {
        self.write_covered(self.at.0, usize::MAX)
    }

    /// Writes the cells that merged ones cover, from the last cell written up to a column.
    fn write_covered(&mut self, row: usize, until: usize) -> Result<(), SheetError> {
        let from = if row == self.at.0 { self.at.1 + 1 } else { 0 };
        let covered = self.covering.range(from.min(until)..until);
        let covered: Vec<_> = covered.map(|(&at, (_, value))| (at, Rc::clone(value))).collect();
        covered.iter().try_for_each(|(column, value)| self.write(row, *column, value))
    }

    fn write(&mut self, row: usize, column: usize, value: &str) -> Result<(), SheetError> {
        self.reach(row, column)?;
        if self.csv.len() + value.len() > self.budget {
            return Err(too_large(self.budget));
        }
        if row > self.at.0 {
            self.end_row();
            self.csv.extend(std::iter::repeat_n('\n', row - self.at.0));
            self.at = (row, 0);
        }
        self.csv.extend(std::iter::repeat_n(',', column - self.at.1));
        self.at.1 = column;
        self.cells_in_row += 1;
        self.wide_rows += usize::from(self.cells_in_row == 2);
        if value.contains([',', '"', '\n', '\r', '\0']) {
            // A line separator stands for a break within the cell, so that lines count rows.
            let value = value.replace('"', "\"\"").replace(['\n', '\r', '\0'], "\u{2028}");
            self.csv.extend(["\"", &value, "\""]);
        } else {
            self.csv.push_str(value);
        }
        Ok(())
    }

    fn end_row(&mut self) {
        if std::mem::take(&mut self.cells_in_row) > 0 {
            self.ends.push((self.csv.len(), self.at.1));
        }
    }

    /// The text with every row as wide as the widest, as a spreadsheet would save it.
    fn finish(mut self) -> String {
        self.end_row();
        let (mut padded, mut start) = (String::new(), 0);
        for (end, column) in self.ends {
            padded.push_str(&self.csv[start..end]);
            padded.extend(std::iter::repeat_n(',', self.width - 1 - column));
            start = end;
        }
        padded + "\n"
    }
}
