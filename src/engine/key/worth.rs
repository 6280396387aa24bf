//! Which character is worth observing next.

use super::{Key, KeyCharacter, Kind, Match, Observation, fit};
use crate::engine::players::entropy;
use crate::knowledge::{ByThing, Range};

/// The most things that a character is judged on.
const SAMPLE: usize = 256;
/// Nobody picks surely among more states than so many bits tell apart.
const MOST_BITS: f32 = 3.0;

/// A character that has not been observed.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Prospect {
    pub character: usize,
    /// Why it would be of no use, if it would not.
    pub aside: Option<Aside>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[cfg_attr(feature = "web", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Aside {
    /// The things that are left agree on it.
    Settled,
    /// None of the things that fit best has it, as those without wings have no wing colour.
    Inapplicable,
}

impl Key<'_> {
    /// The characters that are not yet observed, the most useful first.
    pub fn prospects(&self, observed: &[Observation], matches: &[Match]) -> Vec<Prospect> {
        let fewest = matches.iter().map(|one| one.misses).min().unwrap_or(0);
        let within = |misses| {
            matches
                .iter()
                .filter(|one| one.misses <= misses)
                .map(|one| one.thing)
                .collect::<Vec<_>>()
        };
        let best = within(fewest);
        // When one thing is left, what tells it from the near misses is still worth a look.
        let rivals = if best.len() == 1 { within(fewest + 1) } else { best.clone() };
        let sample = sample(matches);

        let mut is_open = vec![true; self.characters.len()];
        observed.iter().for_each(|observation| is_open[observation.character] = false);
        let judge = |(character, it): (usize, &KeyCharacter)| {
            let aside = if !best.iter().any(|&thing| self.applies(it, thing)) {
                Some(Aside::Inapplicable)
            } else {
                (!self.differ(it, &rivals)).then_some(Aside::Settled)
            };
            let bits = if aside.is_some() { 0.0 } else { self.bits(it, &sample) };
            (Prospect { character, aside }, bits.min(MOST_BITS) * it.ease * it.ease)
        };
        let open = self.characters.iter().enumerate().filter(|it| is_open[it.0]);
        let mut judged: Vec<_> = open.map(judge).collect();
        judged.sort_by(|a, b| a.0.aside.cmp(&b.0.aside).then(b.1.total_cmp(&a.1)));
        judged.into_iter().map(|judged| judged.0).collect()
    }

    /// How many of these things may show each state of a character.
    pub fn tally(&self, character: &KeyCharacter, things: &[usize]) -> Vec<usize> {
        let mut counts = vec![0; character.states().len()];
        for &thing in things {
            match character.kind {
                Kind::YesNo(at) => {
                    let allowed = self.allowed(character, at, thing).unwrap_or_default();
                    counts.iter_mut().zip(allowed).for_each(|(n, is)| *n += usize::from(is));
                }
                Kind::States(of) => {
                    let states = of.values.get(thing).into_iter().flat_map(|held| &held.states);
                    states.for_each(|&state| counts[state] += 1);
                }
                Kind::Measure(_) => {}
            }
        }
        counts
    }

    /// Whether a thing has a value, other than "none".
    fn applies(&self, character: &KeyCharacter, thing: usize) -> bool {
        match character.kind {
            Kind::YesNo(at) => self.share(character, at, thing).is_some(),
            Kind::States(of) => (of.values.get(thing))
                .is_some_and(|held| held.states.iter().any(|&state| !of.states[state].is_none)),
            Kind::Measure(of) => of.values.get(thing).is_some(),
        }
    }

    /// Whether some observation of a character would be against one of these things and fit another.
    pub fn differ(&self, character: &KeyCharacter, things: &[usize]) -> bool {
        fn are_mixed<T: PartialEq>(mut values: impl Iterator<Item = T>) -> bool {
            values.next().is_some_and(|first| values.any(|other| other != first))
        }
        fn of<'a, T>(values: &'a ByThing<T>, things: &[usize]) -> impl Iterator<Item = &'a T> {
            things.iter().filter_map(|&thing| values.get(thing))
        }
        match character.kind {
            Kind::YesNo(at) => {
                are_mixed(things.iter().filter_map(|&thing| self.allowed(character, at, thing)))
            }
            Kind::States(it) => are_mixed(of(&it.values, things).map(|held| &held.states)),
            Kind::Measure(it) => are_mixed(of(&it.values, things)),
        }
    }

    /// Whether one observation of a character could fit two of these things.
    pub fn overlap(&self, character: &KeyCharacter, things: &[usize]) -> bool {
        match character.kind {
            Kind::Measure(of) => {
                let ranges: Vec<_> = things.iter().filter_map(|&it| of.values.get(it)).collect();
                let meets = |(at, one): (usize, &&Range)| {
                    ranges[..at].iter().any(|other| one.0 <= other.1 && other.0 <= one.1)
                };
                ranges.iter().enumerate().any(meets)
            }
            _ => self.tally(character, things).iter().any(|&count| count > 1),
        }
    }

    fn allowed(
        &self,
        character: &KeyCharacter,
        question: usize,
        thing: usize,
    ) -> Option<[bool; 2]> {
        self.share(character, question, thing).map(|share| fit::answers(character, share))
    }

    /// What seeing one state would tell of the thing. A measurement's states lie between its steps.
    fn bits(&self, character: &KeyCharacter, sample: &[(usize, f32)]) -> f32 {
        let mut chances = Chances::default();
        match character.kind {
            Kind::YesNo(at) => {
                chances.states = vec![0.0; 2];
                for &(thing, weight) in sample {
                    let Some(share) = self.share(character, at, thing) else { continue };
                    let yes = share.value();
                    chances.states[0] += weight * yes;
                    chances.states[1] += weight * (1.0 - yes);
                    // Close to the entropy of the share, without a logarithm.
                    chances.noise += weight * 4.0 * yes * (1.0 - yes);
                }
            }
            Kind::States(of) => {
                chances.states = vec![0.0; of.states.len()];
                for &(thing, weight) in sample {
                    let Some(held) = of.values.get(thing) else { continue };
                    chances.add(held.states.iter().copied(), weight);
                }
            }
            Kind::Measure(of) => {
                chances.states = vec![0.0; of.steps.len() + 1];
                let between = |value: f64| of.steps.partition_point(|step| step.0 < value);
                for &(thing, weight) in sample {
                    let Some(&Range(low, high)) = of.values.get(thing) else { continue };
                    chances.add(between(low)..between(high) + 1, weight);
                }
            }
        }
        let recorded: f32 = chances.states.iter().sum();
        let bits = entropy(chances.states.iter().map(|chance| chance / recorded));
        (recorded * bits - chances.noise).max(0.0)
    }
}

/// The chance of seeing each state, and the bits of that which tell nothing of the thing.
#[derive(Default)]
struct Chances {
    states: Vec<f32>,
    noise: f32,
}

impl Chances {
    /// Adds a thing that is as likely to show any of these states.
    #[inline]
    fn add(&mut self, states: impl ExactSizeIterator<Item = usize>, weight: f32) {
        let count = states.len() as f32;
        states.for_each(|state| self.states[state] += weight / count);
        if count > 1.0 {
            self.noise += weight * libm::log2f(count);
        }
    }
}

/// Things with weights that stand for the belief: all of a few, or an even draw from many.
fn sample(matches: &[Match]) -> Vec<(usize, f32)> {
    if matches.len() <= SAMPLE {
        return matches.iter().map(|one| (one.thing, one.probability as f32)).collect();
    }
    let (mut sample, mut passed, mut drawn) = (Vec::new(), 0.5, 0);
    for one in matches {
        passed += one.probability * SAMPLE as f64;
        if passed as usize > drawn {
            sample.push((one.thing, (passed as usize - drawn) as f32 / SAMPLE as f32));
            drawn = passed as usize;
        }
    }
    sample
}
