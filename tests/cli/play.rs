//! `guesswork play`, through pipes.

use std::io::{Read, Write};

use tempfile::TempDir;

use crate::client::{Client, on_pets, run, with_pets};
use crate::support::program_in;

/// Plays one sitting on `pets.db`. Each prompt gets the reply of the first rule whose words it holds, or else "n".
fn sitting(folder: &TempDir, flags: &[&str], rules: &[(&str, &str)]) -> String {
    let mut command = program_in(folder.path(), "guesswork");
    let mut game = Client::start(
        command.args(["play", "--db", "pets.db", "--seed", "1", "--echo"]).args(flags),
    );
    let mut screen = Vec::new();
    for byte in game.replies.by_ref().bytes() {
        screen.push(byte.unwrap());
        if screen.ends_with(b"/n) ") || screen.ends_with(b"skip) ") {
            let prompt =
                String::from_utf8_lossy(screen.rsplit(|&byte| byte == b'\n').next().unwrap())
                    .into_owned();
            let reply =
                rules.iter().find(|rule| prompt.contains(rule.0)).map_or("n", |rule| rule.1);
            writeln!(game.child.stdin.as_mut().unwrap(), "{reply}").unwrap();
        }
    }
    String::from_utf8(screen).unwrap()
}

#[test]
fn a_lost_game_teaches_a_thing_and_the_question_that_finds_it() {
    let folder = with_pets();
    let rules = [
        ("fly?", "yes"),
        ("What was it", "an eagle"),
        ("What yes-or-no", "does it hunt by day"),
        ("And for an eagle", "y"),
    ];
    let lost = sitting(&folder, &[], &rules);
    for words in [
        "You win!",
        "nothing that tells an eagle from an owl",
        "I will remember an eagle.",
        "Score: You 1, Me 0",
    ] {
        assert!(lost.contains(words), "{lost}");
    }
    let won = sitting(
        &folder,
        &[],
        &[("fly?", "Y"), ("Does it hunt by day?", "yes"), ("Is it an eagle?", "y")],
    );
    assert!(
        won.contains("Got it: an eagle")
            && won.contains("Score: You 0, Me 1")
            && !won.contains('\u{1b}'),
        "{won}"
    );
    assert_eq!(on_pets(&folder, &["lessons"], "").lines().count(), 2);
}

#[test]
fn a_plural_does_not_become_a_second_thing() {
    let folder = with_pets();
    let screen = sitting(
        &folder,
        &["--guesses", "1"],
        &[
            ("fly?", "y"),
            ("What was it", "Elephants"),
            ("Do you mean an elephant", "y"),
            ("What yes", ""),
        ],
    );
    assert!(screen.contains("Does it fly? You said yes; the usual answer is no."), "{screen}");
    assert_eq!(on_pets(&folder, &["things"], "").lines().count(), 5);
}

#[test]
fn playing_on_finds_the_thing_but_the_point_is_the_players() {
    let folder = with_pets();
    let screen = sitting(
        &folder,
        &["--turns", "1", "--no-learn"],
        &[("keep trying", "y"), ("swim?", "y"), ("fur?", "sometimes"), ("an otter", "y")],
    );
    assert!(
        screen.contains("Got it: an otter") && screen.contains("Score: You 1, Me 0"),
        "{screen}"
    );
    assert_eq!(on_pets(&folder, &["lessons"], ""), "No lessons yet.\n");
}

#[test]
fn back_why_help_and_nonsense_use_no_turn() {
    let screen =
        on_pets(&with_pets(), &["play"], "back\nhelp\nbanana\nDon't know\nwhy\nback\nquit\n");
    let turns: Vec<_> =
        screen.lines().filter_map(|line| line.strip_prefix("Turn ")?.split(' ').next()).collect();
    assert_eq!(turns, ["1", "1", "2", "1"], "{screen}");
    assert!(screen.contains("The likeliest so far:") && screen.ends_with("Bye!\n"), "{screen}");
}

#[test]
fn the_first_run_needs_nothing_and_ends_with_its_input() {
    let folder = TempDir::new().unwrap();
    let screen =
        String::from_utf8(run(&folder, &[], "").success().stderr("").get_output().stdout.clone())
            .unwrap();
    assert!(
        screen.contains("guesswork hilo")
            && screen.contains("Think of anything.")
            && screen.contains("Turn 1 of 20"),
        "{screen}"
    );
}
