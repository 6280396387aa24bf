//! How well a thing's value fits an observation. No observation rules a thing out for good.

use super::{Key, KeyCharacter, Kind, Match, Observation, Seen};
use crate::knowledge::{ByThing, Held, Measure, Range, Share, States};

/// The chance that an observation is mistaken, and so says nothing of the thing.
const MISTAKEN: f64 = 0.1;
/// A thing whose value is not recorded fits this well beside the average thing.
const UNRECORDED: f64 = 0.5;
/// A range counts as at most so many times narrower than the whole of its character.
const NARROWEST: f64 = 25.0;
/// An answer that fewer people give is against a thing. A sheet's own "rarely" never is.
const FEW: f32 = 0.2;

#[derive(Clone, Copy)]
struct Fit {
    /// In proportion to the chance of the observation, among the fits of one observation.
    likelihood: f64,
    is_against: bool,
}

impl Key<'_> {
    /// Whether an observation does not fit what is recorded of a thing.
    pub fn is_against(&self, Observation { character, seen }: &Observation, thing: usize) -> bool {
        let character = &self.characters[*character];
        let fit = match (character.kind, seen) {
            (Kind::YesNo(at), Seen::States(seen)) => {
                self.share(character, at, thing).map(|share| of_answer(character, share, seen))
            }
            (Kind::States(of), Seen::States(seen)) => {
                of.values.get(thing).map(|held| of_states(of, held, seen))
            }
            (Kind::Measure(of), &Seen::Value(value)) => {
                of.values.get(thing).map(|&range| of_value(of, range, value))
            }
            _ => None,
        };
        fit.is_some_and(|fit| fit.is_against)
    }

    /// Weighs every thing by one more observation.
    pub(super) fn apply(&self, Observation { character, seen }: &Observation, all: &mut [Match]) {
        let character = &self.characters[*character];
        match (character.kind, seen) {
            (Kind::YesNo(at), Seen::States(seen)) => weigh(all, |thing| {
                self.share(character, at, thing).map(|share| of_answer(character, share, seen))
            }),
            (Kind::States(of), Seen::States(seen)) => {
                weigh_values(all, &of.values, |held| of_states(of, held, seen));
            }
            (Kind::Measure(of), &Seen::Value(value)) => {
                weigh_values(all, &of.values, |&range| of_value(of, range, value));
            }
            _ => {}
        }
    }
}

/// Whether a thing with this share may answer yes, and whether it may answer no.
pub(super) fn answers(character: &KeyCharacter, share: Share) -> [bool; 2] {
    let least = if character.of_guide.is_some() { f32::EPSILON } else { FEW };
    [share.value(), 1.0 - share.value()].map(|share| share >= least)
}

fn weigh_values<T>(all: &mut [Match], values: &ByThing<T>, fit: impl Fn(&T) -> Fit) {
    let fits: Vec<_> = values.distinct().iter().map(fit).collect();
    weigh(all, |thing| values.position(thing).map(|at| fits[at]));
}

fn weigh(all: &mut [Match], fit: impl Fn(usize) -> Option<Fit>) {
    let (mut sum, mut unrecorded) = (0.0, Vec::new());
    for (at, one) in all.iter_mut().enumerate() {
        match fit(one.thing) {
            Some(Fit { likelihood, is_against }) => {
                one.probability *= likelihood;
                one.misses += usize::from(is_against);
                sum += likelihood;
            }
            None => unrecorded.push(at),
        }
    }
    let recorded = all.len() - unrecorded.len();
    let likelihood = if recorded == 0 { 1.0 } else { UNRECORDED * sum / recorded as f64 };
    unrecorded.into_iter().for_each(|at| all[at].probability *= likelihood);
}

fn of_answer(character: &KeyCharacter, share: Share, seen: &[usize]) -> Fit {
    let (yes, allowed) = (f64::from(share.value()), answers(character, share));
    let chance = |&state: &usize| (1.0 - MISTAKEN) * [yes, 1.0 - yes][state] + MISTAKEN / 2.0;
    Fit {
        likelihood: seen.iter().map(chance).sum(),
        is_against: !seen.iter().any(|&state| allowed[state]),
    }
}

/// A thing with few states is likelier to show a given one. That counts by its square root, since
/// a sheet says which states occur and not how often.
fn of_states(of: &States, held: &Held, seen: &[usize]) -> Fit {
    let (found, count) = (seen.iter().filter(|&&state| held.has(state)).count(), held.states.len());
    let slip = MISTAKEN / of.states.len() as f64;
    if !of.is_list {
        let likelihood = (1.0 - MISTAKEN) * (found as f64 / count as f64).sqrt();
        return Fit { likelihood: likelihood + slip * seen.len() as f64, is_against: found == 0 };
    }
    // The chance that so many states, picked from so many, are just these.
    let picked = |states: usize, from: usize| {
        (0..states).map(|at| (at + 1) as f64 / (from - at) as f64).product::<f64>()
    };
    let missed = if held.is_either && found > 0 { 0 } else { seen.len() - found };
    let likelihood = picked(found, count).sqrt() * (0..missed).map(|_| slip).product::<f64>();
    let at_random = picked(seen.len(), of.states.len()).max(1e-12);
    Fit { likelihood: (1.0 - MISTAKEN) * likelihood + MISTAKEN * at_random, is_against: missed > 0 }
}

/// A narrow range that holds the value counts for more than a wide one, and a near miss for more
/// than a far one. A single measurement in a sheet stands for those within a tenth of it.
/// Counts are right or wrong, as states are.
fn of_value(of: &Measure, Range(low, high): Range, value: f64) -> Fit {
    if of.is_count {
        let is_against = value < low || high < value;
        let chance = if is_against { 0.0 } else { 1.0 / (high.min(of.whole.1) - low + 1.0).sqrt() };
        let slip = MISTAKEN / of.values.distinct().len() as f64;
        return Fit { likelihood: (1.0 - MISTAKEN) * chance + slip, is_against };
    }
    let spread = if of.whole.0 < of.whole.1 { of.whole.1 - of.whole.0 } else { low.abs().max(1.0) };
    let blur = (low.abs() / 10.0).min(spread / 20.0);
    let slack = if low == high { blur } else { 0.0 };
    let (distance, blur) = ((low - value).max(value - high).max(0.0), blur.max(spread / 1000.0));
    let nearness = 1.0 / (1.0 + (distance / blur) * (distance / blur));
    let is_against = distance > slack;
    let likelihood = match is_against {
        true => nearness / 2.0,
        false => (nearness * (spread / (high - low + 2.0 * blur)).min(NARROWEST)).max(1.0).sqrt(),
    };
    Fit { likelihood: (1.0 - MISTAKEN) * likelihood + MISTAKEN / 2.0, is_against }
}
