//! The chance of a yes for every thing and question, laid out for the two passes of a move.
//!
//! Belief reads a few whole columns, and scoring reads some whole rows. A full table is therefore
//! kept both ways: by column at a byte a cell, and by row at a few bits, which is fine enough to
//! draw up a shortlist. Of questions that are mostly unknown, as a tree's or newly taught ones
//! are, only the known cells are kept.

use std::borrow::Cow;

use multiversion::multiversion;

use crate::knowledge::Evidence;

/// Things in a block. A block's share of the belief fits the processor's fastest cache.
pub(super) const BLOCK: usize = 1024;
/// Rows are padded to a multiple of this many questions, which suits vectors of any width.
const ROW_STEP: usize = 128;

/// The chance that a faultless player says yes, in 120ths, and a last bit that is set if the
/// chance is only an estimate.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Code(pub u8);

impl Code {
    /// The cell of a question of which nothing is known.
    pub const EVEN: Self = Self(121);

    #[inline(always)]
    pub fn known(chance: f32) -> Self {
        let above = if chance > 0.0 { chance } else { 0.0 };
        let within = if above < 1.0 { above } else { 1.0 };
        // Adding 2^23 leaves the nearest whole number in the lowest bits, which vectorises where a cast does not.
        Self((within * 120.0 + 8_388_608.0).to_bits().wrapping_mul(2) as u8)
    }

    /// The cell of a chance that has this weight of evidence behind it, which may be none.
    #[inline(always)]
    pub fn weighed(chance: f32, weight: f32) -> Self {
        Self(Self::known(chance).0 | u8::from(weight == 0.0))
    }

    pub fn estimate(chance: f32) -> Self {
        Self(Self::known(chance).0 + 1)
    }

    pub fn chance(self) -> f32 {
        f32::from(self.0.min(240) / 2) * (1.0 / 120.0)
    }

    /// The same cell, with one amount added to a plain no and another to a plain yes. An
    /// estimate rests on what players said already, and stays as it is.
    #[inline(always)]
    pub fn shifted(self, [no, yes]: [f32; 2]) -> Self {
        let chance = self.chance();
        if self.is_estimate() {
            self
        } else {
            Self::known(chance + no * (1.0 - chance) + yes * chance)
        }
    }

    pub fn is_estimate(self) -> bool {
        self.0 % 2 == 1
    }
}

/// How a table's cells are kept.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Layout {
    /// How many of the first questions are kept in full. An unknown cell of a later one takes its
    /// question's base rate.
    pub width: usize,
    /// The bits that each of those cells has in its row.
    pub bits: usize,
}

/// One thing's cells.
pub(super) struct Estimates {
    pub full: Vec<Code>,
    /// The same drawn towards their neighbours', or none if the table is not softened.
    pub soft: Vec<Code>,
    /// The known cells of the later questions.
    pub rest: Vec<(u32, Code)>,
}

/// For each question, the weighted sums over some things of the chance of a yes and of its square.
pub(super) struct Moments {
    pub first: Vec<f32>,
    pub second: Vec<f32>,
}

/// The cells of up to `BLOCK` things.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Block {
    layout: Layout,
    /// `BLOCK` codes for each full question in turn.
    columns: Vec<Code>,
    soft_columns: Vec<Code>,
    /// For each thing, the first run of questions in the bytes' lowest bits, then the next.
    rows: Vec<Vec<u8>>,
    rest_rows: Vec<Vec<(u32, Code)>>,
    /// The same cells as question, thing and code, in that order.
    rest_columns: Vec<(u32, u16, Code)>,
}

impl Block {
    pub fn new(layout: Layout, things: impl Iterator<Item = Estimates>) -> Self {
        let (mut block, mut full, mut soft) =
            (Self { layout, ..Self::default() }, Vec::new(), Vec::new());
        for estimates in things {
            block.rows.push(pack(&estimates.full, layout.bits));
            block.rest_rows.push(estimates.rest);
            full.push(estimates.full);
            soft.push(estimates.soft);
        }
        let transposed =
            |rows: Vec<Vec<Code>>| transpose(&rows, rows.first().map_or(0, Vec::len), BLOCK);
        Self {
            columns: transposed(full),
            soft_columns: transposed(soft),
            rest_columns: index(&block.rest_rows),
            ..block
        }
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// Replaces a thing's cells, or adds the next thing.
    pub fn set(&mut self, thing: usize, estimates: Estimates) {
        for (columns, codes) in
            [(&mut self.columns, &estimates.full), (&mut self.soft_columns, &estimates.soft)]
        {
            columns
                .chunks_exact_mut(BLOCK)
                .zip(codes)
                .for_each(|(column, &code)| column[thing] = code);
        }
        if thing == self.len() {
            self.rows.push(Vec::new());
            self.rest_rows.push(Vec::new());
        }
        self.rows[thing] = pack(&estimates.full, self.layout.bits);
        if self.rest_rows[thing] != estimates.rest {
            self.rest_rows[thing] = estimates.rest;
            self.rest_columns = index(&self.rest_rows);
        }
    }

    /// One cell; `rate` stands in for one that is not kept.
    #[inline(always)]
    pub fn get(&self, thing: usize, question: usize, rate: Code) -> Code {
        self.columns.get(question * BLOCK + thing).copied().unwrap_or_else(|| {
            let row = &self.rest_rows[thing];
            row.binary_search_by_key(&question, |cell| cell.0 as usize).map_or(rate, |at| row[at].1)
        })
    }

    /// One softened cell, if its question is softened.
    #[inline(always)]
    pub fn get_soft(&self, thing: usize, question: usize) -> Option<Code> {
        self.soft_columns.get(question * BLOCK + thing).copied()
    }

    /// One question's cells; `rate` stands in for those that are not kept.
    pub fn column(&self, question: usize, rate: Code) -> Cow<'_, [Code]> {
        if question < self.layout.width {
            return self.columns[question * BLOCK..][..self.len()].into();
        }
        let mut column = vec![rate; self.len()];
        let start = self.rest_columns.partition_point(|cell| (cell.0 as usize) < question);
        for cell in self.rest_columns[start..].iter().take_while(|cell| cell.0 as usize == question)
        {
            column[usize::from(cell.1)] = cell.2;
        }
        column.into()
    }

