//! What a bot shows of a game.

use serde::Serialize;

use super::{Play, State};
use crate::bot::failure::Failure;
use crate::bot::view::ThingView;
use crate::game::twenty::{Ending, Input, Outcome, Prompt, Scene, Turn};
use crate::knowledge::{Answer, Status, Step};
use crate::words::tr;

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
        let (words, won) = (play.words, ending.outcome != Outcome::NotFound);
        let text = words.lesson(ending).unwrap_or_default();
        let (similar, twin) = if won { Default::default() } else { doubts(play.clone())? };
        let lesson = ending.thing.as_ref().map(|thing| Taught {
            thing: thing.into(),
            status: ending.status.unwrap_or(Status::NotKept),
            new: ending.is_new,
            text: text.clone(),
            similar,
            twin,
        });
        if !won {
            return Ok(Self { text, lesson, ..self });
        }
        let id = if ending.outcome == Outcome::Found { "found" } else { "found-late" };
        let guess = ending.thing.as_ref().map(ThingView::from);
        let text = tr!(words, id, count = ending.turns);
        Ok(Self { text, guess, progress: 100.0, won, lesson, ..self })
    }
}

/// What the game's dialogue would ask if the lesson's thing were named again.
fn doubts(mut play: Play) -> Result<(Vec<ThingView>, Option<ThingView>), Failure> {
    let Some(thing) = play.reopen()? else { return Ok(Default::default()) };
    let (mut scene, mut similar) = (play.try_out(Input::Name(thing.name.clone()))?, Vec::new());
    if let Scene::Confirm(asked) = &scene {
        similar
            .extend(asked.known.iter().filter(|one| one.name != thing.name).map(ThingView::from));
        scene = play.try_out(Input::Choose(thing.name))?;
    }
    let twin =
        if let Scene::Distinguish(twins) = &scene { Some((&twins.twin).into()) } else { None };
    Ok((similar, twin))
}
