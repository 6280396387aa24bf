//! The owner's changes to a table: adding, renaming, merging, removing and setting.

use std::mem;

use serde::{Deserialize, Serialize};

use super::table::{check_share, check_visible, invalid};
use super::{Knowledge, KnowledgeError, Question, Row, Thing};

/// One change, by name, so that it can be made again on a newer table. Stores hold these as JSON.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each field is a name, a text or a share, as its variant says")]
pub enum Edit {
    /// Adds a thing, with no answers yet.
    AddThing(Thing),
    /// Adds a question, with no answers yet.
    AddQuestion(Question),
    /// The old name stays as an alias. `to` may be the same name, to change only the article.
    RenameThing { from: String, to: String, article: String },
    /// The old wording stays as an alias.
    RenameQuestion { from: String, to: String },
    /// `into` gains the other's names and lessons, and its answers where it has none of its own.
    MergeThings { from: String, into: String },
    /// The same, for questions.
    MergeQuestions { from: String, into: String },
    /// Removes a thing.
    RemoveThing(String),
    /// Removes a question.
    RemoveQuestion(String),
    /// Settles a cell, in place of all that was given or learned for it.
    Set { thing: String, question: String, share: Option<f32> },
}

impl Edit {
    /// The name of what the edit takes away or renames, and whether that is a thing.
    fn target(&mut self) -> Option<(&mut String, bool)> {
        match self {
            Self::RenameThing { from, .. }
            | Self::MergeThings { from, .. }
            | Self::RemoveThing(from) => Some((from, true)),
            Self::RenameQuestion { from, .. }
            | Self::MergeQuestions { from, .. }
            | Self::RemoveQuestion(from) => Some((from, false)),
            Self::AddThing(_) | Self::AddQuestion(_) | Self::Set { .. } => None,
        }
    }
}

impl Knowledge {
    /// Checks an edit, and gives it as it is to be logged: with its target's own name, not an alias.
    pub(crate) fn pin_edit(&self, mut edit: Edit) -> Result<Edit, KnowledgeError> {
        self.check_edit(&edit)?;
        if let Edit::AddThing(Thing { name: new, .. })
        | Edit::AddQuestion(Question { text: new, .. })
        | Edit::RenameThing { to: new, .. }
        | Edit::RenameQuestion { to: new, .. } = &edit
        {
            check_visible("name", new)?;
        }
        self.pin_target(&mut edit)?;
        Ok(edit)
    }

    /// Makes a logged edit on a base that may have changed since.
    pub(super) fn edit_again(&mut self, logged: &Edit) -> Result<(), KnowledgeError> {
        let mut edit = logged.clone();
        self.pin_target(&mut edit)?;
        // A reworded question is still the same question, and "sir bramble" is "sir_bramble".
        let thing = |mut edit: Edit| {
            edit.target().filter(|target| target.1).map(|target| target.0.replace('_', " "))
        };
        if thing(edit.clone()) != thing(logged.clone()) {
            return invalid("the name has become an alias of something else".to_owned());
        }
        // If the base has made the same rename, what was learned under the old name joins the new.
        match (self.edit(logged), edit) {
            (Err(KnowledgeError::Duplicate(_)), Edit::RenameThing { from, to, .. }) => {
                self.edit(&Edit::MergeThings { from, into: to })
            }
            (Err(KnowledgeError::Duplicate(_)), Edit::RenameQuestion { from, to }) => {
                self.edit(&Edit::MergeQuestions { from, into: to })
            }
            (outcome, _) => outcome,
        }
    }

    fn pin_target(&self, edit: &mut Edit) -> Result<(), KnowledgeError> {
        match edit.target() {
            Some((name, true)) => *name = self.things[self.thing_at(name)?].name.clone(),
            Some((text, false)) => *text = self.questions[self.question_at(text)?].text.clone(),
            None => {}
        }
        Ok(())
    }

    /// Refuses an edit that cannot be made.
    fn check_edit(&self, edit: &Edit) -> Result<(), KnowledgeError> {
        let distinct = |from, into| {
            if from == into { invalid("those two are the same".to_owned()) } else { Ok(()) }
        };
        match edit {
            Edit::AddThing(thing) => self.check_new_thing(thing),
            Edit::AddQuestion(question) => self.check_new_question(question),
            Edit::RenameThing { from, to, article } => {
                let is_same_name = self.things[self.thing_at(from)?].name == *to;
                match self.check_new_thing(&Thing { article: article.clone(), ..Thing::new(to) }) {
                    Err(KnowledgeError::Duplicate(_)) if is_same_name => Ok(()),
                    checked => checked,
                }
            }
            Edit::RenameQuestion { from, to } => {
                self.question_at(from).and(self.check_new_question(&Question::new(to)))
            }
            Edit::MergeThings { from, into } => {
                distinct(self.thing_at(from)?, self.thing_at(into)?)
            }
            Edit::MergeQuestions { from, into } => {
                distinct(self.question_at(from)?, self.question_at(into)?)
            }
            Edit::RemoveThing(name) => self.thing_at(name).map(drop),
            Edit::RemoveQuestion(text) => self.question_at(text).map(drop),
            Edit::Set { thing, question, share } => {
                self.thing_at(thing).and(self.question_at(question)).and(check_share(*share))
            }
        }
    }

