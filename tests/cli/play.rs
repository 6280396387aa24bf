//! `guesswork play`, through pipes.

use std::io::{Read, Write};

use tempfile::TempDir;

use crate::client::{Client, on_pets, run, with_pets};
use crate::support::program_in;

/// Plays one sitting on `pets.db`, and gives the screen.
pub fn sitting_with(
    folder: &TempDir,
    flags: &[&str],
    mut reply: impl FnMut(&str) -> String,
) -> String {
    let mut command = program_in(folder.path(), "guesswork");
    let mut game = Client::start(command.args(["play", "--db", "pets.db", "--echo"]).args(flags));
    let mut screen = Vec::new();
    for byte in game.replies.by_ref().bytes() {
        screen.push(byte.unwrap());
        if ["/n) ", "skip) ", "omitir) "].iter().any(|end| screen.ends_with(end.as_bytes())) {
            let prompt =
                String::from_utf8_lossy(screen.rsplit(|&byte| byte == b'\n').next().unwrap());
            writeln!(game.child.stdin.as_mut().unwrap(), "{}", reply(&prompt)).unwrap();
        }
    }
    let screen = String::from_utf8(screen).unwrap();
    assert!(game.child.wait().unwrap().success(), "{screen}");
    screen
}

/// Each prompt gets the reply of the first rule whose words it holds. The sheet's other questions,
/// other guesses and the offer of another game get a no, and any other prompt fails the test.
fn sitting(folder: &TempDir, flags: &[&str], rules: &[(&str, &str)]) -> String {
    let noes = ["Does it fly?", "Does it swim?", "Does it have fur?", "Is it a", "Play again?"];
    sitting_with(folder, &[flags, &["--seed", "1", "--strict"]].concat(), |prompt| {
        let ruled = rules.iter().find(|rule| prompt.contains(rule.0)).map(|rule| rule.1);
        let reply = ruled.or(noes.iter().any(|start| prompt.starts_with(start)).then_some("n"));
        reply.unwrap_or_else(|| panic!("nothing answers {prompt:?}")).to_owned()
    })
}

#[test]
fn a_lost_game_teaches_a_thing_and_the_question_that_finds_it() {
    let folder = with_pets();
    let rules = [
        ("fly?", "yes"),
        ("keep trying", "n"),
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
            ("keep trying", "n"),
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

#[test]
fn a_data_folder_that_cannot_be_made_plays_and_says_so_once() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join(".home"), "a file where the folder should be").unwrap();
    for (flags, notices) in [(&["play"][..], 1), (&["play", "--no-learn"], 0)] {
        let output = run(&folder, flags, "y\nquit\n").success().get_output().clone();
        assert!(String::from_utf8_lossy(&output.stdout).contains("Turn 2 of 20"));
        assert_eq!(
            String::from_utf8_lossy(&output.stderr).matches("nothing will be kept").count(),
            notices
        );
    }
}
