//! The tree itself. Its nodes lie in one vector, so no depth can overflow the stack.

use std::borrow::Cow;

use super::Guess;
use crate::text;

/// Why a tree cannot be built, played or taught.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TreeError {
    /// The parts ran out before every question had both its sides.
    #[error("the tree is not whole: a question lacks a side")]
    Unfinished,
    /// There were parts left when the tree was whole.
    #[error("there are nodes after the end of the tree")]
    Surplus,
    /// A name or a question is empty or too long; this says which.
    #[error("{0}")]
    Text(String),
    /// There are answers after the answer to the guess.
    #[error("there are more answers than this tree has questions")]
    TooManyAnswers,
    /// A lesson came with answers that do not end in a wrong guess.
    #[error("only a round that ended in a wrong guess can teach the tree")]
    NotLost,
}

/// Names a node within its tree. Learning keeps every existing id valid.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

impl NodeId {
    /// A number below the tree's count of nodes, to index data kept beside the tree.
    pub(crate) fn index(self) -> usize {
        self.0
    }
}

/// A question with its two sides, or a guess.
#[derive(Debug, Clone)]
pub enum Node {
    /// A question.
    Question {
        /// The question as it was given.
        text: String,
        /// Where "yes" leads.
        yes: NodeId,
        /// Where "no" leads.
        no: NodeId,
    },
    /// A leaf.
    Guess(Guess),
}

impl Node {
    /// The yes side and the no side of a question.
    pub fn sides(&self) -> Option<[NodeId; 2]> {
        match *self {
            Self::Question { yes, no, .. } => Some([yes, no]),
            Self::Guess(_) => None,
        }
    }
}

/// A node without its links, for [`Tree::from_preorder`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Part {
    /// A question, which is followed by its whole yes side and then its whole no side.
    Question(String),
    /// A leaf.
    Guess(Guess),
}

impl Part {
    /// The part with its text on one trimmed line, if that text will do.
    pub(crate) fn checked(self) -> Result<Self, TreeError> {
        let part = match self {
            Self::Question(text) => Self::Question(clean(&text)),
            guess => guess,
        };
        part.check().map(|()| part)
    }

    /// Says what is wrong with the text, if anything is.
    pub(super) fn check(&self) -> Result<(), TreeError> {
        let fault = match self {
            Self::Question(text) => text::fault(text).map(|f| format!("the question {f}")),
            Self::Guess(guess) => text::fault(guess.name()).map(|f| format!("the name {f}")),
        };
        fault.map_or(Ok(()), |fault| Err(TreeError::Text(fault)))
    }
}

/// A whole tree: every question has a yes side and a no side, and every leaf is a guess.
///
/// The default is the starting tree, whose one guess is "Is it a crocodile?". Trees are equal if
/// they play alike.
#[derive(Debug, Clone)]
pub struct Tree {
    nodes: Vec<Node>,
}

impl Default for Tree {
    fn default() -> Self {
        Self { nodes: vec![Node::Guess(Guess::asking("Is it a crocodile?"))] }
    }
}

impl Tree {
    /// Builds a tree from its nodes in preorder: a node, its yes side, its no side.
    ///
    /// ```
    /// use guesswork::tree::{Guess, Part, Tree};
    ///
    /// let tree = Tree::from_preorder([
    ///     Part::Question("Does it fly?".into()),
    ///     Part::Guess(Guess::named("owl")),
    ///     Part::Guess(Guess::named("cat")),
    /// ])?;
    /// assert_eq!((tree.leaves(), tree.max_depth()), (2, 1));
    /// # Ok::<(), guesswork::tree::TreeError>(())
    /// ```
    pub fn from_preorder(parts: impl IntoIterator<Item = Part>) -> Result<Self, TreeError> {
        let mut nodes = Vec::new();
        let mut lacking_no = Vec::new();
        let mut is_whole = false;
        for part in parts {
            if is_whole {
                return Err(TreeError::Surplus);
            }
            let next = NodeId(nodes.len() + 1);
            match part.checked()? {
                Part::Question(text) => {
                    lacking_no.push(nodes.len());
                    nodes.push(Node::Question { text, yes: next, no: next });
                }
                Part::Guess(guess) => {
                    nodes.push(Node::Guess(guess));
                    match lacking_no.pop().map(|parent| &mut nodes[parent]) {
                        Some(Node::Question { no, .. }) => *no = next,
                        _ => is_whole = true,
                    }
                }
            }
        }
        if is_whole { Ok(Self { nodes }) } else { Err(TreeError::Unfinished) }
    }

