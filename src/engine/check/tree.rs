//! The checks of a tree.

use std::collections::HashMap;

use super::table::Table;
use super::{Finding, Kind, Report, Shape, meaning, quoted, repeats};
use crate::knowledge::Knowledge;
use crate::tree::{Node, Tree, Visit};

/// Checks a tree, given also as the table that it makes.
pub(crate) fn check_tree(tree: &Tree, knowledge: &Knowledge) -> Report {
    let mut report = Table::new(knowledge).report();
    let (mean_depth, max_depth) = (tree.mean_depth(), tree.max_depth());
    report.tree = Some(Shape { leaves: tree.leaves(), mean_depth, max_depth });
    let visits: Vec<_> = tree.walk().collect();
    // A tree has twins only by repeating itself, so the repeats are what there is to mend.
    report.findings = repeated_guesses(&visits);
    report.findings.extend(wasted_questions(tree, &visits));
    report.findings.sort_by_key(|finding| finding.kind);
    report
}

fn text<'a>(visit: &Visit<'a>) -> &'a str {
    match visit.node {
        Node::Question { text, .. } => text,
        Node::Guess(guess) => guess.name(),
    }
}

/// A thing at two leaves has been given both answers to the question where their paths part.
fn repeated_guesses(visits: &[Visit]) -> Vec<Finding> {
    let mut positions = vec![0; visits.len()];
    visits.iter().enumerate().for_each(|(position, visit)| positions[visit.id.index()] = position);
    let parent = |&position: &usize| visits[position].from.map(|(id, _)| positions[id.index()]);

    let leaves = visits.iter().zip(0..).filter(|(visit, _)| visit.node.sides().is_none());
    let finding = |same: Vec<usize>| {
        // In preorder, the last leaf's nearest ancestor to come before the first is above them all.
        let mut ancestors = std::iter::successors(same.last().copied(), parent);
        let fork = ancestors.find(|&ancestor| ancestor < same[0]).unwrap_or(0);
        let (name, question) = (quoted(text(&visits[same[0]])), quoted(text(&visits[fork])));
        let message =
            format!("{name} is at {} leaves, under both answers to {question}", same.len());
        Finding::new(Kind::RepeatedThing, message)
    };
    repeats(leaves.map(|(visit, at)| (meaning(text(visit)), at))).into_iter().map(finding).collect()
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
