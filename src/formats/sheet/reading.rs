//! How one column is read: what the columns file shows and can change.

use super::kind::{ArticleRule, ColumnKind, EASY};
use super::number::{DecimalMark, Quantity};
use super::table::Column;
use super::wording::Wording;
use crate::knowledge::Range;

#[derive(Clone)]
pub(super) struct ColumnReading {
    pub kind: ColumnKind,
    /// Why the column is skipped.
    pub reason: &'static str,
    /// The title that it shares with the other columns of its list or its range.
    pub shared_title: Option<String>,
    /// The position of the column that ends its ranges.
    pub range_end: Option<usize>,
    pub wording: Option<Wording>,
    /// Other wordings that name its questions. The first is the one that version 0.1 asked.
    pub other_wordings: Vec<Wording>,
    pub ease: f32,
    pub scale: Scale,
    /// The numbers that questions compare with, rising.
    pub steps: Vec<f64>,
    pub article: ArticleRule,
    /// Whether it is a list of which a specimen shows one value, and so is worded as a category.
    pub is_either: bool,
    /// Whether a thing's page shows its cell, although it makes no question.
    pub is_shown: bool,
    pub presentation: Presentation,
}

/// What the columns file says of how the key's page shows a column.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Presentation {
    pub label: Option<String>,
    pub help: Option<String>,
    /// Pictures by their state in lower case. That of the whole column has an empty one.
    pub pictures: Vec<(String, String)>,
}

/// How the numbers of a column are meant.
#[derive(Clone, Default)]
pub(super) struct Scale {
    pub unit: String,
    /// Whether "m" after a number means million.
    pub is_count: bool,
    pub decimal: DecimalMark,
    /// Whether the numbers could have been meant with the other decimal mark.
    pub is_decimal_doubtful: bool,
}

impl ColumnReading {
    pub fn new(kind: ColumnKind) -> Self {
        Self {
            kind,
            reason: "",
            shared_title: None,
            range_end: None,
            wording: None,
            other_wordings: Vec::new(),
            ease: EASY,
            scale: Scale::default(),
            steps: Vec::new(),
            article: ArticleRule::Auto,
            is_either: false,
            is_shown: false,
            presentation: Presentation::default(),
        }
    }

    pub fn skipped(reason: &'static str) -> Self {
        Self { reason, ..Self::new(ColumnKind::Skip) }
    }
}

impl Scale {
    /// Each of a column's values as a quantity in this unit, if it is one.
    pub fn quantities<'a>(&'a self, column: &'a Column) -> Vec<Option<Quantity<'a>>> {
        let read = |value: &'a String| {
            let decimal = DecimalMark::shown_by(value).unwrap_or(self.decimal);
            let quantity = Quantity::parse(value, decimal)?;
            if self.is_count { quantity.as_count() } else { quantity }.in_unit(&self.unit)
        };
        column.values.iter().map(read).collect()
    }

    /// The range that each row has in a column, and in the one that ends its ranges if there is one.
    pub fn ranges<'a>(&self, columns: impl Iterator<Item = &'a Column>) -> Vec<Option<Range>> {
        let of_rows = |column: &Column| {
            let values = self.quantities(column).into_iter().zip(&column.values);
            let ranges: Vec<_> = values.map(|(read, cell)| Some(read?.range(cell))).collect();
            column.codes.iter().map(|&code| ranges[code as usize]).collect::<Vec<_>>()
        };
        let join = |(a, b): (Option<Range>, _)| a.into_iter().chain(b).reduce(Range::joined);
        let joined = columns.map(of_rows).reduce(|a, b| a.into_iter().zip(b).map(join).collect());
        joined.unwrap_or_default()
    }
}