    /// The first question, or the only guess.
    pub fn root(&self) -> NodeId {
        NodeId(0)
    }

    /// The node with this id.
    ///
    /// # Panics
    ///
    /// May panic if the id comes from another tree.
    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0]
    }

    /// How many guesses there are. There is always one question fewer.
    pub fn leaves(&self) -> usize {
        self.nodes.len().div_ceil(2)
    }

    /// How many questions and guesses there are.
    pub(crate) fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// The tree with the yes side and the no side of every question exchanged.
    pub(crate) fn with_sides_swapped(mut self) -> Self {
        for node in &mut self.nodes {
            if let Node::Question { yes, no, .. } = node {
                std::mem::swap(yes, no);
            }
        }
        self
    }

    /// The tree with every twin on a leaf of its own, for a file that holds one name to a leaf.
    /// Each twin but the last is asked for by name.
    pub(crate) fn with_twins_apart(&self) -> Cow<'_, Self> {
        if self.guesses().all(|(guess, _)| guess.twins().is_empty()) {
            return Cow::Borrowed(self);
        }
        let mut apart = self.clone();
        for visit in self.walk() {
            let Node::Guess(guess) = visit.node else { continue };
            let mut twins: Vec<_> = guess.with_its_twins().collect();
            apart.nodes[visit.id.0] = Node::Guess(twins.pop().unwrap_or(guess).alone());
            for twin in twins.into_iter().rev() {
                apart.split(visit.id, twin.sentence(), twin.alone());
            }
        }
        Cow::Owned(apart)
    }

    /// Puts a question in a node's place, with a new guess on its yes side and that node on its
    /// no side. Gives the new guess.
    pub(super) fn split(&mut self, at: NodeId, text: String, guess: Guess) -> NodeId {
        let (no, yes) = (NodeId(self.nodes.len()), NodeId(self.nodes.len() + 1));
        let old = std::mem::replace(&mut self.nodes[at.0], Node::Question { text, yes, no });
        self.nodes.extend([old, Node::Guess(guess)]);
        yes
    }
}

impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        self.nodes.len() == other.nodes.len()
            && self.walk().zip(other.walk()).all(|(a, b)| match (a.node, b.node) {
                (Node::Question { text: a, .. }, Node::Question { text: b, .. }) => {
                    text::as_question(a) == text::as_question(b)
                }
                (Node::Guess(a), Node::Guess(b)) => a == b,
                _ => false,
            })
    }
}

impl Eq for Tree {}

/// The text on one trimmed line, with ordinary spaces, and otherwise as it was.
pub(crate) fn clean(text: &str) -> String {
    let text = text.trim();
    if text.contains(|c| c == '\u{a0}' || text::is_control(c)) {
        text::tidy(text)
    } else {
        text.to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_trees_are_built() {
        let (question, guess) = (Part::Question("Big?".into()), Part::Guess(Guess::named("ant")));
        let build = |parts: &[&Part]| Tree::from_preorder(parts.iter().copied().cloned());
        assert_eq!(build(&[]), Err(TreeError::Unfinished));
        assert_eq!(build(&[&question, &guess]), Err(TreeError::Unfinished));
        assert_eq!(build(&[&guess, &guess]), Err(TreeError::Surplus));
        let blank = Part::Guess(Guess::named(" \u{1b}"));
        assert_eq!(build(&[&blank]), Err(TreeError::Text("the name is empty".into())));
        assert_eq!(build(&[&question, &question, &guess, &guess, &guess]).unwrap().leaves(), 3);
    }
}
