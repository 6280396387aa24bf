//! The `hilo` program.

use std::fs;

use assert_cmd::Command;

use crate::support::{program_in, replay_page, replay_runs, repo};

fn hilo(args: &str) -> Command {
    let mut command = program_in(&repo("examples/hilo"), "hilo");
    command.args(args.split_whitespace());
    Command::from_std(command)
}

fn dialogue(args: &str, input: impl Into<Vec<u8>>) -> String {
    let run = hilo(args).write_stdin(input).assert().success().stderr("");
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

#[test]
fn the_example_runs_replay() {
    replay_runs("hilo");
}

#[test]
fn the_manual_replays() {
    replay_page("docs/hilo.md");
}

#[test]
fn a_script_saved_on_windows_plays_the_same() {
    let script = fs::read_to_string(repo("examples/hilo/assignment.in")).unwrap();
    let saved = format!("\u{feff}{}", script.trim_end().replace('\n', " \r\n"));
    assert_eq!(dialogue("--secret 283 --echo", saved), dialogue("--secret 283 --echo", script));
}

#[test]
fn twenty_misses_reveal_the_number_and_count_as_twenty() {
    let said = dialogue("--secret 7 --strict", "8\n".repeat(20) + "\n0\nn\n");
    assert!(said.contains("Sorry, you ran out of tries.\nThe number was 7.\n"), "{said}");
    assert!(said.ends_with("for you : 20.00\nI win!\n"), "{said}");
}

#[test]
fn the_top_of_the_largest_range_is_reached() {
    let top = "1000000000000000000";
    let input = format!("1,000,000,000,000,000,000\n\n{}0\nn\n", "-1\n".repeat(59));
    let said = dialogue(&format!("--max {top} --secret {top} --strict"), input);
    assert!(said.contains(&format!("My next guess is {top}.")), "{said}");
    assert!(said.contains("I got it in 60 tries."), "{said}");
}

#[test]
fn a_seed_repeats_a_game_and_without_one_games_differ() {
    let game = |seed: &str| dialogue(&format!("--max 1000000000000 --tries 1 {seed}"), "1\n");
    assert_eq!(game("--seed 5"), game("--seed 5"));
    assert_ne!(game("--seed 5"), game("--seed 6"));
    assert_ne!(game(""), game(""));
}

#[test]
fn wrong_usage_names_the_flag() {
    for args in [
        "--max 0",
        "--max 1000000000000000001",
        "--max ten",
        "--tries 0",
        "--secret 5,1001",
        "--lies 4",
        "--strategy luck",
    ] {
        let run = hilo(args).assert().code(2).stdout("");
        let complaint = String::from_utf8_lossy(&run.get_output().stderr);
        assert!(complaint.contains(args.split(' ').next().unwrap()), "{args}: {complaint}");
    }
}

#[cfg(unix)]
#[test]
fn a_round_at_a_terminal_has_line_editing_and_ends_at_control_d()
-> Result<(), rexpect::error::Error> {
    let mut command = program_in(&repo("examples"), "hilo");
    command.args(["--secret", "283"]).env("TERM", "xterm");
    let mut terminal = rexpect::session::spawn_command(command, Some(30_000))?;
    // Control-A goes to the start of the line, so the guess is 283.
    for (prompt, typed) in [
        ("Enter your guess : ", "83\u{1}2\r"),
        ("RETURN for my next guess. ", "\r"),
        ("(1, 0, or -1)? ", "correct\r"),
        ("(Enter Y or N)? ", "\u{4}"),
    ] {
        terminal.exp_string(prompt)?;
        terminal.send(typed)?;
        terminal.flush()?;
    }
    assert!(terminal.exp_eof()?.contains("It is a draw!"));
    Ok(())
}
