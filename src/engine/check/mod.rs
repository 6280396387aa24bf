//! What is wrong with a table or a tree, and what would mend it.

mod table;
#[cfg(test)]
mod tests;
mod tree;
mod twins;

use serde::Serialize;

use crate::knowledge::Knowledge;
use crate::text;

pub(crate) use self::table::check;
pub(crate) use self::tree::check_tree;

/// Sizes, depths and findings. Its fields are those of `guesswork check --json`.
#[derive(Debug, Default, Serialize)]
pub(crate) struct Report {
    pub things: usize,
    pub questions: usize,
    /// How many cells are known, unless the source is a tree that is too deep to be a table.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answers: Option<usize>,
    /// The tree as it stands, if the source is one.
    #[serde(flatten)]
    pub tree: Option<Shape>,
    /// The best tree that could be built from the answers, once it has been measured.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best_tree: Option<BestTree>,
    /// Groups of names that no question tells apart.
    pub twins: Vec<Vec<String>>,
    pub findings: Vec<Finding>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Shape {
    pub leaves: usize,
    pub mean_depth: f64,
    pub max_depth: usize,
}

#[derive(Debug, Serialize)]
pub(crate) struct BestTree {
    pub mean_depth: f64,
    pub max_depth: usize,
    pub huffman_bound: f64,
}

#[derive(Debug, Serialize)]
pub(crate) struct Finding {
    pub kind: Kind,
    /// Whether this spoils games, rather than being worth a look.
    pub fault: bool,
    pub message: String,
}

/// The kinds of finding, in the order in which they are reported.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    /// Found while the source was read, such as a pack's broken rule.
    Source,
    Twins,
    Unanswered,
    RepeatedThing,
    RepeatedQuestion,
    UselessQuestion,
    SharedAlias,
    AlikeQuestions,
}

impl Kind {
    pub fn title(self) -> &'static str {
        match self {
            Self::Source => "Faults in the source",
            Self::Twins => "Twins, which no question tells apart",
            Self::Unanswered => "Things with no answers",
            Self::RepeatedThing => "Things that are there more than once",
            Self::RepeatedQuestion => "Questions that are asked again",
            Self::UselessQuestion => "Questions that tell nothing apart",
            Self::SharedAlias => "Other names that could mean two things",
            Self::AlikeQuestions => "Questions that always agree, or always disagree",
        }
    }

    pub fn advice(self) -> &'static str {
        match self {
            Self::Source => "Correct each at the place that it names.",
            Self::Twins => "Add a question or a column that is true of one and false of another.",
            Self::Unanswered => "Answer some questions for each, or remove it.",
            Self::RepeatedThing => "Keep one and settle where they disagree, or name them apart.",
            Self::RepeatedQuestion => "Keep one, or reword the other to ask something new.",
            Self::UselessQuestion => "Add a thing that answers the other way, or remove it.",
            Self::SharedAlias => "Keep each for the thing that people most often mean by it.",
            Self::AlikeQuestions => "Harmless; if two mean the same, one of them can go.",
        }
    }
}

impl Finding {
    pub fn new(kind: Kind, message: String) -> Self {
        Self { kind, fault: !matches!(kind, Kind::SharedAlias | Kind::AlikeQuestions), message }
    }
}

impl Report {
    /// Adds the faults that the source's reader found.
    pub fn add_source_faults(&mut self, faults: impl IntoIterator<Item = String>) {
        self.findings.splice(..0, faults.into_iter().map(|f| Finding::new(Kind::Source, f)));
    }

    /// Adds the depths of the best tree, which take longer to find than all the rest.
    pub fn measure_best_tree(&mut self, knowledge: &Knowledge) {
        self.best_tree = super::compile(knowledge).ok().map(|best| BestTree {
            mean_depth: best.mean_depth,
            max_depth: best.max_depth,
            huffman_bound: best.huffman_bound,
        });
    }

    pub fn faults(&self) -> usize {
        self.findings.iter().filter(|finding| finding.fault).count()
    }
}

fn quoted(text: &str) -> String {
    format!("\"{text}\"")
}

/// `"a", "b" and "c"`, cut short if there are many.
fn listed<'a>(texts: impl ExactSizeIterator<Item = &'a str>) -> String {
    const SHOWN: usize = 6;
    let more = texts.len().saturating_sub(SHOWN);
    let mut parts: Vec<_> = texts.take(SHOWN).map(quoted).collect();
    let last = if more > 0 { format!("{more} more") } else { parts.pop().unwrap_or_default() };
    if parts.is_empty() { last } else { format!("{} and {last}", parts.join(", ")) }
}

/// A name or a question without the case, spacing and final mark that leave its meaning alone.
fn meaning(text: &str) -> String {
    text::tidy(text.trim_end_matches(['?', '.', ' '])).to_lowercase()
}

/// The sets of two or more positions that have equal keys, in the order of their first members.
fn repeats<K: Ord>(keys: impl Iterator<Item = (K, usize)>) -> Vec<Vec<usize>> {
    let mut keys: Vec<_> = keys.collect();
    keys.sort_unstable();
    keys.dedup();
    let runs = keys.chunk_by(|a, b| a.0 == b.0).filter(|run| run.len() > 1);
    let mut sets: Vec<Vec<_>> = runs.map(|run| run.iter().map(|key| key.1).collect()).collect();
    sets.sort_unstable();
    sets
}
