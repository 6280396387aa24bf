//! From a table to the tree that needs the fewest questions on average.
//!
//! Large sets of things are split by looking ahead (`ahead`), and sets of up to 64 by a search
//! that is exact when it has time to finish (`exact`). Where a thing's specimens differ (`variation`),
//! that tree is then grown until each of them reaches its name (`cover`).

mod ahead;
mod cost;
mod cover;
mod exact;
mod problem;
#[cfg(test)]
pub(super) mod tests;
mod variation;

use std::collections::HashSet;
use std::fmt;

use crate::knowledge::{Knowledge, KnowledgeError};
use crate::text;
use crate::tree::{Guess, Part, Tree};
use ahead::Chooser;
use problem::{Gaps, Problem};

/// A tree built from a table, and how good it is. It displays as a line that sums this up.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Compiled {
    /// The tree. Things that no question tells apart share a leaf, which guesses the most popular.
    pub tree: Tree,
    /// The names at each leaf that has more than one.
    pub twins: Vec<Vec<String>>,
    /// The questions before a guess, averaged over the things by their popularity.
    pub mean_depth: f64,
    /// The most questions before any guess.
    pub max_depth: usize,
    /// The least mean depth of any tree with these leaves, if any question at all could be asked.
    pub huffman_bound: f64,
    /// Whether the table's questions are proven to allow no better tree.
    pub is_optimal: bool,
    /// Whether a thing stands on both sides of each question that it does not lean either way on.
    /// If that would make the tree much larger, and the table has no characters from a sheet, it
    /// stands on the no side alone.
    pub covers_gaps: bool,
}

/// Builds the tree that needs the fewest questions on average, counting popular things for more
/// and hard questions as up to two. Fails if the table has no things.
///
/// ```
/// let sheet = "thing,Does it fly?,Does it swim?\nowl,1,0\nduck,1,1\ncod,0,1\ncat,0,0\n";
/// let knowledge = guesswork::formats::sheet::read(sheet.as_bytes(), None)?.knowledge;
///
/// let compiled = guesswork::engine::compile(&knowledge)?;
/// assert_eq!((compiled.tree.leaves(), compiled.mean_depth), (4, 2.0));
/// assert!(compiled.is_optimal);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn compile(knowledge: &Knowledge) -> Result<Compiled, KnowledgeError> {
    let refuse = |reason: String| KnowledgeError::Invalid(reason);
    let problem = Problem::new(knowledge);
    let plan = match Plan::make(&problem, Gaps::BothSides) {
        Some(plan) if !problem.has_variation => Some(plan),
        // A guide is used on specimens, and a longer key is better than a wrong name.
        None if knowledge.guide().characters.is_empty() => Plan::make(&problem, Gaps::NoSide),
        draft => Some(cover::plan(&problem, draft)),
    };
    let plan = plan
        .filter(|_| !knowledge.things().is_empty())
        .ok_or_else(|| refuse("there are no things to build a tree from".to_owned()))?;

    let mut parts = Vec::new();
    let (mut twins, mut seen) = (Vec::new(), HashSet::new());
    for (piece, _) in &plan.pieces {
        parts.push(match piece {
            Piece::Ask(question) => Part::Question(knowledge.questions()[*question].text.clone()),
            Piece::Leaf(classes) => {
                let mut things = problem.things_of(classes);
                things.sort_by(|a, b| b.popularity.total_cmp(&a.popularity));
                if things.len() > 1 && seen.insert(classes) {
                    twins.push(things.iter().map(|thing| thing.name.clone()).collect());
                }
                let mut guesses = things.iter().map(|thing| Guess::of(&thing.article, &thing.name));
                let first = guesses.next().unwrap_or_else(|| unreachable!("no leaf is empty"));
                Part::Guess(first.with_twins(guesses.collect()))
            }
        });
    }
    let tree = Tree::from_preorder(parts).map_err(|error| refuse(error.to_string()))?;
    let (mean_depth, huffman_bound) = plan.mean_and_bound(&problem);
    Ok(Compiled {
        max_depth: tree.max_depth(),
        tree,
        twins,
        mean_depth,
        huffman_bound,
        is_optimal: plan.is_exact
            || mean_depth < huffman_bound + cost::TOLERANCE && plan.copies == 0,
        covers_gaps: plan.gaps == Gaps::BothSides,
    })
}

