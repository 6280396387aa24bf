//! Finding a number although some replies are wrong: Ulam's game, with three-way comparisons.
//!
//! With `q` guesses left, a candidate's *weight* is the number of ways in which the next `q - 1`
//! replies could go if it is the number, given the lies that it has left (Berlekamp's volume). A
//! guess at the *balance point* leaves at most half of the total weight, whatever the reply. So
//! a total below 2^q is *safe*: it is below 2 at the last guess, when each candidate weighs 1.
//!
//! A guess also rules itself out, which that argument ignores. Trying the neighbours of each
//! balance point can turn this into one guess fewer, as it does for 1 to 1000 with two or three
//! lies. A [`Plan`] holds the guesses that such a search finds.

use std::collections::HashMap;
use std::sync::Arc;

use super::Reply;
use super::cache::Cache;
use super::candidates::{Candidates, Run};

/// How many candidates on each side of the balance point are tried. With 1, the search for 1 to
/// 1000 and three lies meets three times as many positions.
const NEIGHBOURS: u64 = 2;
/// The positions after which a search gives up: about twice what that one needs.
const POSITIONS: usize = 25_000;
/// The largest range that is searched. Larger ones run out of positions.
const SEARCHED_SIZE: u64 = 2_048;

static PLANS: Cache<(u64, usize), Plan> = Cache::new();

/// All that matters of a position: the guesses left, and the length and lies left of each run.
type Position = (usize, Vec<(u64, usize)>);

/// How to find a number of a range, despite so many lies.
#[derive(Debug)]
pub(super) struct Plan {
    /// The guesses that are enough, whatever the replies.
    pub tries: usize,
    /// For positions that are not safe, which candidate to guess, by rank.
    ranks: HashMap<Position, Option<u64>>,
}

impl Plan {
    pub fn get(size: u64, lies: usize) -> Arc<Self> {
        PLANS.get((size, lies), || Self::new(size, lies))
    }

    fn new(size: u64, lies: usize) -> Self {
        let all = Candidates::new(1..=size, lies);
        let safe = safe_tries(&all);
        let mut bolder = Self { tries: safe - 1, ranks: HashMap::new() };
        if size <= SEARCHED_SIZE && bolder.search(&all, safe - 1) {
            bolder.ranks.retain(|_, rank| rank.is_some());
            bolder
        } else {
            Self { tries: safe, ranks: HashMap::new() }
        }
    }

    /// The guess to make, when the plan's earlier guesses have left these candidates.
    pub fn guess(&self, candidates: &Candidates, guesses_made: usize) -> u64 {
        let left = self.tries.saturating_sub(guesses_made);
        let safe = safe_tries(candidates);
        let planned = || *self.ranks.get(&position(candidates, left))?;
        let rank = if safe > left { planned() } else { None };
        candidates.nth(rank.unwrap_or_else(|| balance_point(candidates, safe)))
    }

    /// Whether `left` guesses are enough. The guesses that make it so are recorded.
    fn search(&mut self, candidates: &Candidates, left: usize) -> bool {
        if candidates.len() <= left as u64 || is_safe(candidates, left) {
            return true;
        }
        if left <= 1 || self.ranks.len() >= POSITIONS {
            return false;
        }
        let position = position(candidates, left);
        if let Some(rank) = self.ranks.get(&position) {
            return rank.is_some();
        }
        let wins = |(_, outcomes): &(u64, [Candidates; 2])| {
            outcomes.iter().all(|outcome| self.search(outcome, left - 1))
        };
        let rank = options(candidates, left).into_iter().find(wins).map(|(rank, _)| rank);
        self.ranks.insert(position, rank);
        rank.is_some()
    }
}

/// The guesses around the balance point, the most even first, each with what its two wrong
/// outcomes leave. The heavier outcome is first, as the likelier to show that a guess fails.
fn options(candidates: &Candidates, left: usize) -> Vec<(u64, [Candidates; 2])> {
    let middle = balance_point(candidates, left);
    let ranks = middle.saturating_sub(NEIGHBOURS)..candidates.len().min(middle + NEIGHBOURS + 1);
    let mut options: Vec<_> = ranks
        .map(|rank| {
            let guess = candidates.nth(rank);
            let mut outcomes = [Reply::High, Reply::Low].map(|r| candidates.after(guess, r));
            if weight(&outcomes[0], left - 1) < weight(&outcomes[1], left - 1) {
                outcomes.reverse();
            }
            (rank, outcomes)
        })
        .collect();
    options.sort_by_cached_key(|(_, outcomes)| outcomes.each_ref().map(|o| weight(o, left - 1)));
    options
}

