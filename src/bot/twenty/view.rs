//! What a bot shows of a game.

use serde::Serialize;

use super::{Play, State};
use crate::bot::failure::Failure;
use crate::bot::view::ThingView;
use crate::game::twenty::{Ending, Outcome, Prompt, Scene, Turn};
use crate::knowledge::{Answer, Status, Step, Thing};
use crate::words::tr;

/// The most known things that are offered for a name.
const SIMILAR: usize = 5;

#[derive(Default, Serialize)]
pub(in crate::bot) struct View {
    /// The sentence that waits for an answer, unless the turns are over.
    question: Option<String>,
    /// That sentence, or how the game came out.
    text: String,
    choices: Vec<Choice>,
    /// The thing that is guessed, or was found.
    guess: Option<ThingView>,
    turn: usize,
    turns: usize,
    /// How sure the engine is, from 0 to 100.
    progress: f32,
    candidates: Vec<Candidate>,
    history: Vec<Step>,
    won: bool,
    can_play_on: bool,
    lesson: Option<Taught>,
}

#[derive(Serialize)]
struct Choice {
    answer: Answer,
    label: String,
}

#[derive(Serialize)]
struct Candidate {
    thing: ThingView,
    probability: f32,
}

#[derive(Serialize)]
struct Taught {
    thing: ThingView,
    status: Status,
    new: bool,
    text: String,
    /// Other known things that the name may have meant.
    similar: Vec<ThingView>,
    /// A thing that no question tells from this one.
    twin: Option<ThingView>,
}

impl View {
    pub(super) fn of(play: &Play, scene: &Scene, state: &State) -> Result<Self, Failure> {
        let (words, history) = (play.words, state.history.clone());
        let view =
            Self { turn: history.len(), turns: state.limits.turns, history, ..Self::default() };
        Ok(match (&state.shown, scene) {
            (Some(step), Scene::Turn(turn)) => view.asking(play, step, Some(turn))?,
            (Some(step), _) => view.asking(play, step, None)?,
            (None, Scene::Ended(ending)) => view.ended(play, ending)?,
            (None, Scene::Lost(loss)) => Self {
                text: format!("{} {}", words.loss(loss), tr!(words, "what-was-it")),
                can_play_on: loss.can_play_on,
                ..view
            },
            (None, _) => view,
        })
    }

    /// The step is the one that was shown, which after a lesson may no longer be the engine's turn.
    fn asking(self, play: &Play, step: &Step, turn: Option<&Turn>) -> Result<Self, Failure> {
        let (question, guess, answers) = match step {
            Step::Question(text, _) => (text.clone(), None, &Answer::ALL[..]),
            Step::Guess(name, _) => {
                let engine = play.keeper.engine()?;
                let thing = &engine.knowledge().things()[engine.knowledge().thing_at(name)?];
                let is_echo =
                    |turn: &Turn| turn.is_echo && turn.prompt == Prompt::Guess(thing.clone());
                let sentence = play.words.guess(thing, turn.is_some_and(is_echo));
                (sentence, Some(thing.into()), &[Answer::Yes, Answer::No][..])
            }
        };
        let choice = |&answer: &Answer| Choice { answer, label: play.words.label(answer) };
        Ok(Self {
            text: question.clone(),
            question: Some(question),
            choices: answers.iter().map(choice).collect(),
            guess,
            turn: self.turn + 1,
            progress: 100.0 * turn.map_or(0.0, Turn::confidence).min(1.0),
            candidates: (turn.iter().flat_map(|turn| &turn.candidates))
                .map(|one| Candidate { thing: (&one.thing).into(), probability: one.probability })
                .collect(),
            ..self
        })
    }

    fn ended(self, play: &Play, ending: &Ending) -> Result<Self, Failure> {
        let lesson =
            ending.thing.as_ref().map(|thing| Taught::of(play, ending, thing)).transpose()?;
        let id = match ending.outcome {
            Outcome::Found => "found",
            Outcome::FoundLate => "found-late",
            Outcome::NotFound => {
                return Ok(Self {
                    text: play.words.lesson(ending).unwrap_or_default(),
                    lesson,
                    ..self
                });
            }
        };
        let guess = ending.thing.as_ref().map(ThingView::from);
        let text = tr!(play.words, id, count = ending.turns);
        Ok(Self { text, guess, progress: 100.0, won: true, lesson, ..self })
    }
}

impl Taught {
    fn of(play: &Play, ending: &Ending, thing: &Thing) -> Result<Self, Failure> {
        let was_named = ending.outcome == Outcome::NotFound;
        let twin = if was_named { play.clone().ask_about_twin()? } else { None };
        let engine = play.keeper.engine()?;
        let knowledge = engine.knowledge();
        let new = ending.is_new || knowledge.find_thing(&thing.name).is_none();
        let similar = match new {
            true => knowledge.near_matches(&thing.name, SIMILAR + 1),
            false => knowledge.namesakes(&thing.name).filter(|_| was_named).collect(),
        };
        Ok(Self {
            thing: thing.into(),
            status: ending.status.unwrap_or(Status::NotKept),
            new,
            text: play.words.lesson(ending).unwrap_or_default(),
            similar: (similar.into_iter().map(|at| &knowledge.things()[at]))
                .filter(|one| one.name != thing.name && one.is_in(play.game.options().theme))
                .take(SIMILAR)
                .map(ThingView::from)
                .collect(),
            twin: twin.as_ref().map(ThingView::from),
        })
    }
}
