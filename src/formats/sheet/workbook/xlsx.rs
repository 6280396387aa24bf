//! Excel's workbooks, a cell at a time, so that the range that one claims is never allocated.

use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Style, Xlsx};

use super::super::{SheetError, number};
use super::{Book, damaged, percentage};

pub(super) fn read(bytes: &[u8], book: &mut Book) -> Result<(), SheetError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheets = workbook.sheets_metadata().to_vec();
    for sheet in sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet) {
        let is_visible = sheet.visible == SheetVisible::Visible;
        let Some(mut page) = book.open(&sheet.name, is_visible) else { continue };
        let merges = workbook.merge_cells_by_sheet_name(&sheet.name).map_err(damaged)?;
        let place = |(row, column): (u32, u32)| (row as usize, column as usize);
        page.merges = merges.iter().map(|merge| (place(merge.start), place(merge.end))).collect();
        let mut cells = workbook.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let (row, column) = place(cell.get_position());
            let value = match cell.get_value() {
                DataRef::Float(share) if cells.styles().get(style).is_some_and(is_percentage) => {
                    percentage(*share)
                }
                value => spelled(value),
            };
            page.put(row, column, &value)?;
        }
        book.close(page)?;
    }
    Ok(())
}

/// A sign in quotes or after a backslash is only shown, and does not scale the number.
fn is_percentage(style: &Style) -> bool {
    let code = style.number_format.as_ref().map_or("", |format| &format.format_code);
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
        DataRef::DateTime(time) => format!("{} min", number::rounded(time.as_f64() * 1440.0)),
        DataRef::Error(_) => "N/A".to_owned(),
        _ => String::new(),
    }
}
