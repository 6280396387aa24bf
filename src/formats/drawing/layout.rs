//! Where a drawing's boxes go.
//!
//! Each depth has a band to itself, and each branch a stretch across the bands that no other
//! branch enters, so boxes never overlap. A question is centred on its two sides.

use super::wrap::{pixels, width, wrap};
use super::{Kind, Shape};

pub(super) const LINE_HEIGHT: usize = 18;
const TEXT_WIDTH: usize = 130;
/// A box widens up to this for a long word, before the word is broken.
const WORD_WIDTH: usize = 260;
const MARGIN: usize = 20;
/// A tree that would be wider than this grows from left to right, if that makes it narrower.
const WIDEST_DOWNWARD: usize = 1400;

/// The sizes that depend on which way the tree grows.
struct Spacing {
    is_sideways: bool,
    between_bands: usize,
    between_branches: usize,
}

const DOWNWARD: Spacing = Spacing { is_sideways: false, between_bands: 52, between_branches: 14 };
const SIDEWAYS: Spacing = Spacing { is_sideways: true, between_bands: 62, between_branches: 10 };

/// A box with its text. Pairs are x, then y.
pub(super) struct Placed {
    pub lines: Vec<String>,
    pub centre: [usize; 2],
    pub size: [usize; 2],
    /// Where its band ends, in the direction of growth.
    pub band_end: usize,
}

pub(super) struct Layout {
    pub boxes: Vec<Placed>,
    pub size: [usize; 2],
    pub is_sideways: bool,
}

pub(super) fn lay_out(shapes: &[Shape]) -> Layout {
    let downward = place(shapes, &DOWNWARD);
    let sideways = (downward.size[0] > WIDEST_DOWNWARD).then(|| place(shapes, &SIDEWAYS));
    sideways.filter(|sideways| sideways.size[0] < downward.size[0]).unwrap_or(downward)
}

fn place(shapes: &[Shape], spacing: &Spacing) -> Layout {
    let (along, across) = if spacing.is_sideways { (0, 1) } else { (1, 0) };
    let mut boxes: Vec<Placed> = shapes.iter().map(measure).collect();

    // From the leaves up: each branch's breadth, and how far into it its top box is centred.
    let mut breadths = vec![0; shapes.len()];
    let mut middles = vec![0; shapes.len()];
    let mut offsets = vec![0; shapes.len()];
    for (at, shape) in shapes.iter().enumerate().rev() {
        let half = boxes[at].size[across] / 2;
        (breadths[at], middles[at]) = (2 * half, half);
        if shape.kind == Kind::Question {
            let [yes, no] = shape.sides;
            let (first, second) = if spacing.is_sideways { (yes, no) } else { (no, yes) };
            let step = breadths[first] + spacing.between_branches;
            let middle = (middles[first] + step + middles[second]) / 2;
            let overhang = half.saturating_sub(middle);
            (offsets[first], offsets[second]) = (overhang, overhang + step);
            middles[at] = middle + overhang;
            breadths[at] = (offsets[second] + breadths[second]).max(middles[at] + half);
        }
    }

    let mut bands = vec![0; shapes.iter().map(|shape| shape.depth + 1).max().unwrap_or(0)];
    for (shape, placed) in shapes.iter().zip(&boxes) {
        bands[shape.depth] = placed.size[along].max(bands[shape.depth]);
    }
    let mut starts = vec![MARGIN];
    for band in &bands {
        starts.push(starts[starts.len() - 1] + band + spacing.between_bands);
    }

    // From the root down: offsets within a branch become offsets within the drawing.
    for (at, (shape, placed)) in shapes.iter().zip(&mut boxes).enumerate() {
        offsets[at] += shape.from.map_or(MARGIN, |(parent, _)| offsets[parent]);
        placed.centre[across] = offsets[at] + middles[at];
        placed.centre[along] = starts[shape.depth] + placed.size[along] / 2;
        placed.band_end = starts[shape.depth] + bands[shape.depth];
    }
    let mut size = [0; 2];
    size[across] = breadths[0] + 2 * MARGIN;
    size[along] = starts[bands.len()] - spacing.between_bands + MARGIN;
    Layout { boxes, size, is_sideways: spacing.is_sideways }
}

fn measure(shape: &Shape) -> Placed {
    let longest_word = shape.label.split(' ').map(|word| width(word, pixels)).max().unwrap_or(0);
    let lines = wrap(&shape.label, longest_word.clamp(TEXT_WIDTH, WORD_WIDTH), pixels);
    let widest = lines.iter().map(|line| width(line, pixels)).max().unwrap_or(0);
    // Bold text is about an eighth wider.
    let bold = if matches!(shape.kind, Kind::Guess { .. }) { widest / 8 } else { 0 };
    let size = [(widest + bold + 22).max(52).next_multiple_of(2), lines.len() * LINE_HEIGHT + 14];
    Placed { lines, centre: [0; 2], size, band_end: 0 }
}
