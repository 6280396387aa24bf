//! Sheets: a row for each thing, and columns that become questions.

mod cell;
mod write;

pub use write::write;

use crate::knowledge::{Knowledge, Question, Row, Thing};
use crate::text;

/// A sheet that has been read.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Sheet {
    /// Its things, questions and answers.
    pub knowledge: Knowledge,
    /// Short lines that say what was made of the columns, and which rows were renamed.
    pub report: Vec<String>,
}

/// Why a sheet was refused, and where.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SheetError(String);

/// Reads a sheet. `columns` is the text of its columns file, if it has one.
pub fn read(bytes: &[u8], _columns: Option<&str>) -> Result<Sheet, SheetError> {
    let at =
        |line: u64, reason: &dyn std::fmt::Display| SheetError(format!("line {line}: {reason}"));
    let text = text::decode(bytes).map_err(|error| SheetError(error.to_string()))?;
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let headers: Vec<_> =
        reader.headers().map_err(|error| at(1, &error))?.iter().map(cell::written).collect();
    let mut knowledge = Knowledge::new();
    let asked: Vec<_> =
        (1..headers.len()).filter(|&c| headers[c].ends_with(['?', '？', '؟'])).collect();
    for &column in &asked {
        knowledge.push_question(Question::new(&headers[column])).map_err(|error| at(1, &error))?;
    }
    let [aliases, article, popularity] =
        ["aliases", "article", "popularity"].map(|name| headers.iter().position(|h| h == name));
    let mut record = csv::StringRecord::new();
    let mut cells = Vec::new();
    while reader.read_record(&mut record).map_err(|error| SheetError(error.to_string()))? {
        let line = record.position().map_or(0, csv::Position::line);
        let mut thing = Thing::new(cell::written(&record[0]));
        if let Some(column) = aliases {
            thing.aliases = cell::split_aliases(&cell::written(&record[column]));
        }
        if let Some(column) = article {
            thing.article = cell::written(&record[column]);
        }
        if let Some(column) = popularity {
            thing.popularity = record[column].parse().map_err(|error| at(line, &error))?;
        }
        for &column in &asked {
            let value = &record[column];
            cells.push(match cell::quick_share(value.as_bytes()) {
                Some(share) => share,
                None if cell::is_unknown(value) => None,
                None => Some(
                    cell::share(value)
                        .or_else(|| cell::spelled_answer(value))
                        .ok_or_else(|| at(line, &"a cell is not a share from 0 to 1"))?,
                ),
            });
        }
        let row = Row::from_cells(cells.drain(..));
        knowledge.push_thing(thing, row).map_err(|error| at(line, &error))?;
    }
    let report = vec![format!("{} asked as written", text::count(asked.len(), "column"))];
    Ok(Sheet { knowledge, report })
}
