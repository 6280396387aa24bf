//! Cells that span ordered states: "yellow to red", "May-August".

use std::collections::HashMap;

use super::label::capitalised;
use super::table::Column;

/// The most words in one end of a span, or in one side of an "or".
pub(super) const STATE_WORDS: usize = 3;

/// States in their order.
struct Order {
    /// The words for each, in lower case.
    ranks: Vec<Vec<String>>,
    /// Whether the first follows the last, as January does December.
    is_cycle: bool,
    /// Whether a word may be cut to its first three letters.
    is_abbreviated: bool,
}

/// The states that a span stands for.
pub(super) struct Span {
    pub states: Vec<String>,
    /// Whether an order is known for its ends. If not, it is only those two.
    pub is_ordered: bool,
}

/// Reads the spans of one column, by what its other cells hold.
pub(super) struct Spans<'a> {
    column: &'a Column,
    orders: Vec<Order>,
    /// Each state or end in lower case: how it is first written, and how often.
    mentions: HashMap<String, (&'a str, usize)>,
}

impl Order {
    /// Reads "small < medium < large/big". One that ends as it starts is a cycle.
    fn parse(text: &str) -> Self {
        let words = |rank: &str| rank.split('/').map(|word| word.trim().to_lowercase()).collect();
        let mut ranks: Vec<Vec<String>> = text.split('<').map(words).collect();
        let is_cycle = ranks.len() > 2 && ranks.first() == ranks.last();
        ranks.truncate(ranks.len() - usize::from(is_cycle));
        Self { ranks, is_cycle, is_abbreviated: false }
    }

    /// The column's own order, or else those of its language.
    fn all(column: &Column) -> Vec<Self> {
        let ranks = |words: &[String]| words.iter().map(|word| vec![word.to_lowercase()]).collect();
        if !column.order.is_empty() {
            return vec![Self {
                ranks: ranks(&column.order),
                is_cycle: false,
                is_abbreviated: false,
            }];
        }
        let months: Vec<_> = column.language().list(|words| &words.months).cloned().collect();
        let years = months.chunks(12);
        let years = years.map(|it| Self { ranks: ranks(it), is_cycle: true, is_abbreviated: true });
        let named = column.language().list(|words| &words.orders).map(|text| Self::parse(text));
        years.chain(named).collect()
    }

    fn rank(&self, state: &str) -> Option<usize> {
        let state = state.trim_end_matches('.').to_lowercase();
        let is_it = |word: &String| {
            *word == state || self.is_abbreviated && state.len() > 2 && word.starts_with(&state)
        };
        self.ranks.iter().position(|words| words.iter().any(is_it))
    }

    /// The ranks from one end to the other. An end such as "pale yellow" counts by its last word.
    fn between(&self, ends: [&str; 2]) -> Option<Vec<usize>> {
        let [from, to] =
            ends.map(|end| self.rank(end).or_else(|| self.rank(end.rsplit_once(' ')?.1)));
        let (from, to, count) = (from?, to?, self.ranks.len());
        Some(match self.is_cycle {
            true => (from..=from + (to + count - from) % count).map(|rank| rank % count).collect(),
            false => (from.min(to)..=from.max(to)).collect(),
        })
    }
}

impl<'a> Spans<'a> {
    /// `pieces` are what the column's cells hold between their commas and ors.
    pub fn of(column: &'a Column, pieces: impl Iterator<Item = &'a str>) -> Self {
        let mut spans = Self { column, orders: Order::all(column), mentions: HashMap::new() };
        for piece in pieces {
            for state in spans.ends(piece).map_or(vec![piece], Vec::from) {
                spans.mentions.entry(state.to_lowercase()).or_insert((state, 0)).1 += 1;
            }
        }
        spans
    }

