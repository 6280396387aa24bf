//! The nodes that a reader has found so far. They become a `Tree` when they are whole.

use super::{TreeFormat, lines};
use crate::tree::{Part, Tree};
use crate::{limits, text};

/// Why a text is not a tree, and where.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {reason}")]
pub struct ReadError {
    line: usize,
    reason: String,
    cut_off: Option<TreeFormat>,
}

impl ReadError {
    /// The line at fault, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The file's format, if the fault is at its end, so that [`salvage`](super::salvage) may
    /// save the rest.
    pub fn cut_off(&self) -> Option<TreeFormat> {
        self.cut_off
    }

    pub(super) fn new(line: usize, reason: impl Into<String>) -> Self {
        Self { line, reason: reason.into(), cut_off: None }
    }

    /// A line that is not what the format has at this place.
    pub(super) fn expected(line: usize, wanted: &str, found: &str) -> Self {
        Self::new(line, format!("expected {wanted}, but found \"{}\"", text::excerpt(found)))
    }

    /// A text that ends too early.
    pub(super) fn ends(text: &str, detail: impl std::fmt::Display) -> Self {
        Self::new(last_line(text), format!("the file is cut off: {detail}"))
    }

    /// The fault of a text that does not even start as a tree.
    pub(super) fn in_unknown_format(self) -> Self {
        let (formats, reason) = (TreeFormat::names(), self.reason);
        Self::new(self.line, format!("this is not a tree in a known format ({formats}): {reason}"))
    }

    /// Notes whether the fault is at the end of the text.
    pub(super) fn found_in(self, text: &str, format: TreeFormat) -> Self {
        let is_at_end =
            self.line == last_line(text) && (self.line > 1 || format == TreeFormat::Json);
        Self { cut_off: is_at_end.then_some(format), ..self }
    }
}

fn last_line(text: &str) -> usize {
    lines(text).last().map_or(1, |(number, _)| number)
}

/// A question in a draft, and the answer that leads to one of its sides.
pub(super) type Place = (usize, bool);

struct Entry {
    part: Option<Part>,
    line: usize,
    /// The no side, then the yes side.
    sides: [Option<usize>; 2],
}

/// Nodes, each added after its parent.
#[derive(Default)]
pub(super) struct Draft {
    entries: Vec<Entry>,
}

impl Draft {
    /// Adds a node at a place, or as the root, and gives its number.
    pub fn add(
        &mut self,
        place: Option<Place>,
        part: Part,
        line: usize,
    ) -> Result<usize, ReadError> {
        let node = self.reserve(place, line)?;
        self.fill(node, part, line)?;
        Ok(node)
    }

    /// Adds a node whose text is still to come.
    pub fn reserve(&mut self, place: Option<Place>, line: usize) -> Result<usize, ReadError> {
        let node = self.entries.len();
        check_size(node + 1, line)?;
        self.entries.push(Entry { part: None, line, sides: [None; 2] });
        if let Some((parent, yes)) = place {
            self.entries[parent].sides[usize::from(yes)] = Some(node);
        }
        Ok(node)
    }

    pub fn fill(&mut self, node: usize, part: Part, line: usize) -> Result<(), ReadError> {
        let part = part.checked().map_err(|fault| ReadError::new(line, fault.to_string()))?;
        self.entries[node].part = Some(part);
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn has_side(&self, (node, yes): Place) -> bool {
        self.entries[node].sides[usize::from(yes)].is_some()
    }

    /// Refuses a draft in which a question lacks a side.
    pub fn check_whole(&self, text: &str) -> Result<(), ReadError> {
        let mut lacking = self.entries.iter().filter_map(|entry| match &entry.part {
            Some(Part::Question(question)) if entry.sides.contains(&None) => {
                Some((entry, question))
            }
            _ => None,
        });
        let Some((entry, question)) = lacking.next_back() else { return Ok(()) };
        let what = match entry.sides {
            [None, None] => "has nothing under it",
            [None, _] => "has no side for \"no\"",
            _ => "has no side for \"yes\"",
        };
        let others = match lacking.count() {
            0 => String::new(),
            n => format!(" (one of {} unfinished questions)", n + 1),
        };
        let (question, line) = (text::excerpt(question), entry.line);
        Err(ReadError::ends(text, format!("\"{question}\" on line {line} {what}{others}")))
    }

    /// The tree of every guess, and of every question that has a guess on both its sides.
    pub fn into_tree(mut self) -> Result<Tree, ReadError> {
        let mut has_guess = vec![false; self.entries.len()];
        for (node, entry) in self.entries.iter_mut().enumerate().rev() {
            entry.sides = entry.sides.map(|side| side.filter(|&side| has_guess[side]));
            if matches!(entry.part, Some(Part::Guess(_))) {
                has_guess[node] = true;
                continue;
            }
            if entry.part.is_none() {
                // Without its question, only one side of a node can be kept.
                entry.sides = [entry.sides[0].or(entry.sides[1]), None];
            } else if entry.sides.contains(&None) {
                entry.part = None;
            }
            has_guess[node] = entry.sides != [None; 2];
        }
        let mut waiting = Vec::from_iter((!self.entries.is_empty()).then_some(0));
        let parts = std::iter::from_fn(|| {
            let entry = &mut self.entries[waiting.pop()?];
            waiting.extend(entry.sides.into_iter().flatten());
            Some(entry.part.take())
        });
        Tree::from_preorder(parts.flatten()).map_err(|fault| ReadError::new(1, fault.to_string()))
    }
}

/// Refuses a count of nodes that is past the limit.
pub(super) fn check_size(nodes: usize, line: usize) -> Result<(), ReadError> {
    if nodes < 2 * limits::TREE_LEAVES {
        return Ok(());
    }
    Err(ReadError::new(line, format!("the tree has more than {} guesses", limits::TREE_LEAVES)))
}
