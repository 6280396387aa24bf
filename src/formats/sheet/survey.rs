//! From bytes to a reading of each column: the steps in their order.

use super::columns_file::{ColumnSettings, ColumnsFile, SheetSettings};
use super::error::SheetError;
use super::grid::Grid;
use super::kind::ColumnKind;
use super::language::{Language, UNDETERMINED};
use super::measure::SheetDecimal;
use super::phrase::{self, Phraser};
use super::reading::ColumnReading;
use super::report::Report;
use super::table::RawTable;
use super::{cell, detect, families, infer, names, notation, notes, scan, things};
use crate::knowledge::Thing;

/// A sheet with everything decided about it.
pub(super) struct Survey<'a> {
    pub grid: Grid<'a>,
    pub table: RawTable,
    pub readings: Vec<ColumnReading>,
    /// Each thing, and its rows.
    pub things: Vec<(Thing, Vec<usize>)>,
    /// What was set for the whole sheet, and what was judged otherwise than it stands.
    pub settings: SheetSettings,
    pub language: String,
    pub report: Report,
}

impl<'a> Survey<'a> {
    pub fn of(bytes: &'a [u8], file: &ColumnsFile) -> Result<Self, SheetError> {
        let (mut settings, mut report) = (file.settings.clone(), Report::default());
        let grid = Grid::new(bytes, file, &mut settings, &mut report)?;
        let mut table = scan::scan(&grid, file)?;

        let shown = detect::language(&table.columns);
        let language = settings.language.clone().unwrap_or_else(|| shown.code.to_owned());
        if settings.language.is_none() && !shown.is_english() {
            let taken =
                if shown.code == UNDETERMINED { "another than English" } else { shown.code };
            report.judge(format!("Took the sheet's language to be {taken}"), "\"language = en\"");
        }
        table.columns.iter_mut().for_each(|column| column.settle(Language::of(&language)));

        let readings = readings(&mut table, file, &grid, shown, &mut report)?;
        let things = things::things(&table, &readings, &grid, &mut settings, &mut report)?;
        Ok(Self { grid, table, readings, things, settings, language, report })
    }

    /// Every wording that the interpreted columns have had, but for those that the file leaves out.
    pub fn frames(&self, file: &ColumnsFile) -> Vec<String> {
        let columns = self.table.columns.iter().zip(&self.readings).filter(|(column, _)| {
            let kind = file.section(&column.header).and_then(|section| section.kind);
            !column.is_plain && kind != Some(ColumnKind::Skip)
        });
        columns.flat_map(|(column, reading)| phrase::frames(reading, column)).collect()
    }
}

fn readings(
    table: &mut RawTable,
    file: &ColumnsFile,
    grid: &Grid,
    shown: &'static Language,
    report: &mut Report,
) -> Result<Vec<ColumnReading>, SheetError> {
    let unset = ColumnSettings::default();
    let stated: Vec<_> = table.columns.iter().map(|column| file.section(&column.header)).collect();
    let sections: Vec<_> = stated.iter().map(|section| section.unwrap_or(&unset)).collect();
    let name = names::name_column(table, &sections)?;
    for (at, column) in table.columns.iter_mut().enumerate().filter(|(at, _)| *at != name) {
        notation::unwrap(column, sections[at].kind);
        (column.order, column.is_either) = (sections[at].order.clone(), sections[at].is_either);
    }

    let mut readings = infer::kinds(table, &sections, name, grid, report);
    families::join_lists(&table.columns, &sections, &mut readings);
    families::join_ranges(&table.columns, &stated, &mut readings)?;
    notes::keep(&table.columns, &sections, &mut readings);

    let is_language_stated = file.settings.language.is_some();
    readings[name].article =
        names::article(table, &table.columns[name], sections[name].article, is_language_stated);
    let phraser = Phraser {
        columns: &table.columns,
        decimal: SheetDecimal::of(table, grid.separator),
        shown,
        is_language_stated,
        has_units_in_formats: grid.has_units_in_formats,
    };
    for (at, column) in table.columns.iter().enumerate() {
        if cell::is_question(&column.title) && readings[at].kind == ColumnKind::YesNo {
            infer::refuse_odd_answers(column, table, grid)?;
        }
        readings[at].presentation = sections[at].presentation.clone();
        phraser.complete(&mut readings[at], column, sections[at])?;
    }
    Ok(readings)
}
