//! The chance of a yes for every thing and question, laid out for the two passes of a move.
//!
//! Belief reads a few whole columns, and scoring reads some whole rows. A full table is therefore
//! kept both ways: by column at a byte a cell, and by row at half a byte, which is fine enough to
//! draw up a shortlist. A table that is mostly unknown keeps only its known cells.

use multiversion::multiversion;

/// Things in a block. A block's share of the belief fits the processor's fastest cache.
pub(super) const BLOCK: usize = 1024;
/// Rows have room for a multiple of this many questions, so most new questions move nothing.
const ROW_STEP: usize = 128;

/// A chance from 0 to 1 as a byte.
pub(super) fn code(chance: f32) -> u8 {
    (chance * 255.0 + 0.5) as u8
}

pub(super) fn chance(code: u8) -> f32 {
    f32::from(code) * (1.0 / 255.0)
}

/// One thing's cells, as codes.
pub(super) enum Estimates {
    All(Vec<u8>),
    Known(Vec<(u32, u8)>),
}

/// For each question, the weighted sums over some things of the chance of a yes and of its square.
pub(super) struct Moments {
    pub first: Vec<f32>,
    pub second: Vec<f32>,
}

#[derive(Debug, PartialEq)]
enum Layout {
    Dense {
        /// `BLOCK` codes for each question in turn.
        columns: Vec<u8>,
        /// For each thing, the first half of the questions in the low nibbles, the rest in the high.
        rows: Vec<Vec<u8>>,
    },
    Sparse {
        /// Question, thing and code, in that order.
        columns: Vec<(u32, u16, u8)>,
        rows: Vec<Vec<(u32, u8)>>,
    },
}

/// The cells of up to `BLOCK` things.
#[derive(Debug, PartialEq)]
pub(super) struct Block(Layout);

impl Block {
    pub fn new(is_dense: bool, width: usize, things: impl Iterator<Item = Estimates>) -> Self {
        let mut block = Self(match is_dense {
            true => Layout::Dense { columns: vec![0; width * BLOCK], rows: Vec::new() },
            false => Layout::Sparse { columns: Vec::new(), rows: Vec::new() },
        });
        things.enumerate().for_each(|(thing, estimates)| block.put(thing, estimates));
        block.index();
        block
    }

    pub fn len(&self) -> usize {
        match &self.0 {
            Layout::Dense { rows, .. } => rows.len(),
            Layout::Sparse { rows, .. } => rows.len(),
        }
    }

    /// Replaces a thing's cells, or adds the next thing.
    pub fn set(&mut self, thing: usize, estimates: Estimates) {
        self.put(thing, estimates);
        self.index();
    }

    /// Adds questions, up to `width`, for which every thing has even odds.
    pub fn widen(&mut self, width: usize) {
        let Layout::Dense { columns, rows } = &mut self.0 else { return };
        let old_width = columns.len() / BLOCK;
        columns.reserve_exact((width - old_width) * BLOCK);
        columns.resize(width * BLOCK, 0);
        columns
            .chunks_mut(BLOCK)
            .skip(old_width)
            .for_each(|column| column[..rows.len()].fill(code(0.5)));
        if row_bytes(width) != row_bytes(old_width) {
            for (thing, row) in rows.iter_mut().enumerate() {
                *row = pack(columns.iter().skip(thing).step_by(BLOCK).copied().collect());
            }
        }
    }

    /// One cell; `rate` stands in for one that is not kept.
    pub fn get(&self, thing: usize, question: usize, rate: u8) -> u8 {
        match &self.0 {
            Layout::Dense { columns, .. } => columns[question * BLOCK + thing],
            Layout::Sparse { rows, .. } => {
                let row = &rows[thing];
                row.binary_search_by_key(&question, |cell| cell.0 as usize)
                    .map_or(rate, |at| row[at].1)
            }
        }
    }