impl fmt::Display for Compiled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { mean_depth, max_depth, huffman_bound, .. } = self;
        write!(f, "{mean_depth:.3} questions on average and {max_depth} at worst")?;
        write!(f, " (Huffman bound {huffman_bound:.3})")?;
        if self.is_optimal {
            write!(f, "; the best that these questions allow")?;
        }
        if !self.twins.is_empty() {
            write!(f, "; {} of twins", text::count(self.twins.len(), "group"))?;
        }
        if !self.covers_gaps {
            write!(f, "; unknown and evenly split answers count as no")?;
        }
        Ok(())
    }
}

/// A node of the tree, by positions in the problem.
#[derive(PartialEq)]
enum Piece {
    Ask(usize),
    Leaf(Vec<usize>),
}

struct Plan {
    /// The nodes in preorder, with their depths.
    pieces: Vec<(Piece, usize)>,
    gaps: Gaps,
    /// How many times a class has been put on both sides of a question.
    copies: usize,
    is_exact: bool,
}

impl Plan {
    /// `None` if too many things would have to stand in several places.
    fn make(problem: &Problem, gaps: Gaps) -> Option<Self> {
        let mut plan = Self { pieces: Vec::new(), gaps, copies: 0, is_exact: false };
        let mut chooser = Chooser::new(problem, gaps);
        let mut waiting = vec![((0..problem.len()).collect::<Vec<_>>(), 0)];
        while let Some((set, depth)) = waiting.pop() {
            let room = problem::room_for_copies(problem.len()).checked_sub(plan.copies)?;
            if set.len() <= exact::MOST {
                let solved = exact::solve(problem, gaps, &set, room)?;
                plan.copies += solved.copies;
                plan.is_exact = solved.is_exact && depth == 0 && gaps == Gaps::BothSides;
                plan.graft(solved.pieces, depth);
            } else if let Some(pieces) = chooser.perfect(&set) {
                plan.graft(pieces, depth);
            } else if let Some(question) = chooser.choose(&set) {
                let [yes, no] = problem.split(&set, question, gaps);
                plan.copies += yes.len() + no.len() - set.len();
                plan.pieces.push((Piece::Ask(question), depth));
                waiting.extend([(no, depth + 1), (yes, depth + 1)]);
            } else {
                plan.pieces.push((Piece::Leaf(set), depth));
            }
        }
        Some(plan)
    }

    fn graft(&mut self, pieces: Vec<(Piece, usize)>, depth: usize) {
        self.pieces.extend(pieces.into_iter().map(|(piece, below)| (piece, depth + below)));
    }

    /// A thing with several leaves shares its weight equally among them.
    fn mean_and_bound(&self, problem: &Problem) -> (f64, f64) {
        let leaves = self.pieces.iter().filter_map(|(piece, depth)| match piece {
            Piece::Leaf(classes) => Some((classes, *depth as f64)),
            Piece::Ask(_) => None,
        });
        let mut places = vec![0.0; problem.len()];
        leaves.clone().flat_map(|leaf| leaf.0).for_each(|&class| places[class] += 1.0);
        let weight =
            |classes: &[usize]| classes.iter().map(|&c| problem.weights[c] / places[c]).sum();
        let mut weights: Vec<f64> = leaves.clone().map(|leaf| weight(leaf.0)).collect();
        let total: f64 = weights.iter().sum();
        let depths: f64 = leaves.zip(&weights).map(|(leaf, weight)| leaf.1 * weight).sum();
        (depths / total, cost::huffman(&mut weights) / total)
    }
}
