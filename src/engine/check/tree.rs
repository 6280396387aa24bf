//! The checks of a tree.

use std::collections::{HashMap, HashSet};

use super::table::Table;
use super::{Finding, Kind, Report, Shape, meaning, quoted, repeats};
use crate::knowledge::Knowledge;
use crate::tree::{Node, Tree, Visit};

/// Checks a tree, given also as the table that it makes, unless it is too deep to make one.
pub(crate) fn check_tree(tree: &Tree, knowledge: Option<&Knowledge>) -> Report {
    let visits: Vec<_> = tree.walk().collect();
    let mut report = knowledge.map_or_else(|| sizes(&visits), |table| Table::new(table).report());
    let (mean_depth, max_depth) = (tree.mean_depth(), tree.max_depth());
    report.tree = Some(Shape { leaves: tree.leaves(), mean_depth, max_depth });
    // A tree has twins only by repeating itself, so the repeats are what there is to mend.
    report.findings = repeated_guesses(&visits);
    report.findings.extend(wasted_questions(tree, &visits));
    report.findings.sort_by_key(|finding| finding.kind);
    report
}

fn sizes(visits: &[Visit]) -> Report {
    let distinct = |are_leaves: bool| {
        let nodes = visits.iter().filter(|visit| visit.node.sides().is_none() == are_leaves);
        nodes.map(|visit| meaning(text(visit))).collect::<HashSet<_>>().len()
    };
    Report { things: distinct(true), questions: distinct(false), ..Report::default() }
}

fn text<'a>(visit: &Visit<'a>) -> &'a str {
    match visit.node {
        Node::Question { text, .. } => text,
        Node::Guess(guess) => guess.name(),
    }
}

/// A thing at two leaves has been given both answers to the question where their paths part.
fn repeated_guesses(visits: &[Visit]) -> Vec<Finding> {
    let leaves = visits.iter().zip(0..).filter(|(visit, _)| visit.node.sides().is_none());
    let groups = repeats(leaves.map(|(visit, at)| (meaning(text(visit)), at)));
    let first_by_last: HashMap<_, _> =
        groups.iter().map(|same| (same[same.len() - 1], same[0])).collect();

    // In preorder, the last leaf's nearest ancestor to come before the first is above them all.
    let (mut path, mut forks) = (Vec::new(), HashMap::new());
    for (at, visit) in visits.iter().enumerate() {
        path.truncate(visit.depth);
        if let Some(&first) = first_by_last.get(&at) {
            forks.insert(first, path[path.partition_point(|&ancestor| ancestor < first) - 1]);
        }
        path.push(at);
    }
    let finding = |same: Vec<usize>| {
        let [name, question] = [same[0], forks[&same[0]]].map(|at| quoted(text(&visits[at])));
        let message =
            format!("{name} is at {} leaves, under both answers to {question}", same.len());
        Finding::new(Kind::RepeatedThing, message)
    };
    groups.into_iter().map(finding).collect()
}

/// Questions that were answered on the way to them, and those whose answers lead to one guess.
fn wasted_questions(tree: &Tree, visits: &[Visit]) -> Vec<Finding> {
    let mut findings = Vec::new();
    // The questions above the node, and the depth at which each was first asked.
    let (mut path, mut asked) = (Vec::<String>::new(), HashMap::new());
    for visit in visits {
        for (left, depth) in path.drain(visit.depth..).zip(visit.depth..) {
            if asked.get(&left) == Some(&depth) {
                asked.remove(&left);
            }
        }
        let Node::Question { text, yes, no } = visit.node else { continue };
        let first = *asked.entry(meaning(text)).or_insert(visit.depth);
        path.push(meaning(text));
        if first < visit.depth {
            let (first, again) = (first + 1, visit.depth + 1);
            let message =
                format!("{} is question {first} and question {again} of one game", quoted(text));
            findings.push(Finding::new(Kind::RepeatedQuestion, message));
        }
        if let (Node::Guess(one), Node::Guess(other)) = (tree.node(*yes), tree.node(*no))
            && meaning(one.name()) == meaning(other.name())
        {
            let message = format!("{} leads to {} either way", quoted(text), quoted(one.name()));
            findings.push(Finding::new(Kind::UselessQuestion, message));
        }
    }
    findings
}
