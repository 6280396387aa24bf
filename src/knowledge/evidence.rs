//! Weighing the given answers together with those heard in games.

use std::borrow::Cow;

use super::{Knowledge, Row, Share};

/// How many answers in play a given cell is worth, so that one contrary game cannot overturn it.
const GIVEN_WEIGHT: f32 = 3.0;

/// One player's answer about a thing.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Vote {
    pub question: u32,
    /// How many lessons came before the one that it is from.
    pub lesson: u32,
    pub share: Share,
}

/// What lessons have said of a thing.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Votes {
    pub answers: Vec<Vote>,
    pub games: u32,
    /// Whether a lesson brought the thing itself.
    pub is_taught: bool,
}

/// All that is known of one cell.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Evidence {
    pub question: usize,
    /// The weight for yes.
    pub yes: f32,
    /// The weight for yes and for no together.
    pub total: f32,
}

impl Evidence {
    pub fn share(self) -> f32 {
        self.yes / self.total
    }
}

impl Knowledge {
    /// The evidence for each known cell of a thing after the first `lessons` lessons, by question.
    pub(crate) fn evidence(&self, thing: usize, lessons: u32) -> Vec<Evidence> {
        let weighed = |question, share: Share, total| Evidence {
            question,
            yes: share.value() * total,
            total,
        };
        let mut cells =
            self.rows[thing].map_known(|question, share| weighed(question, share, GIVEN_WEIGHT));
        for vote in self.votes[thing].answers.iter().filter(|vote| vote.lesson < lessons) {
            let heard = weighed(vote.question as usize, vote.share, 1.0);
            match cells.binary_search_by_key(&heard.question, |cell| cell.question) {
                Ok(at) => {
                    cells[at].yes += heard.yes;
                    cells[at].total += heard.total;
                }
                Err(at) => cells.insert(at, heard),
            }
        }
        cells
    }

    /// A thing's answers, with what lessons have taught about it.
    pub(crate) fn answers(&self, thing: usize) -> Cow<'_, Row> {
        if self.votes[thing].answers.is_empty() {
            return Cow::Borrowed(&self.rows[thing]);
        }
        let cells = self.evidence(thing, self.lessons).into_iter();
        Cow::Owned(Row::from_known(cells.map(|cell| (cell.question, Share::new(cell.share())))))
    }

    /// One cell, with what lessons have taught about it.
    pub(crate) fn cell(&self, thing: usize, question: usize) -> Option<Share> {
        self.answers(thing).get(question)
    }

    /// The same table with what lessons have taught counted as given, and no trace of the lessons.
    pub(crate) fn flattened(mut self) -> Self {
        for thing in 0..self.things.len() {
            if let Cow::Owned(row) = self.answers(thing) {
                self.rows[thing] = row;
            }
        }
        self.votes.fill(Votes::default());
        self.young_questions.clear();
        self.lessons = 0;
        self
    }

    /// How many lessons have been learned.
    pub(crate) fn lessons(&self) -> u32 {
        self.lessons
    }

    /// How many finished games were about the thing.
    pub(crate) fn games(&self, thing: usize) -> u32 {
        self.votes[thing].games
    }

    /// Whether the thing is known only because a player taught it.
    pub(crate) fn is_taught(&self, thing: usize) -> bool {
        self.votes[thing].is_taught
    }

    /// Whether some question leans to yes for one thing and to no for the other.
    pub(crate) fn tells_apart(&self, one: usize, other: usize) -> bool {
        self.answers(one).contradicts(&self.answers(other))
    }
}
