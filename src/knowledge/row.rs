//! One thing's given answers, stored so that memory follows the known cells.

use super::groups::pick;
use super::share::Share;

const UNKNOWN: u8 = u8::MAX;
const DENSE_TAG: u8 = 0;
const SPARSE_TAG: u8 = 1;
/// Bytes that a cell takes in a sparse row, against one in a dense row.
const SPARSE_CELL_BYTES: usize = size_of::<(u32, Share)>();

/// A share for each question that has one, by the question's position.
#[derive(Debug, Clone)]
pub(crate) enum Row {
    Dense(Vec<u8>),
    Sparse(Vec<(u32, Share)>),
}

impl Default for Row {
    fn default() -> Self {
        Self::Sparse(Vec::new())
    }
}

impl Row {
    /// A row from a cell for every question in turn.
    pub fn from_cells(cells: impl IntoIterator<Item = Option<Share>>) -> Self {
        let mut codes: Vec<u8> =
            cells.into_iter().map(|cell| cell.map_or(UNKNOWN, |share| share.0)).collect();
        codes.shrink_to_fit();
        let width = codes.len();
        let row = Self::Dense(codes);
        if row.len() * SPARSE_CELL_BYTES < width { Self::from_known(row.known()) } else { row }
    }

    /// A row from known cells, in any order. Of two for one question the first stands.
    pub fn from_known(cells: impl IntoIterator<Item = (usize, Share)>) -> Self {
        let mut cells: Vec<_> =
            cells.into_iter().map(|(question, share)| (question as u32, share)).collect();
        cells.sort_by_key(|cell| cell.0);
        cells.dedup_by_key(|cell| cell.0);
        let width = cells.last().map_or(0, |cell| cell.0 as usize + 1);
        if cells.len() * SPARSE_CELL_BYTES < width {
            cells.shrink_to_fit();
            return Self::Sparse(cells);
        }
        let mut codes = vec![UNKNOWN; width];
        for (question, share) in cells {
            codes[question as usize] = share.0;
        }
        Self::Dense(codes)
    }

    #[inline]
    pub fn get(&self, question: usize) -> Option<Share> {
        match self {
            Self::Dense(codes) => {
                codes.get(question).filter(|&&code| code != UNKNOWN).map(|&code| Share(code))
            }
            Self::Sparse(cells) => cells
                .binary_search_by_key(&question, |cell| cell.0 as usize)
                .ok()
                .map(|at| cells[at].1),
        }
    }

    #[inline]
    pub fn set(&mut self, question: usize, share: Option<Share>) {
        match self {
            Self::Dense(codes) if question < codes.len() => {
                codes[question] = share.map_or(UNKNOWN, |share| share.0)
            }
            _ => {
                let others = self.known().filter(|cell| cell.0 != question);
                *self = Self::from_known(others.chain(share.map(|share| (question, share))));
            }
        }
    }

    /// Sets several cells, at the cost of one.
    pub fn set_all(&mut self, cells: impl Iterator<Item = (usize, Share)> + Clone) {
        match self {
            Self::Dense(codes) if cells.clone().all(|cell| cell.0 < codes.len()) => {
                cells.for_each(|(question, share)| codes[question] = share.0)
            }
            _ => *self = Self::from_known(cells.chain(self.known())),
        }
    }

    /// Drops a question's cell, and moves those after it up.
    pub fn remove(&mut self, gone: usize) {
        match self {
            Self::Dense(codes) if gone < codes.len() => _ = codes.remove(gone),
            Self::Dense(_) => {}
            Self::Sparse(cells) => {
                cells.retain(|cell| cell.0 as usize != gone);
                cells.iter_mut().for_each(|cell| cell.0 -= u32::from(cell.0 as usize > gone));
            }
        }
    }