    /// Makes an edit, or refuses it and changes nothing.
    pub(crate) fn edit(&mut self, edit: &Edit) -> Result<(), KnowledgeError> {
        self.check_edit(edit)?;
        match edit {
            Edit::AddThing(thing) => return self.add_thing(thing.clone()),
            Edit::AddQuestion(question) => return self.add_question(question.clone()),
            Edit::Set { thing, question, share } => return self.set_share(thing, question, *share),
            Edit::RenameThing { from, to, article } => {
                let at = self.thing_at(from)?;
                let thing = &mut self.things[at];
                self.thing_names.rename(&thing.name, to, at);
                rename(&mut thing.name, &mut thing.aliases, to);
                thing.article.clone_from(article);
            }
            Edit::RenameQuestion { from, to } => {
                let at = self.question_at(from)?;
                let question = &mut self.questions[at];
                self.question_names.rename(&question.text, to, at);
                rename(&mut question.text, &mut question.aliases, to);
            }
            Edit::MergeThings { from, into } => {
                self.merge_things(self.thing_at(from)?, self.thing_at(into)?)
            }
            Edit::MergeQuestions { from, into } => {
                self.merge_questions(self.question_at(from)?, self.question_at(into)?)
            }
            Edit::RemoveThing(name) => self.remove_thing(self.thing_at(name)?),
            Edit::RemoveQuestion(text) => self.remove_question(self.question_at(text)?),
        }
        Ok(())
    }

    fn merge_things(&mut self, from: usize, into: usize) {
        let (old, votes) = (self.things[from].clone(), mem::take(&mut self.votes[from]));
        self.things[into].aliases.extend([old.name].into_iter().chain(old.aliases));
        self.things[into].popularity = self.things[into].popularity.max(old.popularity);
        let themes = &mut self.things[into].themes;
        let gained: Vec<_> =
            old.themes.into_iter().filter(|theme| !themes.contains(theme)).collect();
        // A taught thing brings its themes to another, but changes none that were given.
        themes.extend(gained.into_iter().filter(|_| self.votes[into].is_taught));
        let own = self.answers(into);
        let gained = self.rows[from].known().filter(|cell| own.get(cell.0).is_none());
        self.rows[into] = Row::from_known(self.rows[into].known().chain(gained));
        self.votes[into].answers.extend(votes.answers);
        self.votes[into].games += votes.games;
        self.guide.lend(from, into);
        self.remove_thing(from);
    }

    fn merge_questions(&mut self, from: usize, into: usize) {
        let old = self.questions[from].clone();
        self.questions[into].aliases.extend([old.text].into_iter().chain(old.aliases));
        for thing in 0..self.things.len() {
            if let (None, Some(share)) = (self.cell(thing, into), self.rows[thing].get(from)) {
                self.rows[thing].set(into, Some(share));
            }
        }
        let votes = self.votes.iter_mut().flat_map(|votes| &mut votes.answers);
        votes
            .filter(|vote| vote.question as usize == from)
            .for_each(|vote| vote.question = into as u32);
        self.remove_question(from);
    }

    fn remove_thing(&mut self, thing: usize) {
        self.things.remove(thing);
        let aliases = self.things.iter().map(|thing| &thing.aliases);
        self.thing_names.remove(thing, aliases);
        self.rows.remove(thing);
        self.votes.remove(thing);
        self.guide.remove_thing(thing);
    }

    fn remove_question(&mut self, gone: usize) {
        let moved =
            |question: usize| (question != gone).then(|| question - usize::from(question > gone));
        self.questions.remove(gone);
        self.habits.remove(gone);
        let aliases = self.questions.iter().map(|question| &question.aliases);
        self.question_names.remove(gone, aliases);
        self.rows.iter_mut().for_each(|row| row.remove(gone));
        for votes in &mut self.votes {
            votes.answers.retain_mut(|vote| {
                moved(vote.question as usize).map(|to| vote.question = to as u32).is_some()
            });
        }
        self.young_questions.retain_mut(|young| moved(young.0).map(|to| young.0 = to).is_some());
    }
}

fn rename(name: &mut String, aliases: &mut Vec<String>, to: &str) {
    aliases.push(mem::replace(name, to.to_owned()));
    aliases.retain(|alias| alias != to);
}
