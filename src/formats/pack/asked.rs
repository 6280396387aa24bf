//! What a pack says for players who ask: phrasings, categories, and questions whose answers follow
//! from others.

use std::collections::{BTreeSet, HashMap};

use super::PackError;
use super::derive::{Columns, Term};
use super::syntax::{Head, Line, List, Place, marked};
use crate::knowledge::{Question, Row, Share, Thing};
use crate::{limits, text};

/// The ease of a derived question. It tells nothing new, so trees and keys do without it.
const DERIVED_EASE: f32 = 0.01;

/// The lines that have lists, and what their names are looked up in.
pub(super) struct Lists<'a, 'b> {
    pub lines: &'a [Line<'a>],
    pub questions: &'b HashMap<&'a str, usize>,
    pub problems: Vec<String>,
}

/// The lines, with those that declare derived questions last: the engine lays a table out only as
/// far as the first of them.
pub(super) fn derived_last<'a>(lines: &'a [Line<'a>]) -> Vec<&'a Line<'a>> {
    let derived = lines.iter().filter_map(|line| match line.head {
        Head::List { list: List::Derive, of, .. } => Some(of),
        _ => None,
    });
    let (derived, mut lines) = (BTreeSet::from_iter(derived), Vec::from_iter(lines));
    lines.sort_by_cached_key(
        |line| matches!(line.head, Head::Question { id, .. } if derived.contains(id)),
    );
    lines
}

impl<'a> Lists<'a, '_> {
    fn each(&self) -> impl Iterator<Item = (Place<'a>, List, &'a str, &'a [&'a str])> + use<'a> {
        self.lines.iter().filter_map(|line| match &line.head {
            Head::List { list, of, entries } => Some((line.place, *list, *of, &entries[..])),
            _ => None,
        })
    }

    fn report(&mut self, place: Place, what: &str, name: &str) {
        if self.problems.len() < limits::PACK_PROBLEMS {
            self.problems
                .push(place.note(format_args!("there is no {what} \"{}\"", text::excerpt(name))));
        }
    }

    fn question(&mut self, id: &str, place: Place) -> Option<usize> {
        let found = self.questions.get(id).copied();
        if found.is_none() {
            self.report(place, "question with the id", id);
        }
        found
    }

    /// Gives the questions their phrasings and opposites, and marks the derived ones.
    pub fn word(&mut self, questions: &mut [Question]) {
        for (place, list, id, entries) in self.each().filter(|line| line.1 != List::Category) {
            let Some(question) = self.question(id, place).map(|at| &mut questions[at]) else {
                continue;
            };
            let texts = entries.iter().map(|entry| text::tidy(entry));
            match list {
                List::Typed => question.phrasings.extend(texts),
                List::Opposite => question.opposites.extend(texts),
                List::Derive => (question.is_derived, question.ease) = (true, DERIVED_EASE),
                _ => {}
            }
        }
    }

    /// Works out the derived questions' cells, and gives the things their categories.
    pub fn derive(&mut self, things: &mut [Thing], rows: &mut [Row]) -> Result<(), PackError> {
        let names: HashMap<_, _> = things.iter().zip(0..).map(|(it, at)| (&*it.name, at)).collect();
        let is_formula = |list| matches!(list, List::Derive | List::Also | List::Except);
        let lines: Vec<_> = self.each().filter(|line| is_formula(line.1)).collect();
        let (mut read, mut work) = (BTreeSet::new(), 0);
        for &(place, list, id, entries) in &lines {
            let words = entries
                .iter()
                .filter(|_| list == List::Derive)
                .flat_map(|it| it.split_whitespace());
            for id in words.map(|word| marked(word.trim_start_matches('!')).0).chain([id]) {
                read.extend(self.questions.get(id));
                work += rows.len();
            }
            if work > limits::PACK_CELLS {
                return Err(place.refuse_as_too_large());
            }
        }
        let mut columns = Columns::new(rows, &read);
        for (place, list, id, entries) in lines {
            let Some(&question) = self.questions.get(id) else { continue };
            for entry in entries {
                match (list, names.get(entry)) {
                    (List::Derive, _) => {
                        columns.raise(question, &self.terms(entry, place).unwrap_or_default())
                    }
                    (List::Also, Some(&thing)) => columns.set(thing, question, Share::YES),
                    (_, Some(&thing)) => columns.set(thing, question, Share::NO),
                    (_, None) => self.report(place, "thing", entry),
                }
            }
        }
        columns.write_to(rows);
        let categories = self.categories(things, &names)?;
        things.iter_mut().zip(categories).for_each(|(thing, own)| thing.categories = own);
        Ok(())
    }

    fn terms(&mut self, words: &str, place: Place) -> Option<Vec<Term>> {
        let term = |word: &str| {
            let (id, cap) = marked(word.trim_start_matches('!'));
            let question = self.question(id, place)?;
            Some(Term {
                question,
                is_denied: word.starts_with('!'),
                cap: cap.unwrap_or(Share::new(0.5)),
            })
        };
        words.split_whitespace().map(term).collect()
    }

    /// For each thing, every name of every category that it is in, directly or through another.
    fn categories(
        &mut self,
        things: &[Thing],
        names: &HashMap<&str, usize>,
    ) -> Result<Vec<Vec<String>>, PackError> {
        let lines: Vec<_> = self.each().filter(|line| line.1 == List::Category).collect();
        let mut above: HashMap<&str, Vec<&str>> = HashMap::new();
        for &(_, _, category, members) in &lines {
            let mut called = category.split('|').map(str::trim);
            let name = called.next().unwrap_or_default();
            above.entry(name).or_default().extend(called);
            members.iter().for_each(|member| above.entry(member).or_default().push(name));
        }
        let categories: BTreeSet<_> =
            lines.iter().flat_map(|line| line.2.split('|').map(str::trim)).collect();
        for &(place, _, _, members) in &lines {
            for member in
                members.iter().filter(|it| !names.contains_key(*it) && !categories.contains(*it))
            {
                self.report(place, "thing or category", member);
            }
        }
        let mut work = 0;
        let mut reach = |thing: &Thing| {
            let (mut reached, mut open) = (BTreeSet::new(), vec![&*thing.name]);
            while let Some(name) = open.pop() {
                let next = above.get(name).map_or(&[][..], Vec::as_slice);
                work += next.iter().map(|name| size_of::<String>() + name.len()).sum::<usize>();
                open.extend(next.iter().filter(|&&name| reached.insert(name)));
            }
            match lines.last() {
                Some(line) if work > limits::PACK_CELLS => Err(line.0.refuse_as_too_large()),
                _ => Ok(reached.into_iter().map(text::tidy).collect()),
            }
        };
        things.iter().map(&mut reach).collect()
    }
}
