//! Learning from a finished game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::evidence::Vote;
use super::table::{check_visible, invalid};
use super::{Answer, Knowledge, KnowledgeError, Question, Row, Share, Step, Thing};
use crate::{limits, text};

/// A question that players brought stops being new once it has had this many answers.
const YOUNG_ANSWERS: u32 = 30;
/// The longest word that is taken as an article, in any language.
const ARTICLE_CHARS: usize = 5;

/// A finished game, and what the player was thinking of.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Lesson {
    /// The thing's name or alias. Any other name makes a new thing.
    pub thing: String,
    /// The article of a new thing, where its name would suggest the wrong one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub article: Option<String>,
    /// The game's steps.
    pub history: Vec<Step>,
    /// A question that tells the thing from another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub distinguish: Option<Distinction>,
    /// The theme that the game was played in, which a new thing joins.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub theme: Option<String>,
}

/// A question, new or known, whose answer for a lesson's thing is the opposite of another's.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Distinction {
    /// The question's text.
    pub question: String,
    /// The answer for the lesson's thing.
    pub answer: Answer,
    /// The thing that has the opposite answer.
    pub from: String,
}

impl Distinction {
    /// A question whose `answer` is true of the lesson's thing and false of `from`.
    pub fn new(question: impl Into<String>, answer: Answer, from: impl Into<String>) -> Self {
        Self { question: question.into(), answer, from: from.into() }
    }
}

impl Lesson {
    /// The lesson of a game about `thing`.
    pub fn new(thing: impl Into<String>, history: Vec<Step>) -> Self {
        Self { thing: thing.into(), article: None, history, distinguish: None, theme: None }
    }

    /// The lesson of a game about a new thing, which keeps its article.
    pub(crate) fn about(thing: Thing, history: Vec<Step>) -> Self {
        Self { article: Some(thing.article), ..Self::new(thing.name, history) }
    }

    /// The thing's name, after the article that the lesson gives it.
    pub(crate) fn phrase(&self) -> String {
        text::with_article(self.article.as_deref().unwrap_or(""), &self.thing)
    }

    fn new_thing(&self, knowledge: &Knowledge) -> Thing {
        let thing = knowledge.named_thing(&self.thing);
        let themes = Vec::from_iter(self.theme.clone());
        Thing { article: self.article.clone().unwrap_or(thing.article), themes, ..thing }
    }
}

impl Knowledge {
    /// The thing that a lesson is about, whether it is known yet or not.
    pub(crate) fn subject(&self, lesson: &Lesson) -> Thing {
        self.find_thing(&lesson.thing)
            .map_or_else(|| lesson.new_thing(self), |thing| self.things[thing].clone())
    }

    /// A lesson as it is to be kept, without stray spaces in its new names, unless it cannot be
    /// learned whole.
    pub(crate) fn accept(&self, lesson: &Lesson) -> Result<Lesson, KnowledgeError> {
        let lesson = self.tidied(lesson);
        self.check_lesson(&lesson).map(|()| lesson)
    }

    /// The lesson without stray spaces or invisible characters in the names that are not known.
    pub(crate) fn tidied(&self, lesson: &Lesson) -> Lesson {
        let mut lesson = lesson.clone();
        let tidy_thing = |name: &mut String| {
            if self.find_thing(name).is_none() {
                *name = text::trim_invisible(name);
            }
        };
        tidy_thing(&mut lesson.thing);
        if let Some(Distinction { question, from, .. }) = &mut lesson.distinguish {
            tidy_thing(from);
            if self.find_question(question).is_none() {
                *question = text::trim_invisible(question);
            }
        }
        lesson.article = lesson.article.map(|article| text::trim_invisible(&article));
        lesson
    }

