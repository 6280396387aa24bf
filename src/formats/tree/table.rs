//! A tree as a sparse table: each thing has the answers on the way to it.

use std::collections::HashMap;

use crate::knowledge::{Knowledge, KnowledgeError, Question, Row, Share, Thing};
use crate::tree::{Node, NodeId, Tree};
use crate::{limits, text};

/// The knowledge in a tree, for the engine.
///
/// Names, and questions, that differ only in letter case, spacing, article or question mark are
/// merged, and their other spellings become aliases. Where the leaves of one thing disagree on a
/// question, its cell is the share of them that say yes.
pub fn to_knowledge(tree: &Tree) -> Result<Knowledge, KnowledgeError> {
    let answers: usize = tree.guesses().map(|(_, depth)| depth).sum();
    if answers > limits::TREE_ANSWERS {
        return Err(KnowledgeError::Invalid(format!(
            "the tree is too deep to become a table: its paths hold {answers} answers, and the limit is {}",
            limits::TREE_ANSWERS
        )));
    }

    let (mut questions, mut things) = (Merger::default(), Merger::default());
    let mut articles = HashMap::new();
    // For each node: the question above it, that question's column, and the answer to it.
    let mut above = vec![None; tree.node_count()];
    for visit in tree.walk() {
        match visit.node {
            Node::Question { text, yes, no } => {
                let column = questions.add(text.trim_end_matches(['?', ' ']), text, visit.id);
                above[yes.index()] = Some((visit.id, column, true));
                above[no.index()] = Some((visit.id, column, false));
            }
            Node::Guess(guess) => {
                let (article, name) = guess.article_and_name();
                things.add(name, name, visit.id);
                articles.entry(name).or_insert(article);
            }
        }
    }

    let mut knowledge = Knowledge::new();
    for group in questions.groups {
        let text = text::as_question(group.spellings[0]);
        knowledge
            .push_question(Question { aliases: group.aliases(&text), ..Question::new(text) })?;
    }
    for group in things.groups {
        // "dog" is a better name than "Dog", which would be taken for a proper name.
        let in_lower_case =
            group.spellings.iter().find(|name| name.starts_with(char::is_lowercase));
        let name = *in_lower_case.unwrap_or(&group.spellings[0]);
        let (article, aliases) = (articles[name].to_owned(), group.aliases(name));
        let paths = group.nodes.iter().flat_map(|leaf| {
            std::iter::successors(above[leaf.index()], |(parent, ..)| above[parent.index()])
        });
        let row = average(paths.map(|(_, column, yes)| (column, yes)).collect());
        knowledge.push_thing(Thing { article, aliases, ..Thing::new(name) }, row)?;
    }
    Ok(knowledge)
}

fn average(mut answers: Vec<(usize, bool)>) -> Row {
    answers.sort_unstable();
    Row::from_known(answers.chunk_by(|a, b| a.0 == b.0).map(|same| {
        let yeses = same.iter().filter(|answer| answer.1).count();
        (same[0].0, Share::new(yeses as f32 / same.len() as f32))
    }))
}

/// Gathers the nodes whose texts mean the same.
#[derive(Default)]
struct Merger<'a> {
    positions: HashMap<String, usize>,
    groups: Vec<Group<'a>>,
}

#[derive(Default)]
struct Group<'a> {
    spellings: Vec<&'a str>,
    nodes: Vec<NodeId>,
}

impl<'a> Merger<'a> {
    /// Adds a node to the group for its meaning, and gives the group's position.
    fn add(&mut self, meaning: &str, spelling: &'a str, node: NodeId) -> usize {
        let next = self.groups.len();
        let position = *self.positions.entry(text::tidy(meaning).to_lowercase()).or_insert(next);
        if position == next {
            self.groups.push(Group::default());
        }
        self.groups[position].spellings.push(spelling);
        self.groups[position].nodes.push(node);
        position
    }
}

impl Group<'_> {
    fn aliases(&self, chosen: &str) -> Vec<String> {
        let mut others: Vec<_> = self.spellings.iter().filter(|&&other| other != chosen).collect();
        others.sort_unstable();
        others.dedup();
        others.into_iter().map(|&other| other.to_owned()).collect()
    }
}
