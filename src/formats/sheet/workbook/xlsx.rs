//! Excel's workbooks, a cell at a time, so that the range that one claims is never allocated.

use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};

use super::super::{SheetError, number};
use super::{Book, damaged};

pub(super) fn read(bytes: &[u8], book: &mut Book) -> Result<(), SheetError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheets = workbook.sheets_metadata().to_vec();
    for sheet in sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet) {
        let is_visible = sheet.visible == SheetVisible::Visible;
        let Some(mut page) = book.open(&sheet.name, is_visible) else { continue };
        let mut cells = workbook.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            page.put(row as usize, column as usize, &spelled(cell.get_value()))?;
        }
        book.close(page);
    }
    Ok(())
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
