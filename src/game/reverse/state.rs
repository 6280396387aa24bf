//! A game's state, and how inputs move it.

use serde::{Deserialize, Serialize};

use super::daily::{Daily, Day, Mark};
use super::hint::Survey;
use super::scene::{Dispute, Ending, Fact, Input, Outcome, Refusal, Remark, Scene, Turn};
use super::step::{Step, Topic, correction, turned};
use super::{TURNS, secret};
use crate::engine::Engine;
use crate::game::Score;
use crate::game::twenty::Learning;
use crate::knowledge::{self, Answer, Knowledge, Lesson, Status, Theme};
use crate::lessons::{Keeper, Terms};
use crate::typed::Meaning;
use crate::{Code, Error, limits, text};

/// What decides the secret.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rules {
    /// The same seed gives the same things. Give people a fresh one.
    pub seed: u64,
    /// The theme that the things are limited to.
    pub theme: Option<Theme>,
    /// The date whose puzzle the game is, in which case the seed decides only the later games.
    pub day: Option<Day>,
}

impl Rules {
    /// An ordinary game, with no theme.
    pub fn new(seed: u64) -> Self {
        Self { seed, theme: None, day: None }
    }

    /// The same game, limited to a theme's things, or with none to no theme's.
    #[must_use]
    pub fn with_theme(self, theme: Option<Theme>) -> Self {
        Self { theme, ..self }
    }

    /// The puzzle of a date, or with none an ordinary game.
    #[must_use]
    pub fn with_day(self, day: Option<Day>) -> Self {
        Self { day, ..self }
    }
}

/// One player's games, one after another. What it serialises to gives the secret away.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Game {
    id: String,
    learning: Learning,
    rules: Rules,
    /// The score before this game.
    score: Score,
    pub(super) secret: String,
    pub(super) history: Vec<Step>,
    pub(super) remark: Option<Remark>,
    pub(super) hints: usize,
    pub(super) has_given_up: bool,
    /// The turns that were disputed, with what became of each lesson.
    disputes: Vec<(usize, Status)>,
}

impl Game {
    /// The first game, unless there is nothing to think of. Its lessons are kept under the `id`,
    /// so give each player their own.
    pub fn new(keeper: &dyn Keeper, id: impl Into<String>, rules: Rules) -> Result<Self, Error> {
        Self::after(keeper.engine()?.knowledge(), id.into(), rules, None)
    }

    /// The same game, with its lessons treated so.
    #[must_use]
    pub fn with_learning(self, learning: Learning) -> Self {
        Self { learning, ..self }
    }

