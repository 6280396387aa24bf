//! Finding the things that no question tells apart, without comparing every pair.
//!
//! The things are sorted into a tree whose questions have a third side for those that lean
//! neither way. A thing's twins can only be on the sides that it does not contradict.
//! Gaps make more sides possible, so a table that is half gaps does compare a share of all its
//! pairs, but nearly always by two machine words alone.

use std::borrow::Cow;
use std::collections::HashMap;

use crate::knowledge::{Row, Share};

/// The most things that are compared one by one.
const BUCKET: usize = 48;
/// How many things a question is chosen on, and how many questions are kept in reserve.
const FEW: usize = 16;

enum Node {
    /// A question, and the position of the first of its sides: no, yes, neither.
    Ask(usize, usize),
    Things(Vec<Entry>),
}

#[derive(Clone, Copy)]
struct Entry {
    thing: usize,
    /// Which of the 128 most telling questions the thing leans to no on, and to yes.
    marks: [u128; 2],
}

impl Entry {
    fn all(rows: &[Cow<Row>]) -> Vec<Self> {
        let stride = rows.len().div_ceil(16 * FEW).max(1);
        let telling = dividing(rows, (0..rows.len()).step_by(stride), u128::BITS as usize);
        let entry = |(thing, row): (usize, &Cow<Row>)| {
            let mut marks = [0; 2];
            for (bit, &question) in telling.iter().enumerate() {
                if let Some(is_yes) = row.get(question).and_then(Share::lean) {
                    marks[usize::from(is_yes)] |= 1 << bit;
                }
            }
            Self { thing, marks }
        };
        rows.iter().enumerate().map(entry).collect()
    }

    fn may_match(&self, other: &Self) -> bool {
        self.marks[0] & other.marks[1] | self.marks[1] & other.marks[0] == 0
    }
}

/// Groups in which no two rows contradict each other. Every row that has a twin is in a group.
///
/// Being twins does not carry over, since a row with gaps can match two that differ. Such a row
/// may be in several groups.
pub(super) fn groups(rows: &[Cow<Row>]) -> Vec<Vec<usize>> {
    let entries = Entry::all(rows);
    let nodes = sort(rows, entries.clone());
    let mut is_grouped = vec![false; rows.len()];
    let mut groups = Vec::new();
    for entry in &entries {
        if is_grouped[entry.thing] {
            continue;
        }
        let mut group = gather(entry, rows, &nodes, &is_grouped);
        if group.len() > 1 {
            group.iter().for_each(|&member| is_grouped[member] = true);
            group.sort_unstable();
            groups.push(group);
        }
    }
    groups
}

/// The thing and its twins that are in no group yet, or failing those one that is.
fn gather(entry: &Entry, rows: &[Cow<Row>], nodes: &[Node], is_grouped: &[bool]) -> Vec<usize> {
    let thing = entry.thing;
    // The answers of the whole group, which a new member must not contradict.
    let mut shared = Cow::Borrowed(&*rows[thing]);
    let (mut group, mut spare) = (vec![thing], None);
    let mut waiting = vec![0];
    while let Some(node) = waiting.pop() {
        match &nodes[node] {
            Node::Ask(question, first) => match shared.get(*question).and_then(Share::lean) {
                Some(is_yes) => waiting.extend([first + 2, first + usize::from(is_yes)]),
                None => waiting.extend([first + 2, first + 1, *first]),
            },
            Node::Things(others) => {
                let likely = others.iter().filter(|other| other.may_match(entry));
                for other in likely.map(|other| other.thing).filter(|&other| other != thing) {
                    if is_grouped[other] && spare.is_some() || rows[other].contradicts(&shared) {
                        continue;
                    }
                    if is_grouped[other] {
                        spare = Some(other);
                        continue;
                    }
                    group.push(other);
                    if leaning(&rows[other])
                        .any(|(q, _)| shared.get(q).and_then(Share::lean).is_none())
                    {
                        shared = Cow::Owned(Row::from_known(
                            leaning(&shared).chain(leaning(&rows[other])),
                        ));
                    }
                }
            }
        }
    }
    group.extend(spare.filter(|_| group.len() == 1));
    group
}

fn leaning(row: &Row) -> impl Iterator<Item = (usize, Share)> {
    row.known().filter(|(_, share)| share.lean().is_some())
}

fn sort(rows: &[Cow<Row>], entries: Vec<Entry>) -> Vec<Node> {
    let mut nodes = vec![Node::Things(entries)];
    // Each node with the questions that were next best for its parent, which often serve again.
    let mut waiting = vec![(0, Vec::new())];
    while let Some((node, spare)) = waiting.pop() {
        let Node::Things(things) = &nodes[node] else { continue };
        if things.len() <= BUCKET {
            continue;
        }
        let part = |question: usize| {
            let mut sides = [Vec::new(), Vec::new(), Vec::new()];
            for entry in things {
                let lean = rows[entry.thing].get(question).and_then(Share::lean);
                sides[lean.map_or(2, usize::from)].push(*entry);
            }
            (question, sides)
        };
        let is_even = |(_, sides): &(usize, [Vec<Entry>; 3])| {
            sides[0].len().min(sides[1].len()) * 3 > things.len()
        };
        let mut questions: Vec<usize> = spare;
        let parted = questions.pop().map(part).filter(is_even).or_else(|| {
            let all = things.iter().map(|entry| entry.thing);
            questions = dividing(rows, all.clone().step_by(things.len() / FEW), FEW);
            if questions.is_empty() {
                questions = dividing(rows, all, FEW);
            }
            questions.pop().map(part)
        });
        let Some((question, sides)) = parted else { continue };
        nodes[node] = Node::Ask(question, nodes.len());
        for side in sides {
            waiting.push((nodes.len(), questions.clone()));
            nodes.push(Node::Things(side));
        }
    }
    nodes
}

/// The questions that tell most pairs of these things apart, the best last.
fn dividing(rows: &[Cow<Row>], things: impl Iterator<Item = usize>, most: usize) -> Vec<usize> {
    let mut counts: HashMap<usize, [usize; 2]> = HashMap::new();
    for (question, share) in things.flat_map(|thing| leaning(&rows[thing])) {
        counts.entry(question).or_default()[usize::from(share.lean() == Some(true))] += 1;
    }
    let pairs = counts.into_iter().map(|(question, [no, yes])| (no * yes, question));
    let mut ranked: Vec<_> = pairs.filter(|&(pairs, _)| pairs > 0).collect();
    ranked.sort_unstable();
    ranked[ranked.len().saturating_sub(most)..].iter().map(|&(_, question)| question).collect()
}
