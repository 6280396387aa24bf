//! Which worksheet holds the things.

use super::worksheet::WorksheetText;
use crate::formats::sheet::error::SheetError;
use crate::formats::sheet::language;
use crate::text;

/// The most rows in two columns that may be a cover's "Author" and "Date" rather than things.
const COVER_ROWS: usize = 10;

/// Chooses among the worksheets as a reader comes to them.
pub(super) struct WorksheetChoice<'a> {
    pub wanted: Option<&'a str>,
    pub budget: usize,
    pub names: Vec<String>,
    pub chosen: Option<(String, WorksheetText)>,
}

fn is_cover_name(name: &str) -> bool {
    language::any_has(|words| &words.covers, name)
}

impl WorksheetChoice<'_> {
    /// A page to fill, if this worksheet could be the one.
    pub fn open(&mut self, name: &str, is_visible: bool) -> Option<WorksheetText> {
        let name = text::tidy(name);
        let is_wanted = self.wanted.map_or(is_visible, |wanted| wanted == name);
        let is_open = self.chosen.as_ref().is_none_or(|(chosen, page)| {
            let may_be_cover =
                is_cover_name(chosen) || page.width < 3 && page.wide_rows <= COVER_ROWS;
            self.wanted.is_none() && may_be_cover && !is_cover_name(&name)
        });
        self.names.push(name);
        (is_wanted && is_open).then(|| WorksheetText::new(self.budget))
    }

    /// Keeps the page of the worksheet last opened, if it is a table and beats what may be a cover.
    pub fn close(&mut self, mut page: WorksheetText) -> Result<(), SheetError> {
        page.finish_row()?;
        self.budget = self.budget.saturating_sub(page.csv.len());
        let is_better = self.chosen.as_ref().is_none_or(|(name, cover)| {
            is_cover_name(name) || page.wide_rows * page.width > cover.wide_rows * cover.width * 2
        });
        if self.wanted.is_some() || page.wide_rows + page.unsaved_formulas > 1 && is_better {
            self.chosen = self.names.last().cloned().map(|name| (name, page));
        }
        Ok(())
    }
}
