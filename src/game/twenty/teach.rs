//! After a loss: finding out what the thing was, and what tells it from others.

use serde::{Deserialize, Serialize};

use super::scene::{Confirmation, Input, Refusal, Text, Twins};
use crate::engine::Engine;
use crate::knowledge::{
    Answer, Change, Distinction, Knowledge, Lesson, Record, Step, Theme, Thing,
};
use crate::lessons::Learned;
use crate::text;

/// The most known things that are offered for a name.
const MATCHES: usize = 5;

/// How far a game has got.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Stage {
    Playing,
    Naming { typed: Option<String> },
    Confirming { typed: String },
    Distinguishing { lesson: Lesson, twin: String },
    Ended(Option<Lesson>),
}

/// The teaching of one game.
pub(super) struct Dialogue<'a> {
    pub engine: &'a Engine,
    pub history: &'a [Step],
    /// The lesson that the game sent before the player went back, which the next will replace.
    pub earlier: Option<&'a Record>,
    /// Whether the lesson will be kept, and so is worth the player's trouble.
    pub learns: bool,
    pub theme: Option<Theme>,
}

impl Dialogue<'_> {
    /// The stage that an input leads to.
    pub fn after(&self, stage: &Stage, input: Input) -> Result<Stage, Refusal> {
        let retype = |typed| Ok(Stage::Naming { typed });
        match (stage, input) {
            (Stage::Naming { .. }, Input::Skip) => Ok(Stage::Ended(None)),
            (Stage::Naming { .. } | Stage::Confirming { .. }, Input::Name(typed)) => {
                self.name(&typed)
            }
            (Stage::Naming { .. } | Stage::Confirming { .. }, Input::Choose(name)) => {
                self.settle(self.lesson(&name)?)
            }
            (Stage::Confirming { typed }, Input::Another(which)) => self.another(typed, &which),
            (Stage::Distinguishing { lesson, twin }, Input::Distinguish { question, is_yes }) => {
                let knowledge = self.engine.knowledge();
                let question =
                    knowledge.typed_question(&read(knowledge, &question, Text::Question)?);
                let question = knowledge.known_wording(question.text);
                let distinguish = Some(Distinction::new(question, is_yes.into(), twin));
                Ok(Stage::Ended(Some(self.accept(&Lesson { distinguish, ..lesson.clone() })?)))
            }
            (Stage::Distinguishing { lesson, .. }, Input::Skip) => {
                Ok(Stage::Ended(Some(Lesson { distinguish: None, ..lesson.clone() })))
            }
            (Stage::Confirming { typed }, Input::Undo) => retype(Some(typed.clone())),
            (Stage::Distinguishing { lesson, .. } | Stage::Ended(Some(lesson)), Input::Undo) => {
                retype(Some(lesson.phrase()))
            }
            (Stage::Ended(None), Input::Undo) => retype(Some(String::new())),
            _ => Err(Refusal::Unexpected),
        }
    }

    pub fn confirmation(&self, typed: &str) -> Confirmation {
        let knowledge = self.engine.knowledge();
        let thing = knowledge.typed_thing(typed);
        let taken = self.find(typed);
        let known: Vec<usize> = match taken {
            Some(at) => [at].into_iter().chain(knowledge.namesakes(&thing.name)).collect(),
            None => knowledge.near_matches(&thing.name, MATCHES),
        };
        let known = known.into_iter().map(|at| &knowledge.things()[at]);
        Confirmation {
            typed: thing,
            known: known
                .filter(|one| !self.is_ours(one) && (taken.is_some() || one.is_in(self.theme)))
                .take(MATCHES)
                .cloned()
                .collect(),
            is_taken: taken.is_some(),
            surprises: taken.map_or_else(Vec::new, |at| knowledge.surprises(self.history, at)),
        }
    }

    pub fn twins(&self, lesson: &Lesson, twin: &str) -> Twins {
        let subject = |lesson: &Lesson| self.engine.knowledge().subject(lesson);
        Twins { thing: subject(lesson), twin: subject(&Lesson::new(twin, Vec::new())) }
    }

    fn name(&self, typed: &str) -> Result<Stage, Refusal> {
        let (lesson, typed) = (self.lesson(typed)?, text::trim_invisible(&text::tidy(typed)));
        let knowledge = self.engine.knowledge();
        let known = self.confirmation(&typed).known;
        let is_in_doubt = match self.find(&typed) {
            Some(at) if self.is_ours(&knowledge.things()[at]) => false,
            Some(at) => known.len() > 1 || knowledge.is_misfit(self.history, at),
            None => !known.is_empty(),
        };
        if is_in_doubt { Ok(Stage::Confirming { typed }) } else { self.settle(lesson) }
    }

    /// Another thing of a known name is named with the player's words in brackets, or a number.
    fn another(&self, typed: &str, which: &str) -> Result<Stage, Refusal> {
        if self.find(typed).is_none() {
            return self.settle(self.lesson(typed)?);
        }
        let which = text::trim_invisible(&text::tidy(which));
        let named = |which: &str| format!("{typed} ({})", which.trim_matches(['(', ')']));
        let mut numbered = (2..).map(|number: u32| named(&number.to_string()));
        let name = match which.as_str() {
            "" => numbered.find(|name| self.find(name).is_none()).unwrap_or_default(),
            which => named(which),
        };
        let mut lesson = self.lesson(&name)?;
        // A pet called pepper is not "a pepper (my cat)".
        if let Some(article) =
            lesson.article.as_mut().filter(|_| self.engine.knowledge().is_english())
        {
            *article = text::split_article(typed).0.to_owned();
        }
        self.settle(lesson)
    }

    /// The lesson about a name, known or new. Naming again the thing of the game's earlier lesson
    /// keeps what that lesson said of it.
    fn lesson(&self, typed: &str) -> Result<Lesson, Refusal> {
        let (knowledge, history) = (self.engine.knowledge(), self.history.to_vec());
        let typed = match knowledge.find_thing(typed.trim()) {
            Some(_) => typed.trim().to_owned(),
            None => read(knowledge, typed, Text::Name)?,
        };
        let lesson = match self.find(&typed) {
            Some(at) => Lesson::new(&knowledge.things()[at].name, history),
            None => Lesson {
                theme: self.theme.and_then(|theme| knowledge.theme_name(theme)).map(str::to_owned),
                ..Lesson::about(knowledge.typed_thing(&typed), history)
            },
        };
        match self.earlier.map(|record| &record.change) {
            Some(Change::Lesson(earlier)) if earlier.thing == lesson.thing => {
                Ok(Lesson { history: lesson.history, ..earlier.clone() })
            }
            _ => self.accept(&lesson),
        }
    }

    fn settle(&self, lesson: Lesson) -> Result<Stage, Refusal> {
        let is_open = self.learns && lesson.distinguish.is_none();
        let twin =
            is_open.then(|| self.engine.twin_among(&lesson, self.theme, |one| !self.is_ours(one)));
        Ok(match twin.flatten() {
            Some(twin) => Stage::Distinguishing { twin: twin.name.clone(), lesson },
            None => Stage::Ended(Some(lesson)),
        })
    }

    fn accept(&self, lesson: &Lesson) -> Result<Lesson, Refusal> {
        self.engine.knowledge().accept(lesson).map_err(|error| Refusal::Unfit(error.to_string()))
    }

    /// The thing of this name, with its article or without.
    fn find(&self, typed: &str) -> Option<usize> {
        let knowledge = self.engine.knowledge();
        knowledge
            .find_thing(typed)
            .or_else(|| knowledge.find_thing(knowledge.words().without_article(typed)))
    }

    /// Whether a thing is known only from the game's earlier lesson, and will go with it.
    fn is_ours(&self, thing: &Thing) -> bool {
        let learned = self.earlier.and_then(Learned::of);
        learned.is_some_and(|learned| learned.new && learned.learned == thing.name)
    }
}

/// A typed name or question, tidied, unless it is plainly a slip.
fn read(knowledge: &Knowledge, typed: &str, what: Text) -> Result<String, Refusal> {
    let typed = text::trim_invisible(&text::tidy(typed));
    if typed.is_empty() {
        Err(Refusal::Empty(what))
    } else if Answer::yes_or_no_in(knowledge.words(), &typed).is_some()
        || typed.chars().all(|c| c.is_ascii_punctuation() || " …？".contains(c))
    {
        Err(Refusal::Slip(what))
    } else {
        Ok(typed)
    }
}
