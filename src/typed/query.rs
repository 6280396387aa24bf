//! A question that was understood, and its answer for any thing.

use super::letters::Letters;
use super::names::{self, Named};
use super::spelling;
use crate::catalogue::{Words, tr};
use crate::knowledge::{Answer, Knowledge, Share, Thing};

/// Things differ surely, or probably, in size if they are this many size questions apart.
const SURELY_BIGGER: f32 = 0.7;
const PROBABLY_BIGGER: f32 = 0.45;

/// A question that was understood. It holds for the knowledge that it was understood in.
#[derive(Debug, Clone, PartialEq)]
pub struct Query {
    pub(super) topic: Topic,
    /// Whether it asks for the opposite quality: "small" for "big".
    pub(super) is_reversed: bool,
    /// Whether it has a "not".
    pub(super) is_denied: bool,
    /// The things that the same words name, of which it is a right guess.
    pub(super) guessed: Vec<usize>,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Topic {
    Question(usize),
    /// Whether it is bigger than something: by a known question, or else by a thing's own size.
    Size {
        question: Option<usize>,
        than: Option<usize>,
        scale: Scale,
    },
    Either([usize; 2]),
    Letters(Letters),
    Name(Named),
}

/// The questions that tell a thing's size.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Scale {
    /// Those that ask "Is it bigger than …?".
    pub steps: Vec<usize>,
    /// The one that asks whether it has a size at all.
    pub has_size: Option<usize>,
}

/// What a text was taken to ask.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "there is one for each turn")]
pub enum Asked {
    /// A question, in the words in which it was answered.
    Question(String),
    /// A guess, which is right if the answer is yes.
    Guess(Thing),
}

/// What is said to a typed question.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Reply {
    /// What was answered.
    pub asked: Asked,
    /// Whether the text asked the opposite of that.
    pub is_opposite: bool,
    /// The answer to the text as it was typed; unknown wherever it would be a bluff.
    pub answer: Answer,
}

impl Query {
    /// The position of the known question that it asks, if it asks one.
    pub fn question(&self) -> Option<usize> {
        match self.topic {
            Topic::Question(question) => Some(question),
            Topic::Size { question, .. } => question,
            Topic::Either(_) | Topic::Letters(_) | Topic::Name(_) => None,
        }
    }

    /// Whether the text asks the opposite of the question that is shown for it.
    pub fn is_opposite(&self) -> bool {
        self.is_reversed != self.is_denied
    }

    /// The reply for the thing at this position in the knowledge.
    pub fn reply(&self, knowledge: &Knowledge, thing: usize) -> Reply {
        let things = knowledge.things();
        if self.guessed.contains(&thing) {
            let asked = Asked::Guess(things[thing].clone());
            return Reply { asked, is_opposite: false, answer: Answer::Yes };
        }
        let answer = self.answer(knowledge, thing);
        let asked = match &self.topic {
            &(Topic::Question(question) | Topic::Size { question: Some(question), .. }) => {
                Asked::Question(knowledge.questions()[question].text.clone())
            }
            Topic::Size { than, .. } => {
                Asked::Question(than.map(|than| bigger_than(&things[than])).unwrap_or_default())
            }
            Topic::Either(questions) => {
                let [one, other] = questions.map(|at| &*knowledge.questions()[at].text);
                Asked::Question(tr!(Words::english(), "ask-either", one = one, other = other))
            }
            Topic::Letters(letters) => Asked::Question(letters.text()),
            Topic::Name(named) => match named.things.first().map(|&at| &things[at]) {
                Some(other) if self.is_denied => Asked::Question(other.guess_in(knowledge.words())),
                Some(other) if answer == Answer::No => Asked::Guess(other.clone()),
                other => {
                    let kind = named.category.as_ref().or(other.map(|other| &other.name));
                    let kind = kind.map_or("", String::as_str);
                    Asked::Question(tr!(knowledge.words(), "ask-kind", kind = kind))
                }
            },
        };
        Reply { asked, is_opposite: self.is_opposite(), answer }
    }

