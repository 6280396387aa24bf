//! The five formats that list nodes in preorder, and differ in how they tag them.

use super::draft::{Draft, ReadError};
use super::{TreeFormat, after_tag, leaf, lines};
use crate::text;
use crate::tree::{Guess, Node, Part, Tree};

pub(super) struct Tags {
    question: &'static str,
    guess: &'static str,
    /// What is written between a tag and its text.
    gap: &'static str,
    read_guess: fn(&str) -> Guess,
    write_guess: fn(&Guess) -> String,
}

impl Tags {
    pub fn of(format: TreeFormat) -> Option<Self> {
        let names = |question, guess, gap, write_guess| Self {
            question,
            guess,
            gap,
            read_guess: Guess::named,
            write_guess,
        };
        let sentences = |question, guess, gap| Self {
            read_guess: Guess::asking,
            ..names(question, guess, gap, leaf::sentence)
        };
        Some(match format {
            TreeFormat::Qa => names("Q:", "A:", "\n", leaf::bare),
            TreeFormat::QaLine => names("Q:", "A:", "", leaf::bare),
            TreeFormat::HashQ => sentences("#Q:", "", ""),
            TreeFormat::HashQa => sentences("#Q", "#A", " "),
            TreeFormat::NodeLeaf => names("Internal node", "Leaf", "\n", leaf::phrase),
            TreeFormat::Qgame | TreeFormat::Basic | TreeFormat::Json => return None,
        })
    }

    /// Whether this line starts a question or a guess, and the text after its tag.
    pub fn untag<'a>(&self, line: &'a str) -> Option<(bool, &'a str)> {
        let tagged = |tag: &str| {
            after_tag(line, tag).filter(|rest| match self.gap {
                "\n" => rest.is_empty(),
                " " => rest.is_empty() || tag.len() + rest.len() < line.len(),
                _ => true,
            })
        };
        let question = tagged(self.question).map(|rest| (true, rest));
        question.or_else(|| tagged(self.guess).map(|rest| (false, rest)))
    }

    pub fn read(&self, text: &str, draft: &mut Draft) -> Result<(), ReadError> {
        let mut places = vec![None];
        let mut lines = lines(text);
        while let Some((number, line)) = lines.next() {
            let Some(place) = places.pop() else {
                let line = text::excerpt(line);
                let reason = format!("the tree is already whole, but \"{line}\" follows it");
                return Err(ReadError::new(number, reason));
            };
            let (is_question, rest) = self.untag(line).ok_or_else(|| {
                let wanted = format!("\"{}\" or \"{}\"", self.question, self.guess);
                ReadError::expected(number, &wanted, line)
            })?;
            let (number, rest) = match self.gap {
                "\n" => lines
                    .next()
                    .ok_or_else(|| ReadError::ends(text, format!("no text follows \"{line}\"")))?,
                _ => (number, rest),
            };
            if is_question {
                let node = draft.add(place, Part::Question(rest.to_owned()), number)?;
                places.extend([Some((node, false)), Some((node, true))]);
            } else {
                draft.add(place, Part::Guess((self.read_guess)(rest)), number)?;
            }
        }
        Ok(())
    }

    pub fn write(&self, tree: &Tree) -> String {
        let record = |node: &Node| match node {
            Node::Question { text, .. } => format!("{}{}{text}\n", self.question, self.gap),
            Node::Guess(guess) => {
                format!("{}{}{}\n", self.guess, self.gap, (self.write_guess)(guess))
            }
        };
        tree.walk().map(|visit| record(visit.node)).collect()
    }
}
