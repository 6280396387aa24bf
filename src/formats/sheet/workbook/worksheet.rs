//! One worksheet's cells, written as CSV within limits.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Display;
use std::rc::Rc;

use crate::formats::sheet::error::SheetError;
use crate::formats::sheet::{cell, number};
use crate::{limits, text};

pub(super) fn damaged(cause: impl Display) -> SheetError {
    let cause = text::excerpt(&cause.to_string());
    SheetError::new(format!("this is not a whole xlsx or ods workbook ({cause})"))
}

/// A share as a cell formatted as a percentage shows it.
pub(super) fn percentage(share: f64) -> String {
    format!("{}%", number::rounded(share * 100.0))
}

/// A time or a duration, in minutes.
pub(super) fn minutes(minutes: f64) -> String {
    format!("{} min", number::rounded(minutes))
}

pub(super) fn too_large(budget: usize) -> SheetError {
    let megabytes = budget >> 20;
    SheetError::new(format!("the workbook unpacks to more than {megabytes} MB; save it as CSV"))
}

/// A worksheet as CSV, with a line for each row.
#[derive(Default)]
pub(super) struct WorksheetText {
    budget: usize,
    pub csv: String,
    /// The row and column of the last cell written.
    at: (usize, usize),
    cells_in_row: usize,
    /// How many rows have more than one cell.
    pub wide_rows: usize,
    /// Where each row with cells ends in the text, and in which column.
    ends: Vec<(usize, usize)>,
    pub width: usize,
    /// The last row and column of each merged cell, by its first.
    pub merges: HashMap<(usize, usize), (usize, usize)>,
    /// By column, the merged cell that covers the row in hand: its last row and its value.
    covering: BTreeMap<usize, (usize, Rc<str>)>,
    /// How many formulas were saved without their values.
    pub unsaved_formulas: usize,
    /// Whether any number has a unit from its cell's format.
    pub has_units: bool,
}

impl WorksheetText {
    pub fn new(budget: usize) -> Self {
        Self { budget, ..Self::default() }
    }

    /// A number with the text that its format shows after it, if that is a unit.
    pub fn with_unit(&mut self, number: String, shown: &str) -> String {
        let is_unit = number::is_known_unit(shown.trim()) && shown.trim() != "%";
        self.has_units |= is_unit;
        if is_unit { format!("{number} {}", shown.trim()) } else { number }
    }

    /// Widens the page to hold a cell, unless that is beyond a limit.
    pub fn reach(&mut self, row: usize, column: usize) -> Result<(), SheetError> {
        self.width = self.width.max(column.saturating_add(1));
        let (rows, columns) = (row.saturating_add(1), column.saturating_add(1));
        let (limit, unit) = if rows.saturating_mul(self.width) > limits::WORKBOOK_CELLS {
            (limits::WORKBOOK_CELLS, "cells")
        } else if columns > limits::WORKBOOK_COLUMNS {
            (limits::WORKBOOK_COLUMNS, "columns")
        } else {
            return Ok(());
        };
        Err(SheetError::at(
            format_args!("row {rows}, column {columns}"),
            format_args!("the worksheet spans more than {limit} {unit}"),
        ))
    }

    /// Writes a cell, and the covered cells before it. They must come row by row, from left to right.
    pub fn put(&mut self, row: usize, column: usize, value: &str) -> Result<(), SheetError> {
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
    pub fn finish_row(&mut self) -> Result<(), SheetError> {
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
        self.csv.push_str(&cell::as_field(value));
        Ok(())
    }

    fn end_row(&mut self) {
        if std::mem::take(&mut self.cells_in_row) > 0 {
            self.ends.push((self.csv.len(), self.at.1));
        }
    }

    /// The text with every row as wide as the widest, as a spreadsheet would save it.
    pub fn finish(mut self) -> String {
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
