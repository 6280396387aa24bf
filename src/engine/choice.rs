//! Choosing between asking and guessing, and what to ask.

use std::array::from_fn;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::model::View;
use super::outlook::Outlook;
use super::position::Position;
use super::score::{Scored, mix};
use super::turn::{Candidate, Move, Options, Turn};
use crate::knowledge::{Answer, Knowledge};

/// How many of the likeliest things a turn reports.
const CANDIDATES: usize = 5;
/// A question that is expected to give fewer bits than this is not worth a turn.
const WORTH_ASKING: f32 = 0.01;
/// How far below the best a seeded game's question may be, as a share: at the start, and later.
const OPENING_SLACK: f32 = 0.15;
const SLACK: f32 = 0.02;
/// With this many turns to spare, a game can afford a question for the sake of learning.
const TURNS_TO_LEARN: usize = 4;
/// A thing that is this far from an answer to a firm question must be this likely to be guessed
/// while any question is left.
const FLAT_CONTRADICTION: f32 = 0.85;
const BAR_AGAINST_FIRM: f32 = 0.95;
/// A taught question is asked of a thing if one that it is true of is among its nearest rivals:
/// at most the nearest of each so many things.
const RIVAL_RATIO: usize = 4;

/// One move's choice.
pub(super) struct Choice<'a, 'b> {
    knowledge: &'a Knowledge,
    view: View<'b>,
    outlook: &'b Outlook,
    position: &'b Position,
    seed: Option<u64>,
    guesses: usize,
    /// The turns that are left beyond those that the guesses need.
    spare: usize,
}

impl<'a, 'b> Choice<'a, 'b> {
    pub fn new(
        knowledge: &'a Knowledge,
        view: View<'b>,
        outlook: &'b Outlook,
        position: &'b Position,
        options: &Options,
    ) -> Self {
        let turns = options.turns.saturating_sub(position.turns_used);
        let guesses = options.guesses.saturating_sub(position.guesses_used).min(turns);
        Self {
            knowledge,
            view,
            outlook,
            position,
            seed: options.seed,
            guesses,
            spare: turns - guesses,
        }
    }

