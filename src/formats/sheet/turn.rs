//! Sheets that have a column for each thing, and a row for each of their traits.

use super::error::SheetError;
use super::records::parser;
use super::{cell, language, number};
use crate::limits;

#[derive(Clone, Copy, PartialEq)]
enum Content {
    Answers,
    Numbers,
    Words,
}

/// Whether each row holds one sort of cell while the columns mix them, or the labels say so.
pub(super) fn has_things_in_columns(titles: &[String], rows: &[&[String]]) -> bool {
    let rows: Vec<_> = rows.iter().filter(|row| !cell::is_total(&row[0])).collect();
    if titles.len() < 3 || rows.len() < 2 || titles[1..].iter().any(|t| cell::is_question(t)) {
        return false;
    }
    let contents: Vec<_> = rows.iter().filter_map(|row| content(&row[1..])).collect();
    let count = |sort| contents.iter().filter(|&&content| content == Some(sort)).count();
    let counts = [Content::Answers, Content::Numbers, Content::Words].map(count);
    let even: usize = counts.iter().sum();
    let odd = even - counts.into_iter().max().unwrap_or(0);

    let corner = &titles[0];
    let may_head_traits = corner.is_empty() || corner.eq_ignore_ascii_case("character");
    let fewest_odd = if may_head_traits { 1 } else { 2 };
    let are_traits = language::any_has(|words| &words.trait_headers, corner)
        || rows.iter().filter(|row| cell::is_question(&row[0])).count() * 2 > rows.len()
        || odd >= fewest_odd && odd * 8 >= even && titles.len() > 3;
    are_traits && even * 10 >= contents.len().max(1) * 9
}

/// What a row's cells are, or `Some(None)` if they are mixed. A row of one remark says nothing.
fn content(cells: &[String]) -> Option<Option<Content>> {
    let sort = |cell: &String| match cell::spelled_answer(cell) {
        _ if number::is_number(cell) => Content::Numbers,
        Some(_) => Content::Answers,
        None => Content::Words,
    };
    let known: Vec<_> = cells.iter().filter(|c| !cell::is_unknown(c) && *c != "-").collect();
    let first = sort(known.first()?);
    let is_remark = first == Content::Words && known.iter().all(|cell| *cell == known[0]);
    (!is_remark).then(|| known.iter().all(|cell| sort(cell) == first).then_some(first))
}

/// The text as CSV with a line for each of its columns.
pub(super) fn turned(text: &str, separator: u8) -> Result<String, SheetError> {
    let mut lines: Vec<String> = Vec::new();
    for (row, record) in parser(text.as_bytes(), separator).into_records().enumerate() {
        let record = record.map_err(SheetError::new)?;
        let width = lines.len().max(record.len());
        if width > limits::THINGS || width.saturating_mul(row + 1) > limits::SHEET_CELLS {
            return Err(SheetError::new("the sheet is too large to turn round"));
        }
        lines.resize(width, ",".repeat(row * usize::from(width > lines.len())));
        for (at, line) in lines.iter_mut().enumerate() {
            line.extend([&*cell::as_field(record.get(at).unwrap_or_default()), ","]);
        }
    }
    Ok(lines.iter().flat_map(|line| [line.strip_suffix(',').unwrap_or(line), "\n"]).collect())
}