    /// One question's softened cells, if it is softened.
    pub fn soft_column(&self, question: usize) -> Option<&[Code]> {
        self.soft_columns.get(question * BLOCK..question * BLOCK + self.len())
    }

    /// Adds a thing to the moments. Of the later questions it adds only how its cells differ from the `rates`.
    pub fn add_moments(&self, thing: usize, weight: f32, rates: &[Code], moments: &mut Moments) {
        add_row(
            &self.rows[thing],
            self.layout.bits,
            weight,
            &mut moments.first,
            &mut moments.second,
        );
        // Most tables have none, and looking at an empty row would cost a trip to memory.
        if self.rest_columns.is_empty() {
            return;
        }
        for &(question, cell) in &self.rest_rows[thing] {
            let (ours, usual) = (cell.chance(), rates[question as usize].chance());
            moments.first[question as usize] += weight * (ours - usual);
            moments.second[question as usize] += weight * (ours * ours - usual * usual);
        }
    }
}

impl Moments {
    /// The sums to which things with weights that total 1 are then added.
    pub fn start(layout: Layout, rates: &[Code]) -> Self {
        let mut first = vec![0.0; rates.len().max(layout.width.next_multiple_of(ROW_STEP))];
        first.iter_mut().zip(rates).skip(layout.width).for_each(|(sum, rate)| *sum = rate.chance());
        Self { second: first.iter().map(|rate| rate * rate).collect(), first }
    }
}

/// A thing's full cells: its own where they are known, and elsewhere the `opinion`.
#[multiversion(targets = "simd")]
pub(super) fn codes(evidence: &Evidence, opinion: &[f32]) -> Vec<Code> {
    let mut codes = vec![Code::EVEN; opinion.len()];
    let cells = evidence.shares.iter().zip(&evidence.weights).zip(opinion);
    for (code, ((&share, &weight), &opinion)) in codes.iter_mut().zip(cells) {
        *code = Code::weighed(if weight == 0.0 { opinion } else { share }, weight);
    }
    codes
}

/// The rows' columns, one after another, each padded to `height`.
pub(super) fn transpose(rows: &[Vec<Code>], width: usize, height: usize) -> Vec<Code> {
    // Eight rows by eight questions at a time, turned within eight words.
    const TILE: usize = 8;
    let mut columns = vec![Code::EVEN; width * height];
    let (whole_rows, whole_width) = (rows.len() / TILE * TILE, width / TILE * TILE);
    for question in (0..whole_width).step_by(TILE) {
        for (tile, rows) in rows.as_chunks::<TILE>().0.iter().enumerate() {
            let mut words = [0; TILE];
            for (word, row) in words.iter_mut().zip(rows) {
                let mut bytes = [0; TILE];
                bytes
                    .iter_mut()
                    .zip(&row[question..][..TILE])
                    .for_each(|(byte, code)| *byte = code.0);
                *word = u64::from_le_bytes(bytes);
            }
            for (step, mask) in
                [(1, 0x00ff_00ff_00ff_00ff), (2, 0x0000_ffff_0000_ffff), (4, 0xffff_ffff)]
            {
                for at in 0..TILE {
                    if at & step == 0 {
                        let swapped = ((words[at] >> (8 * step)) ^ words[at + step]) & mask;
                        words[at] ^= swapped << (8 * step);
                        words[at + step] ^= swapped;
                    }
                }
            }
            for (at, word) in words.into_iter().enumerate() {
                let column = &mut columns[(question + at) * height + tile * TILE..][..TILE];
                column.iter_mut().zip(word.to_le_bytes()).for_each(|(code, byte)| code.0 = byte);
            }
        }
    }
    for (thing, row) in rows.iter().enumerate() {
        for question in if thing < whole_rows { whole_width } else { 0 }..width {
            columns[question * height + thing] = row[question];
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

/// The padding is noes, which add nothing to the moments.
fn pack(codes: &[Code], bits: usize) -> Vec<u8> {
    let (mut row, top) =
        (vec![0; codes.len().next_multiple_of(ROW_STEP) * bits / 8], (1 << bits) - 1);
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
        first.chunks_exact_mut(run).zip(second.chunks_exact_mut(run)).zip((0..8).step_by(bits))
    {
        for ((first, second), byte) in first.iter_mut().zip(second).zip(row) {
            let level = ((i32::from(*byte) >> shift) & top) as f32;
            *first += linear * level;
            *second += square * level * level;
        }
    }
}
