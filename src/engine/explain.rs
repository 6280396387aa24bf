//! What the engine can say about its beliefs: why a thing fits, and what it resembles.

use serde::{Deserialize, Serialize};

use super::Engine;
use super::belief::Belief;
use super::position::Position;
use crate::knowledge::{Answer, KnowledgeError, Lesson, Row, Step, Thing};

/// How many of the likeliest things are looked through for a twin.
const TWIN_CANDIDATES: usize = 8;

/// One of the player's answers beside the usual one for some thing.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Comparison {
    /// The question's text.
    pub question: String,
    /// What the player said.
    pub you: Answer,
    /// What most people say.
    pub usual: Answer,
}

/// The answers that speak for a thing and against it, the weightiest first.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reasons {
    /// Answers that agree with the usual ones.
    pub agreeing: Vec<Comparison>,
    /// Answers that go against the usual ones.
    pub differing: Vec<Comparison>,
    /// What the history names that the engine does not know.
    pub ignored: Vec<String>,
}

impl Engine {
    /// Compares a history's answers with the usual ones for a thing. Answers are left out where
    /// the player did not know, nothing is known of the thing, or people are evenly split.
    pub fn why(&self, history: &[Step], thing: &str) -> Result<Reasons, KnowledgeError> {
        let usual = self.knowledge.answers(self.knowledge.thing_at(thing)?);
        let mut weighed = Vec::new();
        let Position { answers, ignored, .. } = Position::new(&self.knowledge, history);
        for (question, you) in answers {
            let Some(share) = usual.get(question).map(|share| share.value()) else { continue };
            let usual = Answer::nearest(share);
            if let (Some(said), Some(expected)) = (you.lean(), usual.lean()) {
                let weight = match said == expected {
                    true => (share - self.model.rates[question].chance()).abs(),
                    false => (share - 0.5).abs(),
                };
                let question = self.knowledge.questions()[question].text.clone();
                weighed.push((weight, Comparison { question, you, usual }));
            }
        }
        weighed.sort_by(|a, b| b.0.total_cmp(&a.0));
        let comparisons = weighed.into_iter().map(|weighed| weighed.1);
        let (agreeing, differing) =
            comparisons.partition(|pair| pair.you.lean() == pair.usual.lean());
        Ok(Reasons { agreeing, differing, ignored })
    }

    /// A thing that no question would tell from the lesson's once it is learned: one that was
    /// guessed, the last first, or else one of the likeliest.
    pub fn twin(&self, lesson: &Lesson) -> Option<&Thing> {
        let knowledge = &self.knowledge;
        let thing = knowledge.find_thing(&lesson.thing);
        let known = thing.map(|thing| knowledge.answers(thing)).unwrap_or_default();
        let row = Row::from_known(known.known().chain(knowledge.heard(&lesson.history)));
        let position = Position::new(knowledge, &lesson.history);
        let leaders =
            Belief::new(self.model.view(knowledge, &position), &position).leaders(TWIN_CANDIDATES);
        let others =
            position.rejected.iter().rev().copied().chain(leaders.iter().map(|leader| leader.0));
        let twin = others
            .filter(|&other| Some(other) != thing)
            .find(|&other| !row.contradicts(&knowledge.answers(other)))?;
        Some(&knowledge.things()[twin])
    }
}
