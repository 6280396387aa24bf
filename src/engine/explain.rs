//! What the engine can say about its beliefs: why a thing fits, and what it resembles.

use super::Engine;
use super::belief::Belief;
use super::model::View;
use super::position::Position;
use crate::knowledge::{Comparison, KnowledgeError, Lesson, Row, Step, Theme, Thing};

/// How many of the likeliest things are looked through for a twin.
const TWIN_CANDIDATES: usize = 8;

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
        let rate = |question: usize| self.model.rates[question].chance();
        let compared = self.knowledge.compare(history, self.knowledge.thing_at(thing)?, rate);
        let (agreeing, differing) = compared.into_iter().partition(Comparison::agrees);
        let ignored = Position::new(&self.knowledge, history).ignored;
        Ok(Reasons { agreeing, differing, ignored })
    }

    /// A thing that no question would tell from the lesson's once it is learned: one that was
    /// guessed, the last first, or else one of the likeliest.
    pub fn twin(&self, lesson: &Lesson) -> Option<&Thing> {
        let theme = lesson.theme.as_ref().and_then(|name| self.knowledge.theme(name).ok());
        self.twin_among(lesson, theme, |_| true)
    }

    /// The same, of the things in a theme that `counts`.
    pub(crate) fn twin_among(
        &self,
        lesson: &Lesson,
        theme: Option<Theme>,
        counts: impl Fn(&Thing) -> bool,
    ) -> Option<&Thing> {
        let knowledge = &self.knowledge;
        let thing = knowledge.find_thing(&lesson.thing);
        let known = thing.map(|thing| knowledge.answers(thing)).unwrap_or_default();
        let row = Row::from_known(known.known().chain(knowledge.heard(&lesson.history)));
        let position = Position::new(knowledge, &lesson.history);
        let scope = self.scope(theme);
        let leaders =
            Belief::new(View { model: &self.model, limits: scope.limits.as_ref() }, &position)
                .leaders(TWIN_CANDIDATES);
        let others =
            position.rejected.iter().rev().copied().chain(leaders.iter().map(|leader| leader.0));
        let twin = others
            .filter(|&other| Some(other) != thing && counts(&knowledge.things()[other]))
            .find(|&other| !row.contradicts(&knowledge.answers(other)))?;
        Some(&knowledge.things()[twin])
    }
}
