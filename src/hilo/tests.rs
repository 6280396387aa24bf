//! Whole searches and hunts, through the public interface.

use proptest::prelude::{Just, ProptestConfig, prop};
use proptest::strategy::Strategy as _;
use proptest::test_runner::RngSeed;
use proptest::{prop_assert, prop_assert_eq, prop_oneof, proptest};

use super::*;

const HUGE: u64 = 1_000_000_000_000_000_000;

/// Plays a search to its end, replying wrongly at the given turns unless the guess is right.
fn play(settings: &Settings, round: u64, number: u64, lying_turns: &[usize]) -> Search {
    let mut search = Search::new(settings, round);
    while let Move::Guess(guess) = search.next_move() {
        let lying = lying_turns.contains(&(search.tries() + 1));
        let reply = match Reply::truthful(guess, number) {
            Reply::High if lying => Reply::Low,
            Reply::Low if lying => Reply::High,
            reply => reply,
        };
        search.reply(reply).unwrap();
    }
    search
}

fn guesses(steps: &[Step]) -> Vec<u64> {
    steps.iter().map(|step| step.guess).collect()
}

fn clash(search: &Search) -> Clash {
    match search.next_move() {
        Move::Clash(clash) => clash,
        other => panic!("expected a clash, not {other:?}"),
    }
}

#[test]
fn halving_finds_every_number_within_10_guesses_and_8987_in_all() {
    let mut tries = Vec::new();
    for number in 1..=1000 {
        let search = play(&Settings::default(), 0, number, &[]);
        assert_eq!(search.next_move(), Move::Found(number));
        tries.push(search.tries());
    }
    assert_eq!(tries.iter().max(), Some(&10));
    assert_eq!(tries.iter().sum::<usize>(), 8_987);
    assert_eq!(tries.iter().filter(|&&tries| tries == 10).count(), 489);
    assert_eq!(halve::total_tries(1000), 8_987);
}

#[test]
fn ties_go_toward_the_previous_guess() {
    assert_eq!(guesses(play(&Settings::default(), 0, 594, &[]).steps()), [500, 750, 625, 563, 594]);
}

#[test]
fn a_clash_names_its_two_replies_and_either_can_be_taken_back() {
    let mut search = play(&Settings::default(), 0, 283, &[1]);
    let clash = clash(&search);
    assert_eq!(guesses(clash.steps()), [500, 501]);
    assert_eq!(search.reply(Reply::Correct), Err(Error::Over(search.tries())));
    search.take_back(clash.steps()[1].turn);
    assert_eq!(search.next_move(), Move::Guess(501));
    search.take_back(clash.steps()[0].turn);
    assert_eq!((search.next_move(), search.candidates()), (Move::Guess(500), vec![1..=1000]));
}

#[test]
fn a_reply_can_clash_with_an_end_of_the_range() {
    let settings = Settings::new(0..=9).unwrap();
    assert_eq!(guesses(clash(&play(&settings, 0, 10, &[])).steps()), [9]);
    assert_eq!(guesses(clash(&play(&settings, 0, 9, &[1, 2, 3, 4])).steps()), [0]);
}

#[test]
fn one_lie_too_many_ends_in_a_clash_that_holds_a_lie() {
    for lies in 1..=3 {
        let settings = Settings::default().with_lies(lies).unwrap();
        let lying_turns: Vec<_> = (1..=lies + 1).collect();
        let clash = clash(&play(&settings, 0, 283, &lying_turns));
        assert!(clash.steps().iter().any(|step| lying_turns.contains(&step.turn)));
    }
}

#[test]
fn either_side_can_run_out_of_tries() {
    let settings = Settings::default().with_tries(2).unwrap().with_secrets(vec![7]).unwrap();
    let search = play(&settings, 0, 7, &[]);
    assert_eq!((search.next_move(), search.tries()), (Move::OutOfTries, 2));
    let mut hunt = Hunt::replay(&settings, 0, &[9, 2]).unwrap();
    assert!(hunt.is_over() && !hunt.is_found());
    assert_eq!((hunt.candidates(), hunt.guess(7)), (3..=8, Err(Error::Over(2))));
}

