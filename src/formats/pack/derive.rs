//! Working out one question's answers from others', for all the things at once.

use std::collections::{BTreeSet, HashMap};

use crate::knowledge::{Row, Share};

/// One word of a formula: a question's share, or what is left of 1, up to a cap.
pub(super) struct Term {
    pub question: usize,
    pub is_denied: bool,
    pub cap: Share,
}

/// Some questions' cells, a column for each, as ranks.
pub(super) struct Columns {
    things: usize,
    /// By the question, and whether it is denied.
    ranks: HashMap<(usize, bool), Vec<u16>>,
    changed: BTreeSet<usize>,
}

impl Columns {
    /// Takes these questions' columns. An unknown cell counts as an even split.
    pub fn new(rows: &[Row], questions: &BTreeSet<usize>) -> Self {
        const AT_ONCE: usize = 64;
        let even = Share::new(0.5);
        let mut columns = vec![Vec::with_capacity(rows.len()); questions.len()];
        for rows in rows.chunks(AT_ONCE) {
            for (column, &question) in columns.iter_mut().zip(questions) {
                column.extend(rows.iter().map(|row| row.get(question).unwrap_or(even).rank()));
            }
        }
        let ranks = questions.iter().map(|&question| (question, false)).zip(columns).collect();
        Self { things: rows.len(), ranks, changed: BTreeSet::new() }
    }

    /// Raises a question's cells to the least that these terms give.
    pub fn raise(&mut self, question: usize, terms: &[Term]) {
        let cap = terms.iter().map(|term| term.cap).min().unwrap_or(Share::NO);
        let mut least = vec![cap.rank(); self.things];
        for term in terms {
            let column = self.read(term.question, term.is_denied);
            least.iter_mut().zip(column).for_each(|(least, &rank)| *least = rank.min(*least));
        }
        let column = self.change(question);
        column.iter_mut().zip(least).for_each(|(most, rank)| *most = rank.max(*most));
    }

    pub fn set(&mut self, thing: usize, question: usize, share: Share) {
        self.change(question)[thing] = share.rank();
    }

    pub fn write_to(self, rows: &mut [Row]) {
        let changed =
            self.changed.iter().map(|&question| (question, &self.ranks[&(question, false)]));
        let changed: Vec<_> = changed.collect();
        for (thing, row) in rows.iter_mut().enumerate() {
            row.set_all(
                changed
                    .iter()
                    .map(|(question, ranks)| (*question, Share::of_rank(ranks[thing]).rounded())),
            );
        }
    }

    fn read(&mut self, question: usize, is_denied: bool) -> &[u16] {
        if !self.ranks.contains_key(&(question, is_denied)) {
            let denied = |&rank| Share::of_rank(rank).opposite().rank();
            let denied = self.ranks[&(question, false)].iter().map(denied).collect();
            self.ranks.insert((question, true), denied);
        }
        &self.ranks[&(question, is_denied)]
    }

    fn change(&mut self, question: usize) -> &mut [u16] {
        self.changed.insert(question);
        self.ranks.remove(&(question, true));
        self.ranks.entry((question, false)).or_default()
    }
}
