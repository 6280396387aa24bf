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

/// The chance that a faultless player says yes, in 120ths, and a last bit that is set if the
/// chance is only an estimate.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Code(pub u8);

impl Code {
    /// The cell of a question of which nothing is known.
    pub const EVEN: Self = Self(121);

    pub fn known(chance: f32) -> Self {
        Self((chance * 120.0 + 0.5) as u8 * 2)
    }

    pub fn estimate(chance: f32) -> Self {
        Self(Self::known(chance).0 + 1)
    }

    pub fn chance(self) -> f32 {
        f32::from(self.0.min(240) / 2) * (1.0 / 120.0)
    }

    pub fn is_estimate(self) -> bool {
        self.0 % 2 == 1
    }
}

/// One thing's cells.
pub(super) enum Estimates {
    All(Vec<Code>),
    Known(Vec<(u32, Code)>),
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
        columns: Vec<Code>,
        /// For each thing, the first half of the questions in the low nibbles, the rest in the high.
        rows: Vec<Vec<u8>>,
    },
    Sparse {
        /// Question, thing and code, in that order.
        columns: Vec<(u32, u16, Code)>,
        rows: Vec<Vec<(u32, Code)>>,
    },
}

/// The cells of up to `BLOCK` things.
#[derive(Debug, PartialEq)]
pub(super) struct Block(Layout);

impl Block {
    pub fn new(is_dense: bool, width: usize, things: impl Iterator<Item = Estimates>) -> Self {
        let mut block = Self(match is_dense {
            true => Layout::Dense { columns: vec![Code::EVEN; width * BLOCK], rows: Vec::new() },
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
        columns.resize(width * BLOCK, Code::EVEN);
        if row_bytes(width) != row_bytes(old_width) {
            for (thing, row) in rows.iter_mut().enumerate() {
                *row = pack(columns.iter().skip(thing).step_by(BLOCK).copied().collect());
            }
        }
    }

    /// One cell; `rate` stands in for one that is not kept.
    #[inline(always)]
    pub fn get(&self, thing: usize, question: usize, rate: Code) -> Code {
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
        rate: Code,
        scratch: &'a mut [Code; BLOCK],
    ) -> &'a [Code] {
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
    pub fn add_moments(&self, thing: usize, weight: f32, rates: &[Code], moments: &mut Moments) {
        match &self.0 {
            Layout::Dense { rows, .. } => {
                add_nibbles(&rows[thing], weight, &mut moments.first, &mut moments.second)
            }
            Layout::Sparse { rows, .. } => {
                for &(question, cell) in &rows[thing] {
                    let (ours, usual) = (cell.chance(), rates[question as usize].chance());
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
    pub fn start(is_dense: bool, rates: &[Code]) -> Self {
        let first: Vec<f32> = match is_dense {
            true => vec![0.0; 2 * row_bytes(rates.len())],
            false => rates.iter().map(|rate| rate.chance()).collect(),
        };
        Self { second: first.iter().map(|rate| rate * rate).collect(), first }
    }
}

fn row_bytes(width: usize) -> usize {
    width.next_multiple_of(ROW_STEP) / 2
}

/// The room left over is filled with even odds, ready for questions yet to come.
fn pack(mut codes: Vec<Code>) -> Vec<u8> {
    let half = row_bytes(codes.len());
    codes.resize(2 * half, Code::EVEN);
    let nibble = |code: Code| (code.0 + 8) / 16;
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