    /// The span that a piece of a cell is, if it is one.
    pub fn read(&self, piece: &str) -> Option<Span> {
        let ends = self.ends(piece)?;
        let found = self.orders.iter().filter_map(|order| Some((order, order.between(ends)?)));
        if let Some((order, ranks)) = found.min_by_key(|found| found.1.len()) {
            let shaded =
                ends.into_iter().filter(|end| order.rank(end).is_none()).map(str::to_owned);
            let between = ranks.into_iter().map(|rank| self.spelling(order, rank, ends));
            return Some(Span { states: between.chain(shaded).collect(), is_ordered: true });
        }
        let is_state = |end: &str| {
            self.mentions.get(&end.to_lowercase()).is_some_and(|mention| mention.1 > 1)
                || self.column.language().has(|words| &words.colours, end)
        };
        let language = self.column.language();
        let is_phrase = language.has(|words| &words.before_to, ends[0].rsplit(' ').next()?)
            || ends[1].contains(char::is_uppercase);
        (!is_phrase && ends.into_iter().any(is_state))
            .then(|| Span { states: ends.map(str::to_owned).into(), is_ordered: false })
    }

    /// The two sides of a "to", or of a dash between states of one order that are not colours.
    fn ends<'p>(&self, piece: &'p str) -> Option<[&'p str; 2]> {
        if !piece.contains([' ', '-', '–']) || piece.contains(|c: char| c.is_numeric() || c == '(')
        {
            return None;
        }
        let language = self.column.language();
        let piece = piece.strip_prefix("from ").unwrap_or(piece);
        let is_whole = |order: &Order| order.rank(piece).is_some();
        let mut joiners = language.list(|words| &words.to);
        let worded = joiners.find_map(|word| piece.split_once(&format!(" {word} ")));
        let dashed = || {
            piece.split_once(['-', '–']).filter(|(from, to)| {
                let has_both = |it: &Order| it.rank(from.trim()).and(it.rank(to.trim())).is_some();
                !language.has(|words| &words.colours, from.trim())
                    && self.orders.iter().any(has_both)
            })
        };
        let ends = <[&str; 2]>::from(worded.or_else(dashed)?).map(str::trim);
        let is_short = |end: &&str| !end.is_empty() && end.split(' ').count() <= STATE_WORDS;
        (ends.iter().all(is_short) && !self.orders.iter().any(is_whole)).then_some(ends)
    }

    /// A rank as an end or another cell writes it, or else in the manner of the ends.
    fn spelling(&self, order: &Order, rank: usize, ends: [&str; 2]) -> String {
        let words = &order.ranks[rank];
        let end = ends.into_iter().find(|end| order.rank(end) == Some(rank));
        let short = |word: &String| word.chars().take(3).collect::<String>();
        let cut = words.iter().filter(|_| order.is_abbreviated).map(short);
        let mut forms = words.iter().cloned().chain(cut);
        let elsewhere = forms.find_map(|form| self.mentions.get(&form)).map(|mention| mention.0);
        // "Aug" and "August" are one state, but "violet" stays beside "purple".
        let written = if order.is_abbreviated { elsewhere.or(end) } else { end.or(elsewhere) };
        written.map(str::to_owned).unwrap_or_else(|| {
            let is_cut = order.is_abbreviated && ends.iter().all(|end| end.chars().count() <= 4);
            let word = if is_cut { short(&words[0]) } else { words[0].clone() };
            if ends[1].starts_with(char::is_uppercase) { capitalised(&word) } else { word }
        })
    }
}

/// The positions of these states in the order to show them: their own if they have one.
pub(super) fn in_order(column: &Column, states: &[String]) -> Vec<usize> {
    let holds_all = |order: &Order| states.iter().all(|state| order.rank(state).is_some());
    let order = Order::all(column).into_iter().find(|it| !column.order.is_empty() || holds_all(it));
    let rank = |state: &str| order.as_ref().and_then(|it| it.rank(state)).unwrap_or(usize::MAX);
    let mut positions: Vec<_> = (0..states.len()).collect();
    positions.sort_by_cached_key(|&at| (rank(&states[at]), states[at].to_lowercase()));
    positions
}