    fn check_lesson(&self, lesson: &Lesson) -> Result<(), KnowledgeError> {
        if lesson.history.len() > limits::HISTORY {
            return invalid(format!("a history holds at most {} steps", limits::HISTORY));
        }
        let mut texts =
            lesson.history.iter().map(|(Step::Question(text, _) | Step::Guess(text, _))| text);
        if texts.any(|text| text.chars().nth(limits::TEXT_CHARS).is_some()) {
            return invalid(format!(
                "a step's text is longer than {} characters",
                limits::TEXT_CHARS
            ));
        }
        let article = lesson.article.as_deref().unwrap_or("");
        if article.chars().nth(ARTICLE_CHARS).is_some()
            || !article.chars().all(|c| c.is_alphabetic() || matches!(c, '\'' | '’'))
        {
            return invalid("the article must be one short word, such as a, an or the".to_owned());
        }
        let thing = self.find_thing(&lesson.thing);
        if thing.is_none() {
            self.check_new_thing(&lesson.new_thing(self))?;
            check_visible("name", &lesson.thing)?;
        }
        for step in &lesson.history {
            if let Step::Guess(guess, true) = step
                && self.find_thing(guess).is_some_and(|guessed| Some(guessed) != thing)
            {
                let (guess, thing) = (text::excerpt(guess), text::excerpt(&lesson.thing));
                return invalid(format!(
                    "the history says that it was \"{guess}\", not \"{thing}\""
                ));
            }
        }
        let Some(distinction) = &lesson.distinguish else { return Ok(()) };
        if Some(self.thing_at(&distinction.from)?) == thing {
            return invalid("a thing cannot be told from itself".to_owned());
        }
        if distinction.answer == Answer::Unknown {
            return invalid(
                "the question that tells two things apart needs a yes or a no".to_owned(),
            );
        }
        match self.find_question(&distinction.question) {
            Some(_) => Ok(()),
            None => check_visible("question", &distinction.question)
                .and(self.check_new_question(&Question::new(&distinction.question))),
        }
    }

    /// Learns what it can of a lesson, passing over names that are no longer known, and gives
    /// the things whose evidence changed, the lesson's own first.
    pub(crate) fn learn(&mut self, lesson: &Lesson) -> Result<Vec<usize>, KnowledgeError> {
        let thing = match self.find_thing(&lesson.thing) {
            Some(thing) => thing,
            None => {
                let thing = self.push_thing(lesson.new_thing(self), Row::default())?;
                self.votes[thing].is_taught = true;
                thing
            }
        };
        let mut changed = vec![thing];
        let mut heard = self.heard(&lesson.history);
        if let Some(distinction) = &lesson.distinguish
            && let Some(share) = distinction.answer.share()
            && let Some(question) = self.find_or_add_question(&distinction.question)
        {
            heard.insert(question, Share::new(share));
            if let Some(other) = self.find_thing(&distinction.from).filter(|&other| other != thing)
            {
                self.vote(other, question, Share::new(1.0 - share));
                changed.push(other);
            }
        }
        for (&question, &share) in &heard {
            let is_first =
                || self.votes[thing].answers.iter().all(|vote| vote.question as usize != question);
            if let Some(given) = self.rows[thing].get(question).filter(|_| is_first()) {
                self.habits[question].hear(given, share);
            }
            self.vote(thing, question, share);
        }
        self.young_questions.retain_mut(|(question, answers)| {
            *answers += u32::from(heard.contains_key(question));
            *answers < YOUNG_ANSWERS
        });
        self.votes[thing].games += 1;
        self.lessons += 1;
        Ok(changed)
    }

    /// A history's answers by question. A game has one vote on each: its last.
    pub(crate) fn heard(&self, history: &[Step]) -> BTreeMap<usize, Share> {
        let answers = history.iter().filter_map(|step| match step {
            Step::Question(text, answer) => {
                Some((self.find_question(text)?, Share::new(answer.share()?)))
            }
            Step::Guess(..) => None,
        });
        answers.collect()
    }

    /// The questions that players brought and that few have answered yet, oldest first.
    pub(crate) fn young_questions(&self) -> impl Iterator<Item = usize> + '_ {
        self.young_questions.iter().map(|young| young.0)
    }

    fn find_or_add_question(&mut self, text: &str) -> Option<usize> {
        self.find_question(text).or_else(|| {
            let question = self.push_question(Question::new(text)).ok()?;
            self.young_questions.push((question, 0));
            Some(question)
        })
    }

    fn vote(&mut self, thing: usize, question: usize, share: Share) {
        self.votes[thing].answers.push(Vote {
            question: question as u32,
            lesson: self.lessons,
            share,
        });
    }
}
