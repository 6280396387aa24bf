//! OpenDocument spreadsheets. `calamine` would expand every repeated cell in memory before any
//! limit here could apply, so the XML is streamed instead.

use std::collections::HashSet;
use std::io::{BufReader, Read};

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::choice::WorksheetChoice;
use super::worksheet::{WorksheetText, damaged, minutes, percentage};
use crate::formats::sheet::error::SheetError;

pub(super) fn read(content: impl Read, book: &mut WorksheetChoice) -> Result<(), SheetError> {
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(content));
    xml.config_mut().expand_empty_elements = true;
    let (mut buffer, mut skipped) = (Vec::new(), Vec::new());
    let (mut style, mut hidden_styles) = (String::new(), HashSet::new());
    let mut table: Option<OpenWorksheet> = None;
    loop {
        buffer.clear();
        match (xml.read_event_into(&mut buffer).map_err(damaged)?, &mut table) {
            (Event::Eof, None) => return Ok(()),
            (Event::Eof, Some(_)) => return Err(damaged("it ends inside a worksheet")),
            (Event::Start(tag), None) => match tag.name().as_ref() {
                "style:style" => style = attribute(&tag, "style:name").unwrap_or_default(),
                "style:table-properties"
                    if attribute(&tag, "table:display").is_some_and(|d| d == "false") =>
                {
                    hidden_styles.insert(style.clone());
                }
                "table:table" => {
                    let is_hidden = attribute(&tag, "table:style-name")
                        .is_some_and(|s| hidden_styles.contains(&s));
                    let page =
                        book.open(&attribute(&tag, "table:name").unwrap_or_default(), !is_hidden);
                    table = page.map(|page| OpenWorksheet { page, ..OpenWorksheet::default() });
                }
                _ => {}
            },
            (Event::Start(tag), Some(_)) if is_beside_the_cells(tag.name().as_ref()) => {
                xml.read_to_end_into(tag.name(), &mut skipped).map_err(damaged)?;
            }
            (Event::Start(tag), Some(table)) => table.start(&tag),
            (Event::Text(text), Some(table)) => table.text(&text.xml10_content()),
            (Event::GeneralRef(name), Some(table)) => {
                table.text(&unescape(&format!("&{};", name.xml10_content())).map_err(damaged)?);
            }
            (Event::End(tag), Some(open)) => match tag.name().as_ref() {
                "table:table" => table.take().map_or(Ok(()), |table| book.close(table.page))?,
                "table:table-row" => open.end_row()?,
                "table:table-cell" => open.end_cell(),
                "text:p" => open.is_in_text = false,
                _ => {}
            },
            _ => {}
        }
    }
}

/// Comments and drawings, whose text is not a cell's.
fn is_beside_the_cells(name: &str) -> bool {
    name == "office:annotation" || name.starts_with("draw:")
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let found = tag.try_get_attribute(name).ok()??;
    Some(unescape(&found.value).ok()?.into_owned())
}

/// "PT01H30M00S" in minutes.
fn duration(iso: String) -> Option<String> {
    let parts = iso.strip_prefix("PT")?.split_inclusive(['H', 'M', 'S']);
    let seconds = parts.map(|part| {
        let (number, unit) = part.split_at_checked(part.len() - 1)?;
        let size = [("H", 3600.0), ("M", 60.0), ("S", 1.0)].into_iter().find(|it| it.0 == unit)?.1;
        Some(number.parse::<f64>().ok()? * size)
    });
    seconds.sum::<Option<f64>>().map(|seconds| minutes(seconds / 60.0))
}

fn repeats(tag: &BytesStart, name: &str) -> usize {
    attribute(tag, name).and_then(|times| times.parse().ok()).unwrap_or(1)
}

