//! The sentences of Twenty Questions.

use crate::catalogue::{Words, tr};
use crate::game::Score;
use crate::game::twenty::{Ending, Loss, Outcome, Refusal, Text};
use crate::knowledge::{Answer, Comparison, Status, Thing};

impl Words {
    /// An answer, as it stands within a sentence.
    pub fn answer(&self, answer: Answer) -> String {
        let id = match answer {
            Answer::Yes => "yes",
            Answer::Probably => "probably",
            Answer::Unknown => "unknown",
            Answer::ProbablyNot => "probably-not",
            Answer::No => "no",
        };
        tr!(self, id)
    }

    /// An answer, as it stands on a button.
    pub fn label(&self, answer: Answer) -> String {
        let id = match answer {
            Answer::Yes => "label-yes",
            Answer::Probably => "label-probably",
            Answer::Unknown => "label-unknown",
            Answer::ProbablyNot => "label-probably-not",
            Answer::No => "label-no",
        };
        tr!(self, id)
    }

    /// "Score: You 1, Me 2".
    pub fn score(&self, score: Score) -> String {
        tr!(self, "score", you = score.you.to_string(), me = score.me.to_string())
    }

    /// The sentence that guesses a thing, in other words if it `is_echo` of a question.
    pub fn guess(&self, thing: &Thing, is_echo: bool) -> String {
        match is_echo {
            true => crate::text::as_question(&tr!(self, "guess-no-kind", thing = thing.phrase())),
            false => thing.guess_in(self),
        }
    }

    /// A thing with its article, and its description if it has one.
    pub fn described(&self, thing: &Thing) -> String {
        match thing.description.as_str() {
            "" => thing.phrase(),
            description => {
                tr!(self, "described", thing = thing.phrase(), description = description)
            }
        }
    }

    /// Names the things that no question tells apart.
    pub fn twins(&self, twins: &[Thing]) -> String {
        tr!(self, "twins", things = twins.iter().map(Thing::phrase).collect::<Vec<_>>().join(", "))
    }

    /// What the player said, and the usual answer if that differs.
    pub fn comparison(&self, pair: &Comparison) -> String {
        let id = if pair.agrees() { "you-said" } else { "you-said-but" };
        tr!(self, id, you = self.answer(pair.you), usual = self.answer(pair.usual)) + "."
    }

    /// The heading of a game that the engine has given up.
    pub fn loss(&self, loss: &Loss) -> String {
        tr!(self, if loss.has_played_on { "still-lost" } else { "you-win" })
    }

    /// The same, unless the game `is_in_match`, which one loss does not decide.
    pub(crate) fn loss_in(&self, loss: &Loss, is_in_match: bool) -> String {
        if is_in_match && !loss.has_played_on {
            tr!(self, "match-stumped")
        } else {
            self.loss(loss)
        }
    }

    /// What became of an ending's lesson, if it has a thing.
    pub fn lesson(&self, ending: &Ending) -> Option<String> {
        let thing = ending.thing.as_ref()?.phrase();
        if let Some(fault) = &ending.fault {
            return Some(tr!(self, "lesson-failed", reason = &fault.message));
        }
        let id = match ending.status {
            Some(Status::Applied) if ending.is_new => "lesson-new",
            Some(Status::Applied) if ending.outcome == Outcome::NotFound => "lesson-known",
            Some(Status::Applied) => "lesson-found",
            Some(Status::Pending) => "lesson-pending",
            Some(Status::NotKept) => "lesson-not-kept",
            Some(_) => "lesson-rejected",
            None => "lesson-not-sent",
        };
        Some(tr!(self, id, thing = thing))
    }

    /// Why an input was not taken.
    pub fn refusal(&self, refusal: &Refusal) -> String {
        let id = match refusal {
            Refusal::NothingToUndo => "nothing-to-undo",
            Refusal::Empty(Text::Name) => "name-empty",
            Refusal::Empty(Text::Question) => "question-empty",
            Refusal::Slip(Text::Name) => "name-slip",
            Refusal::Slip(Text::Question) => "question-slip",
            other => return crate::text::sentence(&other.to_string()),
        };
        tr!(self, id)
    }
}
