use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::formats::sheet;
use crate::knowledge::{Question, Row, Share, Thing};
use crate::tree::Node;

fn known(csv: &str) -> Knowledge {
    sheet::read(csv.as_bytes(), None).unwrap().knowledge
}

/// A table in which a cell is unknown with chance `gaps`, and popularity and ease vary if `varied`.
pub(in crate::engine) fn random_table(
    seed: u64,
    size: [usize; 2],
    gaps: f64,
    varied: bool,
) -> Knowledge {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut knowledge = Knowledge::new();
    for question in 0..size[1] {
        let ease = if varied { rng.random_range(0.2..=1.0) } else { 1.0 };
        knowledge
            .add_question(Question { ease, ..Question::new(format!("Is it {question}?")) })
            .unwrap();
    }
    for thing in 0..size[0] {
        let popularity = if varied { rng.random_range(1.0..20.0) } else { 1.0 };
        let mut cell = || {
            let share = if rng.random_bool(0.35) { Share::YES } else { Share::NO };
            (!rng.random_bool(gaps)).then_some(share)
        };
        let row = Row::from_cells((0..size[1]).map(|_| cell()));
        knowledge
            .push_thing(Thing { popularity, ..Thing::new(format!("thing {thing}")) }, row)
            .unwrap();
    }
    knowledge
}

fn sides(knowledge: &Knowledge, set: &[usize], question: usize) -> [Vec<usize>; 2] {
    let without =
        |share| set.iter().copied().filter(move |&t| knowledge.cell(t, question) != Some(share));
    [without(Share::NO).collect(), without(Share::YES).collect()]
}

fn asking(knowledge: &Knowledge, set: &[usize], question: usize) -> f64 {
    let weight: f64 = set.iter().map(|&t| f64::from(knowledge.things()[t].popularity)).sum();
    weight * (2.0 - f64::from(knowledge.questions()[question].ease))
}

/// The least cost over every tree there is.
fn brute_force(knowledge: &Knowledge, set: &[usize]) -> f64 {
    let costs = (0..knowledge.questions().len()).filter_map(|question| {
        let sides = sides(knowledge, set, question);
        let below = || sides.iter().map(|side| brute_force(knowledge, side)).sum::<f64>();
        let is_useful = sides.iter().all(|side| side.len() < set.len());
        is_useful.then(|| asking(knowledge, set, question) + below())
    });
    costs.reduce(f64::min).unwrap_or(0.0)
}

/// The cost of a tree, checking on the way that each leaf holds just the things that can reach it.
fn walked_cost(knowledge: &Knowledge, tree: &Tree) -> f64 {
    let mut waiting = vec![(tree.root(), (0..knowledge.things().len()).collect::<Vec<_>>())];
    let mut total = 0.0;
    while let Some((id, set)) = waiting.pop() {
        match tree.node(id) {
            Node::Question { text, yes, no } => {
                let question = knowledge.find_question(text).unwrap();
                total += asking(knowledge, &set, question);
                waiting.extend([*yes, *no].into_iter().zip(sides(knowledge, &set, question)));
            }
            Node::Guess(guess) => {
                let guesses = guess.twins().iter().chain([guess]);
                let mut held: Vec<_> =
                    guesses.map(|g| knowledge.find_thing(g.name()).unwrap()).collect();
                held.sort_unstable();
                assert_eq!(held, set);
                assert!(set.iter().all(|&a| set.iter().all(|&b| !knowledge.tells_apart(a, b))));
            }
        }
    }
    total
}

#[test]
fn the_exact_search_agrees_with_brute_force() {
    for seed in 0..150 {
        let gaps = if seed % 3 == 0 { 0.1 } else { 0.0 };
        let knowledge = random_table(seed, [3 + seed as usize % 10, 6], gaps, seed % 2 == 0);
        let compiled = compile(&knowledge).unwrap();
        let least = brute_force(&knowledge, &(0..knowledge.things().len()).collect::<Vec<_>>());
        assert!(compiled.is_optimal && compiled.covers_gaps, "seed {seed}");
        assert!((walked_cost(&knowledge, &compiled.tree) - least).abs() < 1e-5, "seed {seed}");
        assert!(compiled.mean_depth > compiled.huffman_bound - 1e-9, "seed {seed}");
    }
}

#[test]
fn a_large_table_with_enough_questions_reaches_the_huffman_bound() {
    let knowledge = random_table(1, [200, 120], 0.0, false);
    let compiled = compile(&knowledge).unwrap();
    // Of 200 leaves in the shallowest tree, 56 are 7 deep and 144 are 8 deep.
    assert_eq!(walked_cost(&knowledge, &compiled.tree), 56.0 * 7.0 + 144.0 * 8.0);
    assert_eq!(
        compiled.to_string(),
        "7.720 questions on average and 8 at worst (Huffman bound 7.720); \
         the best that these questions allow"
    );
}

#[test]
fn twins_share_a_leaf_that_guesses_the_most_popular() {
    let csv = "name,popularity,Does it fly?\nrook,1,1\ncrow,5,0.9\ncat,1,0\n";
    let compiled = compile(&known(csv)).unwrap();
    assert_eq!(compiled.twins, [["crow", "rook"]]);
    let guesses: Vec<_> = compiled.tree.guesses().map(|(guess, _)| guess.sentence()).collect();
    assert_eq!(guesses, ["Is it a crow?", "Is it a cat?"]);
}

#[test]
fn a_table_of_gaps_gives_each_thing_one_leaf() {
    let compiled = compile(&random_table(2, [70, 12], 0.5, false)).unwrap();
    let things: usize = compiled.tree.guesses().map(|(guess, _)| 1 + guess.twins().len()).sum();
    assert_eq!((things, compiled.covers_gaps), (70, false));
}

#[test]
fn the_bird_key_asks_nothing_hard() {
    let compiled = compile(&known(include_str!("../../../examples/garden-birds.csv"))).unwrap();
    let is_hard =
        |node: &Node| matches!(node, Node::Question { text, .. } if text.contains("family"));
    assert!(!compiled.tree.walk().any(|visit| is_hard(visit.node)));
    assert!(compiled.twins.is_empty() && compiled.covers_gaps && compiled.is_optimal);
}

#[test]
fn one_thing_is_a_tree_and_none_is_not() {
    assert_eq!(compile(&known("name\nowl\n")).unwrap().max_depth, 0);
    assert!(compile(&Knowledge::new()).is_err());
}
