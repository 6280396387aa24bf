//! Sheets: a row for each thing, and columns that become questions.
//!
//! ```
//! use guesswork::formats::sheet;
//!
//! let csv = "animal,legs,lays eggs\nhen,2,yes\ncow,4,no\n";
//! let sheet = sheet::read(csv.as_bytes(), None)?;
//! let questions: Vec<_> = sheet.knowledge.questions().iter().map(|q| &q.text).collect();
//! assert_eq!(questions, ["Does it have more than 2 legs?", "Does it lay eggs?"]);
//! # Ok::<(), sheet::SheetError>(())
//! ```

// Bytes become a `grid` of text (through `workbook` if need be), which `scan` reads into a table.
// `infer` gives each column a `reading`, unless the `columns_file` does. Then `ask` makes the
// questions and `names` the things.
mod ask;
mod cell;
mod columns_file;
mod grid;
mod infer;
mod items;
mod lexicon;
mod names;
mod number;
mod reading;
mod scan;
mod steps;
#[cfg(test)]
mod tests;
mod units;
mod wording;
#[cfg(feature = "workbooks")]
mod workbook;
mod write;

use std::fmt::Display;

pub use write::write;

use self::columns_file::ColumnsFile;
use self::grid::Grid;
use self::reading::Reading;
use self::scan::Table;
use crate::knowledge::{Knowledge, Question, Row};
use crate::{limits, text};

/// A sheet that has been read.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Sheet {
    /// Its things, questions and answers.
    pub knowledge: Knowledge,
    /// Short lines that say what was made of the columns, and which rows were renamed.
    pub report: Vec<String>,
    /// Faults that do not stop play: cells that could not be read, and ambiguous numbers.
    pub problems: Vec<String>,
}

/// Why a sheet or its columns file was refused, and where.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SheetError(String);

impl SheetError {
    fn new(reason: impl Display) -> Self {
        Self(reason.to_string())
    }

    fn at(place: impl Display, reason: impl Display) -> Self {
        Self(format!("{place}: {reason}"))
    }
}

/// Reads CSV, TSV or, with the `workbooks` feature, xlsx or ods, telling them apart by content.
///
/// `columns` is the text of the sheet's columns file, if it has one: see [`columns`].
pub fn read(bytes: &[u8], columns: Option<&str>) -> Result<Sheet, SheetError> {
    let file = ColumnsFile::parse(columns.unwrap_or_default())?;
    let grid = Grid::new(bytes, file.worksheet.as_deref())?;
    let mut table = scan::scan(&grid, &file)?;
    let readings = infer::readings(&table, &file, &grid)?;
    build(&mut table, &readings, &grid)
}

/// How a sheet is read, as the text of a columns file to edit and give to [`read`].
///
/// What the `existing` columns file sets is kept.
pub fn columns(bytes: &[u8], existing: Option<&str>) -> Result<String, SheetError> {
    let file = ColumnsFile::parse(existing.unwrap_or_default())?;
    let grid = Grid::new(bytes, file.worksheet.as_deref())?;
    let table = scan::scan(&grid, &file)?;
    let readings = infer::readings(&table, &file, &grid)?;
    Ok(columns_file::write(grid.worksheet.as_deref(), &table.columns, &readings))
}

fn build(table: &mut Table, readings: &[Reading], grid: &Grid) -> Result<Sheet, SheetError> {
    let plain_rows = std::mem::take(&mut table.rows);
    let mut knowledge = Knowledge::new();
    let mut report = grid.notes.clone();
    let things = names::things(table, readings, grid, &mut report)?;

    for (column, reading) in table.columns.iter().zip(readings).filter(|(c, _)| c.is_plain) {
        let text = reading.ask.as_ref().unwrap_or(&column.title);
        let question = Question { ease: reading.ease, ..Question::new(text) };
        knowledge.push_question(question).map_err(|e| SheetError::at(column.place(), e))?;
    }
    let plain = knowledge.questions().len();
    if plain > 0 {
        report.push(format!("{}: asked as written", text::count(plain, "question column")));
    }

    let groups = ask::groups(table, readings, &mut report);
    for group in &groups {
        for question in &group.questions {
            let mut question = question.clone();
            if knowledge.find_question(&question.text).is_some() {
                let text = question.text.trim_end_matches('?');
                question.text = format!("{text} ({})?", group.column.header);
            }
            let place = || group.column.place();
            knowledge.push_question(question).map_err(|e| SheetError::at(place(), e))?;
        }
    }
    if (knowledge.questions().len() - plain).saturating_mul(things.len()) > limits::SHEET_ANSWERS {
        let limit = limits::SHEET_ANSWERS;
        return Err(SheetError::new(format!("its columns make more than {limit} answers")));
    }

    let mut cells = Vec::new();
    for (position, (thing, mut row)) in things.into_iter().zip(plain_rows).enumerate() {
        if !groups.is_empty() {
            cells.extend((0..plain).map(|question| row.get(question)));
            groups.iter().for_each(|group| group.answer(position, &mut cells));
            row = Row::from_cells(cells.drain(..));
        }
        let place = || grid.place(table.starts[position]);
        knowledge.push_thing(thing, row).map_err(|e| SheetError::at(place(), e))?;
    }
    report.extend_from_slice(&table.notes);
    let problems = groups.into_iter().flat_map(|group| group.problems).collect();
    Ok(Sheet { knowledge, report, problems })
}

/// A few examples in quotes, and how many more there are.
fn some_of<T: AsRef<str>>(texts: &[T]) -> String {
    const SHOWN: usize = 3;
    let quoted = texts.iter().take(SHOWN).map(|t| format!("\"{}\"", text::excerpt(t.as_ref())));
    let shown = quoted.collect::<Vec<_>>().join(", ");
    match texts.len().saturating_sub(SHOWN) {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}
