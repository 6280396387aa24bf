//! The values in columns of categories and lists.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use super::ask::Member;
use super::cell;
use super::spans::{STATE_WORDS, Spans};
use super::table::Column;
use crate::knowledge::Share;
use crate::text;

/// The distinct values of some columns, whatever their case.
#[derive(Default)]
pub(super) struct Items {
    /// Each item as it was first written, or in lower case if it ever was.
    pub names: Vec<String>,
    /// How many cells hold each item.
    pub counts: Vec<usize>,
    /// For each column, what each of its values holds; `None` if the value is unknown.
    pub held: Vec<Vec<Option<Cell>>>,
    /// The first span, such as "ovate to linear", whose ends are in no known order.
    pub unordered: Option<String>,
}

/// The items of one cell, and how they are meant.
#[derive(Clone, Default)]
pub(super) struct Cell {
    /// Their positions, rising.
    pub items: Vec<usize>,
    /// Whether a specimen may show only one of them.
    pub is_either: bool,
    /// Whether it may show more than one.
    pub is_several: bool,
    /// Whether it may show none, as with "none or white".
    pub may_be_none: bool,
}

impl Cell {
    /// The answer to whether a specimen shows an item.
    pub fn share(&self, item: usize) -> Share {
        match self.items.binary_search(&item) {
            Ok(_) if self.is_either => Share::HALF,
            Ok(_) => Share::YES,
            Err(_) => Share::NO,
        }
    }
}

impl Items {
    /// Each column comes with whether its cells are lists.
    pub fn of(columns: &[(&Column, bool)]) -> Self {
        let (mut items, mut positions) = (Self::default(), HashMap::new());
        for &(column, is_list) in columns {
            let splitter = is_list.then(|| Splitter::of(column));
            let mut read = |(value, &rows): (&String, &usize)| {
                let whole = || Parted { parts: vec![value.into()], ..Parted::default() };
                let parted = splitter.as_ref().map_or_else(whole, |it| it.parted(value));
                items.unordered = items.unordered.take().or(parted.unordered.map(str::to_owned));
                let parts = parted.parts.iter().map(|part| without_stray_quote(part));
                let (nothings, parts): (Vec<_>, Vec<_>) =
                    parts.filter(|p| !column.is_unknown(p)).partition(|p| is_nothing(p, column));
                let names = parts.into_iter().map(text::tidy).filter(|name| !name.is_empty());
                let mut held: Vec<_> = names.map(|name| items.find(name, &mut positions)).collect();
                held.sort_unstable();
                held.dedup();
                held.iter().for_each(|&item| items.counts[item] += rows);
                let choices = held.len() + usize::from(!nothings.is_empty());
                let is_either = choices > 1 && column.is_either.unwrap_or(parted.has_or);
                let is_several = held.len() > 1 && (!is_either || parted.has_and);
                let may_be_none = is_either && !nothings.is_empty();
                Cell { items: held, is_either, is_several, may_be_none }
            };
            let values = column.values.iter().zip(&column.counts);
            let held = values.map(|v| (!column.is_unknown(v.0)).then(|| read(v))).collect();
            items.held.push(held);
        }
        items
    }

    /// The position of an item, which is added if it is new.
    fn find(&mut self, name: String, positions: &mut HashMap<String, usize>) -> usize {
        let key = cell::spaced(name.trim_end_matches('.')).to_lowercase();
        let item = *positions.entry(key.clone()).or_insert(self.names.len());
        if item == self.names.len() {
            self.names.push(name);
            self.counts.push(0);
        } else if name == key {
            self.names[item] = name;
        }
        item
    }

    /// The known values of the first column.
    pub fn cells(&self) -> impl Iterator<Item = &Cell> {
        self.held.iter().take(1).flatten().flatten()
    }

    /// The items of each of those.
    pub fn lists(&self) -> impl Iterator<Item = &Vec<usize>> {
        self.cells().map(|cell| &cell.items)
    }

