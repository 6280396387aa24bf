//! Tree files, in the formats of several courses and programs. `docs/tree-formats.md` shows them.
//!
//! ```
//! use guesswork::formats::tree::{self, TreeFormat};
//!
//! let file = tree::read("Q:Does it fly?\nA:owl\nA:cat\n")?;
//! assert_eq!(file.format, TreeFormat::QaLine);
//! assert_eq!(
//!     tree::write(&file.tree, TreeFormat::Qgame)?,
//!     "11Does it fly?,Is it a cat?,Is it an owl?\n"
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod basic;
mod draft;
mod format;
mod json;
mod leaf;
mod qgame;
mod qgame_line;
mod sniff;
mod table;
mod tagged;
#[cfg(test)]
mod tests;

pub use draft::ReadError;
pub use format::{TreeFormat, WriteError};
pub use sniff::sniff;
pub use table::to_knowledge;

use crate::tree::{Node, Tree};
use crate::{limits, text};
use draft::Draft;

/// A tree, and the way in which its file was written.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct TreeFile {
    /// The tree.
    pub tree: Tree,
    /// The format that it was found in.
    pub format: TreeFormat,
    line_end: Option<&'static str>,
    json: json::Habits,
    is_swapped: bool,
}

impl TreeFile {
    /// The tree as text in the file's format, with the file's line ends and JSON keys.
    pub fn write(&self) -> Result<String, WriteError> {
        let swapped = self.is_swapped.then(|| self.tree.clone().with_sides_swapped());
        write_as(swapped.as_ref().unwrap_or(&self.tree), self.format, self.line_end, &self.json)
    }

    /// The same file read with each question's sides the other way round, which its content cannot
    /// show. Writing keeps the file's own order.
    #[must_use]
    pub fn with_sides_swapped(self) -> Self {
        Self { tree: self.tree.with_sides_swapped(), is_swapped: !self.is_swapped, ..self }
    }

    pub(crate) fn is_swapped(&self) -> bool {
        self.is_swapped
    }

    /// A JSON key of the file that is no part of the tree, and that writing leaves out.
    pub(crate) fn unread_key(&self) -> Option<&str> {
        self.json.unread_key.as_deref()
    }
}

/// Reads a tree in any format. An empty text is the starting tree.
pub fn read(text: &str) -> Result<TreeFile, ReadError> {
    let (file, draft, outcome) = parse(text);
    outcome?;
    Ok(TreeFile { tree: draft.into_tree()?, ..file })
}

/// Reads what is whole of a file that is cut off or broken, and gives the fault that ended it.
///
/// Every guess before the fault is kept. A question that has lost a side gives way to its other
/// side. Fails if there is no guess to keep.
pub fn salvage(text: &str) -> Result<(TreeFile, Option<ReadError>), ReadError> {
    let (file, draft, outcome) = parse(text);
    match (draft.into_tree(), outcome) {
        (Ok(tree), outcome) => Ok((TreeFile { tree, ..file }, outcome.err())),
        (Err(_), Err(fault)) | (Err(fault), Ok(())) => Err(fault),
    }
}

/// Writes a tree in a format, or says which text the format cannot hold.
pub fn write(tree: &Tree, format: TreeFormat) -> Result<String, WriteError> {
    write_as(tree, format, None, &json::Habits::default())
}

/// A warning, if this is a `qgame` file that gives one tree breadth first and another depth first.
pub(crate) fn ambiguity(text: &str) -> Option<String> {
    (sniff(text) == Some(TreeFormat::Qgame) && qgame::fits_two_ways(text)).then(|| {
        "The lines fit both a breadth-first and a depth-first reading, and the two trees differ. \
         They were read breadth first, as qgame writes them. Reword a repeated question to leave \
         no doubt."
            .to_owned()
    })
}

fn parse(text: &str) -> (TreeFile, Draft, Result<(), ReadError>) {
    let mut file = TreeFile { format: sniff::likeliest(text), ..TreeFile::default() };
    file.line_end = text.find(['\r', '\n']).and_then(|at| {
        ["\r\n", "\r", "\n"].into_iter().find(|&line_end| text[at..].starts_with(line_end))
    });
    let mut draft = Draft::default();
    let outcome = match (file.format, tagged::Tags::of(file.format)) {
        (_, Some(tags)) => tags.read(text, &mut draft),
        (TreeFormat::Basic, _) => basic::read(text, &mut draft),
        (TreeFormat::Json, _) => json::read(text, &mut draft, &mut file.json),
        _ => qgame::read(text, &mut draft),
    };
    let outcome = outcome.and_then(|()| draft.check_whole(text));
    let outcome = outcome.map_err(|fault| match sniff(text) {
        None if draft.is_empty() => fault.in_unknown_format(),
        _ => fault.found_in(text, file.format),
    });
    (file, draft, outcome)
}

fn write_as(
    tree: &Tree,
    format: TreeFormat,
    line_end: Option<&str>,
    habits: &json::Habits,
) -> Result<String, WriteError> {
    let tree = &*tree.with_twins_apart();
    if tree.leaves() > limits::TREE_LEAVES {
        return Err(WriteError::new(format, format!("more than {} guesses", limits::TREE_LEAVES)));
    }
    tree.walk().try_for_each(|visit| match visit.node {
        Node::Question { text, .. } => format.check_question(text),
        Node::Guess(guess) => format.check_guess(guess),
    })?;
    let text = match (format, tagged::Tags::of(format), tree.node(tree.root())) {
        (TreeFormat::HashQ, _, Node::Guess(guess)) => qgame::write_lone(guess),
        (_, Some(tags), _) => tags.write(tree),
        (TreeFormat::Basic, ..) => basic::write(tree),
        (TreeFormat::Json, ..) => json::write(tree, habits),
        _ => qgame::write(tree),
    };
    Ok(match line_end.unwrap_or(if format == TreeFormat::Basic { "\r" } else { "\n" }) {
        "\n" => text,
        line_end => text.replace('\n', line_end),
    })
}

/// Every line that is not blank, trimmed, with its number. A line ends in LF, CRLF or CR.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..).zip(lines.map(|line| line.trim_matches(is_blank))).filter(|(_, line)| !line.is_empty())
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || text::is_control(c)
}

/// What follows the tag, in any letter case, if the line starts with it.
fn after_tag<'a>(line: &'a str, tag: &str) -> Option<&'a str> {
    let (start, rest) = line.split_at_checked(tag.len())?;
    start.eq_ignore_ascii_case(tag).then(|| rest.trim_start_matches(is_blank))
}
