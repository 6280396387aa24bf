//! Lessons, edits and cells in words, for whoever reviews them.

use super::{Answer, Change, Edit, Record, Share, Step};
use crate::text;

impl Share {
    /// What people usually answer.
    pub fn in_words(self) -> String {
        match Answer::nearest(self.value()) {
            Answer::Unknown => "people differ".to_owned(),
            answer => answer.to_string(),
        }
    }
}

impl Record {
    /// Its status, unless it is among those that were `passed_over` because they no longer fit.
    pub(crate) fn standing(&self, passed_over: &[i64]) -> &'static str {
        if passed_over.contains(&self.id) { "no longer applies" } else { self.status.name() }
    }
}

impl Change {
    /// The change in a line, which holds every new text that it would show to players.
    pub fn summary(&self) -> String {
        match self {
            Self::Edit(edit) => edit.summary(),
            Self::Lesson(lesson) => {
                let outcome = if matches!(lesson.history.last(), Some(Step::Guess(_, true))) {
                    "found"
                } else {
                    "not found"
                };
                let thing = lesson.phrase();
                let game =
                    format!("{thing}, {outcome} in {}", text::count(lesson.history.len(), "turn"));
                match &lesson.distinguish {
                    Some(by) => {
                        format!("{game}; unlike {}: {} ({})", by.from, by.question, by.answer)
                    }
                    None => game,
                }
            }
        }
    }

    /// A line for each step of a lesson.
    pub fn details(&self) -> Vec<String> {
        let Self::Lesson(lesson) = self else { return Vec::new() };
        let lines = lesson.history.iter().map(|step| match step {
            Step::Question(question, answer) => format!("{question} {answer}"),
            Step::Guess(thing, right) => format!("Guess: {thing}? {}", Answer::from(*right)),
        });
        lines.map(|line| text::tidy(&line)).collect()
    }
}

impl Edit {
    /// The edit in a line.
    pub fn summary(&self) -> String {
        match self {
            Self::AddThing(thing) => format!("add {}", thing.phrase()),
            Self::AddQuestion(question) => format!("add \"{}\"", question.text),
            Self::RenameThing { from, to, article } => {
                format!("rename \"{from}\" to \"{}\"", text::with_article(article, to))
            }
            Self::RenameQuestion { from, to } => format!("rename \"{from}\" to \"{to}\""),
            Self::MergeThings { from, into } | Self::MergeQuestions { from, into } => {
                format!("merge \"{from}\" into \"{into}\"")
            }
            Self::RemoveThing(name) | Self::RemoveQuestion(name) => format!("remove \"{name}\""),
            Self::Set { thing, question, share } => {
                let answer = share
                    .map_or_else(|| "unknown".to_owned(), |share| Share::new(share).in_words());
                format!("set \"{question}\" to {answer} for {thing}")
            }
        }
    }
}
