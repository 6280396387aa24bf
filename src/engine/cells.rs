//! The chance of a yes for every thing and question, laid out for the two passes of a move.
//!
//! Belief reads a few whole columns, and scoring reads some whole rows. A full table is therefore
//! kept both ways: by column at a byte a cell, and by row at a few bits, which is fine enough to
//! draw up a shortlist. A table that is mostly unknown keeps only its known cells.

use std::borrow::Cow;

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

/// How a table's cells are kept.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Form {
    /// Every cell, with four bits in its row.
    #[default]
    Small,
    /// Every cell, with two bits in its row.
    Large,
    /// Only the known cells. An unknown one takes its question's base rate.
    Sparse,
}

impl Form {
    fn row_bits(self) -> usize {
        if self == Self::Small { 4 } else { 2 }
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
        /// For each thing, the first run of questions in the bytes' lowest bits, then the next.
        rows: Vec<Vec<u8>>,
        bits: usize,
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
    pub fn new(form: Form, width: usize, things: Vec<Estimates>) -> Self {
        let (mut full, mut sparse) = (Vec::new(), Vec::new());
        for estimates in things {
            match estimates {
                Estimates::All(codes) => full.push(codes),
                Estimates::Known(cells) => sparse.push(cells),
            }
        }
        if form == Form::Sparse {
            return Self(Layout::Sparse { columns: index(&sparse), rows: sparse });
        }
        let (columns, bits) = (transpose(&full, width, BLOCK), form.row_bits());
        Self(Layout::Dense {
            columns,
            rows: full.into_iter().map(|codes| pack(codes, bits)).collect(),
            bits,
        })
    }

    pub fn len(&self) -> usize {
        match &self.0 {
            Layout::Dense { rows, .. } => rows.len(),
            Layout::Sparse { rows, .. } => rows.len(),
        }
    }

    /// Replaces a thing's cells, or adds the next thing.
    pub fn set(&mut self, thing: usize, estimates: Estimates) {
        fn place<T>(rows: &mut Vec<T>, at: usize, row: T) {
            if at == rows.len() { rows.push(row) } else { rows[at] = row }
        }
        match (&mut self.0, estimates) {
            (Layout::Dense { columns, rows, bits }, Estimates::All(codes)) => {
                columns
                    .chunks_exact_mut(BLOCK)
                    .zip(&codes)
                    .for_each(|(column, &code)| column[thing] = code);
                place(rows, thing, pack(codes, *bits));
            }
            (Layout::Sparse { columns, rows }, Estimates::Known(cells)) => {
                place(rows, thing, cells);
                *columns = index(rows);
            }
            _ => unreachable!("one basis decides both the layout and the estimates"),
        }
    }

    /// Adds questions, up to `width`, for which every thing has even odds.
    pub fn widen(&mut self, width: usize) {
        let Layout::Dense { columns, rows, bits } = &mut self.0 else { return };
        let old_width = columns.len() / BLOCK;
        columns.reserve_exact((width - old_width) * BLOCK);
        columns.resize(width * BLOCK, Code::EVEN);
        if width > old_width.next_multiple_of(ROW_STEP) {
            for (thing, row) in rows.iter_mut().enumerate() {
                *row = pack(columns.iter().skip(thing).step_by(BLOCK).copied().collect(), *bits);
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

    /// One question's cells; `rate` stands in for those that are not kept.
    pub fn column(&self, question: usize, rate: Code) -> Cow<'_, [Code]> {
        match &self.0 {
            Layout::Dense { columns, .. } => columns[question * BLOCK..][..self.len()].into(),
            Layout::Sparse { columns, .. } => {
                let mut column = vec![rate; self.len()];
                let start = columns.partition_point(|cell| (cell.0 as usize) < question);
                for cell in columns[start..].iter().take_while(|cell| cell.0 as usize == question) {
                    column[usize::from(cell.1)] = cell.2;
                }
                column.into()
            }
        }
    }

    /// Adds a thing to the moments. A sparse row adds only how its cells differ from the `rates`.
    pub fn add_moments(&self, thing: usize, weight: f32, rates: &[Code], moments: &mut Moments) {
        match &self.0 {
            Layout::Dense { rows, bits, .. } => {
                add_row(&rows[thing], *bits, weight, &mut moments.first, &mut moments.second)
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
}

impl Moments {
    /// The sums to which things with weights that total 1 are then added.
    pub fn start(form: Form, rates: &[Code]) -> Self {
        let first: Vec<f32> = match form {
            Form::Sparse => rates.iter().map(|rate| rate.chance()).collect(),
            _ => vec![0.0; rates.len().next_multiple_of(ROW_STEP)],
        };
        Self { second: first.iter().map(|rate| rate * rate).collect(), first }
    }
}

/// The rows' columns, one after another, each padded to `height`.
pub(super) fn transpose(rows: &[Vec<Code>], width: usize, height: usize) -> Vec<Code> {
    // A few rows at a time, so that both they and the lines being written stay in the cache.
    const TILE: usize = 32;
    let mut columns = vec![Code::EVEN; width * height];
    for (tile, rows) in rows.chunks(TILE).enumerate() {
        for (question, column) in columns.chunks_exact_mut(height).enumerate() {
            column[tile * TILE..]
                .iter_mut()
                .zip(rows)
                .for_each(|(cell, row)| *cell = row[question]);
        }
    }
    columns
}

fn index(rows: &[Vec<(u32, Code)>]) -> Vec<(u32, u16, Code)> {
    let cells = rows
        .iter()
        .zip(0..)
        .flat_map(|(row, thing)| row.iter().map(move |cell| (cell.0, thing, cell.1)));
    let mut columns: Vec<_> = cells.collect();
    columns.sort_unstable();
    columns
}

/// The room left over is filled with even odds, ready for questions yet to come.
fn pack(mut codes: Vec<Code>, bits: usize) -> Vec<u8> {
    codes.resize(codes.len().next_multiple_of(ROW_STEP), Code::EVEN);
    let (mut row, top) = (vec![0; codes.len() * bits / 8], (1 << bits) - 1);
    for (codes, shift) in codes.chunks(row.len().max(1)).zip((0..).step_by(bits)) {
        let level = |code: &Code| ((u16::from(code.0) * top + 120) / 240) as u8;
        row.iter_mut().zip(codes).for_each(|(byte, code)| *byte |= level(code) << shift);
    }
    row
}

#[multiversion(targets = "simd")]
fn add_row(row: &[u8], bits: usize, weight: f32, first: &mut [f32], second: &mut [f32]) {
    let (top, run) = ((1 << bits) - 1, row.len().max(1));
    let (linear, square) = (weight / top as f32, weight / (top * top) as f32);
    for ((first, second), shift) in
        first.chunks_exact_mut(run).zip(second.chunks_exact_mut(run)).zip((0..).step_by(bits))
    {
        for ((first, second), byte) in first.iter_mut().zip(second).zip(row) {
            let level = ((i32::from(*byte) >> shift) & top) as f32;
            *first += linear * level;
            *second += square * level * level;
        }
    }
}
