//! `learn`: a finished game, and what the player was thinking of.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{ApiError, Backend, Code, check_history, echo};
use crate::engine::{Comparison, Engine};
use crate::knowledge::{Distinction, KnowledgeError, Lesson, Step};
use crate::text;

/// The most near matches that are offered for a name.
const MATCHES: usize = 5;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Request {
    game: Option<String>,
    #[serde(default)]
    history: Vec<Step>,
    thing: String,
    article: Option<String>,
    distinguish: Option<Distinction>,
    dry_run: Option<bool>,
}

/// What became of a lesson.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Fate {
    Applied,
    /// It waits for the owner's review.
    Pending,
    /// The source is a file, which is never written.
    NotKept,
}

/// The reply to a lesson.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Learned {
    /// The thing's own name, where the lesson gave an alias.
    pub learned: String,
    pub new: bool,
    pub status: Fate,
    pub surprises: Vec<Comparison>,
}

/// What a lesson would meet, for asking the player before it is sent.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub(crate) struct Rehearsal {
    pub new: bool,
    /// Known things with a similar name, the closest first.
    pub matches: Vec<String>,
    /// A thing that no question would tell from this one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub twin: Option<String>,
    pub surprises: Vec<Comparison>,
}

impl Learned {
    /// Checks a lesson, and describes it against what the engine knew before it.
    pub fn new(engine: &Engine, lesson: &Lesson, status: Fate) -> Result<Self, KnowledgeError> {
        let knowledge = engine.knowledge();
        knowledge.check_lesson(lesson)?;
        Ok(match knowledge.find_thing(&lesson.thing) {
            Some(thing) => Self {
                learned: knowledge.things()[thing].name.clone(),
                new: false,
                status,
                surprises: engine.why(&lesson.history, &lesson.thing)?.differing,
            },
            None => {
                Self { learned: lesson.thing.clone(), new: true, status, surprises: Vec::new() }
            }
        })
    }
}

/// Tries a lesson without learning it.
pub(crate) fn rehearse(engine: &Engine, lesson: &Lesson) -> Result<Rehearsal, KnowledgeError> {
    let Learned { new, surprises, .. } = Learned::new(engine, lesson, Fate::NotKept)?;
    let knowledge = engine.knowledge();
    let matches = knowledge.near_matches(&lesson.thing, MATCHES).into_iter();
    Ok(Rehearsal {
        new,
        matches: matches.map(|thing| knowledge.things()[thing].name.clone()).collect(),
        twin: engine.twin(lesson).map(|twin| twin.name.clone()),
        surprises,
    })
}

pub(super) fn answer(
    backend: &impl Backend,
    request: Request,
    id: Option<&Value>,
) -> Result<String, ApiError> {
    let Request { game, history, thing, article, distinguish, dry_run } = request;
    check_history(&history)?;
    if let Some(fault) = game.as_deref().and_then(text::fault) {
        return Err(ApiError::new(Code::BadRequest, format!("the game's id {fault}")));
    }
    let lesson = Lesson { thing, article, history, distinguish };
    match dry_run {
        Some(true) => Ok(echo(id, &backend.read(|engine| rehearse(engine, &lesson))??)),
        _ => Ok(echo(id, &backend.keep(game.as_deref(), &lesson)?)),
    }
}