    /// The rules of the present game.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How the present game came out, if it is over.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.history.last() {
            Some(step) if step.is_win() => Some(Outcome::Found),
            _ if self.history.len() >= TURNS => Some(Outcome::OutOfTurns),
            _ => self.has_given_up.then_some(Outcome::GaveUp),
        }
    }

    /// The result to share, if this is a daily puzzle and it is over.
    pub fn daily(&self) -> Option<Daily> {
        let mark = |step: &Step| match step {
            _ if step.is_win() => Mark::Right,
            _ if step.is_guess() => Mark::Wrong,
            _ => Mark::Question,
        };
        let day = self.outcome().and(self.rules.day)?;
        Some(Daily { day, marks: self.history.iter().map(mark).collect(), hints: self.hints })
    }

    /// What the player is shown now.
    pub fn scene(&self, keeper: &dyn Keeper) -> Result<Scene, Error> {
        let engine = keeper.engine()?;
        let secret = self.secret(engine.knowledge())?;
        let (facts, fitting) = self.facts(&engine, secret);
        let Some(outcome) = self.outcome() else {
            let openings = || Survey::new(&engine, self.rules.theme, &fitting).openings();
            return Ok(Scene::Turn(Turn {
                number: facts.len() + 1,
                turns: TURNS,
                remark: self.remark.clone(),
                things: facts.first().map_or(fitting.len(), |fact| fact.before),
                fitting: fitting.len(),
                openings: if self.remark.is_none() { openings() } else { Vec::new() },
                facts,
            }));
        };
        Ok(Scene::Ended(Box::new(Ending {
            outcome,
            thing: engine.knowledge().things()[secret].clone(),
            best: most_telling(&facts),
            facts,
            score: self.score_now(),
            daily: self.daily(),
        })))
    }

    /// Takes an input, or refuses it and changes nothing.
    pub fn play(&mut self, keeper: &dyn Keeper, input: Input) -> Result<(), Refusal> {
        match (self.outcome(), input) {
            (None, Input::Ask(typed)) => self.ask(&*keeper.engine()?, &typed)?,
            (None, Input::Hint) => self.hint(&*keeper.engine()?)?,
            (None, Input::GiveUp) => self.has_given_up = true,
            (Some(_), Input::Dispute(turn)) => self.dispute(keeper, turn)?,
            (Some(_), Input::Again) => {
                let rules =
                    Rules::new(self.rules.seed.wrapping_add(1)).with_theme(self.rules.theme);
                let (engine, last) = (keeper.engine()?, Some(&*self.secret));
                let next = Self::after(engine.knowledge(), self.id.clone(), rules, last)?;
                *self = Self { score: self.score_now(), learning: self.learning, ..next };
            }
            _ => return Err(Refusal::Unexpected),
        }
        Ok(())
    }

    /// The turns that it took to find the thing, if it was found.
    pub(crate) fn turns_to_find(&self) -> Option<usize> {
        (self.outcome() == Some(Outcome::Found)).then_some(self.history.len())
    }

    fn after(
        knowledge: &Knowledge,
        id: String,
        rules: Rules,
        last: Option<&str>,
    ) -> Result<Self, Error> {
        let number = rules.day.map_or(rules.seed, Day::number);
        let secret = secret::pick(knowledge, rules.theme, number, last);
        let secret = secret.ok_or_else(|| Error::bad_request("there is no thing to think of"))?;
        Ok(Self {
            id,
            learning: Learning::default(),
            rules,
            score: Score::default(),
            secret: secret.name.clone(),
            history: Vec::new(),
            remark: None,
            hints: 0,
            has_given_up: false,
            disputes: Vec::new(),
        })
    }

    fn secret(&self, knowledge: &Knowledge) -> Result<usize, Error> {
        let gone = "the thing that I was thinking of has been removed, so start a new game";
        knowledge.find_thing(&self.secret).ok_or_else(|| Error::new(Code::UnknownThing, gone))
    }

    fn ask(&mut self, engine: &Engine, typed: &str) -> Result<(), Refusal> {
        if typed.chars().nth(limits::TEXT_CHARS).is_some() {
            return Err(Refusal::TooLong);
        }
        let (knowledge, typed) = (engine.knowledge(), text::trim_invisible(&text::tidy(typed)));
        if text::typed_question(&typed).is_empty() {
            return Err(Refusal::Empty);
        }
        let secret = self.secret(knowledge)?;
        let query = match engine.understand(&typed, self.rules.theme) {
            Meaning::Sure(query) => query,
            Meaning::Unsure(nearest) => {
                self.remark = Some(Remark::Unsure { typed: text::excerpt(&typed), nearest });
                return Ok(());
            }
        };
        let (step, is_opposite) = Step::new(engine, self.rules.theme, secret, &typed, &query);
        let question = step.wording(knowledge);
        let is_same = |old: &Step| !step.is_win() && old.wording(knowledge) == question;
        let earlier = self.history.iter().position(is_same);
        if earlier.is_none() && step.1 == Answer::Unknown {
            self.remark = Some(Remark::Unknown { question });
            return Ok(());
        }
        let at = earlier.unwrap_or(self.history.len());
        self.history.extend(earlier.is_none().then_some(step));
        self.remark = Some(Remark::Answered {
            turn: at + 1,
            answer: turned(self.history[at].1, is_opposite),
            opposite: is_opposite.then(|| text::excerpt(&typed)),
            is_repeat: earlier.is_some(),
        });
        Ok(())
    }

    fn hint(&mut self, engine: &Engine) -> Result<(), Error> {
        if matches!(self.remark, Some(Remark::Hint { .. })) {
            return Ok(());
        }
        let (knowledge, secret) = (engine.knowledge(), self.secret(engine.knowledge())?);
        let asked = self.history.iter().filter_map(|step| match &step.0 {
            Topic::Cell(text) => knowledge.find_question(text),
            _ => None,
        });
        let survey = Survey::new(engine, self.rules.theme, &self.facts(engine, secret).1);
        // The last turn is needed for a guess.
        let question =
            survey.hint(secret, &asked.collect()).filter(|_| self.history.len() + 1 < TURNS);
        self.hints = self.hints.saturating_add(question.is_some().into());
        self.remark = Some(Remark::Hint { question });
        Ok(())
    }

    /// Teaches the opposite of one answer. Each dispute is a lesson of its own, and teaches once.
    fn dispute(&mut self, keeper: &dyn Keeper, turn: usize) -> Result<(), Refusal> {
        let Some(Step(Topic::Cell(question), said)) = self.history.get(turn.wrapping_sub(1)) else {
            return Err(Refusal::Indisputable);
        };
        if self.disputes.iter().any(|dispute| dispute.0 == turn) {
            return Ok(());
        }
        self.secret(keeper.engine()?.knowledge())?;
        let step = knowledge::Step::Question(question.clone(), correction(*said));
        let games = self.score.you.saturating_add(self.score.me);
        let game = format!("{}-{games}-{:016x}", self.id, text::hash(question.bytes()));
        let review = self.learning == Learning::Reviewed;
        let terms = Terms { game: Some(&game), review, ..Terms::default() };
        let status = match self.learning {
            Learning::Off => Status::NotKept,
            _ => keeper.teach(&Lesson::new(&self.secret, vec![step]), terms)?.status,
        };
        self.disputes.push((turn, status));
        Ok(())
    }

    /// What each turn told, and the things that fit them all.
    fn facts(&self, engine: &Engine, secret: usize) -> (Vec<Fact>, Vec<usize>) {
        let (knowledge, theme) = (engine.knowledge(), self.rules.theme);
        let is_in = |&at: &usize| at == secret || knowledge.things()[at].is_in(theme);
        let mut fitting: Vec<_> = (0..knowledge.things().len()).filter(is_in).collect();
        let fact = |(step, turn): (&Step, usize)| {
            let before = fitting.len();
            step.narrow(engine, theme, secret, &mut fitting);
            let disputed = self.disputes.iter().find(|dispute| dispute.0 == turn);
            let is_open = self.outcome().is_some() && disputed.is_none();
            Fact {
                question: step.wording(knowledge),
                answer: step.1,
                is_guess: step.is_guess(),
                before,
                after: fitting.len(),
                can_dispute: is_open && matches!(step.0, Topic::Cell(_)),
                dispute: disputed
                    .map(|&(_, status)| Dispute { answer: correction(step.1), status }),
            }
        };
        (self.history.iter().zip(1..).map(fact).collect(), fitting)
    }

    fn score_now(&self) -> Score {
        self.score.after(self.outcome() != Some(Outcome::Found))
    }
}

fn most_telling(facts: &[Fact]) -> Option<usize> {
    let share_left = |&at: &usize| facts[at].after as f64 / facts[at].before as f64;
    let telling = (0..facts.len()).filter(|at| !facts[*at].is_guess && share_left(at) < 1.0);
    telling.min_by(|a, b| share_left(a).total_cmp(&share_left(b)))
}