    /// The known cells, in the order of the questions.
    pub fn known(&self) -> impl Iterator<Item = (usize, Share)> + '_ {
        self.known_from(0)
    }

    /// Hands each of the first cells, known or not, to `take` along with its own slot. This is
    /// several times faster than `known`.
    #[inline(always)]
    pub fn spread<T>(&self, slots: impl Iterator<Item = T>, take: impl Fn(T, Option<Share>)) {
        match self {
            Self::Dense(codes) => slots
                .zip(codes)
                .for_each(|(slot, &code)| take(slot, (code != UNKNOWN).then_some(Share(code)))),
            Self::Sparse(cells) => {
                let mut slots = slots.enumerate();
                for &(question, share) in cells {
                    let Some((_, slot)) = slots.find(|slot| slot.0 == question as usize) else {
                        return;
                    };
                    take(slot, Some(share));
                }
            }
        }
    }

    /// The known cells from one question on.
    pub fn known_from(&self, first: usize) -> impl Iterator<Item = (usize, Share)> + '_ {
        let (codes, cells): (&[u8], &[(u32, Share)]) = match self {
            Self::Dense(codes) => (codes.get(first..).unwrap_or(&[]), &[]),
            Self::Sparse(cells) => {
                (&[], &cells[cells.partition_point(|cell| (cell.0 as usize) < first)..])
            }
        };
        let dense = (first..).zip(codes).filter(|cell| *cell.1 != UNKNOWN);
        let dense = dense.map(|(question, &code)| (question, Share(code)));
        dense.chain(cells.iter().map(|&(question, share)| (question as usize, share)))
    }

    /// The cells that have a written share of yes.
    pub fn yeses(&self) -> Vec<(u32, f32)> {
        let cells = match self {
            Self::Dense(codes) => pick(codes.iter().copied(), |code| Share(code).is_written_yes()),
            Self::Sparse(cells) => cells
                .iter()
                .filter(|cell| cell.1.is_written_yes())
                .map(|cell| (cell.0, cell.1.0))
                .collect(),
        };
        cells.into_iter().map(|(question, code)| (question, Share(code).value())).collect()
    }

    /// Marks the questions that it has a cell for, and those with a written share of yes.
    pub fn mark(&self, is_given: &mut [bool], has_yes: &mut [bool]) {
        self.spread(is_given.iter_mut().zip(has_yes), |(is_given, has_yes), cell| {
            *is_given |= cell.is_some();
            *has_yes |= cell.is_some_and(Share::is_written_yes);
        });
    }

    /// Whether some cell leans to yes in one row and to no in the other.
    pub fn contradicts(&self, other: &Self) -> bool {
        self.known().any(|(question, share)| {
            let theirs = other.get(question).and_then(Share::lean);
            share.lean().zip(theirs).is_some_and(|(ours, theirs)| ours != theirs)
        })
    }

    /// The row as it is stored: a tag, then a byte for every question or five for each known cell.
    pub fn to_bytes(&self) -> Vec<u8> {
        match self {
            Self::Dense(codes) => [&[DENSE_TAG], &codes[..]].concat(),
            Self::Sparse(cells) => {
                let cells = cells.iter().flat_map(|(question, share)| {
                    question.to_le_bytes().into_iter().chain([share.0])
                });
                [SPARSE_TAG].into_iter().chain(cells).collect()
            }
        }
    }

    /// Reads what `to_bytes` wrote, unless it is damaged or names more than `width` questions.
    pub fn from_bytes(bytes: &[u8], width: usize) -> Option<Self> {
        match bytes.split_first()? {
            (&DENSE_TAG, codes) => (codes.len() <= width).then(|| Self::Dense(codes.to_vec())),
            (&SPARSE_TAG, rest) => {
                let (cells, []) = rest.as_chunks::<5>() else { return None };
                let cells = cells.iter().map(|&[a, b, c, d, code]| {
                    (u32::from_le_bytes([a, b, c, d]) as usize, Share(code))
                });
                let is_whole =
                    cells.clone().all(|(question, share)| question < width && share.0 != UNKNOWN);
                is_whole.then(|| Self::from_known(cells))
            }
            _ => None,
        }
    }

    /// How many cells are known.
    pub fn len(&self) -> usize {
        match self {
            Self::Dense(codes) => codes.iter().filter(|&&code| code != UNKNOWN).count(),
            Self::Sparse(cells) => cells.len(),
        }
    }
}

impl PartialEq for Row {
    fn eq(&self, other: &Self) -> bool {
        self.known().eq(other.known())
    }
}
