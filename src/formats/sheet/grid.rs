//! A sheet as records of text, with a header and then a row for each thing.

use std::borrow::Cow;
use std::io::Read;

use csv::ByteRecord;

use super::columns_file::{ColumnsFile, SheetSettings};
use super::error::SheetError;
use super::header::Header;
use super::records::{Sampled, find_separator, offset, parser, sample};
use super::report::Report;
use super::turn;
use crate::{limits, text};

/// The last record that the parser is given. No text holds a zero byte, so if this turns up
/// inside a field, a quote was left open.
const END: &[u8] = b"\n\0";

pub(super) struct Grid<'a> {
    text: Cow<'a, str>,
    pub separator: u8,
    pub header: Header,
    /// Where the header's last row starts in the text, or the first row if there is no header.
    start: usize,
    /// What the owner calls a record: a line, a row or a column.
    pub row_word: &'static str,
    /// Whether some units are in no cell's value, but in its format.
    pub has_units_in_formats: bool,
}

impl<'a> Grid<'a> {
    /// Reads the bytes as the file says, and adds to `settings` what had to be judged.
    pub fn new(
        bytes: &'a [u8],
        file: &ColumnsFile,
        settings: &mut SheetSettings,
        report: &mut Report,
    ) -> Result<Self, SheetError> {
        let mut grid = if bytes.starts_with(b"PK\x03\x04") {
            Self::from_workbook(bytes, settings, report)?
        } else if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
            return Err(SheetError::new(
                "this is an old .xls workbook, or one with a password; save it as xlsx or CSV",
            ));
        } else {
            let decoded = text::decode_as(bytes, settings.encoding).map_err(SheetError::new)?;
            check_text(&decoded.text)?;
            decoded.judgement.into_iter().for_each(|line| report.say_always(line));
            let separator = find_separator(&decoded.text);
            Self::of(decoded.text, separator, "line")
        };
        grid.arrange(file, settings, report)?;
        Ok(grid)
    }

    fn of(text: Cow<'a, str>, separator: u8, row_word: &'static str) -> Self {
        let header = Header::default();
        Self { text, separator, header, start: 0, row_word, has_units_in_formats: false }
    }

    #[cfg(feature = "workbooks")]
    fn from_workbook(
        bytes: &[u8],
        settings: &mut SheetSettings,
        report: &mut Report,
    ) -> Result<Self, SheetError> {
        let found = super::workbook::read(bytes, settings.worksheet.as_deref(), report)?;
        settings.worksheet = Some(found.name);
        Ok(Self {
            has_units_in_formats: found.has_units,
            ..Self::of(found.csv.into(), b',', "row")
        })
    }

    #[cfg(not(feature = "workbooks"))]
    fn from_workbook(_: &[u8], _: &mut SheetSettings, _: &mut Report) -> Result<Self, SheetError> {
        Err(SheetError::new("this is a workbook, and reading one needs the `workbooks` feature"))
    }

    /// Finds the header, turning the sheet round first if its things are in columns.
    fn arrange(
        &mut self,
        file: &ColumnsFile,
        settings: &mut SheetSettings,
        report: &mut Report,
    ) -> Result<(), SheetError> {
        let mut records = self.find_header(file)?;
        if self.header.above > 0 && !self.text.starts_with("sep=") {
            report.say(format!(
                "Left out {} above the header",
                text::count(self.header.above, "row")
            ));
        }
        // A columns file that names these titles was written for the sheet as it stands.
        let is_open = !self.header.titles.iter().skip(1).any(|title| file.section(title).is_some());
        let is_open =
            is_open && settings.has_header != Some(false) && settings.is_turned != Some(true);
        let (header, rows) = (&self.header, self.rows(&records));
        if is_open && settings.has_header.is_none() && header.is_like(&rows) {
            settings.has_header = Some(false);
            let taken = format!(
                "Took {} for a thing, so the sheet has no header",
                self.place(records[header.above].0)
            );
            report.judge(taken, "\"header = yes\"");
        } else if is_open
            && settings.is_turned.is_none()
            && turn::has_things_in_columns(&header.titles, &rows)
        {
            settings.is_turned = Some(true);
            report.judge("Took each column for a thing", "\"things = rows\"");
        }
        if settings.is_turned == Some(true) {
            // This finds an open quote while its line can still be named.
            self.for_each_row(|_, _| Ok(()))?;
            let start = records[self.header.above].0;
            self.text = turn::turned(&self.text[start..], self.separator)?.into();
            (self.separator, self.row_word) = (b',', "column");
            records = self.find_header(file)?;
        }
        if settings.has_header == Some(false) {
            self.header = std::mem::take(&mut self.header).none(&records);
            self.start = records[self.header.last].0;
        }
        Ok(())
    }

    /// Finds the header, and gives the first records.
    fn find_header(&mut self, file: &ColumnsFile) -> Result<Vec<Sampled>, SheetError> {
        let records = sample(&self.text, self.separator);
        self.header = Header::find(&records, |title| file.section(title).is_some())
            .ok_or_else(|| SheetError::new("the sheet is empty"))?;
        self.start = records[self.header.last].0;
        let rows = self.rows(&records);
        let parted = rows.iter().filter(|row| row.len() > 1).count();
        if self.header.titles.len() > 1 && parted * 3 < rows.len() && rows.len() > 3 {
            return Err(SheetError::no_table("this is not a table: few of its lines have cells"));
        }
        Ok(records)
    }

    /// The records below the header that are not the header again.
    fn rows<'r>(&self, records: &'r [Sampled]) -> Vec<&'r [String]> {
        let (header, below) = (&records[self.header.above].1, &records[self.header.last + 1..]);
        below.iter().map(|record| &record.1[..]).filter(|row| row != header).collect()
    }

    pub fn has_header(&self) -> bool {
        self.header.first_row.is_empty()
    }

    /// Calls `visit` with each record below the header, and where it starts in the text.
    pub fn for_each_row(
        &self,
        mut visit: impl FnMut(usize, &ByteRecord) -> Result<(), SheetError>,
    ) -> Result<(), SheetError> {
        let mut reader = parser(self.text.as_bytes()[self.start..].chain(END), self.separator);
        let mut record = ByteRecord::new();
        while reader.read_byte_record(&mut record).map_err(SheetError::new)? {
            let start = self.start + offset(&record);
            match record.as_slice() {
                [0] => break,
                [.., 0] => return Err(SheetError::at(self.place(start), "a quote is not closed")),
                _ if start > self.start || !self.has_header() => visit(start, &record)?,
                _ => {}
            }
        }
        Ok(())
    }

    /// Whether the text stops in the middle of a line.
    pub fn ends_abruptly(&self) -> bool {
        !self.text.ends_with(['\n', '\r'])
    }

    /// "line 7", or in a workbook "row 7", for the record that starts here.
    pub fn place(&self, start: usize) -> String {
        let bytes = self.text.as_bytes();
        let blank = bytes.iter().skip(start).take_while(|b| matches!(b, b'\r' | b'\n')).count();
        let before = &bytes[..bytes.len().min(start + blank)];
        let ends = |end: u8| before.iter().filter(|&&byte| byte == end).count();
        format!("{} {}", self.row_word, ends(b'\n').max(ends(b'\r')) + 1)
    }
}

/// Refuses markup, whose commas would pass for separators, and lines past the limit.
fn check_text(text: &str) -> Result<(), SheetError> {
    let whole = text.trim();
    let is_within = |open, close| whole.starts_with(open) && whole.ends_with(close);
    let opens_json = |rest: &str| rest.trim_start().starts_with(['"', '{', '[']);
    if is_within('<', '>') || whole.starts_with("<?xml") {
        return Err(SheetError::no_table("this is XML or HTML, not a table"));
    }
    if whole.strip_prefix(['{', '[']).is_some_and(opens_json) || is_within('(', ')') {
        return Err(SheetError::no_table("this is data in brackets, not a table"));
    }
    let is_long = |line: &str| line.len() > limits::SHEET_LINE_BYTES;
    if text.split('\n').filter(|line| is_long(line)).any(|line| line.split('\r').any(is_long)) {
        let limit = limits::SHEET_LINE_BYTES;
        return Err(SheetError::new(format!("a line is longer than {limit} bytes")));
    }
    Ok(())
}
