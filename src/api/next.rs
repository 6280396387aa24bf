//! `next`: the move that follows a history.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{ApiError, Backend, check_history, echo};
use crate::engine::{Move, Options, Turn};
use crate::knowledge::Step;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Request {
    #[serde(default)]
    history: Vec<Step>,
    turns: Option<usize>,
    guesses: Option<usize>,
    seed: Option<u64>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Action<'a> {
    Ask { question: &'a str },
    Guess { guess: &'a str, text: String },
    Won { won: &'a str },
    GiveUp { give_up: bool },
}

#[derive(Serialize)]
struct Likely<'a> {
    thing: &'a str,
    probability: f32,
}

#[derive(Serialize)]
struct Reply<'a> {
    #[serde(flatten)]
    action: Action<'a>,
    turn: usize,
    confidence: f32,
    candidates: Vec<Likely<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    twins: Vec<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ignored: Vec<String>,
}

pub(super) fn answer(
    backend: &impl Backend,
    request: &Request,
    id: Option<&Value>,
) -> Result<String, ApiError> {
    check_history(&request.history)?;
    let usual = Options::default();
    let options = Options {
        turns: request.turns.unwrap_or(usual.turns),
        guesses: request.guesses.unwrap_or(usual.guesses),
        seed: request.seed,
    };
    backend.read(|engine| {
        echo(id, &reply(engine.next(&request.history, &options), request.history.len() + 1))
    })
}

fn reply(turn: Turn<'_>, number: usize) -> Reply<'_> {
    Reply {
        action: match turn.action {
            Move::Ask(question) => Action::Ask { question: &question.text },
            Move::Guess(thing) => Action::Guess { guess: &thing.name, text: thing.guess() },
            Move::Won(thing) => Action::Won { won: &thing.name },
            Move::GiveUp => Action::GiveUp { give_up: true },
        },
        turn: number,
        confidence: turn.confidence(),
        candidates: (turn.candidates.iter())
            .map(|candidate| Likely {
                thing: &candidate.thing.name,
                probability: candidate.probability,
            })
            .collect(),
        twins: turn.twins.iter().map(|twin| twin.name.as_str()).collect(),
        ignored: turn.ignored,
    }
}
