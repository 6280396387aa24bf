//! From a typed text to what it asks, or to the questions that it may have meant.

use super::Meaning;
use super::gist::{Reading, readings};
use super::letters::Letters;
use super::lists::{Language, english};
use super::names::{Names, Naming};
use super::nearest::Nearest;
use super::query::{self, Query, Scale, Topic};
use super::spelling::{self, Vocabulary};
use super::wordings::{Found, Wordings, is_bigger_than};
use crate::catalogue::{Words, tr};
use crate::knowledge::{Knowledge, Theme};

/// The most questions that are offered.
const OFFERED: usize = 5;
/// A longer text is no question for this game, and is only looked up as it stands.
const MOST_WORDS: usize = 40;
/// How many words an unfinished one may stand for.
const MOST_ENDINGS: usize = 200;

/// A table's questions and names, laid out for looking typed text up.
#[derive(Debug)]
pub(crate) struct Reader {
    language: Language,
    vocabulary: Vocabulary,
    wordings: Wordings,
    nearest: Nearest,
    names: Names,
    scale: Scale,
}

/// What may be offered.
#[derive(Clone, Copy)]
pub(crate) struct Offer<'a> {
    pub knowledge: &'a Knowledge,
    pub theme: Option<Theme>,
    /// For each question, whether it belongs to the theme.
    pub questions: &'a [bool],
}

impl Reader {
    pub fn new(knowledge: &Knowledge) -> Self {
        let language = Language::new(knowledge.words(), knowledge.is_english());
        let mut vocabulary = Vocabulary::default();
        vocabulary.add(&language.vocabulary);
        let wordings = Wordings::new(&language, knowledge.questions(), &mut vocabulary);
        let names = Names::new(knowledge.things(), &mut vocabulary);
        knowledge.things().iter().for_each(|it| vocabulary.add(&spelling::words(&it.description)));
        let has_size = wordings.exactly(&spelling::words(&tr!(Words::english(), "ask-has-size")));
        let scale =
            Scale { steps: wordings.sizes.clone(), has_size: has_size.map(|it| it.question) };
        let nearest = Nearest::new(&language, &wordings.all);
        Self { language, vocabulary, wordings, nearest, names, scale }
    }

    pub fn understand(&self, text: &str, offer: Offer) -> Meaning {
        let knowledge = offer.knowledge;
        // Questions that differ only in their marks are told apart by those.
        if let Some(question) = knowledge.find_question(text.trim()) {
            let found = Found { question, is_reversed: false, is_denied: false, has_article: true };
            return Meaning::Sure(self.asking(found, &spelling::words(text)));
        }
        let words = spelling::words(text);
        if words.len() > MOST_WORDS {
            return Meaning::Unsure(Vec::new());
        }
        if let Some(query) = self.read(&words) {
            return Meaning::Sure(query);
        }
        let corrections = self.vocabulary.corrections(&words);
        let mut corrected = corrections.iter().filter_map(|words| self.read(words));
        let only = corrected.next().filter(|first| corrected.all(|other| other == *first));
        // A word that is not known is too often near to some name, so a mended guess is only offered.
        let only = only.filter(|query| !matches!(query.topic, Topic::Name(_)));
        let only = only.or_else(|| self.either(&words));
        let query = only.or_else(|| self.read(&spelling::words(&heart(text)?)));
        query
            .map_or_else(|| Meaning::Unsure(self.offer(&words, &corrections, offer)), Meaning::Sure)
    }

    /// Known questions that an unfinished text may be the start of.
    pub fn suggest(&self, partial: &str, offer: Offer) -> Vec<String> {
        let mut words = spelling::words(partial);
        words.truncate(MOST_WORDS);
        // "Made of" is not on its way to "made office".
        let is_open = |word: &mut String| !english().slight.contains(word);
        let unfinished =
            words.pop_if(|word| partial.ends_with(char::is_alphanumeric) && is_open(word));
        let endings = unfinished.iter().flat_map(|start| self.vocabulary.starting(start));
        let mut endings: Vec<_> = endings.take(MOST_ENDINGS).cloned().collect();
        endings.retain(|word| {
            unfinished.as_ref().is_some_and(|start| start.len() > 1 || start == word)
        });
        let meant = self.read(&spelling::words(partial)).and_then(|query| query.question());
        let near = self.nearest.to(&self.language, &words, &endings);
        let start = partial.trim_start().to_lowercase();
        let questions = offer.knowledge.questions().iter().enumerate();
        let is_started = |text: &String| {
            text.get(..start.len()).is_some_and(|own| own.eq_ignore_ascii_case(&start))
        };
        let started = questions.filter(|(_, question)| {
            start.contains(' ')
                && (is_started(&question.text) || question.phrasings.iter().any(is_started))
        });
        texts(meant.into_iter().chain(near).chain(started.map(|it| it.0)), offer)
            .take(OFFERED)
            .collect()
    }

    /// What the words ask, as they are spelled.
    fn read(&self, words: &[String]) -> Option<Query> {
        let readings = readings(&self.language, words);
        let naming = self.names.find(&self.language, words);
        // A number alone is a name, or the choice of something that is no longer on offer.
        let is_number = words.concat().parse::<f32>().is_ok();
        let by_gist = || {
            readings
                .iter()
                .filter(|_| !is_number)
                .find_map(|reading| self.wordings.with_gist(reading, words))
        };
        // "Is it an orange?" names a thing, and "Is it orange?" a colour.
        let is_name = |found: &Found| {
            naming.as_ref().is_some_and(|naming| naming.has_article && !found.has_article)
        };
        let found =
            self.wordings.exactly(words).or_else(|| by_gist().filter(|found| !is_name(found)));
        if let Some(found) = found {
            return Some(self.asking(found, words));
        }
        let is_denied = words.iter().any(|word| self.language.denials.contains(word));
        let letters = Letters::read(words).filter(|_| self.language.is_english);
        let plain = |topic| Query { topic, is_reversed: false, is_denied, guessed: Vec::new() };
        (naming.map(|naming| Self::guessing(&naming)))
            .or_else(|| letters.map(|letters| plain(Topic::Letters(letters))))
            .or_else(|| self.comparing(readings.first()?, words))
    }

