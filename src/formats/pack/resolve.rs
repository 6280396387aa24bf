//! From a pack's lines to a table: passing answers down, and checking the rules.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::rc::Rc;

use super::asked::{Lists, derived_last};
use super::forecast::forecast;
use super::syntax::{Head, Line, Place, Unsaid, Word};
use super::{Pack, PackError};
use crate::knowledge::{Knowledge, Question, Row, Share, Thing};
use crate::{limits, text};

/// A theme takes the room of about this many cells.
const THEME_COST: usize = 64;

/// What a kind's or a rule's words come to.
#[derive(Default)]
struct Bundle<'a> {
    /// At most one for each question.
    answers: Vec<(usize, Option<Share>)>,
    themes: Themes<'a>,
}

/// For each theme that is mentioned, whether the thing is in it.
type Themes<'a> = BTreeMap<&'a str, bool>;

/// A thing, as far as the words so far have made it.
#[derive(Clone, Default)]
struct Draft<'a> {
    cells: Vec<Option<Share>>,
    themes: Themes<'a>,
}

/// A thing that leans to yes on `given` must not lean against `then`.
struct Rule<'a> {
    place: Place<'a>,
    given: usize,
    then: Rc<Bundle<'a>>,
}

#[derive(Default)]
struct Resolver<'a> {
    questions: HashMap<&'a str, usize>,
    ids: Vec<&'a str>,
    kinds: HashMap<&'a str, &'a Line<'a>>,
    resolved: HashMap<&'a str, Rc<Bundle<'a>>>,
    /// Answers gone through so far. Kinds can multiply a short file's answers, so this is bounded.
    work: usize,
    problems: Vec<String>,
}

pub(super) fn resolve<'a>(lines: &'a [Line<'a>]) -> Result<Pack, PackError> {
    let (mut resolver, mut knowledge) = (Resolver::default(), Knowledge::new());
    let unsaid = resolver.declare(lines, &mut knowledge)?;
    let blank = |unsaid: &Unsaid| match unsaid {
        Unsaid::No => Some(Share::NO),
        Unsaid::Forecast => Some(Share::forecast(0.0)),
        Unsaid::Unknown => None,
    };
    let blank = Draft { cells: unsaid.iter().map(blank).collect(), themes: Themes::new() };
    let rules = resolver.rules(lines)?;
    let (mut start, mut places, mut things, mut rows) =
        (blank.clone(), Vec::new(), Vec::new(), Vec::new());
    for line in lines {
        match &line.head {
            Head::Section => start = resolver.apply(line, &blank)?,
            Head::Kind(name) => drop(resolver.kind(name, line.place, 0)?),
            Head::Thing(thing) => {
                let Draft { cells, themes } = resolver.apply(line, &start)?;
                resolver.check_rules(&rules, &cells, line.place, &thing.name)?;
                let themes =
                    themes.into_iter().filter(|theme| theme.1).map(|theme| theme.0.to_owned());
                things.push(Thing { themes: themes.collect(), ..thing.clone() });
                rows.push(Row::from_cells(cells));
                places.push(line.place);
            }
            _ => {}
        }
    }
    forecast(&mut rows, &unsaid);
    resolver.with_lists(lines, |lists| lists.derive(&mut things, &mut rows))?;
    for ((thing, row), place) in things.into_iter().zip(rows).zip(&places) {
        knowledge.push_thing(thing, row).map_err(|error| place.refuse(error))?;
    }
    if places.is_empty() {
        return Err(PackError("the pack has no things".to_owned()));
    }
    for (at, (thing, place)) in knowledge.things().iter().zip(&places).enumerate() {
        for alias in &thing.aliases {
            if let Some(owner) = knowledge.find_thing(alias).filter(|&owner| owner != at) {
                let (owner, owners_place) = (&knowledge.things()[owner].name, places[owner]);
                resolver.report(
                    *place,
                    format_args!("the alias \"{alias}\" already means {owner} ({owners_place})"),
                );
            }
        }
    }
    Ok(Pack { knowledge, problems: resolver.problems })
}