    /// What a row holds in all the columns together, unless it is unknown in each.
    pub fn in_row(&self, members: &[Member], row: usize) -> Option<Cow<'_, Cell>> {
        let held = members.iter().zip(&self.held);
        let cells = held.filter_map(|(member, held)| held[member.0.codes[row] as usize].as_ref());
        cells.map(Cow::Borrowed).reduce(|one, other| {
            let mut items = [&one.items[..], &other.items[..]].concat();
            items.sort_unstable();
            items.dedup();
            let are_both = !one.items.is_empty() && !other.items.is_empty();
            Cow::Owned(Cell {
                is_either: one.is_either || other.is_either,
                is_several: one.is_several || other.is_several || are_both && items.len() > 1,
                may_be_none: [&one, &other].iter().all(|it| it.may_be_none || it.items.is_empty()),
                items,
            })
        })
    }
}

/// Whether the cell says that the thing has none of the values.
fn is_nothing(cell: &str, column: &Column) -> bool {
    matches!(cell, "-" | "–" | "—") || column.language().has(|words| &words.none, cell)
}

/// Half a pair of quotes is a slip in typing the file, unless it stands for inches.
fn without_stray_quote(item: &str) -> &str {
    let is_stray = item.matches('"').count() == 1 && !item.contains(char::is_numeric);
    if is_stray { item.trim_matches('"') } else { item }
}

/// A cell taken apart.
#[derive(Default)]
struct Parted<'c> {
    parts: Vec<Cow<'c, str>>,
    /// Whether an "or" or a span stood among them, and whether an "and" did.
    has_or: bool,
    has_and: bool,
    unordered: Option<&'c str>,
}

/// Parts the cells of one column, by what its other cells show to be items.
struct Splitter<'a> {
    column: &'a Column,
    separators: &'static [char],
    /// "and" and "or", with their spaces.
    joiners: Vec<String>,
    /// Those of them that mean "or".
    ors: Vec<String>,
    /// In lower case, what stands between separators.
    phrases: HashSet<String>,
    /// The sides that turn up in more than one phrase. "Trinidad and Tobago" has none.
    recurring: HashSet<String>,
    spans: Option<Spans<'a>>,
}

impl<'a> Splitter<'a> {
    fn of(column: &'a Column) -> Self {
        let separators = separators(column);
        let spaced = |list| column.language().list(list).map(|word| format!(" {word} ")).collect();
        let phrases = || column.known().flat_map(|(value, _)| split(value, separators));
        let mut splitter = Self {
            column,
            separators,
            joiners: spaced(|words| &words.and),
            ors: spaced(|words| &words.or),
            phrases: phrases().map(str::to_lowercase).collect(),
            recurring: HashSet::new(),
            spans: None,
        };
        let mut seen = HashSet::new();
        let sides = splitter.phrases.iter().flat_map(|phrase| splitter.sides(phrase));
        splitter.recurring = sides.filter(|side| !seen.insert(*side)).map(str::to_owned).collect();
        splitter.spans = Some(Spans::of(column, phrases().flat_map(|it| splitter.unjoined(it))));
        splitter
    }

