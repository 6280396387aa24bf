//! What a bot shows of the reversed game. Until the end, nothing in it names the secret.

use serde::Serialize;

use super::State;
use crate::Error;
use crate::bot::view::ThingView;
use crate::game::reverse::{self, Ending, Outcome, Scene, TURNS, Turn};
use crate::knowledge::{Answer, Status};
use crate::lessons::Keeper;
use crate::words::{Speech, Words, tr};

#[derive(Default, Serialize)]
pub(in crate::bot) struct View {
    /// What the engine says to the last move.
    text: String,
    /// The answer in that, to the question as it was typed.
    answer: Option<Answer>,
    /// Questions that the player may ask next.
    suggestions: Vec<String>,
    facts: Vec<Fact>,
    turn: usize,
    turns: usize,
    /// How many things no answer has ruled out.
    fitting: usize,
    /// Whether the player has found the thing.
    found: bool,
    /// The secret, once the game is over.
    thing: Option<ThingView>,
    /// The result of a daily puzzle, to copy.
    result: Option<String>,
}

#[derive(Serialize)]
struct Fact {
    question: String,
    answer: Answer,
    disputable: bool,
    /// What became of the lesson, if the answer has been disputed.
    dispute: Option<Status>,
}

impl View {
    pub(super) fn of(keeper: &dyn Keeper, state: &State) -> Result<Self, Error> {
        let words = keeper.engine()?.knowledge().words();
        Ok(match state.game.scene(keeper)? {
            Scene::Turn(turn) => Self::asking(words, &turn),
            Scene::Ended(ending) => Self::ended(words, &ending, state),
        })
    }

    fn asking(words: &Words, turn: &Turn) -> Self {
        let Speech { about, reply, answer, offers, notes, .. } = words.speech(turn);
        let reply = reply + if answer.is_some() { "." } else { "" };
        // A reply that leads to suggestions comes last, so that they can follow it.
        let (before, after) = match offers.is_empty() || turn.remark.is_none() {
            true => (Vec::new(), notes),
            false => (notes, Vec::new()),
        };
        Self {
            text: [Vec::from_iter(about), before, vec![reply], after].concat().join(" "),
            answer,
            suggestions: offers,
            facts: turn.facts.iter().map(Fact::from).collect(),
            turn: turn.number,
            turns: turn.turns,
            fitting: turn.fitting,
            ..Self::default()
        }
    }

    fn ended(words: &Words, ending: &Ending, state: &State) -> Self {
        let theme = state.theme.as_deref();
        let last = ending.facts.last().filter(|_| ending.outcome != Outcome::GaveUp);
        let said = last.map(|last| format!("{} {}. ", last.question, words.label(last.answer)));
        let thing = tr!(words, "reverse-it-was", thing = words.described(&ending.thing));
        Self {
            text: format!("{}{} {thing}", said.unwrap_or_default(), words.reverse_outcome(ending)),
            answer: state.game.last_answer(),
            suggestions: Vec::new(),
            facts: ending.facts.iter().map(Fact::from).collect(),
            turn: ending.facts.len(),
            turns: TURNS,
            fitting: 1,
            found: ending.outcome == Outcome::Found,
            thing: Some((&ending.thing).into()),
            result: ending.daily.as_ref().map(|daily| words.daily(daily, None, theme)),
        }
    }
}

impl From<&reverse::Fact> for Fact {
    fn from(fact: &reverse::Fact) -> Self {
        Self {
            question: fact.question.clone(),
            answer: fact.answer,
            disputable: fact.can_dispute,
            dispute: fact.dispute.map(|dispute| dispute.status),
        }
    }
}
