//! The checks of a table.

use std::borrow::Cow;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::{Finding, Kind, Report, listed, meaning, quoted, repeats, twins};
use crate::knowledge::{Knowledge, Row, Share};
use crate::text;

/// Checks a table: its twins, what it repeats, and the questions that do it no good.
pub(crate) fn check(knowledge: &Knowledge) -> Report {
    let table = Table::new(knowledge);
    let mut report = table.report();
    report.findings.extend(table.things());
    report.findings.extend(table.questions());
    report.findings.sort_by_key(|finding| finding.kind);
    report
}

pub(super) struct Table<'a> {
    knowledge: &'a Knowledge,
    rows: Vec<Cow<'a, Row>>,
}

/// What a question's column holds.
#[derive(Clone, Copy, Default)]
struct Column {
    /// How many things lean to no, and to yes.
    counts: [usize; 2],
    /// A fingerprint of the things that lean to no, and of those that lean to yes.
    prints: [u64; 2],
}

impl<'a> Table<'a> {
    pub fn new(knowledge: &'a Knowledge) -> Self {
        let rows = (0..knowledge.things().len()).map(|thing| knowledge.answers(thing)).collect();
        Self { knowledge, rows }
    }

    /// The sizes and the twins.
    pub fn report(&self) -> Report {
        let groups = twins::groups(&self.rows);
        let names = |group: &Vec<usize>| group.iter().map(|&t| self.name(t).to_owned()).collect();
        Report {
            things: self.rows.len(),
            questions: self.knowledge.questions().len(),
            answers: Some(self.rows.iter().map(|row| row.len()).sum()),
            tree: None,
            best_tree: None,
            twins: groups.iter().map(names).collect(),
            findings: groups.iter().map(|group| self.twins(group)).collect(),
        }
    }

    fn name(&self, thing: usize) -> &'a str {
        &self.knowledge.things()[thing].name
    }

    fn names(&self, things: &[usize]) -> String {
        listed(things.iter().map(|&thing| self.name(thing)))
    }

    fn text(&self, question: usize) -> &'a str {
        &self.knowledge.questions()[question].text
    }

    fn lean(&self, thing: usize, question: usize) -> Option<bool> {
        self.rows[thing].get(question).and_then(Share::lean)
    }

    /// Names the twins, and a gap in one that an answer of another could be set against.
    fn twins(&self, group: &[usize]) -> Finding {
        let gaps =
            [[group[0], group[1]], [group[1], group[0]]].into_iter().flat_map(|[one, other]| {
                let cells =
                    self.rows[one].known().filter(move |&(q, _)| self.lean(other, q).is_none());
                cells.filter_map(move |(question, share)| Some((share.lean()?, question, other)))
            });
        let hint = gaps.min_by_key(|&(is_yes, ..)| !is_yes).map(|(is_yes, question, thing)| {
            let (answer, question) =
                (if is_yes { "no" } else { "yes" }, quoted(self.text(question)));
            format!("; a {answer} to {question} for {} would do, if true", quoted(self.name(thing)))
        });
        Finding::new(Kind::Twins, self.names(group) + &hint.unwrap_or_default())
    }

    fn things(&self) -> Vec<Finding> {
        let things = self.knowledge.things();
        let unanswered =
            (0..things.len()).filter(|&thing| self.rows[thing].known().next().is_none());
        let mut findings: Vec<_> = unanswered
            .map(|thing| Finding::new(Kind::Unanswered, quoted(self.name(thing))))
            .collect();

        for same in repeats(things.iter().map(|thing| unnumbered(&thing.name)).zip(0..)) {
            let differs = |&(q, share): &(usize, Share)| {
                share.lean().is_some_and(|lean| self.lean(same[1], q) == Some(!lean))
            };
            let dispute = self.rows[same[0]].known().find(differs);
            let dispute =
                dispute.map(|(q, _)| format!(", which disagree on {}", quoted(self.text(q))));
            // A capital can make another thing of a word, as with Turkey and a turkey.
            let fault = dispute.is_none() || same.iter().any(|&t| self.name(t).ends_with(')'));
            let message = self.names(&same) + &dispute.unwrap_or_default();
            findings.push(Finding { fault, ..Finding::new(Kind::RepeatedThing, message) });
        }

        let aliases = things
            .iter()
            .enumerate()
            .flat_map(|(position, thing)| thing.aliases.iter().map(move |alias| (position, alias)));
        for (thing, alias) in aliases {
            if let Some(other) = self.knowledge.find_thing(alias).filter(|&other| other != thing) {
                let message = format!("{} names {}", quoted(alias), self.names(&[other, thing]));
                findings.push(Finding::new(Kind::SharedAlias, message));
            }
        }
        findings
    }

    fn questions(&self) -> Vec<Finding> {
        let columns = self.columns();
        let texts = |set: Vec<usize>| listed(set.into_iter().map(|question| self.text(question)));
        let mut findings = Vec::new();
        for (question, column) in columns.iter().enumerate() {
            let lack = match column.counts {
                [0, 0] => "has no clear answers",
                [_, 0] => "is true of nothing",
                [0, _] => "is false of nothing",
                _ => continue,
            };
            let message = format!("{} {lack}", quoted(self.text(question)));
            findings.push(Finding::new(Kind::UselessQuestion, message));
        }
        let reworded = repeats((0..columns.len()).map(|q| (meaning(self.text(q)), q)));
        findings.extend(
            reworded.into_iter().map(|set| Finding::new(Kind::RepeatedQuestion, texts(set))),
        );

        // Two questions that are each true of one thing agree by chance too often to mention.
        let telling = columns.iter().zip(0..).filter(|(c, _)| c.counts[0].min(c.counts[1]) > 1);
        let alike =
            repeats(telling.map(|(Column { prints: [a, b], .. }, q)| ((a.min(b), a.max(b)), q)));
        findings
            .extend(alike.into_iter().map(|set| Finding::new(Kind::AlikeQuestions, texts(set))));
        findings
    }

    fn columns(&self) -> Vec<Column> {
        let mut columns = vec![Column::default(); self.knowledge.questions().len()];
        for (thing, row) in self.rows.iter().enumerate() {
            let print = BuildHasherDefault::<DefaultHasher>::new().hash_one(thing);
            row.known().for_each(|(question, share)| {
                if let Some(side) = share.lean().map(usize::from) {
                    columns[question].counts[side] += 1;
                    columns[question].prints[side] ^= print;
                }
            });
        }
        columns
    }
}

/// What a name means, without its article or the "(2)" that a repeated row is given.
fn unnumbered(name: &str) -> String {
    let numbered = name.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    let is_repeat = |number: &str| number.len() < 3 && number.parse::<u8>().is_ok();
    let name = numbered.filter(|(_, number)| is_repeat(number)).map_or(name, |(name, _)| name);
    meaning(text::split_article(name).1)
}