    /// One question's cells, spelled out in `scratch` if they are not kept that way.
    pub fn column<'a>(
        &'a self,
        question: usize,
        rate: u8,
        scratch: &'a mut [u8; BLOCK],
    ) -> &'a [u8] {
        match &self.0 {
            Layout::Dense { columns, .. } => &columns[question * BLOCK..][..self.len()],
            Layout::Sparse { columns, .. } => {
                scratch.fill(rate);
                let start = columns.partition_point(|cell| (cell.0 as usize) < question);
                for cell in columns[start..].iter().take_while(|cell| cell.0 as usize == question) {
                    scratch[usize::from(cell.1)] = cell.2;
                }
                &scratch[..self.len()]
            }
        }
    }

    /// Adds a thing to the moments. A sparse row adds only how its cells differ from the `rates`.
    pub fn add_moments(&self, thing: usize, weight: f32, rates: &[u8], moments: &mut Moments) {
        match &self.0 {
            Layout::Dense { rows, .. } => {
                add_nibbles(&rows[thing], weight, &mut moments.first, &mut moments.second)
            }
            Layout::Sparse { rows, .. } => {
                for &(question, cell) in &rows[thing] {
                    let (ours, usual) = (chance(cell), chance(rates[question as usize]));
                    moments.first[question as usize] += weight * (ours - usual);
                    moments.second[question as usize] += weight * (ours * ours - usual * usual);
                }
            }
        }
    }

    fn put(&mut self, thing: usize, estimates: Estimates) {
        fn place<T>(rows: &mut Vec<T>, at: usize, row: T) {
            if at == rows.len() { rows.push(row) } else { rows[at] = row }
        }
        match (&mut self.0, estimates) {
            (Layout::Dense { columns, rows }, Estimates::All(codes)) => {
                columns
                    .chunks_exact_mut(BLOCK)
                    .zip(&codes)
                    .for_each(|(column, &code)| column[thing] = code);
                place(rows, thing, pack(codes));
            }
            (Layout::Sparse { rows, .. }, Estimates::Known(cells)) => place(rows, thing, cells),
            _ => unreachable!("one basis decides both the layout and the estimates"),
        }
    }

    fn index(&mut self) {
        if let Layout::Sparse { columns, rows } = &mut self.0 {
            let rows = rows.iter().zip(0..);
            *columns = rows
                .flat_map(|(row, thing)| row.iter().map(move |cell| (cell.0, thing, cell.1)))
                .collect();
            columns.sort_unstable();
        }
    }
}

impl Moments {
    /// The sums to which things with weights that total 1 are then added.
    pub fn start(is_dense: bool, rates: &[u8]) -> Self {
        let first: Vec<f32> = match is_dense {
            true => vec![0.0; 2 * row_bytes(rates.len())],
            false => rates.iter().map(|&rate| chance(rate)).collect(),
        };
        Self { second: first.iter().map(|rate| rate * rate).collect(), first }
    }
}

fn row_bytes(width: usize) -> usize {
    width.next_multiple_of(ROW_STEP) / 2
}

/// The room left over is filled with even odds, ready for questions yet to come.
fn pack(mut codes: Vec<u8>) -> Vec<u8> {
    let half = row_bytes(codes.len());
    codes.resize(2 * half, code(0.5));
    let nibble = |code: u8| ((u16::from(code) + 8) / 17) as u8;
    codes[..half]
        .iter()
        .zip(&codes[half..])
        .map(|(&low, &high)| nibble(low) | nibble(high) << 4)
        .collect()
}

#[multiversion(targets = "simd")]
fn add_nibbles(row: &[u8], weight: f32, first: &mut [f32], second: &mut [f32]) {
    let (linear, square) = (weight / 15.0, weight / 225.0);
    let halves =
        first.chunks_exact_mut(row.len().max(1)).zip(second.chunks_exact_mut(row.len().max(1)));
    for ((first, second), shift) in halves.zip([0, 4]) {
        for ((first, second), byte) in first.iter_mut().zip(second).zip(row) {
            let nibble = ((i32::from(*byte) >> shift) & 15) as f32;
            *first += linear * nibble;
            *second += square * nibble * nibble;
        }
    }
}