    /// The answer alone, to the text as it was typed.
    pub fn answer(&self, knowledge: &Knowledge, thing: usize) -> Answer {
        if self.guessed.contains(&thing) {
            return Answer::Yes;
        }
        let answer = match &self.topic {
            &Topic::Question(question) if self.is_reversed => {
                reversed(cell(knowledge, thing, question), makes_sense(knowledge, thing, question))
            }
            &Topic::Question(question) => cell(knowledge, thing, question),
            Topic::Either(questions) => {
                let answers = questions.map(|question| cell(knowledge, thing, question));
                Answer::ALL
                    .into_iter()
                    .find(|answer| answers.contains(answer))
                    .unwrap_or(Answer::Unknown)
            }
            // Nothing is bigger or smaller than itself.
            Topic::Size { than, .. } if *than == Some(thing) => Answer::No,
            Topic::Size { question, than, scale } => {
                let bigger = match (question, than) {
                    (Some(question), _) => cell(knowledge, thing, *question),
                    (_, than) => {
                        than.map_or(Answer::Unknown, |than| scale.compare(knowledge, thing, than))
                    }
                };
                if self.is_reversed {
                    reversed(bigger, scale.has_size(knowledge, thing))
                } else {
                    bigger
                }
            }
            Topic::Letters(letters) => {
                letters.holds_for(names::spoken(&knowledge.things()[thing])).into()
            }
            Topic::Name(named) => is_kind_of(knowledge, thing, named),
        };
        if self.is_denied { answer.opposite() } else { answer }
    }
}

pub(super) fn bigger_than(thing: &Thing) -> String {
    tr!(Words::english(), "ask-bigger", thing = thing.phrase())
}

fn cell(knowledge: &Knowledge, thing: usize, question: usize) -> Answer {
    knowledge.cell(thing, question).map_or(Answer::Unknown, Share::answer)
}

/// A hammer is not old, and yet is not young: a no tells nothing where the question has no sense.
fn reversed(answer: Answer, makes_sense: bool) -> Answer {
    if makes_sense || answer.lean() == Some(true) { answer.opposite() } else { Answer::Unknown }
}

/// Whether what a question takes for granted is true of a thing.
fn makes_sense(knowledge: &Knowledge, thing: usize, question: usize) -> bool {
    let lean = |text: &String| knowledge.cell(thing, knowledge.find_question(text)?)?.lean();
    let question = &knowledge.questions()[question];
    question.asked_if.iter().all(|any| any.iter().any(|text| lean(text) != Some(false)))
        && question.asked_unless.iter().all(|text| lean(text) != Some(true))
}

/// A name that only ends in the word leaves it open: a sea lion is no lion, but a barn owl is an owl.
fn is_kind_of(knowledge: &Knowledge, thing: usize, named: &Named) -> Answer {
    let things = knowledge.things();
    let kinds = || named.category.iter().chain(named.things.iter().map(|&at| &things[at].name));
    let Thing { name, categories, .. } = &things[thing];
    if named.things.contains(&thing) || kinds().any(|kind| categories.contains(kind)) {
        return Answer::Yes;
    }
    let ends_so = |(at, _)| names::key(&spelling::words(&name[at..])) == named.key;
    if !named.key.is_empty() && name.match_indices([' ', '-']).any(ends_so) {
        Answer::Unknown
    } else {
        Answer::No
    }
}

impl Scale {
    fn has_size(&self, knowledge: &Knowledge, thing: usize) -> bool {
        self.has_size.is_none_or(|question| cell(knowledge, thing, question).lean() != Some(false))
    }

    /// How many of the steps a thing is above, unless it comes in many sizes or in none.
    pub fn size(&self, knowledge: &Knowledge, thing: usize) -> Option<f32> {
        const MOST_DOUBTS: usize = 2;
        let answers = knowledge.answers(thing);
        let shares = || self.steps.iter().map(|&step| answers.get(step).map(Share::value));
        let doubts = shares().flatten().filter(|&share| share > 0.0 && share < 1.0).count();
        let has_one =
            !self.steps.is_empty() && doubts <= MOST_DOUBTS && self.has_size(knowledge, thing);
        shares().sum::<Option<f32>>().filter(|_| has_one)
    }

    fn compare(&self, knowledge: &Knowledge, thing: usize, than: usize) -> Answer {
        let Some(gap) =
            self.size(knowledge, thing).zip(self.size(knowledge, than)).map(|it| it.0 - it.1)
        else {
            return if self.has_size(knowledge, thing) { Answer::Unknown } else { Answer::No };
        };
        let bigger = match gap.abs() {
            SURELY_BIGGER.. => Answer::Yes,
            PROBABLY_BIGGER.. => Answer::Probably,
            _ => Answer::Unknown,
        };
        if gap > 0.0 { bigger } else { bigger.opposite() }
    }
}
