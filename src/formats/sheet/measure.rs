//! A column of numbers: its decimal mark, its unit and its steps.

use std::collections::HashMap;

use super::label::Label;
use super::number::{DecimalMark, Quantity, YEARS};
use super::reading::Scale;
use super::steps;
use super::table::{Column, RawTable};

/// The decimal mark that more of these cells show, if either.
fn shown_decimal<'a>(values: impl Iterator<Item = &'a String>) -> Option<DecimalMark> {
    let shown =
        values.filter(|value| value.contains(['.', ','])).filter_map(|v| DecimalMark::shown_by(v));
    let lead: isize = shown.map(|mark| if mark == DecimalMark::Comma { 1 } else { -1 }).sum();
    (lead != 0).then_some(if lead > 0 { DecimalMark::Comma } else { DecimalMark::Point })
}

/// A sheet's decimal mark, for the columns that do not show their own.
#[derive(Clone, Copy)]
pub(super) struct SheetDecimal {
    mark: DecimalMark,
    /// Whether any cell shows it.
    is_shown: bool,
}

impl SheetDecimal {
    pub fn of(table: &RawTable, separator: u8) -> Self {
        let shown = shown_decimal(table.columns.iter().flat_map(|column| &column.values));
        let usual = if separator == b';' { DecimalMark::Comma } else { DecimalMark::Point };
        Self { mark: shown.unwrap_or(usual), is_shown: shown.is_some() }
    }

    /// A scale with the mark that is `stated`, or else the column's own, or else this one.
    pub fn scale(self, column: &Column, stated: Option<DecimalMark>) -> Scale {
        let own = stated.or_else(|| shown_decimal(column.values.iter()));
        let decimal = own.unwrap_or(self.mark);
        let group_mark = if decimal == DecimalMark::Point { ',' } else { '.' };
        let has_mark =
            |v: &str| v.contains([',', group_mark]) && Quantity::parse(v, decimal).is_some();
        let is_decimal_doubtful =
            own.is_none() && !self.is_shown && column.fraction(has_mark) > 0.0;
        Scale { decimal, is_decimal_doubtful, ..Scale::default() }
    }
}

/// The scale with a unit: the one that is `stated`, or the label's, or the one that the cells show.
pub(super) fn with_unit(
    scale: &Scale,
    column: &Column,
    label: &Label,
    stated: Option<&str>,
) -> Scale {
    let stated = stated.or(Some(&*label.unit).filter(|unit| !unit.is_empty()));
    let parse = |(value, rows)| Some((Quantity::parse(value, scale.decimal)?, rows));
    let cells: Vec<_> = column.known().filter_map(parse).collect();
    let has_millions = cells.iter().any(|(cell, _)| cell.unit.is_empty() && cell.high >= 1e5);
    let is_count = stated.is_none_or(str::is_empty)
        && (has_millions || label.has_word("multitudes"))
        && cells.iter().all(|(cell, _)| cell.as_count().unit.is_empty());
    let unit = stated.unwrap_or_else(|| if is_count { "" } else { shown(&cells) }).to_owned();
    Scale { unit, is_count, ..*scale }
}

/// The steps that suit a column by itself.
pub(super) fn choose_steps(scale: &Scale, column: &Column) -> Vec<f64> {
    let quantities = scale.quantities(column);
    let rows = column.codes.iter().filter_map(|&code| quantities[code as usize]);
    let are_counts = steps::are_counts(quantities.iter().flatten());
    steps::choose(rows.map(Quantity::middle).collect(), are_counts)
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