impl<'a> Resolver<'a> {
    /// Notes every question and kind, and gives what each question is when it is left unsaid.
    fn declare(
        &mut self,
        lines: &'a [Line<'a>],
        knowledge: &mut Knowledge,
    ) -> Result<Vec<Unsaid>, PackError> {
        let (mut questions, mut declared) = (Vec::new(), Vec::new());
        for line in derived_last(lines) {
            match &line.head {
                Head::Question { id, text, unsaid } => {
                    if self.questions.insert(id, questions.len()).is_some() {
                        return Err(line.place.refuse(format_args!(
                            "another question has the id \"{}\"",
                            text::excerpt(id)
                        )));
                    }
                    let mut wordings = text.split('|').map(text::tidy);
                    let question = Question::new(wordings.next().unwrap_or_default());
                    questions.push(Question { aliases: wordings.collect(), ..question });
                    self.ids.push(id);
                    declared.push((line.place, *unsaid));
                }
                Head::Kind(name) => {
                    if let Some(first) = self.kinds.insert(name, line) {
                        return Err(line.place.refuse(format_args!(
                            "the kind \"{}\" is at {} too",
                            text::excerpt(name),
                            first.place
                        )));
                    }
                }
                _ => {}
            }
        }
        lines.iter().try_for_each(|line| self.set_asking(line, &mut questions))?;
        self.with_lists(lines, |lists| lists.word(&mut questions));
        for (question, (place, _)) in questions.into_iter().zip(&declared) {
            knowledge.push_question(question).map_err(|error| place.refuse(error))?;
        }
        Ok(declared.into_iter().map(|declared| declared.1).collect())
    }

    fn with_lists<T>(&mut self, lines: &'a [Line<'a>], work: impl FnOnce(&mut Lists) -> T) -> T {
        let problems = std::mem::take(&mut self.problems);
        let mut lists = Lists { lines, questions: &self.questions, problems };
        let done = work(&mut lists);
        self.problems = lists.problems;
        done
    }

    /// Applies a line that says when or how readily some questions are asked.
    fn set_asking(&mut self, line: &Line<'a>, questions: &mut [Question]) -> Result<(), PackError> {
        let condition = match &line.head {
            Head::Condition(words) => self.bundle(words, line.place, 0)?,
            Head::Ease(_) | Head::Firm => Rc::default(),
            _ => return Ok(()),
        };
        let texts = |lean| {
            let leaning =
                condition.answers.iter().filter(|one| one.1.and_then(Share::lean) == Some(lean));
            leaning.map(|one| questions[one.0].text.clone()).collect::<Vec<_>>()
        };
        let (asked_if, asked_unless) = (texts(true), texts(false));
        let bytes = asked_if.iter().chain(&asked_unless).map(String::len).sum();
        for &(at, _) in &self.bundle(&line.words, line.place, 0)?.answers {
            self.spend(bytes, line.place)?;
            let question = &mut questions[at];
            match line.head {
                Head::Ease(ease) => question.ease = ease,
                Head::Firm => question.is_firm = true,
                _ => {
                    question.asked_if.extend((!asked_if.is_empty()).then(|| asked_if.clone()));
                    question.asked_unless.extend_from_slice(&asked_unless);
                }
            }
        }
        Ok(())
    }

    fn rules(&mut self, lines: &'a [Line<'a>]) -> Result<Vec<Rule<'a>>, PackError> {
        let mut rules = Vec::new();
        for line in lines {
            if let Head::Rule(id) = line.head
                && let Some(given) = self.question(id, line.place)
            {
                rules.push(Rule {
                    place: line.place,
                    given,
                    then: self.bundle(&line.words, line.place, 0)?,
                });
            }
        }
        Ok(rules)
    }

    fn check_rules(
        &mut self,
        rules: &[Rule],
        cells: &[Option<Share>],
        place: Place,
        name: &str,
    ) -> Result<(), PackError> {
        let lean = |question: usize| cells[question].and_then(Share::lean);
        self.spend(rules.len(), place)?;
        for rule in rules.iter().filter(|rule| lean(rule.given) == Some(true)) {
            self.spend(rule.then.answers.len(), place)?;
            for &(question, wanted) in &rule.then.answers {
                if let (Some(wanted), Some(found)) = (wanted.and_then(Share::lean), lean(question))
                    && wanted != found
                {
                    let (given, then, link) = (
                        self.ids[rule.given],
                        self.ids[question],
                        if wanted { "but not" } else { "and also" },
                    );
                    self.report(
                        place,
                        format_args!(
                            "{name} is {given} {link} {then}, against the rule at {}",
                            rule.place
                        ),
                    );
                }
            }
        }
        Ok(())
    }

    /// What a line's words make of the draft that it starts from.
    fn apply(&mut self, line: &Line<'a>, start: &Draft<'a>) -> Result<Draft<'a>, PackError> {
        self.spend(start.cells.len() + THEME_COST * start.themes.len(), line.place)?;
        let Draft { mut cells, mut themes } = start.clone();
        self.each_answer(&line.words, line.place, 0, &mut themes, |question, share| {
            cells[question] = share
        })?;
        Ok(Draft { cells, themes })
    }

    fn kind(
        &mut self,
        name: &'a str,
        place: Place,
        depth: usize,
    ) -> Result<Rc<Bundle<'a>>, PackError> {
        if let Some(answers) = self.resolved.get(name) {
            return Ok(answers.clone());
        }
        let Some(&line) = self.kinds.get(name) else {
            self.report(place, format_args!("there is no kind \"{}\"", text::excerpt(name)));
            return Ok(Rc::default());
        };
        if depth >= limits::PACK_NESTING {
            let (name, most) = (text::excerpt(name), limits::PACK_NESTING);
            return Err(line.place.refuse(format_args!(
                "the kind \"{name}\" takes itself in, or kinds nest more than {most} deep"
            )));
        }
        let answers = self.bundle(&line.words, line.place, depth + 1)?;
        self.resolved.insert(name, answers.clone());
        Ok(answers)
    }

    fn bundle(
        &mut self,
        words: &[Word<'a>],
        place: Place,
        depth: usize,
    ) -> Result<Rc<Bundle<'a>>, PackError> {
        let (mut answers, mut themes) = (BTreeMap::new(), Themes::new());
        self.each_answer(words, place, depth, &mut themes, |question, share| {
            _ = answers.insert(question, share)
        })?;
        // An answer that is kept in a kind takes the room of this many cells.
        self.spend(answers.len() * size_of::<(usize, Option<Share>)>(), place)?;
        Ok(Rc::new(Bundle { answers: answers.into_iter().collect(), themes }))
    }

    fn each_answer(
        &mut self,
        words: &[Word<'a>],
        place: Place,
        depth: usize,
        themes: &mut Themes<'a>,
        mut take: impl FnMut(usize, Option<Share>),
    ) -> Result<(), PackError> {
        for word in words {
            match *word {
                Word::Answer(id, share) => {
                    self.question(id, place).into_iter().for_each(|question| take(question, share))
                }
                Word::Theme(name, is_in) => _ = themes.insert(name, is_in),
                Word::Kind(name) => {
                    let kind = self.kind(name, place, depth)?;
                    self.spend(kind.answers.len() + THEME_COST * kind.themes.len(), place)?;
                    kind.answers.iter().for_each(|&(question, share)| take(question, share));
                    themes.extend(&kind.themes);
                }
            }
        }
        Ok(())
    }

    fn question(&mut self, id: &str, place: Place) -> Option<usize> {
        let found = self.questions.get(id).copied();
        if found.is_none() {
            self.report(
                place,
                format_args!("there is no question with the id \"{}\"", text::excerpt(id)),
            );
        }
        found
    }

    fn report(&mut self, place: Place, problem: fmt::Arguments) {
        if self.problems.len() < limits::PACK_PROBLEMS {
            self.problems.push(place.note(problem));
        }
    }

    fn spend(&mut self, answers: usize, place: Place) -> Result<(), PackError> {
        self.work += answers;
        if self.work > limits::PACK_CELLS {
            return Err(place.refuse_as_too_large());
        }
        Ok(())
    }
}