    fn parted<'c>(&self, cell: &'c str) -> Parted<'c> {
        let pieces = split(cell, self.separators).into_iter().flat_map(|it| self.unjoined(it));
        let pieces: Vec<_> = pieces.collect();
        // A word that is still inside a piece has parted nothing.
        let has_parted = |word: &&String| {
            let inside: usize = pieces.iter().map(|piece| piece.matches(&**word).count()).sum();
            cell.matches(&**word).count() > inside
        };
        let mut parted = Parted::default();
        for word in self.joiners.iter().filter(has_parted) {
            parted.has_or |= self.ors.contains(word);
            parted.has_and |= !self.ors.contains(word) || word.contains('/');
        }
        for piece in pieces {
            match self.spans.as_ref().and_then(|spans| spans.read(piece)) {
                Some(span) => {
                    parted.has_or = true;
                    parted.unordered = parted.unordered.or((!span.is_ordered).then_some(piece));
                    parted.parts.extend(span.states.into_iter().map(Cow::from));
                }
                None => parted.parts.push(piece.into()),
            }
        }
        parted
    }

    /// Whether a phrase is short states with only "or" between them, wherever else they turn up.
    fn is_choice(&self, phrase: &str, sides: &[&str]) -> bool {
        let is_state = |side: &&str| {
            side.split(' ').count() <= STATE_WORDS
                && !self.column.language().has(|words| &words.beside_or, side)
        };
        let ors: usize = self.ors.iter().map(|word| phrase.matches(&**word).count()).sum();
        ors + 1 == sides.len() && sides.iter().all(is_state)
    }

    /// The items of "B/F", "red or white" or "red green and white", if they are known as items.
    fn unjoined<'c>(&self, phrase: &'c str) -> Vec<&'c str> {
        let is_phrase = |text: &str| self.phrases.contains(&text.to_lowercase());
        if !self.column.is_unknown(phrase)
            && phrase.split('/').any(|code| is_phrase(code.trim()))
            && phrase.contains('/')
        {
            return phrase.split('/').map(str::trim).collect();
        }
        let is_item = |word: &str| {
            is_phrase(word) || self.column.language().has(|words| &words.colours, word)
        };
        let is_run = |side: &str| side.split(' ').all(is_item);
        let is_recurring = |side: &str| self.recurring.contains(&side.to_lowercase());
        let sides = self.sides(phrase);
        let are_items = sides.iter().any(|side| is_recurring(side) || is_run(side));
        if sides.len() == 1 || !are_items && !self.is_choice(phrase, &sides) {
            return vec![phrase];
        }
        let words = |side: &'c str| {
            if is_run(side) && !is_recurring(side) { side.split(' ').collect() } else { vec![side] }
        };
        sides.into_iter().flat_map(words).collect()
    }

    /// The sides of "red or white" or "English and French"; the whole, if it has none.
    fn sides<'c>(&self, phrase: &'c str) -> Vec<&'c str> {
        let joiners = if phrase.contains('(') { &[] } else { &self.joiners[..] };
        joiners.iter().fold(vec![phrase], |sides, word| {
            sides.into_iter().flat_map(|side| side.split(&**word)).map(str::trim).collect()
        })
    }
}

/// Commas part a list only in a column that uses nothing stronger.
fn separators(column: &Column) -> &'static [char] {
    let uses = |marks: &[char]| column.fraction(|value| value.contains(marks));
    let strong = &[';', '|', '\n', '\u{2028}'];
    if uses(strong) > uses(&[',']) / 2.0 { strong } else { &[',', '/', ';', '|', '\n', '\u{2028}'] }
}

/// The items of "red, green, and blue (pale, dark)" or of "['red', 'green']".
fn split<'a>(cell: &'a str, separators: &[char]) -> Vec<&'a str> {
    let bracketed = cell.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let cell = bracketed.unwrap_or(cell);
    // A slash stays inside "N/A" and "km/h".
    let has_slashes = cell.split('/').all(|part| part.trim().len() > 2);
    let mut depth = 0_usize;
    let parts = cell.split(|c| {
        depth = (depth + usize::from(c == '(')).saturating_sub(usize::from(c == ')'));
        depth == 0 && separators.contains(&c) && (c != '/' || has_slashes)
    });
    let quotes: &[char] = if bracketed.is_some() { &['\'', '"'] } else { &[] };
    let bare = |part: &'a str| part.trim().trim_matches(quotes);
    parts
        .map(bare)
        .map(|part| {
            ["and ", "or ", "with "].iter().find_map(|it| part.strip_prefix(it)).unwrap_or(part)
        })
        .collect()
}
