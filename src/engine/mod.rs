//! The game that forgives wrong answers: a pure function from knowledge and history to a move.
//!
//! ```
//! use guesswork::engine::{Engine, Move, Options};
//! use guesswork::knowledge::{Answer, Step};
//!
//! let sheet = "thing,Does it fly?,Does it swim?\nowl,1,0\nduck,1,1\ncod,0,1\ncat,0,0\n";
//! let engine = Engine::new(guesswork::formats::sheet::read(sheet.as_bytes(), None)?.knowledge);
//!
//! let history = [
//!     Step::Question("Does it fly?".into(), Answer::Yes),
//!     Step::Question("Does it swim?".into(), Answer::No),
//! ];
//! let turn = engine.next(&history, &Options::default());
//! assert!(matches!(turn.action, Move::Guess(thing) if thing.name == "owl"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod belief;
mod cells;
#[cfg(feature = "pages")]
mod check;
mod choice;
mod compile;
mod estimate;
mod explain;
mod model;
mod neighbours;
mod outlook;
mod players;
mod position;
mod scope;
mod score;
mod select;
mod spread;
mod tally;
#[cfg(test)]
mod tests;
pub(crate) mod trial;
mod turn;

use std::collections::HashMap;
use std::sync::{Arc, OnceLock, PoisonError, RwLock};

#[cfg(feature = "pages")]
pub(crate) use check::{Report, check, check_tree};
pub use compile::{Compiled, compile};
pub use explain::Reasons;
pub use turn::{Candidate, Move, Options, Turn};

pub use crate::knowledge::Comparison;
use crate::knowledge::{Knowledge, KnowledgeError, Lesson, Step, Theme};
use crate::typed::{Meaning, Offer, Reader};
use choice::Choice;
use model::{Model, View};
use outlook::Outlook;
use position::Position;
use scope::Scope;

/// How many themes are kept worked out at once.
const MOST_SCOPES: usize = 32;

/// Knowledge, made ready to play.
#[derive(Debug)]
pub struct Engine {
    knowledge: Knowledge,
    model: Model,
    /// The scopes that games have used since the last lesson.
    scopes: RwLock<HashMap<Option<Theme>, Arc<Scope>>>,
    /// Laid out when the first question is typed.
    reader: OnceLock<Reader>,
}

impl Engine {
    /// Estimates the cells that the knowledge lacks, and lays it out for play.
    pub fn new(knowledge: Knowledge) -> Self {
        let (scopes, reader) = Default::default();
        Self { model: Model::new(&knowledge), knowledge, scopes, reader }
    }

    /// What the engine knows, lessons included.
    pub fn knowledge(&self) -> &Knowledge {
        &self.knowledge
    }

    /// The move that follows a history. The same knowledge, history and options give the same move.
    pub fn next(&self, history: &[Step], options: &Options) -> Turn<'_> {
        let position = Position::new(&self.knowledge, history);
        let scope = self.scope(options.theme);
        let view = View { model: &self.model, limits: scope.limits.as_ref() };
        let survey = || Outlook::new(&self.knowledge, view, &position);
        let choose = |outlook: &Outlook| {
            Choice::new(&self.knowledge, view, outlook, &position, options).turn()
        };
        if history.is_empty() {
            choose(spread::remember(&scope.opening, survey))
        } else {
            choose(&survey())
        }
    }

    /// What a question or a guess in a player's own words asks. Suggestions keep to the theme.
    pub fn understand(&self, text: &str, theme: Option<Theme>) -> Meaning {
        self.read(theme, |reader, offer| reader.understand(text, offer))
    }

    /// A few known questions that a player who has typed this much may be about to ask.
    pub fn suggest(&self, partial: &str, theme: Option<Theme>) -> Vec<String> {
        self.read(theme, |reader, offer| reader.suggest(partial, offer))
    }

    fn read<T>(&self, theme: Option<Theme>, read: impl FnOnce(&Reader, Offer) -> T) -> T {
        let (knowledge, questions) = (&self.knowledge, &self.questions_in(theme));
        read(
            self.reader.get_or_init(|| Reader::new(knowledge)),
            Offer { knowledge, theme, questions },
        )
    }

    /// For each question, whether a game in this theme may ask it.
    pub(crate) fn questions_in(&self, theme: Option<Theme>) -> Vec<bool> {
        let scope = self.scope(theme);
        scope
            .limits
            .as_ref()
            .map_or_else(|| vec![true; self.model.rates.len()], |limits| limits.questions.clone())
    }

    fn scope(&self, theme: Option<Theme>) -> Arc<Scope> {
        let known = self.scopes.read().unwrap_or_else(PoisonError::into_inner).get(&theme).cloned();
        known.unwrap_or_else(|| {
            let scope = theme.map_or_else(Scope::default, |theme| {
                Scope::of(theme, &self.knowledge, &self.model)
            });
            let mut scopes = self.scopes.write().unwrap_or_else(PoisonError::into_inner);
            if scopes.len() >= MOST_SCOPES {
                scopes.clear();
            }
            scopes.entry(theme).or_insert(Arc::new(scope)).clone()
        })
    }

    /// Longer limits for a game that is lost, unless there is nothing left to guess.
    pub(crate) fn play_on(&self, history: &[Step], options: &Options) -> Option<Options> {
        const MORE_TURNS: usize = 5;
        const MORE_GUESSES: usize = 2;
        let turns = options.turns.max(history.len() + MORE_TURNS).min(crate::limits::HISTORY);
        let longer = options.with_limits(
            turns,
            Position::new(&self.knowledge, history).guesses_used + MORE_GUESSES,
        );
        (self.next(history, &longer).action != Move::GiveUp).then_some(longer)
    }

    /// Learns from a finished game, or refuses the lesson and changes nothing.
    pub fn learn(&mut self, lesson: &Lesson) -> Result<(), KnowledgeError> {
        let lesson = self.knowledge.accept(lesson)?;
        self.follow([&lesson]);
        Ok(())
    }

    /// Learns logged lessons as `Knowledge::replay` does, refitting once at the most.
    pub(crate) fn follow<'a>(&mut self, lessons: impl IntoIterator<Item = &'a Lesson>) {
        let size = |knowledge: &Knowledge| (knowledge.things().len(), knowledge.questions().len());
        let before = size(&self.knowledge);
        let learned = lessons.into_iter().filter_map(|lesson| self.knowledge.learn(lesson).ok());
        let mut changed: Vec<usize> = learned.flatten().collect();
        changed.sort_unstable();
        changed.dedup();
        self.model.update(&self.knowledge, &changed);
        self.scopes = RwLock::default();
        if size(&self.knowledge) != before {
            self.reader.take();
        }
    }
}
