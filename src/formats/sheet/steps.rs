//! The round numbers that a column of measurements is asked about, and the answers to them.

use super::number::{Quantity, rounded};
use crate::knowledge::{Range, Share};

const MOST_STEPS: usize = 9;
/// How many rows are heard when steps are added for ranges.
const SAMPLE: usize = 64;

/// Whether these are small whole numbers, which nobody misses by a little.
pub(super) fn are_counts<'a>(mut quantities: impl Iterator<Item = &'a Quantity<'a>>) -> bool {
    let is_count = |n: f64| n.fract() == 0.0 && (0.0..=20.0).contains(&n);
    quantities.all(|q| q.unit.is_empty() && is_count(q.low) && is_count(q.high))
}

/// Round numbers that part the values, one for each row, into groups of about equal size.
pub(super) fn choose(mut values: Vec<f64>, are_counts: bool) -> Vec<f64> {
    values.sort_by(f64::total_cmp);
    let mut distinct = values.clone();
    distinct.dedup();
    if distinct.len() <= MOST_STEPS && are_counts {
        distinct.pop();
        return distinct;
    }
    if distinct.len() <= 5 {
        return distinct.windows(2).map(|pair| roundest(pair[0], pair[1])).collect();
    }
    let groups = (distinct.len().ilog2() as usize + 2).min(MOST_STEPS + 1);
    let mut steps = at_quantiles(&values, groups);
    // Where one value fills most rows, quantiles of the rows would ask about little else.
    if steps.len() * 2 < groups {
        steps = at_quantiles(&distinct, groups);
    }
    let spread = distinct[distinct.len() * 19 / 20] - distinct[distinct.len() / 20];
    well_apart(steps, spread)
}

/// Where the steps cut through half of the ranges, adds more at the ends of ranges, for as long
/// as each rules out noticeably more rows for a specimen.
pub(super) fn add_range_ends(steps: &mut Vec<f64>, ranges: &[Range]) {
    let is_cut = |range: &&Range| steps.iter().any(|&step| range.is_above(step).is_none());
    if !steps.is_empty() && ranges.iter().filter(is_cut).count() * 2 < ranges.len() {
        return;
    }
    let mut sample = ranges.to_vec();
    sample.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)));
    sample = sample.into_iter().step_by(ranges.len().div_ceil(SAMPLE).max(1)).collect();
    // "More than 29" is how a question says "30 or more".
    let is_whole = |scale: &f64| sample.iter().all(|it| rounded(it.0 * scale).fract() == 0.0);
    let grain = 1.0 / [1.0, 10.0, 100.0].into_iter().find(is_whole).unwrap_or(1000.0);
    let ends = sample.iter().filter(|range| range.0 < range.1);
    let ends: Vec<_> = ends.flat_map(|range| [range.1, rounded(range.0 - grain)]).collect();
    let widths = sample.iter().filter(|range| !range.is_open()).map(|range| range.1 - range.0);
    // Nobody measures finely enough for steps that are closer than this.
    let least = widths.filter(|&width| width > 0.0).reduce(f64::min).unwrap_or(0.0) / 10.0;
    for _ in 0..MOST_STEPS {
        let with = |&end: &f64| {
            let mut more = steps.clone();
            more.insert(more.partition_point(|&step| step < end), end);
            (rivals(&sample, &more), more)
        };
        let is_apart =
            |end: f64| steps.iter().all(|step| (end - step).abs() > least.max(grain / 2.0));
        let open = ends.iter().filter(|&&end| end < Range::OPEN && is_apart(end));
        match open.map(with).min_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((fewer, more)) if fewer < 0.97 * rivals(&sample, steps) => *steps = more,
            _ => return,
        }
    }
}

/// How many ranges are left, summed over a specimen of each, once every step has been asked.
fn rivals(ranges: &[Range], steps: &[f64]) -> f64 {
    let between = |at: usize| {
        let from = at.checked_sub(1).map_or(f64::MIN, |before| steps[before]);
        let to = steps.get(at).copied().unwrap_or(f64::MAX);
        let within = ranges.iter().filter(|range| range.1 > from && range.0 <= to);
        let part = |&Range(low, high): &Range| {
            if low < high { (high.min(to) - low.max(from)) / (high - low) } else { 1.0 }
        };
        within.clone().count() as f64 * within.map(part).sum::<f64>()
    };
    (0..=steps.len()).map(between).sum()
}

/// Of steps too close for a person to choose between, keeps the roundest.
fn well_apart(mut steps: Vec<f64>, spread: f64) -> Vec<f64> {
    steps.sort_by_cached_key(|step| format!("{step:e}").replace("5e", "e").len());
    let mut kept: Vec<f64> = Vec::new();
    for step in steps {
        let least = (step.abs() / 6.0).min(spread / 16.0);
        if kept.iter().all(|other| (other - step).abs() >= least) {
            kept.push(step);
        }
    }
    kept.sort_by(f64::total_cmp);
    kept
}

fn at_quantiles(sorted: &[f64], groups: usize) -> Vec<f64> {
    let at = |group: f64| sorted[(group / groups as f64 * (sorted.len() - 1) as f64) as usize];
    let below = |step: f64| sorted.partition_point(|&value| value <= step);
    let step = |group: usize| {
        // A step may stray this far from its quantile, in groups, to find a rounder number.
        const SLACK: f64 = 0.35;
        let (low, high) = (at(group as f64 - SLACK), at(group as f64 + SLACK));
        Some(roundest(low, *sorted.get(below(high)).or(sorted.last().filter(|_| low < high))?))
    };
    let mut steps: Vec<f64> = (1..groups).filter_map(step).collect();
    steps.sort_by(f64::total_cmp);
    steps.dedup_by_key(|step| below(*step));
    steps
}

/// The roundest number from `low` up to, but not including, `high`.
fn roundest(low: f64, high: f64) -> f64 {
    let largest = low.abs().max(high.abs()).log10().ceil() as i32;
    let sizes = (largest.saturating_sub(12)..=largest).rev().flat_map(|power| {
        [1.0, 0.5].map(|part| part * format!("1e{power}").parse().unwrap_or(1.0))
    });
    let multiples = sizes.flat_map(|size| {
        let nearest = ((low / 2.0 + high / 2.0) / size).round();
        [nearest, nearest - 1.0].map(|times| rounded(times * size))
    });
    multiples.into_iter().find(|step| (low..high).contains(step)).unwrap_or(low)
}

/// How far from each step a value still counts as a near miss.
pub(super) fn margins(steps: &[f64]) -> Vec<f64> {
    let margin = |(position, step): (usize, &f64)| {
        let around = &steps[position.saturating_sub(1)..steps.len().min(position + 2)];
        let gaps = around.windows(2).map(|pair| (pair[1] - pair[0]) / 3.0);
        gaps.fold(step.abs() / 10.0, f64::min)
    };
    steps.iter().enumerate().map(margin).collect()
}

/// The share of people who would say that the quantity is more than the step. It always leans
/// the true way, from "probably" at the step to certain a margin away.
pub(super) fn more_than(range: Range, step: f64, margin: f64) -> Share {
    let Range(low, high) = range;
    let doubt =
        |distance: f64| if distance < margin { 0.25 * (1.0 - distance / margin) } else { 0.0 };
    Share::new(if high <= step {
        doubt(step - high)
    } else if low > step {
        1.0 - doubt(low - step)
    } else if range.is_open() {
        if low == step { 0.75 } else { 0.5 }
    } else {
        0.25 + 0.5 * (high - step) / (high - low)
    } as f32)
}
