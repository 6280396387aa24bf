//! The table as the search sees it: things that lean alike are one class with one weight.

use std::borrow::Cow;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hasher};

use super::variation::Variation;
use crate::knowledge::{Knowledge, Row, Share, Thing};

/// Where a thing goes when its answer is unknown or evenly split.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Gaps {
    BothSides,
    NoSide,
}

impl Gaps {
    /// What it costs, in questions, to pass a thing whose answer is not known at all. On one side
    /// alone it may well be lost, which is worse than a few more questions.
    pub fn risk(self) -> f64 {
        if self == Self::NoSide { 8.0 } else { 0.0 }
    }
}

/// How many extra places a tree of so many classes may give to those with gaps.
pub(super) fn room_for_copies(classes: usize) -> usize {
    classes / 4 + 16
}

pub(super) struct Problem<'a> {
    knowledge: &'a Knowledge,
    pub variation: Variation<'a>,
    /// Whether some thing's specimens differ on a question.
    pub has_variation: bool,
    /// The things in each class.
    pub members: Vec<Vec<usize>>,
    /// The answers of each class's first thing.
    pub rows: Vec<Cow<'a, Row>>,
    /// The popularity of each class, scaled so that the mean is 1.
    pub weights: Vec<f64>,
    /// What each question costs to ask: 1 if it is easy, and up to 2.
    pub prices: Vec<f64>,
    /// How many cells are known.
    pub cells: usize,
}

impl<'a> Problem<'a> {
    pub fn new(knowledge: &'a Knowledge) -> Self {
        let (mut members, mut rows) = (Vec::<Vec<usize>>::new(), Vec::<Cow<Row>>::new());
        let mut by_hash: HashMap<u64, Vec<usize>> = HashMap::new();
        let (variation, mut has_variation) = (Variation::of(knowledge), false);
        for thing in 0..knowledge.things().len() {
            let varied = variation.row(thing);
            has_variation |= varied.is_some();
            let row = varied.map_or_else(|| knowledge.answers(thing), Cow::Owned);
            let own = leanings(&row);
            let mut hasher = DefaultHasher::new();
            std::hash::Hash::hash_slice(&own, &mut hasher);
            let alike = by_hash.entry(hasher.finish()).or_default();
            match alike.iter().find(|&&class| leanings(&rows[class]) == own) {
                Some(&class) => members[class].push(thing),
                None => {
                    alike.push(rows.len());
                    members.push(vec![thing]);
                    rows.push(row);
                }
            }
        }
        let popularity = |&thing: &usize| f64::from(knowledge.things()[thing].popularity);
        let mut weights: Vec<f64> =
            members.iter().map(|m| m.iter().map(popularity).sum()).collect();
        let mean = weights.iter().sum::<f64>() / weights.len() as f64;
        weights.iter_mut().for_each(|weight| *weight /= mean);
        let prices = knowledge.questions().iter().map(|q| 2.0 - f64::from(q.ease)).collect();
        let cells = rows.iter().map(|row| row.len()).sum();
        Self { knowledge, variation, has_variation, members, rows, weights, prices, cells }
    }

    /// How many classes there are.
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn things_of(&self, classes: &[usize]) -> Vec<&'a Thing> {
        let things = classes.iter().flat_map(|&class| &self.members[class]);
        things.map(|&thing| &self.knowledge.things()[thing]).collect()
    }

    pub fn weight(&self, set: &[usize]) -> f64 {
        set.iter().map(|&class| self.weights[class]).sum()
    }

    /// The weight of those in the set whose answer is not known at all.
    pub fn unknown(&self, set: &[usize], question: usize) -> f64 {
        let unknown = set.iter().filter(|&&class| self.rows[class].get(question).is_none());
        unknown.map(|&class| self.weights[class]).sum()
    }

    /// The yes side and the no side.
    pub fn split(&self, set: &[usize], question: usize, gaps: Gaps) -> [Vec<usize>; 2] {
        let (mut yes, mut no) = (Vec::new(), Vec::new());
        for &class in set {
            let lean = self.rows[class].get(question).and_then(Share::lean);
            if lean.unwrap_or(gaps == Gaps::BothSides) {
                yes.push(class);
            }
            if lean != Some(true) {
                no.push(class);
            }
        }
        [yes, no]
    }
}

/// Each cell that leans, as its question and, in the lowest bit, the way.
fn leanings(row: &Row) -> Vec<u32> {
    let mut codes = Vec::new();
    row.known().for_each(|(question, share)| {
        codes.extend(share.lean().map(|is_yes| (question as u32) << 1 | u32::from(is_yes)));
    });
    codes
}
