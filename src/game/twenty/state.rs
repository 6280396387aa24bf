//! A game's state, and how inputs move it.

use serde::{Deserialize, Serialize};

use super::scene::{Ending, Input, Likely, Loss, Outcome, Prompt, Refusal, Scene, Turn};
use super::teach::{Dialogue, Stage};
use crate::Error;
use crate::engine::{Engine, Move, Options, Reasons};
use crate::game::Score;
use crate::knowledge::{Answer, Change, Lesson, Record, Status, Step, Thing};
use crate::lessons::{Filter, Keeper, Learned, Terms};

/// How many answers are given as what gave a thing away.
const CLUES: usize = 4;

/// What is done with a game's lesson.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Learning {
    /// It applies at once.
    #[default]
    AtOnce,
    /// It waits for the owner's review.
    Reviewed,
    /// There is none.
    Off,
}

/// One player's games, one after another.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Game {
    id: String,
    learning: Learning,
    /// The score before this game.
    score: Score,
    agreed: Options,
    /// The agreed options, or longer ones once the engine plays on.
    options: Options,
    history: Vec<Step>,
    /// The step that was last shown, with a stand-in for its answer.
    shown: Option<Step>,
    stage: Stage,
    /// Why the lesson of an ending could not be kept.
    #[serde(skip)]
    fault: Option<Error>,
}

impl Game {
    /// The first game. Its lessons are kept under the `id`, and whoever knows that can replace
    /// them, so give each player one that nobody could guess.
    pub fn new(id: impl Into<String>, options: Options) -> Self {
        Self {
            id: id.into(),
            learning: Learning::default(),
            score: Score::default(),
            agreed: options,
            options,
            history: Vec::new(),
            shown: None,
            stage: Stage::Playing,
            fault: None,
        }
    }

    /// The same game, with its lessons treated so.
    #[must_use]
    pub fn with_learning(self, learning: Learning) -> Self {
        Self { learning, ..self }
    }

    /// The same game further on: after games that left a score, under the options that playing on
    /// has led to, with these steps.
    pub(crate) fn resumed(self, score: Score, options: Options, history: Vec<Step>) -> Self {
        Self { score, options, history, ..self }
    }

    /// The same game, whose next answer is to this step, whatever move the engine would now make.
    pub(crate) fn showing(self, step: Step) -> Self {
        Self { shown: Some(step), ..self }
    }

    /// The step that waits for an answer.
    pub(crate) fn shown(&self) -> Option<&Step> {
        self.shown.as_ref()
    }

    /// The steps so far.
    pub fn history(&self) -> &[Step] {
        &self.history
    }

    /// The limits that it is played under now.
    pub fn options(&self) -> Options {
        self.options
    }

    /// What the player is shown now. The next answer is taken to be to this, whatever the keeper
    /// learns meanwhile.
    pub fn scene(&mut self, keeper: &dyn Keeper) -> Result<Scene, Error> {
        let record = self.record(keeper)?;
        let engine = keeper.engine()?;
        if self.stage == Stage::Playing {
            if let Some(turn) = self.turn(&engine) {
                return Ok(Scene::Turn(turn));
            }
            self.stop(&engine);
        }
        let dialogue = self.dialogue(&engine, record.as_ref(), false);
        Ok(match &self.stage {
            Stage::Confirming { typed } => Scene::Confirm(dialogue.confirmation(typed)),
            Stage::Distinguishing { lesson, twin } => {
                Scene::Distinguish(dialogue.twins(lesson, twin))
            }
            Stage::Ended(lesson) => {
                let unkept = (!keeper.keeps_lessons()).then_some(Status::NotKept);
                Scene::Ended(self.ending(&engine, lesson.as_ref(), record.as_ref(), unkept))
            }
            Stage::Naming { typed } => Scene::Lost(self.loss(&engine, typed.clone())),
            Stage::Playing => Scene::Lost(self.loss(&engine, None)),
        })
    }

    /// Takes an input, or refuses it and changes nothing. A lesson is kept as soon as it is whole.
    pub fn play(&mut self, keeper: &dyn Keeper, input: Input) -> Result<(), Refusal> {
        if input == Input::Undo && matches!(self.stage, Stage::Ended(_)) && self.learns(keeper) {
            keeper.withdraw(&self.lesson_id())?;
        }
        self.advance(keeper, input)?;
        self.keep(keeper);
        Ok(())
    }

