//! Playing `qgame`.

use std::fs;

use assert_cmd::assert::Assert;
use tempfile::TempDir;

use crate::support::{self, program_in, repo};

/// A lesson for `gameinfo.txt`.
pub const TEACH_CHAIR: &str = "no\nno\nno\nchair\nDo people sit on it?\nno\n";

/// A folder that holds the assignment's tree as `tree.txt`.
pub fn with_gameinfo() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("tree.txt"), gameinfo()).unwrap();
    folder
}

pub fn gameinfo() -> String {
    fs::read_to_string(repo("examples/gameinfo.txt")).unwrap()
}

pub fn contents(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

pub fn qgame(folder: &TempDir, args: &[&str], input: &str) -> Assert {
    let command = program_in(folder.path(), "qgame");
    assert_cmd::Command::from_std(command).args(args).write_stdin(input).assert()
}

pub fn printed(run: &Assert) -> (String, String) {
    let text = |bytes: &[u8]| String::from_utf8(bytes.to_vec()).unwrap();
    (text(&run.get_output().stdout), text(&run.get_output().stderr))
}

#[test]
fn the_example_runs_replay() {
    support::replay_runs("classic");
    support::replay_page("docs/classroom.md");
}

#[test]
fn notices_stay_out_of_the_dialogue() {
    let run = qgame(&with_gameinfo(), &["new.txt"], "no\nCrocodile\nIs it big?\nno\n").success();
    let (dialogue, notices) = printed(&run);
    assert_eq!(
        dialogue,
        "Now, wait, don't tell me - Is it a crocodile? (yes or no): Oh, no, I was so sure...\n\
         What was it? What extra question could I have asked that would have identified Crocodile? \
         Score: You 1, Me 0\nWould you like to play again (yes or no)? Bye!\n"
    );
    assert!(
        notices.contains("does not exist yet") && notices.contains("I just guessed"),
        "{notices}"
    );
}

#[test]
fn input_may_end_at_any_prompt_and_only_strict_minds() {
    let lines: Vec<_> = TEACH_CHAIR.split_inclusive('\n').collect();
    for given in 0..lines.len() {
        let (folder, input) = (with_gameinfo(), lines[..given].concat());
        qgame(&folder, &["tree.txt", "--no-save", "--strict"], &input).code(1);
        let (dialogue, _) = printed(&qgame(&folder, &["tree.txt"], &input).success());
        assert!(
            dialogue.ends_with("Bye!\n") && dialogue.matches("Score:").count() == 1,
            "{dialogue}"
        );
        assert_eq!(contents(&folder, "tree.txt").contains("chair"), given == 5);
    }
}

#[test]
fn only_a_lesson_for_the_file_changes_it() {
    let folder = with_gameinfo();
    let untidy = format!("\u{feff}\n{}\n", gameinfo().replace(',', " , "));
    fs::write(folder.path().join("tree.txt"), &untidy).unwrap();
    qgame(&folder, &["tree.txt"], "no\nno\nyes\nno\n").success().stderr("");
    qgame(&folder, &["absent.txt"], "yes\nno\n").success();
    qgame(&folder, &["tree.txt", "--no-save"], TEACH_CHAIR).success();
    qgame(&folder, &["tree.txt", "--save-to", "out.txt"], TEACH_CHAIR).success();
    qgame(&folder, &["tree.txt", "--save-to", "out.txt", "--no-save"], "").code(2);
    assert_eq!(contents(&folder, "tree.txt"), untidy);
    assert!(contents(&folder, "out.txt").ends_with("?,Is it a kitchen table?,Is it a chair?\n"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn other_encodings_are_read_and_saved_as_utf8() {
    let tree = "11Is it a café?,Is it a shop?,Is it a bistro?\r\n";
    let utf16 = format!("\u{feff}{tree}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows_1252: Vec<u8> = tree.chars().map(|c| c as u8).collect();
    for bytes in [utf16, windows_1252] {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("tree.txt"), bytes).unwrap();
        qgame(&folder, &["tree.txt"], "no\nno\n猫\n鳴く？\nno\n").success();
        let saved =
            "01Is it a café?,鳴く？,Is it a bistro?\r\n11鳴く？,Is it a shop?,Is it 猫?\r\n";
        assert_eq!(contents(&folder, "tree.txt"), saved);
    }
}

#[test]
fn control_characters_in_a_file_or_a_lesson_are_dropped() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("tree.txt"), "Q:Big\u{1b}[2J?\nA:ox\nA:a\u{7}nt\n").unwrap();
    let run = qgame(&folder, &["tree.txt", "--echo"], "n\nn\nb\u{1b}ee\nFl\u{9b}y?\nn\n").success();
    let all = printed(&run).0 + &contents(&folder, "tree.txt");
    assert!(
        all.contains("Q:Fl y?") && !all.contains(|c: char| c.is_control() && c != '\n'),
        "{all:?}"
    );
}

#[test]
fn a_question_that_the_format_cannot_hold_is_asked_again() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("tree.dat"), "2\r\\Afish\r").unwrap();
    let run = qgame(&folder, &["tree.dat"], "no\nbird\nUp\\down?\nDoes it fly?\nno\n").success();
    assert!(printed(&run).0.contains("cannot hold a question with a backslash"));
    assert_eq!(contents(&folder, "tree.dat"), "4\r\\QDoes it fly?\\Y2\\N3\\\r\\Abird\r\\Afish\r");
}

#[cfg(unix)]
#[test]
fn a_game_in_a_terminal_has_line_editing_and_survives_ctrl_c() {
    let folder = with_gameinfo();
    let mut command = program_in(folder.path(), "qgame");
    command.arg("tree.txt").env("TERM", "xterm");
    let mut game = rexpect::session::spawn_command(command, Some(30_000)).unwrap();
    for (prompt, keys) in [
        ("Is it alive? (yes or no): ", "n\r"),
        ("breadbox? (yes or no): ", "n\r"),
        ("kitchen table? (yes or no): ", "n\r"),
        // Ctrl-A goes back to the start of the line.
        ("What was it? ", "chair\u{1}arm\r"),
        ("identified armchair? ", "Is it soft\r"),
        ("play again (yes or no)? ", "y\r"),
        ("Is it alive? (yes or no): ", "\u{3}"),
    ] {
        game.exp_string(prompt).unwrap();
        game.send(keys).unwrap();
        game.flush().unwrap();
    }
    game.exp_string("Bye!").unwrap();
    assert!(
        contents(&folder, "tree.txt")
            .contains("Is it soft?,Is it a kitchen table?,Is it an armchair?")
    );
}
