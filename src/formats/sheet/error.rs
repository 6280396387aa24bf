//! Refusals, and the quoting of cells in messages.

use std::fmt::Display;

use crate::text;

/// Why a sheet or its columns file was refused, and where.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct SheetError {
    message: String,
    is_no_table: bool,
}

impl SheetError {
    pub(super) fn new(reason: impl Display) -> Self {
        Self { message: reason.to_string(), is_no_table: false }
    }

    pub(super) fn at(place: impl Display, reason: impl Display) -> Self {
        Self::new(format_args!("{place}: {reason}"))
    }

    pub(super) fn no_table(reason: impl Display) -> Self {
        Self { is_no_table: true, ..Self::new(reason) }
    }

    /// Whether the file is no table at all, rather than a table with a fault.
    pub(crate) fn is_no_table(&self) -> bool {
        self.is_no_table
    }
}

/// A few examples in quotes, and how many more there are.
pub(super) fn some_of<T: AsRef<str>>(texts: &[T]) -> String {
    const SHOWN: usize = 3;
    let quoted = texts.iter().take(SHOWN).map(|t| format!("\"{}\"", text::excerpt(t.as_ref())));
    let shown = quoted.collect::<Vec<_>>().join(", ");
    match texts.len().saturating_sub(SHOWN) {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}