    /// The player leaves. A game whose thing they have named is still a lesson.
    pub fn leave(&mut self, keeper: &dyn Keeper) -> Result<(), Refusal> {
        match self.stage {
            Stage::Distinguishing { .. } => self.play(keeper, Input::Skip),
            _ => Ok(()),
        }
    }

    /// The answers so far that speak for a thing, and those against it.
    pub fn reasons(&self, keeper: &dyn Keeper, thing: &Thing) -> Result<Reasons, Error> {
        let mut reasons = keeper.engine()?.why(&self.history, &thing.name).unwrap_or_default();
        reasons.agreeing.truncate(CLUES);
        Ok(reasons)
    }

    /// Whether the turns have ended, as far as the scenes so far have shown.
    pub(crate) fn is_over(&self) -> bool {
        self.stage != Stage::Playing
    }

    /// The turns that it took to find the thing, if it was found within the limits.
    pub(crate) fn turns_to_find(&self) -> Option<usize> {
        (self.outcome() == Outcome::Found).then_some(self.history.len())
    }

    /// Moves on as `play` does, but neither keeps a lesson nor takes one back.
    pub(crate) fn advance(&mut self, keeper: &dyn Keeper, input: Input) -> Result<(), Refusal> {
        if self.stage == Stage::Playing && self.shown.is_none() {
            self.scene(keeper)?;
        }
        let (record, learns) = (self.record(keeper)?, self.learns(keeper));
        let engine = keeper.engine()?;
        match (&self.stage, input) {
            (Stage::Playing, Input::Answer(answer)) => self.answer(&engine, answer)?,
            (Stage::Ended(_), Input::Again) => {
                let seed = self.agreed.seed.map(|seed| seed.wrapping_add(1));
                let next = Self::new(&self.id, Options { seed, ..self.agreed });
                *self = Self { score: self.score_now(), ..next.with_learning(self.learning) };
            }
            (Stage::Playing | Stage::Naming { .. }, Input::Undo) => self.take_back()?,
            (_, Input::Undo) if self.outcome() != Outcome::NotFound => self.take_back()?,
            (Stage::Naming { .. }, Input::PlayOn) => {
                let longer = engine.play_on(&self.history, &self.options);
                (self.options, self.stage) = (longer.ok_or(Refusal::Unexpected)?, Stage::Playing);
            }
            (stage, input) => {
                self.stage = self.dialogue(&engine, record.as_ref(), learns).after(stage, input)?;
            }
        }
        self.fault = None;
        Ok(())
    }

    /// Ends the turns, whatever move the engine might make now that it has learned from them.
    /// Unless the thing is to be named afresh, a lesson that these steps have left is the ending.
    pub(crate) fn conclude(&mut self, keeper: &dyn Keeper, is_afresh: bool) -> Result<(), Error> {
        self.stop(&*keeper.engine()?);
        if let Some(Record { change: Change::Lesson(lesson), .. }) = self.record(keeper)?
            && lesson.history == self.history
            && !is_afresh
        {
            self.stage = Stage::Ended(Some(lesson));
        }
        Ok(())
    }

    /// Goes straight to the question about a twin that a form showed, whatever was learned since.
    pub(crate) fn compare_with(&mut self, twin: &str) {
        if let Stage::Distinguishing { lesson, .. } | Stage::Ended(Some(lesson)) = &self.stage
            && self.outcome() == Outcome::NotFound
        {
            self.stage = Stage::Distinguishing { lesson: lesson.clone(), twin: twin.to_owned() };
        }
    }

    /// Sends the lesson of an ending, in place of any that this game sent before.
    pub(crate) fn keep(&mut self, keeper: &dyn Keeper) {
        if let Stage::Ended(Some(lesson)) = &self.stage
            && self.learns(keeper)
        {
            let (game, review) = (self.lesson_id(), self.learning == Learning::Reviewed);
            let terms = Terms { game: Some(&game), replace: true, review, sender: None };
            self.fault = keeper.teach(lesson, terms).err();
        }
    }

    fn learns(&self, keeper: &dyn Keeper) -> bool {
        self.learning != Learning::Off && keeper.keeps_lessons()
    }

    fn lesson_id(&self) -> String {
        match self.score.you.saturating_add(self.score.me) {
            0 => self.id.clone(),
            games => format!("{}-{games}", self.id),
        }
    }

    /// The lesson that this game has sent, which only matters once its turns are over.
    fn record(&self, keeper: &dyn Keeper) -> Result<Option<Record>, Error> {
        if self.stage == Stage::Playing && self.outcome() == Outcome::NotFound {
            return Ok(None);
        }
        Ok(keeper.records(Filter::Game(&self.lesson_id()), 0..1)?.pop())
    }

