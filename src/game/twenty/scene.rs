//! What a game shows, and what it takes.

use crate::Error;
use crate::game::Score;
use crate::knowledge::{Answer, Comparison, Question, Status, Thing};

/// What the player does.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// Answers the question, or with a yes or a no the guess, that was last shown.
    Answer(Answer),
    /// Goes back one scene. From an ending, this takes its lesson back.
    Undo,
    /// Lets the engine keep trying after a loss. The point stays the player's.
    PlayOn,
    /// Says what the thing was, as it was typed. The game may ask what is meant.
    Name(String),
    /// Says what the thing was, by a name that is taken as it stands, known or new.
    Choose(String),
    /// Says that it is another thing of a known name, with a few words that tell which, or none.
    Another(String),
    /// Gives a question that tells the thing from its twin.
    Distinguish {
        /// The question as it was typed.
        question: String,
        /// Its answer for the player's thing.
        is_yes: bool,
    },
    /// Declines to give the name, or the question.
    Skip,
    /// Starts the next game, after an ending.
    Again,
}

/// What the player is shown.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Scene {
    /// A question or a guess.
    Turn(Turn),
    /// The engine has given up, and asks what the thing was.
    Lost(Loss),
    /// It asks whether a known thing is meant.
    Confirm(Confirmation),
    /// It asks for a question that tells two things apart.
    Distinguish(Twins),
    /// The game is over.
    Ended(Ending),
}

/// One turn, and what the engine believes at it.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Turn {
    /// What is asked.
    pub prompt: Prompt,
    /// Which turn this is, from 1.
    pub number: usize,
    /// How many the game has.
    pub turns: usize,
    /// The likeliest things, best first.
    pub candidates: Vec<Likely>,
    /// With a guess, when only twins are left: all of them, the guess first.
    pub twins: Vec<Thing>,
    /// With a guess, whether its usual sentence has been asked already as a question.
    pub is_echo: bool,
}

/// What a turn asks.
#[derive(Debug, Clone, PartialEq)]
pub enum Prompt {
    /// A question, which takes any of the five answers.
    Question(Question),
    /// A guess, which takes a yes or a no.
    Guess(Thing),
}

/// A thing that the player may have in mind.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Likely {
    /// The thing.
    pub thing: Thing,
    /// The chance that it is the one.
    pub probability: f32,
}

impl Turn {
    /// The probability of the likeliest thing.
    pub fn confidence(&self) -> f32 {
        self.candidates.first().map_or(0.0, |likely| likely.probability)
    }
}

/// A game that the engine has given up.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Loss {
    /// Whether it has played on already.
    pub has_played_on: bool,
    /// Whether it has anything left to try.
    pub can_play_on: bool,
    /// The name that the player gave before going back, if they did.
    pub typed: Option<String>,
    /// The score, with this game.
    pub score: Score,
}

/// A name that may or may not mean a known thing.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Confirmation {
    /// The thing as it was typed.
    pub typed: Thing,
    /// The known things that may be meant, the closest first.
    pub known: Vec<Thing>,
    /// Whether the first of those has the very name, so that another would need telling from it.
    pub is_taken: bool,
    /// If so, the player's answers that go against it.
    pub surprises: Vec<Comparison>,
}

/// Two things that no question tells apart.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Twins {
    /// The player's.
    pub thing: Thing,
    /// The one that the engine knew.
    pub twin: Thing,
}

/// How a game came out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The engine found the thing within its limits. Only this is the engine's point.
    Found,
    /// It found the thing after playing on.
    FoundLate,
    /// It did not find the thing.
    NotFound,
}

/// A game that is over.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Ending {
    /// How it came out.
    pub outcome: Outcome,
    /// The thing, unless the player would not say.
    pub thing: Option<Thing>,
    /// How many turns it took.
    pub turns: usize,
    /// The score, with this game.
    pub score: Score,
    /// What became of its lesson, unless none was sent or it was refused.
    pub status: Option<Status>,
    /// Whether the lesson brought a new thing.
    pub is_new: bool,
    /// Why the lesson could not be kept.
    pub fault: Option<Error>,
    /// The answers that did most to give a found thing away.
    pub clues: Vec<Comparison>,
    /// The answers that went against the usual ones.
    pub surprises: Vec<Comparison>,
}

/// Which of the player's texts is meant.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Text {
    /// The thing's name.
    Name,
    /// The question that tells it from its twin.
    Question,
}

/// Why an input changed nothing.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// It does not fit the scene.
    #[error("the game is not waiting for that")]
    Unexpected,
    /// No answer has been given yet.
    #[error("there is nothing to take back")]
    NothingToUndo,
    /// The text is empty.
    #[error("the text is empty")]
    Empty(Text),
    /// The text is a yes, a no or only punctuation, which is a slip.
    #[error("that is neither a name nor a question")]
    Slip(Text),
    /// The knowledge will not take the text; this says why.
    #[error("{0}")]
    Unfit(String),
    /// The keeper failed.
    #[error(transparent)]
    Failed(#[from] Error),
}
