//! A tree for people to look at: an outline, a diagram or an identification key.
//!
//! ```
//! use guesswork::formats::{drawing::Drawing, tree};
//!
//! let tree = tree::read("Q:Does it fly?\nA:owl\nA:cat\n")?.tree;
//! assert_eq!(Drawing::of(&tree).outline(), "Does it fly?\n├─ yes: owl\n└─ no: cat\n");
//! assert!(Drawing::of(&tree).depth(6).path(&[true]).svg().starts_with("<svg"));
//! # Ok::<(), tree::ReadError>(())
//! ```

mod graph;
mod key;
mod layout;
mod lead;
mod outline;
mod svg;
#[cfg(test)]
mod tests;
mod wrap;

pub(crate) use key::Goal;

use crate::catalogue::{Words, tr};
use crate::text;
use crate::tree::{Node, NodeId, Tree};

/// A tree, and how much of it to show. Names and questions stay text in every output.
#[derive(Debug, Clone, Copy)]
#[must_use]
pub struct Drawing<'a> {
    tree: &'a Tree,
    words: &'a Words,
    depth: usize,
    path: Option<&'a [bool]>,
    newest: Option<NodeId>,
}

impl<'a> Drawing<'a> {
    /// A drawing of the whole tree.
    pub fn of(tree: &'a Tree) -> Self {
        Self { tree, words: Words::english(), depth: usize::MAX, path: None, newest: None }
    }

    /// Takes its own words, such as "yes" and "no", from another language than English.
    pub fn words(self, words: &'a Words) -> Self {
        Self { words, ..self }
    }

    /// Shows at most this many questions on any branch, and counts the things beyond them.
    pub fn depth(self, depth: usize) -> Self {
        Self { depth, ..self }
    }

    /// Shows the path that these answers take, however deep it goes, and marks it in the SVG.
    pub fn path(self, answers: &'a [bool]) -> Self {
        Self { path: Some(answers), ..self }
    }

    /// Shows the node that [`Tree::learn`] gave, however deep it is, and marks it in the SVG.
    pub fn newest(self, node: NodeId) -> Self {
        Self { newest: Some(node), ..self }
    }

    /// An indented outline, with a line for each node.
    pub fn outline(self) -> String {
        outline::write(&self.shapes())
    }

    /// A Graphviz graph.
    pub fn dot(self) -> String {
        graph::dot(&self.shapes())
    }

    /// A Mermaid flowchart.
    pub fn mermaid(self) -> String {
        graph::mermaid(&self.shapes())
    }

    /// An `<svg>` element, which is a whole file and can also stand inside a page.
    ///
    /// It has no styles, scripts or ids, so a strict content security policy lets it through. A
    /// page can restyle it by class: `tree`, `paper`, `edge`, `answer`, `node`, `question`,
    /// `guess`, `more`, `taken` and `newest`.
    pub fn svg(self) -> String {
        svg::write(&self.shapes(), self.tree.leaves(), self.words)
    }

    /// A numbered identification key under this title, as plain text 78 columns wide.
    pub fn key(self, title: &str) -> String {
        key::write(self.couplets(), title, self.words)
    }

    /// The same with notes below it, such as a credit.
    pub(crate) fn noted_key<'n>(
        self,
        title: &str,
        notes: impl IntoIterator<Item = &'n String>,
    ) -> String {
        notes.into_iter().fold(self.key(title), |text, note| text + "\n" + &key::paragraph(note))
    }

    pub(crate) fn couplets(self) -> key::Couplets {
        key::couplets(&self.shapes(), self.words)
    }

    /// What is shown, in preorder.
    fn shapes(self) -> Vec<Shape> {
        let tree = self.tree;
        let mut taken = vec![false; tree.node_count()];
        self.path
            .into_iter()
            .flat_map(|path| tree.path(path))
            .for_each(|id| taken[id.index()] = true);
        let (guesses, holds_newest) = self.below();

        let mut shapes: Vec<Shape> = Vec::new();
        let mut waiting = vec![(tree.root(), 0, None)];
        while let Some((id, depth, from)) = waiting.pop() {
            let (at, is_taken) = (shapes.len(), taken[id.index()]);
            let (kind, label) = match tree.node(id) {
                Node::Guess(guess) => {
                    let names: Vec<_> = guess.with_its_twins().map(|guess| guess.name()).collect();
                    (Kind::Guess { has_twins: names.len() > 1 }, either(self.words, &names))
                }
                Node::Question { text, yes, no }
                    if depth < self.depth || is_taken || holds_newest[id.index()] =>
                {
                    waiting.push((*no, depth + 1, Some((at, false))));
                    waiting.push((*yes, depth + 1, Some((at, true))));
                    (Kind::Question, text::as_question(text))
                }
                Node::Question { .. } => {
                    (Kind::More, tr!(self.words, "drawing-more", count = guesses[id.index()]))
                }
            };
            if let Some((parent, yes)) = from {
                shapes[parent].sides[usize::from(!yes)] = at;
            }
            let is_newest = self.newest == Some(id);
            let answer = from
                .map(|(_, yes)| tr!(self.words, if yes { "yes" } else { "no" }))
                .unwrap_or_default();
            shapes.push(Shape {
                kind,
                label,
                answer,
                depth,
                from,
                sides: [at; 2],
                is_taken,
                is_newest,
            });
        }
        shapes
    }

    /// For each node: how many guesses are under it, and whether the newest node is.
    fn below(self) -> (Vec<usize>, Vec<bool>) {
        let nodes = self.tree.node_count();
        let (mut guesses, mut holds_newest) = (vec![0; nodes], vec![false; nodes]);
        for visit in self.tree.walk().collect::<Vec<_>>().into_iter().rev() {
            let at = visit.id.index();
            guesses[at] = guesses[at].max(1);
            holds_newest[at] |= self.newest == Some(visit.id);
            if let Some((parent, _)) = visit.from {
                guesses[parent.index()] += guesses[at];
                holds_newest[parent.index()] |= holds_newest[at];
            }
        }
        (guesses, holds_newest)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Question,
    Guess {
        has_twins: bool,
    },
    /// A branch that lies beyond the depth.
    More,
}

/// A node as it is shown. Shapes refer to one another by position.
struct Shape {
    kind: Kind,
    label: String,
    /// The answer that leads here, as a word.
    answer: String,
    depth: usize,
    /// The question above, and the answer that leads here.
    from: Option<(usize, bool)>,
    /// A question's yes side and no side.
    sides: [usize; 2],
    is_taken: bool,
    is_newest: bool,
}

/// A shape's fill and outline.
fn colours(kind: Kind) -> (&'static str, &'static str) {
    match kind {
        Kind::Question => ("#eaf1fb", "#5b7fb5"),
        Kind::Guess { .. } => ("#e6f4e8", "#4a9460"),
        Kind::More => ("#f6f7f8", "#8b949e"),
    }
}

/// "rook, crow or raven". Where a name has a comma of its own, "or" parts them all.
fn either(words: &Words, names: &[&str]) -> String {
    let or = |others: String, last: &str| tr!(words, "list-or", others = others, last = last);
    match names.split_last() {
        Some((last, others @ [_, ..])) if !names.iter().any(|name| name.contains(',')) => {
            or(others.join(", "), last)
        }
        _ => names
            .iter()
            .map(|&name| name.to_owned())
            .reduce(|all, name| or(all, &name))
            .unwrap_or_default(),
    }
}
