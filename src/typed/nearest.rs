//! The known questions that share most with some words, a rare word counting for more.

use std::collections::{BTreeMap, HashMap};

use super::lists::{Language, english};
use super::spelling::{root, singular};
use super::wordings::Wording;

/// How alike two texts must be, from 0 to 1, for one to be offered for the other.
const LEAST: f32 = 0.35;
/// What is offered is at least this part as near as the nearest.
const NEAR_THE_BEST: f32 = 0.6;

#[derive(Debug, Default)]
pub(super) struct Nearest {
    /// For each word, its weight and the wordings that hold it.
    holders: HashMap<String, (f32, Vec<usize>)>,
    /// For each wording, its question and the sum of its words' squared weights.
    wordings: Vec<(usize, f32)>,
}

fn roots(language: &Language, words: &[String]) -> Vec<String> {
    let mut words =
        language.fillers.replace(&Vec::from_iter(words.iter().map(|word| singular(word))));
    if language.is_english {
        words = english().same.replace(&words);
    }
    words.retain(|word| !language.articles.contains(word));
    let plain = |word: &String| root(english().participles.get(word).unwrap_or(word));
    let mut roots: Vec<_> = words.iter().map(plain).collect();
    roots.retain(|root| !(language.is_english && english().slight.contains(root)));
    roots.sort_unstable();
    roots.dedup();
    roots
}

impl Nearest {
    pub fn new(language: &Language, wordings: &[Wording]) -> Self {
        let mut holders: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for (at, wording) in wordings.iter().enumerate() {
            for root in roots(language, &wording.words) {
                holders.entry(root).or_default().push(at);
            }
        }
        let mut nearest = Self {
            wordings: wordings.iter().map(|wording| (wording.found.question, 0.0)).collect(),
            ..Self::default()
        };
        for (root, holders) in holders {
            let weight = nearest.weight(holders.len());
            holders.iter().for_each(|&at| nearest.wordings[at].1 += weight * weight);
            nearest.holders.insert(root, (weight, holders));
        }
        nearest
    }

    fn weight(&self, holders: usize) -> f32 {
        libm::logf(1.0 + self.wordings.len() as f32 / holders as f32)
    }

    /// The questions that are near to the words and to one of the `endings`, the nearest first.
    pub fn to(&self, language: &Language, words: &[String], endings: &[String]) -> Vec<usize> {
        let (mut shared, mut own) = (vec![0.0; self.wordings.len()], 0.0);
        for root in roots(language, words) {
            // A word that no question holds may be the one that matters, or may be noise.
            let unknown = (self.weight(1) / 2.0, Vec::new());
            let (weight, holders) = self.holders.get(&root).unwrap_or(&unknown);
            own += weight * weight;
            holders.iter().for_each(|&at| shared[at] += weight * weight);
        }
        let mut ending = vec![0.0_f32; self.wordings.len()];
        let ends = endings.iter().flat_map(|word| roots(language, std::slice::from_ref(word)));
        let mut has_ending = false;
        for (weight, holders) in ends.filter_map(|root| self.holders.get(&root)) {
            has_ending = true;
            holders.iter().for_each(|&at| ending[at] = ending[at].max(weight * weight));
        }
        let mut scores: Vec<_> = (self.wordings.iter().zip(shared).zip(ending))
            .filter(|&((_, shared), ending)| if has_ending { ending > 0.0 } else { shared > 0.0 })
            .map(|((&(question, theirs), shared), ending)| {
                (((shared + ending) / ((own + ending) * theirs).sqrt()).min(1.0), question)
            })
            .filter(|score| score.0 >= LEAST)
            .collect();
        scores.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        let least = scores.first().map_or(0.0, |best| best.0 * NEAR_THE_BEST);
        let mut seen = std::collections::HashSet::new();
        let near = scores.into_iter().take_while(|score| score.0 >= least).map(|score| score.1);
        near.filter(|&question| seen.insert(question)).collect()
    }
}
