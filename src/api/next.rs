//! `next`: the move that follows a history.

use serde::{Deserialize, Serialize};

use super::fields::{About, Client, Op, Whole, check_history};
use crate::Error;
use crate::engine::{Move, Options};
use crate::knowledge::Step;

#[derive(Deserialize)]
#[cfg_attr(feature = "web", derive(schemars::JsonSchema), schemars(rename = "NextRequest"))]
#[serde(deny_unknown_fields)]
pub(super) struct Request {
    /// The steps so far.
    #[serde(default)]
    history: Vec<Step>,
    /// How many questions and guesses the game allows in all; 20 by default.
    turns: Option<usize>,
    /// How many of the turns may be guesses; 3 by default.
    guesses: Option<usize>,
    /// Varies the game among nearly equal moves.
    seed: Option<Whole>,
    /// The theme that the things are limited to.
    theme: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(schemars::JsonSchema))]
#[serde(untagged)]
enum Action {
    Ask {
        /// Ask this.
        question: String,
    },
    Guess {
        /// Guess this thing.
        guess: String,
        /// The guess as a sentence.
        text: String,
        #[serde(flatten)]
        about: About,
    },
    Won {
        /// The history holds a right guess, of this thing.
        won: String,
        #[serde(flatten)]
        about: About,
    },
    GiveUp {
        /// No turns, guesses or things are left.
        give_up: bool,
    },
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(schemars::JsonSchema))]
struct Candidate {
    thing: String,
    probability: f32,
    #[serde(flatten)]
    about: About,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(schemars::JsonSchema), schemars(rename = "Move"))]
pub(super) struct Reply {
    #[serde(flatten)]
    action: Action,
    /// The history's length plus one.
    turn: usize,
    /// The probability of the likeliest thing.
    confidence: f32,
    /// Up to five of the likeliest things.
    candidates: Vec<Candidate>,
    /// With a guess, when no question tells the things that are left apart: all of them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    twins: Vec<String>,
    /// Names in the history that are not known.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ignored: Vec<String>,
}

impl Op for Request {
    const NAME: &str = "next";
    const SUMMARY: &str = "The move that follows a history";
    const EXAMPLE: &str = r#"{"history":[{"question":"Is it alive?","answer":"yes"}]}"#;
    type Reply = Reply;

    fn answer(self, client: Client) -> Result<Reply, Error> {
        check_history(&self.history)?;
        let engine = client.keeper.engine()?;
        let usual = Options::default();
        let options = Options {
            turns: self.turns.unwrap_or(usual.turns),
            guesses: self.guesses.unwrap_or(usual.guesses),
            seed: self.seed.map(|seed| seed.0),
            theme: engine.knowledge().theme_within(client.theme, self.theme.as_deref())?,
        };
        let turn = engine.next(&self.history, &options);
        Ok(Reply {
            action: match turn.action {
                Move::Ask(question) => Action::Ask { question: question.text.clone() },
                Move::Guess(thing) => Action::Guess {
                    guess: thing.name.clone(),
                    text: engine.knowledge().words().guess(thing, turn.is_echo),
                    about: thing.into(),
                },
                Move::Won(thing) => Action::Won { won: thing.name.clone(), about: thing.into() },
                Move::GiveUp => Action::GiveUp { give_up: true },
            },
            turn: self.history.len() + 1,
            confidence: turn.confidence(),
            candidates: (turn.candidates.iter())
                .map(|one| Candidate {
                    thing: one.thing.name.clone(),
                    probability: one.probability,
                    about: one.thing.into(),
                })
                .collect(),
            twins: turn.twins.iter().map(|twin| twin.name.clone()).collect(),
            ignored: turn.ignored,
        })
    }
}
