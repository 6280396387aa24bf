//! The kinds of column, and the other choices that the columns file has words for.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum ColumnKind {
    Name,
    Aliases,
    Article,
    Popularity,
    /// Popularity, with 1 for the most popular.
    Rank,
    Description,
    Picture,
    Themes,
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
    /// The upper end of the ranges that a column of numbers starts.
    RangeEnd,
    Skip,
}

impl ColumnKind {
    pub const WORDS: [(&str, Self); 15] = [
        ("name", Self::Name),
        ("yes-no", Self::YesNo),
        ("ticks", Self::Ticks),
        ("category", Self::Category),
        ("list", Self::List),
        ("number", Self::Number),
        ("range-end", Self::RangeEnd),
        ("aliases", Self::Aliases),
        ("article", Self::Article),
        ("popularity", Self::Popularity),
        ("rank", Self::Rank),
        ("description", Self::Description),
        ("picture", Self::Picture),
        ("themes", Self::Themes),
        ("skip", Self::Skip),
    ];

    /// The kind of a column whose header says that it describes the thing.
    pub fn describing(title: &str) -> Option<Self> {
        let kinds = [Self::Aliases, Self::Article, Self::Popularity];
        kinds.into_iter().find(|kind| word_for(&Self::WORDS, *kind).eq_ignore_ascii_case(title))
    }

    /// The same for the headers that say so only where the column is not asked about.
    pub fn illustrating(title: &str) -> Option<Self> {
        let kinds = [Self::Description, Self::Picture, Self::Themes];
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
pub(super) enum ArticleRule {
    /// "a" or "an", unless the name has a capital.
    Auto,
    A,
    The,
    None,
}

impl ArticleRule {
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
