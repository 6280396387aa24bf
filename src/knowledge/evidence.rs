//! Weighing the given answers together with those heard in games.

use std::borrow::Cow;
use std::sync::LazyLock;

use super::{Habit, Knowledge, Row, Share};

/// How many answers in play a given cell is worth, so that one contrary game cannot overturn it.
const GIVEN_WEIGHT: f32 = 3.0;
/// The same for a forecast, which nobody wrote.
const FORECAST_WEIGHT: f32 = 1.0;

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

/// All that is known of one thing. Each cell has a share of yes, and the weight behind that.
#[derive(Debug)]
pub(crate) struct Evidence {
    /// For each of the first so many questions; both are zero where nothing is known.
    pub shares: Vec<f32>,
    pub weights: Vec<f32>,
    /// The known cells of the later questions, in their order.
    pub rest: Vec<Cell>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Cell {
    pub question: usize,
    pub share: f32,
    pub weight: f32,
}

fn weight(share: Share) -> f32 {
    if share.is_forecast() { FORECAST_WEIGHT } else { GIVEN_WEIGHT }
}

impl Knowledge {
    /// The evidence about a thing after the first `lessons` lessons, in full for `width` questions.
    /// Past those, the derived questions are left out.
    pub(crate) fn evidence(&self, thing: usize, lessons: u32, width: usize) -> Evidence {
        self.evidence_on(|question| !self.questions[question].is_derived, thing, lessons, width)
    }

    fn evidence_on(
        &self,
        is_wanted: impl Fn(usize) -> bool,
        thing: usize,
        lessons: u32,
        width: usize,
    ) -> Evidence {
        static WEIGHED: LazyLock<[[f32; 2]; 256]> = LazyLock::new(|| {
            std::array::from_fn(|code| Share(code as u8))
                .map(|share| [share.value(), weight(share)])
        });
        let (row, weighed) = (&self.rows[thing], &*WEIGHED);
        let (mut shares, mut weights) = (vec![0.0; width], vec![0.0; width]);
        row.spread(shares.iter_mut().zip(&mut weights), |(share, weight), cell| {
            [*share, *weight] = cell.map_or([0.0; 2], |cell| weighed[usize::from(cell.0)]);
        });
        let given = |(question, share): (usize, Share)| Cell {
            question,
            share: share.value(),
            weight: weight(share),
        };
        let mut rest: Vec<_> =
            row.known_from(width).filter(|cell| is_wanted(cell.0)).map(given).collect();
        for vote in self.votes[thing].answers.iter().filter(|vote| vote.lesson < lessons) {
            let question = vote.question as usize;
            let (share, weight) = if question < width {
                (&mut shares[question], &mut weights[question])
            } else if !is_wanted(question) {
                continue;
            } else {
                let at = rest.binary_search_by_key(&question, |cell| cell.question).unwrap_or_else(
                    |at| {
                        rest.insert(at, Cell { question, share: 0.0, weight: 0.0 });
                        at
                    },
                );
                let Cell { share, weight, .. } = &mut rest[at];
                (share, weight)
            };
            *share = (*share * *weight + vote.share.value()) / (*weight + 1.0);
            *weight += 1.0;
        }
        Evidence { shares, weights, rest }
    }

    /// How many of the first questions a thing has given cells for, if it has them nearly all.
    pub(crate) fn given_width(&self, thing: usize) -> usize {
        if let Row::Dense(codes) = &self.rows[thing] { codes.len() } else { 0 }
    }

    /// A thing's answers, with what lessons have taught about it.
    pub(crate) fn answers(&self, thing: usize) -> Cow<'_, Row> {
        let row = &self.rows[thing];
        if self.votes[thing].answers.is_empty() {
            return Cow::Borrowed(row);
        }
        let is_untouched =
            |cell: &Cell| row.get(cell.question).filter(|&given| weight(given) == cell.weight);
        let cells = self.evidence_on(|_| true, thing, self.lessons, 0).rest.into_iter();
        Cow::Owned(Row::from_known(
            cells
                .map(|cell| (cell.question, is_untouched(&cell).unwrap_or(Share::new(cell.share)))),
        ))
    }

    /// How players answer a question in general.
    pub(crate) fn habit(&self, question: usize) -> Habit {
        self.habits[question]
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
        self.habits.fill(Habit::default());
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
