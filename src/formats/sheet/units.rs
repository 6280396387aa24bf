//! The unit in which a column of numbers is asked about.

use std::collections::HashMap;

use super::lexicon;
use super::number::{Quantity, YEARS};
use super::reading::Reading;
use super::scan::Column;
use super::wording::Label;

/// Sets the reading's unit: the one `stated` outside the cells, or else the one that they show.
pub(super) fn settle(reading: &mut Reading, column: &Column, label: &Label, stated: Option<&str>) {
    let parse = |(value, rows)| Some((Quantity::parse(value, reading.decimal)?, rows));
    let mut cells: Vec<_> = column.known().filter_map(parse).collect();
    let has_millions = cells.iter().any(|(cell, _)| cell.unit.is_empty() && cell.high >= 1e5);
    reading.is_count = stated.is_none_or(str::is_empty)
        && (has_millions || label.words.iter().any(|word| lexicon::is_multitude(word)))
        && cells.iter().all(|(cell, _)| cell.as_count().unit.is_empty());
    if reading.is_count {
        cells.clear();
    }
    reading.unit = stated.unwrap_or_else(|| shown(&cells)).to_owned();
}

/// The commonest unit, unless most rows have none. Zero needs no unit, so it has no say.
fn shown<'a>(cells: &[(Quantity<'a>, usize)]) -> &'a str {
    let mut units: HashMap<&str, usize> = HashMap::new();
    for (cell, rows) in cells.iter().filter(|(cell, _)| cell.high != 0.0 || !cell.unit.is_empty()) {
        *units.entry(cell.unit).or_default() += rows;
    }
    let bare = units.remove("").unwrap_or(0);
    let is_usual = units.values().sum::<usize>() >= bare;
    let commonest = units.into_iter().max_by_key(|&(unit, rows)| (rows, unit));
    // A year that names no era is AD.
    commonest.map(|(unit, _)| unit).filter(|&unit| is_usual || unit == YEARS).unwrap_or("")
}
