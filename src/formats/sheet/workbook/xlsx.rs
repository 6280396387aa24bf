//! Excel's workbooks, a cell at a time, so that the range that one claims is never allocated.

use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Style, Xlsx};

use super::choice::WorksheetChoice;
use super::worksheet::{damaged, minutes, percentage};
use crate::formats::sheet::error::SheetError;
use crate::formats::sheet::number;

pub(super) fn read(bytes: &[u8], book: &mut WorksheetChoice) -> Result<(), SheetError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheets = workbook.sheets_metadata().to_vec();
    for sheet in sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet) {
        let is_visible = sheet.visible == SheetVisible::Visible;
        let Some(mut page) = book.open(&sheet.name, is_visible) else { continue };
        let merges = workbook.merge_cells_by_sheet_name(&sheet.name).map_err(damaged)?;
        let place = |(row, column): (u32, u32)| (row as usize, column as usize);
        page.merges = merges.iter().map(|merge| (place(merge.start), place(merge.end))).collect();
        let mut cells = workbook.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        let mut has_blanks = false;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let (row, column) = place(cell.get_position());
            let format = cells.styles().get(style).map_or("", format_code);
            let value = match cell.get_value() {
                DataRef::Float(share) if is_percentage(format) => percentage(*share),
                number @ (DataRef::Float(_) | DataRef::Int(_)) => {
                    page.with_unit(spelled(number), &suffix(format))
                }
                value => spelled(value),
            };
            has_blanks |= value.is_empty();
            page.put(row, column, &value)?;
        }
        drop(cells);
        if has_blanks {
            let mut cells = workbook.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
            while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
                let is_unsaved = cell.formula.is_some() && cell.value == DataRef::Empty;
                page.unsaved_formulas += usize::from(is_unsaved);
            }
        }
        book.close(page)?;
    }
    Ok(())
}

fn format_code(style: &Style) -> &str {
    style.number_format.as_ref().map_or("", |format| &format.format_code)
}

/// What a format shows after the digits: "kg" for `0.0 "kg"`. A comma there, which scales, stays.
fn suffix(code: &str) -> String {
    let positive = code.split(';').next().unwrap_or(code);
    let after = positive.rsplit(['0', '#']).next().unwrap_or_default();
    after.trim_start_matches("General").replace(['"', '\\'], "")
}

/// A sign in quotes or after a backslash is only shown, and does not scale the number.
fn is_percentage(code: &str) -> bool {
    code.split('"').step_by(2).any(|part| part.contains('%') && !part.contains("\\%"))
}

fn spelled(value: &DataRef) -> String {
    match value {
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) if number.fract() == 0.0 => number.to_string(),
        DataRef::Float(number) => number::rounded(*number).to_string(),
        DataRef::Bool(yes) => yes.to_string(),
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.clone()
        }
        // Serial numbers from 1 to the year 9999 are dates; the rest are times and durations.
        DataRef::DateTime(date) if date.is_datetime() && (1.0..3e6).contains(&date.as_f64()) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        DataRef::DateTime(time) => minutes(time.as_f64() * 1440.0),
        DataRef::Error(_) => "N/A".to_owned(),
        _ => String::new(),
    }
}