    /// "Is it a fruit or a vegetable?". "Is it big or small?" is no yes-or-no question.
    fn either(&self, words: &[String]) -> Option<Query> {
        let or = words.iter().position(|word| word == "or").filter(|&or| or > 0)?;
        let is_article = |at: Option<usize>| {
            at.and_then(|at| words.get(at))
                .is_some_and(|word| self.language.articles.contains(word))
        };
        let article = usize::from(is_article(Some(or + 1)));
        let start = or - 1 - usize::from(article == 1 && is_article(or.checked_sub(2)));
        let one = self.read(&[&words[..or], words.get(or + 2 + article..)?].concat())?;
        let other = self.read(&[&words[..start], &words[or + 1..]].concat())?;
        let questions = [one.question()?, other.question()?];
        if questions[0] == questions[1] {
            return (one.is_opposite() == other.is_opposite()).then_some(one);
        }
        let is_plain = [&one, &other].iter().all(|query| !query.is_reversed && !query.is_denied);
        is_plain.then_some(Query { topic: Topic::Either(questions), guessed: Vec::new(), ..one })
    }

    fn asking(&self, found: Found, words: &[String]) -> Query {
        let Found { question, is_reversed, is_denied, .. } = found;
        let topic = match self.scale.steps.contains(&question) {
            true => {
                let than = self.compared(words).map(|than| than.1);
                Topic::Size { question: Some(question), than, scale: self.scale.clone() }
            }
            false => Topic::Question(question),
        };
        let naming = self.names.find(&self.language, words).filter(|naming| !naming.is_denied);
        let guessed = naming.map(|naming| naming.named.things.clone()).unwrap_or_default();
        Query { topic, is_reversed, is_denied, guessed }
    }

    fn guessing(&Naming { named, is_denied, .. }: &Naming) -> Query {
        let guessed = if is_denied { Vec::new() } else { named.things.clone() };
        Query { topic: Topic::Name(named.clone()), is_reversed: false, is_denied, guessed }
    }

    /// "Is it bigger than a horse?", where no question asks just that.
    fn comparing(&self, reading: &Reading, words: &[String]) -> Option<Query> {
        let (at, than) = self.compared(words).filter(|_| !self.scale.steps.is_empty())?;
        let start = readings(&self.language, &words[..=at]).into_iter().next()?.gist;
        let topic = Topic::Size { question: None, than: Some(than), scale: self.scale.clone() };
        let Reading { is_reversed, is_denied, .. } = *reading;
        (is_bigger_than(&start) && start.words.len() == 2).then_some(Query {
            topic,
            is_reversed,
            is_denied,
            guessed: Vec::new(),
        })
    }

    /// The place of "than", and the thing that is named after it.
    fn compared(&self, words: &[String]) -> Option<(usize, usize)> {
        let at = words.iter().position(|word| word == "than" || word == "then")?;
        let plain: Vec<_> = (words[at + 1..].iter())
            .filter(|word| !english().ordinary.contains(word.as_str()))
            .cloned()
            .collect();
        Some((at, *self.names.find(&self.language, &plain)?.named.things.first()?))
    }

    fn offer(&self, words: &[String], corrections: &[Vec<String>], offer: Offer) -> Vec<String> {
        let things = offer.knowledge.things();
        let than = self.compared(words).map(|than| than.1);
        let size = than.filter(|&than| self.scale.size(offer.knowledge, than).is_some());
        let named = corrections.iter().filter_map(|words| self.names.find(&self.language, words));
        let named = named.filter_map(|naming| Some(&things[*naming.named.things.first()?]));
        let guesses = named.filter(|thing| thing.is_in(offer.theme));
        let spellings =
            [words].into_iter().chain(corrections.iter().map(Vec::as_slice)).take(OFFERED);
        let near = spellings.flat_map(|words| self.nearest.to(&self.language, words, &[]));
        let mut offered = Vec::new();
        for text in (size.map(|than| query::bigger_than(&things[than])).into_iter())
            .chain(guesses.map(|thing| thing.guess_in(offer.knowledge.words())))
            .chain(texts(near, offer))
        {
            if offered.len() == OFFERED {
                break;
            }
            if !offered.contains(&text) {
                offered.push(text);
            }
        }
        offered
    }
}

/// The texts of the theme's questions among these, each once.
fn texts(questions: impl Iterator<Item = usize>, offer: Offer) -> impl Iterator<Item = String> {
    let mut seen = std::collections::HashSet::new();
    let questions = questions.filter(move |&at| offer.questions[at] && seen.insert(at));
    questions.map(move |at| offer.knowledge.questions()[at].text.clone())
}

/// The question in a longer text, if there is more: its last sentence, without what is in brackets.
fn heart(text: &str) -> Option<String> {
    let unbracketed: String = text.split(['(', ')']).step_by(2).collect();
    let sentences = unbracketed.split(". ").flat_map(|part| part.split(['!', ';']));
    let last = sentences.filter(|part| part.contains(char::is_alphanumeric)).last()?;
    (last != text).then(|| last.to_owned())
}