#[test]
fn the_limit_rises_only_when_the_range_needs_it() {
    let tries = |max| Settings::new(1..=max).unwrap().tries();
    assert_eq!([1, (1 << 20) - 1, 1 << 20, HUGE].map(tries), [20, 20, 21, 60]);
    assert_eq!(Settings::default().with_lies(3).unwrap().tries(), 20);
}

#[test]
fn fixed_secrets_start_over_and_random_ones_reach_both_ends() {
    let secrets = |settings: Settings, rounds| -> Vec<u64> {
        (0..rounds).map(|round| Hunt::new(&settings, round).secret()).collect()
    };
    let fixed = Settings::default().with_secrets(vec![283, 1, 1000]).unwrap();
    assert_eq!(secrets(fixed, 4), [283, 1, 1000, 283]);

    let shares = |strategy, expected: [usize; 4]| {
        let drawn = secrets(Settings::new(1..=4).unwrap().with_strategy(strategy), 1200);
        for (number, expected) in (1..).zip(expected) {
            let count = drawn.iter().filter(|&&secret| secret == number).count();
            assert!(count.abs_diff(expected) < 50, "{strategy:?} hid {number} {count} times");
        }
    };
    shares(Strategy::Halve, [300; 4]);
    shares(Strategy::Mixed, [400, 200, 200, 400]);
}

/// A page's address holds a seed, so a seed must give the same game on every machine.
#[test]
fn a_seed_gives_a_known_game() {
    let game = |max, strategy| {
        let settings = Settings::new(1..=max).unwrap().with_strategy(strategy).with_seed(7);
        (Hunt::new(&settings, 1).secret(), guesses(play(&settings, 1, 1, &[]).steps()))
    };
    assert_eq!(
        (game(100, Strategy::Halve).0, game(100, Strategy::Mixed), game(5000, Strategy::Mixed)),
        (
            31,
            (30, vec![54, 27, 14, 6, 2, 1]),
            (1501, vec![2533, 1263, 628, 311, 152, 72, 33, 13, 3, 1])
        )
    );
}

#[test]
fn the_coach_remarks_on_lopsided_and_ruled_out_guesses_only() {
    let settings = Settings::default().with_secrets(vec![283]).unwrap();
    let remarks = |guesses| Hunt::replay(&settings, 0, guesses).unwrap().remarks();
    assert_eq!(remarks(&[490, 250, 370, 283]), []);
    let summary = |remark: Remark| (remark.step.turn, remark.possible, remark.best, remark.loss);
    let found: Vec<_> = remarks(&[345, 400, 283]).into_iter().map(summary).collect();
    assert_eq!(found, [(1, 1..=1000, 500, 0.144), (2, 1..=344, 172, 1.0)]);
}

#[test]
fn averages_round_half_up_and_the_totals_decide() {
    let mut score = Score::default();
    (0..8).for_each(|round| score.add_round(5, 5 + usize::from(round == 0)));
    assert!(score.to_string().contains("me : 5.13\n"));
    (0..500).for_each(|_| score.add_round(5, 5));
    assert!(score.to_string().ends_with("you : 5.00\nYou win!"));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_number_is_found_within_the_limit_and_the_lies_are_named(
        size in prop_oneof![1..=9_u64, 2_049..=HUGE, (12..60_u32).prop_map(|n| 2_u64.pow(n) - 1)],
        at_the_top: bool,
        place in prop_oneof![Just(0), Just(HUGE), 0..HUGE],
        strategy in prop_oneof![Just(Strategy::Halve), Just(Strategy::Mixed)],
        lying_turns in prop::collection::vec(1..40_usize, 0..=3),
        seed: u64,
    ) {
        let min = if at_the_top { HUGE - size + 1 } else { 0 };
        let number = min + if place == HUGE { size - 1 } else { place % size };
        let settings = Settings::new(min..=min + size - 1)?.with_lies(lying_turns.len())?;
        let settings = settings.with_strategy(strategy).with_seed(seed);
        let search = play(&settings, 0, number, &lying_turns);
        prop_assert_eq!(search.next_move(), Move::Found(number));
        let named: Vec<_> = search.lies().iter().map(|step| step.turn).collect();
        let told: Vec<_> = (1..search.tries()).filter(|turn| lying_turns.contains(turn)).collect();
        prop_assert_eq!(named, told);
        prop_assert!(settings.range().contains(&Hunt::new(&settings, 0).secret()));
    }
}