fn position(candidates: &Candidates, left: usize) -> Position {
    let mut runs: Vec<(u64, usize)> = Vec::new();
    for run in candidates.runs() {
        match runs.last_mut() {
            Some((len, lies_left)) if *lies_left == run.lies_left => *len += run.len,
            _ => runs.push((run.len, run.lies_left)),
        }
    }
    (left, runs)
}

/// The ways to choose exactly `lies` of so many replies.
fn ways(replies: usize, lies: usize) -> u128 {
    (0..lies).fold(1, |ways, chosen| ways * replies.saturating_sub(chosen) / (chosen + 1)) as u128
}

fn weight(candidates: &Candidates, left: usize) -> u128 {
    let each = |run: &Run| (0..=run.lies_left).map(|lies| ways(left - 1, lies)).sum::<u128>();
    candidates.runs().iter().map(|run| u128::from(run.len) * each(run)).sum()
}

fn is_safe(candidates: &Candidates, left: usize) -> bool {
    left > 0 && weight(candidates, left) < 1 << left
}

/// The fewest guesses with which the candidates are safe.
fn safe_tries(candidates: &Candidates) -> usize {
    let mut tries = super::halve::tries_needed(candidates.len());
    while !is_safe(candidates, tries) {
        tries += 1;
    }
    tries
}

/// The rank of the median candidate, each counting for the weight that a reply against it costs.
fn balance_point(candidates: &Candidates, left: usize) -> u64 {
    let stake = |run: &Run| ways(left.saturating_sub(2), run.lies_left);
    let total: u128 = candidates.runs().iter().map(|run| u128::from(run.len) * stake(run)).sum();
    let mut to_go = total.saturating_sub(1) / 2;
    let mut rank = 0;
    for run in candidates.runs() {
        match to_go.checked_sub(u128::from(run.len) * stake(run)) {
            Some(rest) => (to_go, rank) = (rest, rank + run.len),
            None => return rank + (to_go / stake(run)) as u64,
        }
    }
    // Nothing is at stake: each candidate has more lies left than there are replies to come.
    rank / 2
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The most guesses that any sequence of replies draws out of the plan.
    fn worst_case(plan: &Plan, candidates: &Candidates, made: usize) -> usize {
        if candidates.is_empty() {
            return made;
        }
        let guess = plan.guess(candidates, made);
        let after = |reply| worst_case(plan, &candidates.after(guess, reply), made + 1);
        after(Reply::High).max(after(Reply::Low))
    }

    fn walk(size: u64, lies: usize) -> usize {
        let plan = Plan::new(size, lies);
        let worst = worst_case(&plan, &Candidates::new(1..=size, lies), 0);
        assert!(worst <= plan.tries, "1 to {size} with {lies} lies took {worst}");
        worst
    }

    #[test]
    fn every_sequence_of_replies_ends_within_14_17_and_20_guesses() {
        assert_eq!([1, 2, 3].map(|lies| walk(1000, lies)), [14, 17, 20]);
    }

    #[test]
    fn small_ranges_keep_to_their_plans() {
        for lies in 1..=3 {
            (1..=20).for_each(|size| assert!(walk(size, lies) <= size as usize));
        }
    }

    #[test]
    #[ignore = "slow: run with --release"]
    fn no_smaller_range_needs_more_than_1_to_1000() {
        for (lies, tries) in [(1, 14), (2, 17), (3, 20)] {
            (1..1000).for_each(|size| assert!(Plan::new(size, lies).tries <= tries, "{size}"));
        }
    }

    #[test]
    fn the_limits_are_those_in_the_docs() {
        let limits = |size| [1, 2, 3].map(|lies| Plan::new(size, lies).tries);
        assert_eq!(
            [100, 1_000_000, 10_u64.pow(18)].map(limits),
            [[10, 13, 15], [25, 29, 33], [66, 72, 76]]
        );
    }
}