#[derive(Default)]
struct OpenWorksheet {
    page: WorksheetText,
    row: usize,
    /// The column of the next cell.
    column: usize,
    row_repeats: usize,
    /// The row so far: each run of equal cells, and its length.
    runs: Vec<(String, usize)>,
    /// Whether the cell has a value apart from the text that shows it.
    has_value: bool,
    /// Whether the cell has a formula, and so far nothing to show for it.
    is_formula: bool,
    /// The text that shows the cell's value, if that is a plain number.
    shown: Option<String>,
    is_in_text: bool,
}

impl OpenWorksheet {
    fn start(&mut self, tag: &BytesStart) {
        match tag.name().as_ref() {
            "table:table-row" => self.row_repeats = repeats(tag, "table:number-rows-repeated"),
            "table:table-cell" | "table:covered-table-cell" => {
                let names = ["office:value", "office:boolean-value", "office:date-value"];
                let mut value = names.iter().find_map(|name| attribute(tag, name));
                let kind = attribute(tag, "office:value-type");
                match kind.as_deref() {
                    Some("percentage") => value = value.map(|n| n.parse().map_or(n, percentage)),
                    Some("time") => value = attribute(tag, "office:time-value").and_then(duration),
                    _ => {}
                }
                self.is_formula = kind.is_none() && attribute(tag, "table:formula").is_some();
                self.shown =
                    kind.filter(|kind| kind == "float" && value.is_some()).map(|_| String::new());
                self.has_value = value.is_some();
                let times = repeats(tag, "table:number-columns-repeated");
                self.runs.push((value.unwrap_or_default(), times));
                self.note_merge(tag);
                self.column = self.column.saturating_add(times);
            }
            "text:p" => {
                (self.is_in_text, self.is_formula) = (true, false);
                if self.runs.last().is_some_and(|(text, _)| !text.is_empty()) {
                    self.text("\n");
                }
            }
            "text:line-break" => self.text("\n"),
            "text:s" | "text:tab" => self.text(" "),
            _ => {}
        }
    }

    fn note_merge(&mut self, tag: &BytesStart) {
        let last = |first: usize, name| first.saturating_add(repeats(tag, name).max(1) - 1);
        let first = (self.row, self.column);
        let last = (
            last(self.row, "table:number-rows-spanned"),
            last(self.column, "table:number-columns-spanned"),
        );
        if last != first {
            self.page.merges.insert(first, last);
        }
    }

    fn end_cell(&mut self) {
        let Some((value, _)) = self.runs.last_mut() else { return };
        self.page.unsaved_formulas += usize::from(self.is_formula && !self.has_value);
        if let Some(shown) = self.shown.take() {
            let suffix = shown.rsplit(char::is_numeric).next().unwrap_or_default();
            *value = self.page.with_unit(std::mem::take(value), suffix);
        }
    }

    fn text(&mut self, more: &str) {
        if let Some(shown) = &mut self.shown {
            shown.push_str(more);
        }
        if let Some((text, _)) = self.runs.last_mut().filter(|_| self.is_in_text && !self.has_value)
        {
            text.push_str(more);
        }
    }

    /// Writes the row as often as it repeats. Blanks, which fill out every worksheet, cost nothing.
    fn end_row(&mut self) -> Result<(), SheetError> {
        self.column = 0;
        let mut column = 0_usize;
        let mut filled = Vec::new();
        for (text, times) in self.runs.drain(..) {
            let columns = column..column.saturating_add(times);
            column = columns.end;
            if !text.is_empty() && !columns.is_empty() {
                filled.push((text, columns));
            }
        }
        let rows = self.row..self.row.saturating_add(self.row_repeats);
        self.row = rows.end;
        let Some((_, last_columns)) = filled.last() else { return Ok(()) };
        self.page.reach(rows.end.saturating_sub(1), last_columns.end - 1)?;
        for row in rows {
            for (text, columns) in &filled {
                columns.clone().try_for_each(|column| self.page.put(row, column, text))?;
            }
        }
        Ok(())
    }
}
