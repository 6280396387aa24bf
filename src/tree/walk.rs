//! Visiting a tree's nodes without recursion.

use super::{Guess, Node, NodeId, Tree};

/// A node as a walk meets it.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Visit<'a> {
    /// The node's id.
    pub id: NodeId,
    /// The node.
    pub node: &'a Node,
    /// How many questions stand above it.
    pub depth: usize,
    /// The question just above it, and the answer that leads here.
    pub from: Option<(NodeId, bool)>,
}

impl Tree {
    /// Every node in preorder: a node, its yes side, its no side.
    pub fn walk(&self) -> impl Iterator<Item = Visit<'_>> {
        let mut waiting = vec![(self.root(), 0, None)];
        std::iter::from_fn(move || {
            let (id, depth, from) = waiting.pop()?;
            let node = self.node(id);
            if let Some([yes, no]) = node.sides() {
                waiting.push((no, depth + 1, Some((id, false))));
                waiting.push((yes, depth + 1, Some((id, true))));
            }
            Some(Visit { id, node, depth, from })
        })
    }

    /// Every guess in preorder, with the number of questions above it.
    pub fn guesses(&self) -> impl Iterator<Item = (&Guess, usize)> {
        self.walk().filter_map(|visit| match visit.node {
            Node::Guess(guess) => Some((guess, visit.depth)),
            Node::Question { .. } => None,
        })
    }

    /// The most questions that any round asks before its guess.
    pub fn max_depth(&self) -> usize {
        self.guesses().map(|(_, depth)| depth).max().unwrap_or(0)
    }

    /// The questions before a guess, averaged over the leaves.
    pub fn mean_depth(&self) -> f64 {
        self.guesses().map(|(_, depth)| depth as f64).sum::<f64>() / self.leaves() as f64
    }

    /// The nodes that these answers pass, from the root on. Answers after a guess are ignored.
    pub(crate) fn path<'a>(&'a self, answers: &'a [bool]) -> impl Iterator<Item = NodeId> + 'a {
        let mut answers = answers.iter();
        std::iter::successors(Some(self.root()), move |&at| {
            let [yes, no] = self.node(at).sides()?;
            Some(if *answers.next()? { yes } else { no })
        })
    }
}
