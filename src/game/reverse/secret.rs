//! Choosing what to think of. Nothing that lessons change is read here, so that everyone who has
//! the same base gets the same thing from the same number.

use crate::knowledge::{Knowledge, Theme, Thing};
use crate::text;

/// An everyday thing is in the first of these themes, and in one of the others.
const CHILDREN: &str = "kids";
const EVERYDAY: [&str; 5] = ["animals", "food", "nature", "objects", "places"];
/// With fewer everyday things than this, a table is not about everything, and all its things count.
const FEWEST_EVERYDAY: usize = 100;
/// Questions of the built-in pack, each with the answer that makes a thing unfair to think of.
const UNFAIR: [(&str, bool); 2] = [
    ("Is it a whole group of things, like fruit, birds or toys?", true),
    ("Can you see it?", false),
];
/// The well-known things are the most popular of each so many, and at least so many, with their ties.
const WELL_KNOWN_RATIO: usize = 40;
const FEWEST_WELL_KNOWN: usize = 30;
/// Things fall into groups that take turns, so that a thing does not come again for so many games.
const GROUPS: u64 = 32;

/// The things that most people know, of which the secret is one.
pub(super) fn well_known(knowledge: &Knowledge, theme: Option<Theme>) -> Vec<usize> {
    let things = knowledge.things();
    let mut known: Vec<_> = (0..things.len()).filter(|&at| things[at].is_in(theme)).collect();
    narrow(&mut known, 1, |at| !knowledge.is_taught(at));
    if theme.is_none() {
        narrow(&mut known, FEWEST_EVERYDAY, |at| is_everyday(&things[at]));
    }
    for (text, unfair) in UNFAIR {
        let Some(question) = knowledge.find_question(text) else { continue };
        let lean = |at| knowledge.given(at).get(question).and_then(|share| share.lean());
        narrow(&mut known, 1, |at| lean(at) != Some(unfair));
    }
    let mut popularity: Vec<_> = known.iter().map(|&at| things[at].popularity).collect();
    popularity.sort_by(|a, b| b.total_cmp(a));
    if let Some(&least) = popularity.get(FEWEST_WELL_KNOWN.max(known.len() / WELL_KNOWN_RATIO) - 1)
    {
        known.retain(|&at| things[at].popularity >= least);
    }
    known
}

/// The thing of a seed or a day, and not the `last` one if there is another. Each thing draws its
/// own lot by its name, so adding or removing one changes no game but those that it wins.
pub(super) fn pick<'a>(
    knowledge: &'a Knowledge,
    theme: Option<Theme>,
    number: u64,
    last: Option<&str>,
) -> Option<&'a Thing> {
    let things = well_known(knowledge, theme).into_iter().map(|at| &knowledge.things()[at]);
    things.max_by_key(|thing| {
        let is_due = lot(&thing.name, u64::MAX) % GROUPS == number % GROUPS;
        (Some(&*thing.name) != last, is_due, lot(&thing.name, number))
    })
}

/// Keeps the things that pass a test, unless too few do.
fn narrow(things: &mut Vec<usize>, fewest: usize, passes: impl Fn(usize) -> bool) {
    let passed: Vec<_> = things.iter().copied().filter(|&at| passes(at)).collect();
    if passed.len() >= fewest {
        *things = passed;
    }
}

fn is_everyday(thing: &Thing) -> bool {
    let is_in = |theme: &str| thing.themes.iter().any(|name| name == theme);
    is_in(CHILDREN) && EVERYDAY.into_iter().any(is_in)
}

/// The hash is taken twice, since its last bytes would hardly reach its top.
fn lot(name: &str, number: u64) -> u64 {
    text::hash(text::hash(name.bytes().chain(number.to_le_bytes())).to_le_bytes()) >> 16
}
