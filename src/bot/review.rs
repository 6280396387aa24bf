//! Which lessons wait for the owner, so that no stranger's words reach other players unseen.

use std::ops::Range;

use serde::Deserialize;

use crate::Error;
use crate::knowledge::{Knowledge, Lesson, Record, Step};
use crate::lessons::{EngineRef, Filter, Keeper, Learned, Terms, Verdict};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Review {
    /// Those that name a thing or a question that is not known.
    #[default]
    NewText,
    All,
    None,
}

/// A keeper that holds lessons for review, whichever game or request sends them.
pub(super) struct Reviewed {
    pub keeper: Box<dyn Keeper + Send + Sync>,
    pub review: Review,
    pub learns: bool,
}

impl Keeper for Reviewed {
    fn engine(&self) -> Result<EngineRef<'_>, Error> {
        self.keeper.engine()
    }

    fn keeps_lessons(&self) -> bool {
        self.learns && self.keeper.keeps_lessons()
    }

    fn is_builtin(&self) -> bool {
        self.keeper.is_builtin()
    }

    fn teach(&self, lesson: &Lesson, terms: Terms) -> Result<Learned, Error> {
        if !self.learns {
            return Ok(Learned::unkept(self.engine()?.knowledge(), lesson)?);
        }
        let review = match self.review {
            Review::NewText => brings_text(self.engine()?.knowledge(), lesson),
            all_or_none => all_or_none == Review::All,
        };
        self.keeper.teach(lesson, Terms { review: review || terms.review, ..terms })
    }

    fn withdraw(&self, game: &str) -> Result<(), Error> {
        self.keeper.withdraw(game)
    }

    fn judge(&self, ids: &[i64], verdict: Verdict) -> Result<(), Error> {
        self.keeper.judge(ids, verdict)
    }

    fn records(&self, filter: Filter, latest: Range<usize>) -> Result<Vec<Record>, Error> {
        self.keeper.records(filter, latest)
    }

    fn count(&self, filter: Filter) -> Result<usize, Error> {
        self.keeper.count(filter)
    }
}

fn brings_text(knowledge: &Knowledge, lesson: &Lesson) -> bool {
    let is_new_thing = |name: &str| knowledge.find_thing(name).is_none();
    let is_new_question = |text: &str| knowledge.find_question(text).is_none();
    let lesson = knowledge.tidied(lesson);
    is_new_thing(&lesson.thing)
        || lesson.distinguish.is_some_and(|by| is_new_question(&by.question))
        || lesson.history.iter().any(|step| match step {
            Step::Question(text, _) => is_new_question(text),
            Step::Guess(name, _) => is_new_thing(name),
        })
}
