//! How one column is read: what the columns file shows and can change.

use super::number::{Decimal, Quantity};
use super::scan::Column;
use super::wording;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Name,
    Aliases,
    Article,
    Popularity,
    /// One question; a blank is unknown.
    YesNo,
    /// One question; a blank is no.
    Ticks,
    /// A question for each value.
    Category,
    /// A question for each value, of which a cell may hold several.
    List,
    /// A question for each step.
    Number,
    Skip,
}

impl Kind {
    pub const WORDS: [(&str, Self); 10] = [
        ("name", Self::Name),
        ("yes-no", Self::YesNo),
        ("ticks", Self::Ticks),
        ("category", Self::Category),
        ("list", Self::List),
        ("number", Self::Number),
        ("aliases", Self::Aliases),
        ("article", Self::Article),
        ("popularity", Self::Popularity),
        ("skip", Self::Skip),
    ];

    /// The kind of a column whose header says that it describes the thing.
    pub fn describing(title: &str) -> Option<Self> {
        let kinds = [Self::Aliases, Self::Article, Self::Popularity];
        kinds.into_iter().find(|kind| word_for(&Self::WORDS, *kind).eq_ignore_ascii_case(title))
    }

    /// Whether the column becomes questions.
    pub fn is_asked(self) -> bool {
        matches!(self, Self::YesNo | Self::Ticks) || self.has_values()
    }

    /// Whether the column's wording has a gap for a value.
    pub fn has_values(self) -> bool {
        matches!(self, Self::Category | Self::List | Self::Number)
    }
}

/// What stands before the names in a guess.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Article {
    /// "a" or "an", unless the name has a capital.
    Auto,
    A,
    The,
    None,
}

impl Article {
    pub const WORDS: [(&str, Self); 4] =
        [("auto", Self::Auto), ("a", Self::A), ("the", Self::The), ("none", Self::None)];
}

pub(super) const EASY: f32 = 1.0;
pub(super) const MEDIUM: f32 = 0.7;
pub(super) const HARD: f32 = 0.3;
pub(super) const EASE_WORDS: [(&str, f32); 3] =
    [("easy", EASY), ("medium", MEDIUM), ("hard", HARD)];

/// The word for a value in one of the lists above; empty if it has none.
pub(super) fn word_for<T: PartialEq>(words: &[(&'static str, T)], value: T) -> &'static str {
    words.iter().find(|word| word.1 == value).map_or("", |word| word.0)
}

#[derive(Debug, Clone)]
pub(super) struct Reading {
    pub kind: Kind,
    /// Why the column is skipped.
    pub reason: &'static str,
    /// The question, with `{}` for a value or `{a}` for a value and its article.
    pub ask: Option<String>,
    /// Whole questions for single values, by the value in lower case.
    pub ask_for: Vec<(String, String)>,
    pub ease: f32,
    pub unit: String,
    /// Whether "m" after a number means million.
    pub is_count: bool,
    pub decimal: Decimal,
    /// Whether the numbers could have been meant with the other decimal mark.
    pub is_decimal_doubtful: bool,
    /// The numbers that questions compare with, rising.
    pub steps: Vec<f64>,
    pub article: Article,
}

impl Reading {
    pub fn new(kind: Kind) -> Self {
        Self {
            kind,
            reason: "",
            ask: None,
            ask_for: Vec::new(),
            ease: EASY,
            unit: String::new(),
            is_count: false,
            decimal: Decimal::Point,
            is_decimal_doubtful: false,
            steps: Vec::new(),
            article: Article::Auto,
        }
    }

    pub fn skipped(reason: &'static str) -> Self {
        Self { reason, ..Self::new(Kind::Skip) }
    }

    /// Each of a column's values as a quantity in this reading's unit, if it is one.
    pub fn quantities<'a>(&'a self, column: &'a Column) -> Vec<Option<Quantity<'a>>> {
        let read = |value: &'a String| {
            let decimal = Decimal::shown_by(value).unwrap_or(self.decimal);
            let quantity = Quantity::parse(value, decimal)?;
            if self.is_count { quantity.as_count() } else { quantity }.in_unit(&self.unit)
        };
        column.values.iter().map(read).collect()
    }

    /// The question about one value, which is `spelled` so in it.
    pub fn question(&self, value: &str, spelled: &str) -> String {
        let value = value.to_lowercase();
        if let Some((_, ask)) = self.ask_for.iter().find(|(key, _)| *key == value) {
            return ask.clone();
        }
        let ask = self.ask.as_deref().unwrap_or_default();
        if ask.contains("{a}") {
            ask.replace("{a}", &wording::with_article(spelled))
        } else {
            ask.replace("{}", spelled)
        }
    }
}
