//! The plain way to work out belief and gain, which the fast way has to agree with.

use super::*;
use crate::engine::belief::Belief;
use crate::engine::model::View;
use crate::engine::outlook::Outlook;
use crate::engine::players::{self, KINDS};
use crate::engine::position::Position;

/// The chance of an answer from one kind of player.
fn likelihood(
    view: View,
    position: &Position,
    thing: usize,
    question: usize,
    answer: Answer,
    kind: usize,
) -> f64 {
    f64::from(view.model.forecast(position.forecasts(), thing, question)[answer as usize][kind])
}

/// The probability of each thing, and of each kind of player.
fn belief(view: View, position: &Position) -> (Vec<f64>, Vec<f64>) {
    let weight = |thing: usize, kind: usize| {
        let answers = position
            .answers
            .iter()
            .map(|&(question, answer)| likelihood(view, position, thing, question, answer, kind));
        let prior = f64::from(view.model.priors[thing] * players::shares()[kind]);
        if position.rejected.contains(&thing) { 0.0 } else { prior * answers.product::<f64>() }
    };
    let joint: Vec<Vec<f64>> = (0..view.model.priors.len())
        .map(|thing| (0..KINDS).map(|kind| weight(thing, kind)).collect())
        .collect();
    let total: f64 = joint.iter().flatten().sum();
    let things = joint.iter().map(|kinds| kinds.iter().sum::<f64>() / total);
    (
        things.collect(),
        (0..KINDS).map(|kind| joint.iter().map(|kinds| kinds[kind] / total).sum()).collect(),
    )
}

/// The information in a question's answer, over every thing.
fn gain(
    view: View,
    position: &Position,
    (things, kinds): &(Vec<f64>, Vec<f64>),
    question: usize,
) -> f64 {
    let mut bits = 0.0;
    for (kind, answer) in (0..KINDS).flat_map(|kind| Answer::ALL.map(|answer| (kind, answer))) {
        let chances = || {
            things.iter().enumerate().map(|(thing, weight)| {
                (weight, likelihood(view, position, thing, question, answer, kind))
            })
        };
        let mean: f64 = chances().map(|(weight, chance)| weight * chance).sum();
        bits += kinds[kind]
            * chances()
                .map(|(weight, chance)| weight * chance * (chance / mean).log2())
                .sum::<f64>();
    }
    bits
}

#[test]
fn the_fast_scorer_agrees_with_the_plain_one() {
    // The first table is scored whole. The second spans several blocks, and is sampled.
    for table in [families(60, 40, 0.15, 0.1), families(4200, 20, 0.0, 0.0)] {
        let engine = Engine::new(table);
        let (knowledge, model) = (engine.knowledge(), &engine.model);
        let player = Player { wrong: 0.1, unsure: 0.1, ..Player::truthful(knowledge) };
        let history = engine.play(&player, 7, &Options::default()).history;
        for turn in (0..history.len()).step_by(3) {
            let position = Position::new(knowledge, &history[..turn]);
            let view = View { model, limits: None };
            let (fast, plain) = (Belief::new(view, &position), belief(view, &position));
            for (thing, probability) in plain.0.iter().enumerate() {
                assert!((f64::from(fast.probability(thing)) - probability).abs() < 1e-5);
            }
            let unasked =
                (0..knowledge.questions().len()).filter(|&question| !position.was_asked(question));
            let best =
                unasked.map(|question| gain(view, &position, &plain, question)).fold(0.0, f64::max);
            let outlook = Outlook::new(knowledge, view, &position);
            let chosen = outlook.questions.iter().max_by(|a, b| a.gain.total_cmp(&b.gain)).unwrap();
            let true_gain = gain(view, &position, &plain, chosen.question);
            assert!(
                (f64::from(chosen.gain) - true_gain).abs() < 0.02 && best - true_gain < 0.02,
                "turn {turn}"
            );
        }
    }
}
