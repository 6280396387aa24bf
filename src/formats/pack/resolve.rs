//! From a pack's lines to a table: passing answers down, and checking the rules.

use std::collections::HashMap;
use std::fmt;
use std::rc::Rc;

use super::syntax::{Head, Line, Place, Word};
use super::{Pack, PackError};
use crate::knowledge::{Knowledge, Question, Row, Share};
use crate::{limits, text};

/// Answers by question, at most one for each.
type Answers = Rc<Vec<(usize, Option<Share>)>>;

/// A thing that leans to yes on `given` must not lean against `then`.
struct Rule<'a> {
    place: Place<'a>,
    given: usize,
    then: Answers,
}

#[derive(Default)]
struct Resolver<'a> {
    questions: HashMap<&'a str, usize>,
    ids: Vec<&'a str>,
    kinds: HashMap<&'a str, &'a Line<'a>>,
    resolved: HashMap<&'a str, Answers>,
    /// Answers gone through so far. Kinds can multiply a short file's answers, so this is bounded.
    work: usize,
    problems: Vec<String>,
}

pub(super) fn resolve<'a>(lines: &'a [Line<'a>]) -> Result<Pack, PackError> {
    let (mut resolver, mut knowledge) = (Resolver::default(), Knowledge::new());
    let blank = resolver.declare(lines, &mut knowledge)?;
    let rules = resolver.rules(lines)?;
    let (mut start, mut places) = (blank.clone(), Vec::new());
    for line in lines {
        match &line.head {
            Head::Section => start = resolver.apply(line, &blank)?,
            Head::Kind(name) => drop(resolver.kind(name, line.place, 0)?),
            Head::Thing(thing) => {
                let cells = resolver.apply(line, &start)?;
                resolver.check_rules(&rules, &cells, line.place, &thing.name)?;
                knowledge
                    .push_thing(thing.clone(), Row::from_cells(cells))
                    .map_err(|error| line.place.refuse(error))?;
                places.push(line.place);
            }
            Head::Question { .. } | Head::Rule(_) => {}
        }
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
    /// Notes every question and kind, and gives the answers of a thing that mentions none.
    fn declare(
        &mut self,
        lines: &'a [Line<'a>],
        knowledge: &mut Knowledge,
    ) -> Result<Vec<Option<Share>>, PackError> {
        let mut blank = Vec::new();
        for line in lines {
            match &line.head {
                Head::Question { id, text, is_open } => {
                    let mut wordings = text.split('|').map(text::tidy);
                    let question = Question::new(wordings.next().unwrap_or_default());
                    let at = knowledge
                        .push_question(Question { aliases: wordings.collect(), ..question })
                        .map_err(|error| line.place.refuse(error))?;
                    if self.questions.insert(id, at).is_some() {
                        return Err(line.place.refuse(format_args!(
                            "another question has the id \"{}\"",
                            text::excerpt(id)
                        )));
                    }
                    self.ids.push(id);
                    blank.push((!is_open).then_some(Share::NO));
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
        Ok(blank)
    }

    fn rules(&mut self, lines: &'a [Line<'a>]) -> Result<Vec<Rule<'a>>, PackError> {
        let mut rules = Vec::new();
        for line in lines {
            if let Head::Rule(id) = line.head
                && let Some(given) = self.question(id, line.place)
            {
                rules.push(Rule { place: line.place, given, then: self.bundle(line, 0)? });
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
            self.spend(rule.then.len(), place)?;
            for &(question, wanted) in rule.then.iter() {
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

    /// The cells that a line's words make of those that it starts from.
    fn apply(
        &mut self,
        line: &Line<'a>,
        start: &[Option<Share>],
    ) -> Result<Vec<Option<Share>>, PackError> {
        self.spend(start.len(), line.place)?;
        let mut cells = start.to_vec();
        self.each_answer(line, 0, |question, share| cells[question] = share)?;
        Ok(cells)
    }

    fn kind(&mut self, name: &'a str, place: Place, depth: usize) -> Result<Answers, PackError> {
        if let Some(answers) = self.resolved.get(name) {
            return Ok(answers.clone());
        }
        let Some(&line) = self.kinds.get(name) else {
            self.report(place, format_args!("there is no kind \"{}\"", text::excerpt(name)));
            return Ok(Answers::default());
        };
        if depth >= limits::PACK_NESTING {
            let (name, most) = (text::excerpt(name), limits::PACK_NESTING);
            return Err(line.place.refuse(format_args!(
                "the kind \"{name}\" takes itself in, or kinds nest more than {most} deep"
            )));
        }
        let answers = self.bundle(line, depth + 1)?;
        self.resolved.insert(name, answers.clone());
        Ok(answers)
    }

    fn bundle(&mut self, line: &Line<'a>, depth: usize) -> Result<Answers, PackError> {
        let mut answers = std::collections::BTreeMap::new();
        self.each_answer(line, depth, |question, share| _ = answers.insert(question, share))?;
        // An answer that is kept in a kind takes the room of this many cells.
        self.spend(answers.len() * size_of::<(usize, Option<Share>)>(), line.place)?;
        Ok(Rc::new(answers.into_iter().collect()))
    }

    fn each_answer(
        &mut self,
        line: &Line<'a>,
        depth: usize,
        mut take: impl FnMut(usize, Option<Share>),
    ) -> Result<(), PackError> {
        for word in &line.words {
            match *word {
                Word::Answer(id, share) => self
                    .question(id, line.place)
                    .into_iter()
                    .for_each(|question| take(question, share)),
                Word::Kind(name) => {
                    let answers = self.kind(name, line.place, depth)?;
                    self.spend(answers.len(), line.place)?;
                    answers.iter().for_each(|&(question, share)| take(question, share));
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
            return Err(place.refuse(format_args!(
                "the pack spells out more than {} answers",
                limits::PACK_CELLS
            )));
        }
        Ok(())
    }
}