    fn dialogue<'a>(
        &'a self,
        engine: &'a Engine,
        record: Option<&'a Record>,
        learns: bool,
    ) -> Dialogue<'a> {
        Dialogue {
            engine,
            history: &self.history,
            earlier: record,
            learns,
            theme: self.options.theme,
        }
    }

    fn turn(&mut self, engine: &Engine) -> Option<Turn> {
        let turn = engine.next(&self.history, &self.options);
        let (prompt, shown) = match turn.action {
            Move::Ask(question) => (
                Prompt::Question(question.clone()),
                Step::Question(question.text.clone(), Answer::Unknown),
            ),
            Move::Guess(thing) => {
                (Prompt::Guess(thing.clone()), Step::Guess(thing.name.clone(), false))
            }
            Move::Won(_) | Move::GiveUp => return None,
        };
        self.shown = Some(shown);
        Some(Turn {
            prompt,
            number: self.history.len() + 1,
            turns: self.options.turns,
            candidates: (turn.candidates.iter())
                .map(|one| Likely { thing: one.thing.clone(), probability: one.probability })
                .collect(),
            is_echo: turn.is_echo,
            twins: turn.twins.into_iter().cloned().collect(),
        })
    }

    fn answer(&mut self, engine: &Engine, answer: Answer) -> Result<(), Refusal> {
        self.history.push(match (self.shown.clone(), answer) {
            (Some(Step::Question(text, _)), _) => Step::Question(text, answer),
            (Some(Step::Guess(name, _)), Answer::Yes | Answer::No) => {
                Step::Guess(name, answer == Answer::Yes)
            }
            _ => return Err(Refusal::Unexpected),
        });
        self.shown = None;
        if self.outcome() != Outcome::NotFound {
            self.stop(engine);
        }
        Ok(())
    }

    fn take_back(&mut self) -> Result<(), Refusal> {
        self.history.pop().ok_or(Refusal::NothingToUndo)?;
        (self.shown, self.stage) = (None, Stage::Playing);
        Ok(())
    }

    /// Ends the turns: at the thing that was found, or else at asking for its name.
    fn stop(&mut self, engine: &Engine) {
        let knowledge = engine.knowledge();
        let found = match self.history.last() {
            Some(Step::Guess(name, true)) => knowledge.find_thing(name),
            _ => None,
        };
        let lesson =
            found.map(|at| Lesson::new(&knowledge.things()[at].name, self.history.clone()));
        self.stage =
            if lesson.is_some() { Stage::Ended(lesson) } else { Stage::Naming { typed: None } };
    }

    fn has_played_on(&self) -> bool {
        (self.options.turns, self.options.guesses) != (self.agreed.turns, self.agreed.guesses)
    }

    fn outcome(&self) -> Outcome {
        match self.history.last() {
            Some(Step::Guess(_, true)) if self.has_played_on() => Outcome::FoundLate,
            Some(Step::Guess(_, true)) => Outcome::Found,
            _ => Outcome::NotFound,
        }
    }

    fn score_now(&self) -> Score {
        self.score.after(self.outcome() == Outcome::Found)
    }

    fn loss(&self, engine: &Engine, typed: Option<String>) -> Loss {
        let can_play_on = engine.play_on(&self.history, &self.options).is_some();
        Loss { has_played_on: self.has_played_on(), can_play_on, typed, score: self.score_now() }
    }

    fn ending(
        &self,
        engine: &Engine,
        lesson: Option<&Lesson>,
        record: Option<&Record>,
        unkept: Option<Status>,
    ) -> Ending {
        let record = record.filter(
            |record| matches!(&record.change, Change::Lesson(kept) if Some(kept) == lesson),
        );
        let learned = record.and_then(Learned::of);
        let reasons = lesson.and_then(|lesson| engine.why(&self.history, &lesson.thing).ok());
        let Reasons { agreeing: mut clues, differing, .. } = reasons.unwrap_or_default();
        let outcome = self.outcome();
        clues.truncate(if outcome == Outcome::NotFound { 0 } else { CLUES });
        Ending {
            outcome,
            thing: lesson.map(|lesson| engine.knowledge().subject(lesson)),
            turns: self.history.len(),
            score: self.score_now(),
            status: record.map(|record| record.status).or(unkept),
            is_new: learned.as_ref().is_some_and(|learned| learned.new),
            fault: self.fault.clone(),
            clues,
            // The lesson has since moved the usual answers towards the player's.
            surprises: learned.map_or(differing, |learned| learned.surprises),
        }
    }
}
