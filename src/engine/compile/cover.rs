//! A tree in which every specimen reaches its name, however much the things vary.
//!
//! A thing stands on each side that one of its specimens could take. A question is worth asking if
//! only one side is the smaller for it: a purple flower is a violet, though a white one may be a
//! violet or a daisy. When a branch has no room for more copies, its names are listed together.

use super::problem::{Gaps, Problem};
use super::variation::Path;
use super::{Piece, Plan};
use crate::knowledge::Share;

/// How many places the tree may give to each class, on average.
const PLACES: f64 = 6.0;
/// The most classes that questions are ranked on.
const SAMPLE: usize = 128;
/// How many of the best questions are tried on a whole set that was sampled.
const TRIED: usize = 8;

/// A node that is yet to be planned.
struct Branch {
    set: Vec<usize>,
    path: Vec<(usize, bool)>,
    /// How many places its leaves may hold.
    room: f64,
    /// The position of the draft's node that it follows.
    follows: Option<usize>,
}

/// Follows a draft as far as it goes, if there is one, and goes on greedily.
pub(super) fn plan(problem: &Problem, draft: Option<Plan>) -> Plan {
    let drafted = draft.as_ref().map_or(&[][..], |draft| &draft.pieces);
    let no_sides = no_sides(drafted);
    let mut plan = Plan { pieces: Vec::new(), gaps: Gaps::BothSides, copies: 0, is_exact: false };
    let (set, room) = ((0..problem.len()).collect(), PLACES * (problem.len() + 2) as f64);
    let mut waiting = vec![Branch { set, path: Vec::new(), room, follows: Some(0) }];
    while let Some(branch) = waiting.pop() {
        let asked = branch.follows.and_then(|at| match drafted.get(at)? {
            (Piece::Ask(question), _) => Some((*question, [Some(at + 1), Some(no_sides[at])])),
            (Piece::Leaf(_), _) => None,
        });
        let Some((question, next)) = asked.or_else(|| Some((choose(problem, &branch)?, [None; 2])))
        else {
            plan.pieces.push((Piece::Leaf(branch.set), branch.path.len()));
            continue;
        };
        let sides = split(problem, &branch.set, &branch.path, question);
        if let Some(empty) = sides.iter().position(Vec::is_empty) {
            waiting.push(Branch { follows: next[1 - empty], ..branch });
            continue;
        }
        let places = sides[0].len() + sides[1].len();
        if places == 2 * branch.set.len() {
            waiting.push(Branch { follows: None, ..branch });
            continue;
        }
        plan.copies += places - branch.set.len();
        plan.pieces.push((Piece::Ask(question), branch.path.len()));
        for ((set, follows), is_yes) in sides.into_iter().zip(next).zip([true, false]).rev() {
            let room = (branch.room / places as f64).max(1.0) * set.len() as f64;
            let path = [&branch.path[..], &[(question, is_yes)]].concat();
            waiting.push(Branch { set, path, room, follows });
        }
    }
    plan.is_exact = draft.is_some_and(|draft| draft.is_exact && draft.pieces == plan.pieces);
    plan
}

/// For each question of a tree in preorder, where its no side starts.
fn no_sides(pieces: &[(Piece, usize)]) -> Vec<usize> {
    let (mut starts, mut open) = (vec![0; pieces.len()], Vec::new());
    for (at, (piece, _)) in pieces.iter().enumerate() {
        match piece {
            Piece::Ask(_) => open.push(at),
            Piece::Leaf(_) => open.pop().into_iter().for_each(|asked| starts[asked] = at + 1),
        }
    }
    starts
}

/// The answer that every specimen of a class gives at the end of a path, if they agree.
fn answer(problem: &Problem, class: usize, path: &Path, question: usize) -> Option<bool> {
    let is_last = |&thing: &usize| problem.variation.is_last_state(path, thing, question);
    let lean = problem.rows[class].get(question).and_then(Share::lean);
    lean.or_else(|| problem.members[class].iter().all(is_last).then_some(true))
}

/// The yes side and the no side.
fn split(problem: &Problem, set: &[usize], path: &Path, question: usize) -> [Vec<usize>; 2] {
    let implied = problem.variation.implied(path, question);
    let mut sides = [Vec::new(), Vec::new()];
    for &class in set {
        let answer = implied.or_else(|| answer(problem, class, path, question));
        for (side, _) in sides.iter_mut().zip([false, true]).filter(|it| answer != Some(it.1)) {
            side.push(class);
        }
    }
    sides
}

/// The question that narrows a branch most for its price, among those that fit its room.
fn choose(problem: &Problem, Branch { set, path, room, .. }: &Branch) -> Option<usize> {
    if set.len() < 2 {
        return None;
    }
    let room = room / set.len() as f64;
    let open =
        (0..problem.prices.len()).filter(|&at| problem.variation.implied(path, at).is_none());
    let open: Vec<_> = open.collect();
    let ranked = |set: &[usize], questions: &[usize]| {
        let gain = |&at: &usize| Some((gain(problem, set, path, at, room)?, at));
        let mut ranked: Vec<_> = questions.iter().filter_map(gain).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        ranked.into_iter().map(|ranked| ranked.1).take(TRIED).collect::<Vec<_>>()
    };
    let sample: Vec<_> = set.iter().copied().step_by(set.len().div_ceil(SAMPLE)).collect();
    let best = ranked(set, &ranked(&sample, &open));
    let of_all = || (sample.len() < set.len()).then(|| ranked(set, &open).first().copied())?;
    best.first().copied().or_else(of_all)
}

/// The bits that a question gains for its price and its copies. `None` if it gains nothing that
/// is known, or would give each class more places than there is room for.
fn gain(problem: &Problem, set: &[usize], path: &Path, question: usize, room: f64) -> Option<f64> {
    let (mut yes, mut no, mut both, mut copies, mut is_varied) = (0.0, 0.0, 0.0, 0, false);
    for &class in set {
        match answer(problem, class, path, question) {
            Some(true) => yes += problem.weights[class],
            Some(false) => no += problem.weights[class],
            None => {
                (both, copies) = (both + problem.weights[class], copies + 1);
                is_varied |= problem.rows[class].get(question).is_some();
            }
        }
    }
    let growth = 1.0 + f64::from(copies) / set.len() as f64;
    let narrows = if is_varied { yes > 0.0 || no > 0.0 } else { yes > 0.0 && no > 0.0 };
    let all = yes + no + both;
    let bits = |sure: f64| (sure + both / 2.0) / all * libm::log2(all / (sure + both));
    (narrows && growth <= room)
        .then(|| (bits(yes) + bits(no)) / (problem.prices[question] * growth))
}