    pub fn turn(&self) -> Turn<'a> {
        let (things, questions) = (self.knowledge.things(), self.knowledge.questions());
        let won = self.position.won.map(|thing| [(thing, 1.0)]);
        let leaders = won.as_ref().map_or(&self.outlook.leaders[..], |won| won);
        let action = match leaders.first() {
            Some(&(thing, _)) if won.is_some() => Move::Won(&things[thing]),
            Some(&(top, probability)) if self.guesses > 0 => {
                let question =
                    self.question(top, probability).or_else(|| self.question_to_learn(top));
                question
                    .map_or(Move::Guess(&things[top]), |question| Move::Ask(&questions[question]))
            }
            _ => Move::GiveUp,
        };
        let twins = self.outlook.twins.iter().filter(|_| matches!(action, Move::Guess(_)));
        let was_asked = |text: &str| {
            self.knowledge.find_question(text).is_some_and(|at| self.position.was_asked(at))
        };
        Turn {
            is_echo: matches!(action, Move::Guess(thing) if was_asked(&thing.guess())),
            action,
            candidates: leaders
                .iter()
                .take(CANDIDATES)
                .map(|&(thing, probability)| Candidate { thing: &things[thing], probability })
                .collect(),
            twins: twins.map(|&twin| &things[twin]).collect(),
            ignored: self.position.ignored.clone(),
        }
    }

    /// The question to ask, unless it is better to guess the leader, which has this probability.
    fn question(&self, top: usize, leader: f32) -> Option<usize> {
        let is_last_turn = self.guesses + self.spare == 1;
        if is_last_turn || leader >= self.bar(top) || !self.outlook.twins.is_empty() {
            return None;
        }
        let worthwhile = self.outlook.questions.iter().filter(|scored| scored.gain >= WORTH_ASKING);
        let mut ranked: Vec<_> =
            worthwhile.filter_map(|scored| Some((self.value(scored)?, scored.question))).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        let fallback = ranked.first()?.1;
        let is_open = |ranked: &&(f32, usize)| {
            !self.outlook.is_settled(ranked.1, self.view.model, self.position)
        };
        let mut open = ranked.iter().filter(is_open);
        let Some(&(best, question)) = open.next() else {
            // Checking an answer is better than staking the last guess on it.
            return (self.guesses == 1).then_some(fallback);
        };
        let Some(seed) = self.seed else { return Some(question) };
        let slack = if self.position.turns_used == 0 { OPENING_SLACK } else { SLACK };
        let near = ranked
            .iter()
            .filter(|ranked| ranked.0 <= best && ranked.0 >= best - slack * best.abs());
        let near: Vec<_> = near.filter(is_open).collect();
        let mut dice = ChaCha8Rng::seed_from_u64(seed);
        dice.set_stream(self.position.turns_used as u64);
        Some(near[dice.random_range(0..near.len() as u32) as usize].1)
    }

    /// How likely the leader must be to be guessed. The bar rises with each guess spent, and
    /// falls when questions tell little, since waiting then costs more turns.
    fn bar(&self, top: usize) -> f32 {
        let goes_against = |&(question, answer): &(usize, Answer)| {
            let gap = answer
                .share()
                .map_or(0.0, |said| (said - self.view.model.cell(top, question).chance()).abs());
            self.knowledge.questions()[question].is_firm && gap > FLAT_CONTRADICTION
        };
        if self.position.answers.iter().any(goes_against) {
            return BAR_AGAINST_FIRM;
        }
        let best_gain = self.outlook.questions.iter().map(|scored| scored.gain).fold(0.0, f32::max);
        let patience = libm::powf(best_gain / 0.5, 0.3);
        match self.guesses {
            1 => 0.85,
            2 => 0.53 * patience,
            _ => 0.45 * patience,
        }
    }

    /// What asking is worth, unless it would take a turn that a guess could use better.
    fn value(&self, scored: &Scored) -> Option<f32> {
        if self.spare > 1 {
            return Some(scored.ease * scored.gain);
        }
        // This is the last question, so what counts is the chance that the guesses then win.
        // Gain only breaks ties.
        let guesses_after = self.guesses + self.spare - 1;
        let best_of = |mut weights: Vec<f32>| {
            weights.sort_by(|a, b| b.total_cmp(a));
            weights.iter().take(guesses_after.min(self.guesses)).sum::<f32>()
        };
        let now: f32 = self.outlook.leaders.iter().take(self.guesses).map(|leader| leader.1).sum();
        let rise = self.outcomes(scored).into_iter().map(best_of).sum::<f32>() - now;
        (self.spare > 0 || rise > 0.01).then_some(scored.ease * (rise + 0.05 * scored.gain))
    }

    /// For each answer, the probability that it is given and each leader is the thing.
    fn outcomes(&self, scored: &Scored) -> [Vec<f32>; 5] {
        let forecast = |&(thing, probability): &(usize, f32)| {
            (
                probability,
                self.view.model.forecast(self.position.forecasts(), thing, scored.question),
            )
        };
        let forecasts: Vec<_> = self.outlook.leaders.iter().map(forecast).collect();
        from_fn(|answer| {
            forecasts
                .iter()
                .map(|(probability, forecast)| {
                    probability * mix(forecast[answer], self.outlook.kinds)
                })
                .collect()
        })
    }

    /// A question to ask for what it teaches, once the thing is nearly sure and turns are to spare.
    fn question_to_learn(&self, top: usize) -> Option<usize> {
        if self.spare < TURNS_TO_LEARN {
            return None;
        }
        self.young_question(top).or_else(|| self.gap(top))
    }

    /// A question that a player brought tells nothing until people have answered it for other
    /// things. So a seeded game asks one just before its first guess, if the thing is like one
    /// that the question is true of.
    fn young_question(&self, top: usize) -> Option<usize> {
        let (knowledge, position) = (self.knowledge, self.position);
        let has_asked_one =
            knowledge.young_questions().any(|question| position.was_asked(question));
        if self.seed.is_none() || position.guesses_used > 0 || has_asked_one {
            return None;
        }
        let rivals =
            || self.outlook.leaders.iter().take(2 + knowledge.things().len() / RIVAL_RATIO);
        let is_true_of = |thing, question| {
            !self.is_gap(thing, question) && self.view.model.cell(thing, question).chance() > 0.5
        };
        knowledge.young_questions().find(|&question| {
            self.view.may_ask(question)
                && self.is_gap(top, question)
                && rivals().any(|rival| is_true_of(rival.0, question))
        })
    }

    /// Games about one thing tend to take the same path, and so teach nothing new. One about a
    /// thing that has been played before therefore fills a few of its unknown cells.
    fn gap(&self, top: usize) -> Option<usize> {
        const GAPS_PER_GAME: usize = 3;
        let filled = self.position.answers.iter().filter(|asked| self.is_gap(top, asked.0));
        if self.knowledge.games(top) == 0 || filled.count() >= GAPS_PER_GAME {
            return None;
        }
        let gaps = self
            .outlook
            .questions
            .iter()
            .filter(|scored| scored.gain >= WORTH_ASKING && self.is_gap(top, scored.question));
        gaps.max_by(|a, b| a.gain.total_cmp(&b.gain)).map(|scored| scored.question)
    }

    fn is_gap(&self, thing: usize, question: usize) -> bool {
        self.view.model.cell(thing, question).is_estimate()
    }
}
