//! How much each question would tell.

use std::array::from_fn;

use multiversion::multiversion;

use super::model::{Condition, Model, View};
use super::players::{ByKind, Forecast, KINDS, NOISE, entropy};
use super::position::Position;
use super::select::keep_first;
use crate::knowledge::Knowledge;

/// How many questions are scored in full. Twice as many win no more games.
const SHORTLIST: usize = 16;
/// Stands for players' slips in the ranking, so that a question true of one stray thing ranks low.
const NOISE_VARIANCE: f32 = 0.15;
/// A question is not asked while its condition is less likely than the first of these, and is
/// asked as readily as any from the second on.
const SENSELESS: f32 = 0.4;
const SENSIBLE: f32 = 0.65;

/// A question that has been scored in full.
#[derive(Debug)]
pub(super) struct Scored {
    pub question: usize,
    /// The bits that its answer is expected to give.
    pub gain: f32,
    /// How readily this player will answer it, up to 1.
    pub ease: f32,
}

/// The most telling questions not yet asked, over a sample of things whose weights total 1.
///
/// Every question is ranked by the share of its answer's variance that the thing explains, which
/// needs no logarithm and follows the gain closely. The best are then scored by gain itself.
pub(super) fn shortlist(
    knowledge: &Knowledge,
    view: View,
    position: &Position,
    sample: &[(usize, f32)],
    kinds: ByKind,
) -> Vec<Scored> {
    let moments = view.model.moments(sample);
    let mut eases: Vec<f32> = knowledge.questions().iter().map(|question| question.ease).collect();
    for condition in &view.model.conditions {
        eases[condition.question] *= sense(condition, &moments.first);
    }
    let mut ranked: Vec<(f32, usize)> = (eases.iter().zip(moments.first).zip(moments.second))
        .map(|((ease, mean), square)| {
            ease * (square - mean * mean).max(0.0) / (mean * (1.0 - mean) + NOISE_VARIANCE)
        })
        .zip(0..)
        .collect();
    position.answers.iter().for_each(|asked| ranked[asked.0].0 = -1.0);
    ranked.retain(|ranked| ranked.0 >= 0.0 && eases[ranked.1] > 0.0 && view.may_ask(ranked.1));
    let best_first = |a: &(f32, usize), b: &(f32, usize)| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1));
    keep_first(&mut ranked, SHORTLIST, best_first);
    ranked
        .into_iter()
        .map(|(_, question)| Scored {
            question,
            gain: gain(view.model, position, question, sample, kinds),
            ease: eases[question],
        })
        .collect()
}

/// How much sense a question makes, from 0 to 1, given every question's chance of a yes.
fn sense(Condition { any, none, .. }: &Condition, chances: &[f32]) -> f32 {
    let chance =
        |questions: &[usize]| questions.iter().map(|&question| chances[question]).sum::<f32>();
    let holds = any.iter().map(|one_of| chance(one_of)).fold(1.0 - chance(none), f32::min);
    ((holds - SENSELESS) / (SENSIBLE - SENSELESS)).clamp(0.0, 1.0)
}

fn gain(
    model: &Model,
    position: &Position,
    question: usize,
    sample: &[(usize, f32)],
    kinds: ByKind,
) -> f32 {
    let mean = mean_forecast(model, position.forecasts(), question, sample);
    let gains = from_fn(|kind| {
        entropy(mean[..NOISE].iter().map(|chances| chances[kind])) - mean[NOISE][kind]
    });
    mix(gains, kinds).max(0.0)
}

/// The mean of a number over the kinds of player.
pub(super) fn mix(values: ByKind, kinds: ByKind) -> f32 {
    values.iter().zip(kinds).map(|(value, share)| value * share).sum()
}

#[multiversion(targets = "simd")]
fn mean_forecast(
    model: &Model,
    forecasts: &[Forecast; 256],
    question: usize,
    sample: &[(usize, f32)],
) -> Forecast {
    let mut mean = [[0.0; KINDS]; 6];
    for &(thing, weight) in sample {
        let forecast = model.forecast(forecasts, thing, question);
        mean.as_flattened_mut()
            .iter_mut()
            .zip(forecast.as_flattened())
            .for_each(|(mean, one)| *mean += weight * one);
    }
    mean
}
