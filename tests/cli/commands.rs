//! `import`, `api`, `eval`, `lessons`, `things` and `questions`.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::client::{Client, PETS, failure, lesson, on_pets, run, with_pets};
use crate::support::program_in;

#[test]
fn a_missing_store_is_not_made_by_accident() {
    let folder = TempDir::new().unwrap();
    assert!(
        failure(&folder, &["play", "--db", "typo.db"])
            .contains("guesswork import --builtin --db \"typo.db\"")
    );
    fs::write(folder.path().join("pets.csv"), PETS).unwrap();
    assert!(
        on_pets(&folder, &["import", "pets.csv", "--dry-run"], "")
            .contains("Would import 5 things and 3 questions")
    );
    assert!(failure(&folder, &["import", "none.csv", "--db", "pets.db"]).contains("none.csv"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn importing_again_keeps_lessons_and_a_failed_import_changes_nothing() {
    let folder = with_pets();
    Client::on_pets(&folder).ask(&lesson("bat"));
    fs::write(folder.path().join("pets.csv"), PETS.replace("elephant", "tortoise")).unwrap();
    assert!(on_pets(&folder, &["import", "pets.csv"], "").contains("1 thing new, 1 gone"));
    for (sheet, words) in [
        (PETS.replace("cat,0", "cat,7"), "line 4"),
        ("thing,Is it red?\nrose,1\n".into(), "--replace"),
    ] {
        fs::write(folder.path().join("other.csv"), sheet).unwrap();
        let message = failure(&folder, &["import", "other.csv", "--db", "pets.db"]);
        assert!(message.contains(words), "{message}");
    }
    assert_eq!(on_pets(&folder, &["things"], ""), "owl\nduck\ncat\notter\ntortoise\nbat\n");
}

#[test]
fn an_import_warns_of_what_it_would_cost() {
    let folder = with_pets();
    fs::write(folder.path().join("old.json"), on_pets(&folder, &["export", "--to", "json"], ""))
        .unwrap();
    Client::on_pets(&folder).ask(&lesson("bat"));
    assert!(
        failure(&folder, &["import", "--builtin", "--db", "pets.db"])
            .contains("mostly other things")
    );
    assert!(
        failure(&folder, &["import", "old.json", "--db", "pets.db"]).contains("lessons of its own")
    );
    fs::write(folder.path().join("pets.csv"), PETS.replace("Does it fly?", "Can it fly?")).unwrap();
    let notices = run(&folder, &["import", "pets.csv", "--db", "pets.db"], "")
        .success()
        .get_output()
        .stderr
        .clone();
    assert!(String::from_utf8(notices).unwrap().contains("such as \"Does it fly?\""));
    on_pets(&folder, &["import", "old.json", "--replace"], "");
    assert_eq!(on_pets(&folder, &["lessons"], ""), "No lessons yet.\n");
}

#[test]
fn the_api_carries_on_after_any_line() {
    let folder = with_pets();
    let input = [
        b"nonsense\n\n\xff\xfe\n".as_slice(),
        &vec![b' '; 1 << 20],
        b"\n{\"op\":\"next\",\"id\":1}",
    ]
    .concat();
    let output =
        run(&folder, &["api", "--db", "pets.db"], input).success().get_output().stdout.clone();
    let replies: Vec<Value> =
        serde_json::Deserializer::from_slice(&output).into_iter().map(Result::unwrap).collect();
    let codes: Vec<_> = replies.iter().map(|reply| reply["code"].as_str()).collect();
    assert_eq!(codes, [Some("bad_json"), Some("bad_json"), Some("too_large"), None]);
    assert_eq!(replies[3]["id"], 1);
}

#[test]
fn a_file_keeps_no_lessons_and_says_once_how_to() {
    let folder = with_pets();
    let output = run(&folder, &["api", "pets.csv"], format!("{0}\n{0}\n", lesson("bat")))
        .success()
        .get_output()
        .clone();
    assert_eq!(String::from_utf8(output.stdout).unwrap().matches("not_kept").count(), 2);
    assert_eq!(String::from_utf8(output.stderr).unwrap().matches("guesswork import").count(), 1);
    assert_eq!(fs::read_to_string(folder.path().join("pets.csv")).unwrap(), PETS);
}

#[test]
fn lessons_are_reviewed_and_reverted_while_a_bot_plays() {
    let folder = with_pets();
    let mut bot = Client::start(
        program_in(folder.path(), "guesswork")
            .env("GUESSWORK_DB", "pets.db")
            .args(["api", "--review"]),
    );
    assert_eq!(
        [bot.ask(&lesson("bat")), bot.ask(&lesson("rude"))].map(|reply| reply["status"].clone()),
        ["pending"; 2]
    );
    let mut knows = |thing: &str| bot.ask(&json!({"op": "why", "thing": thing}))["error"].is_null();
    assert!(!knows("bat"));
    on_pets(&folder, &["lessons", "approve", "1"], "");
    on_pets(&folder, &["lessons", "reject", "2"], "");
    assert!(knows("bat") && !knows("rude"));
    assert!(
        failure(&folder, &["lessons", "revert", "1", "9", "--db", "pets.db"])
            .contains("there is no lesson 9")
    );
    assert!(knows("bat"));
    on_pets(&folder, &["lessons", "revert", "1"], "");
    assert!(!knows("bat"));
    assert!(
        on_pets(&folder, &["lessons", "show", "1"], "")
            .contains("reverted  bat, not found in 1 turn\n  Does it fly? yes")
    );
}

#[test]
fn things_and_questions_are_edited_by_name() {
    let folder = with_pets();
    for edit in [
        &["things", "add", "an emu"][..],
        &["things", "set", "emu", "Does it fly?", "probably not"],
        &["things", "rename", "emu", "the Emu"],
        &["things", "merge", "otter", "emu"],
        &["things", "remove", "cat"],
        &["questions", "rename", "Does it swim?", "can it swim"],
        &["questions", "remove", "Does it have fur?"],
    ] {
        assert!(on_pets(&folder, edit, "").starts_with("Done"));
    }
    let shown = on_pets(&folder, &["things", "show", "otter"], "");
    assert!(
        shown.starts_with("the Emu (popularity 1, 0 games)\nAlso called: emu, otter\n"),
        "{shown}"
    );
    assert!(
        shown.ends_with(
            "  yes            1      Can it swim?\n  probably not   0.25   Does it fly?\n"
        ),
        "{shown}"
    );
    assert!(
        failure(&folder, &["things", "show", "Owls", "--db", "pets.db"])
            .contains("did you mean \"owl\"")
    );
    assert!(
        failure(&folder, &["things", "add", "owl", "--db", "pets.db"]).contains("there already")
    );
}

#[test]
fn eval_plays_another_sheet_as_the_player() {
    let folder = with_pets();
    fs::write(folder.path().join("pupil.csv"), PETS.replace("elephant", "worm")).unwrap();
    let report: Value =
        serde_json::from_str(&on_pets(&folder, &["eval", "--players", "pupil.csv", "--json"], ""))
            .unwrap();
    assert_eq!(
        (&report["games"], &report["won"], &report["lost"]),
        (&json!(5), &json!(4), &json!(["worm"]))
    );
    assert!(on_pets(&folder, &["eval"], "").contains("Textbook greedy"));
    run(&folder, &["eval", "--wrong", "5"], "").code(2);
}

#[test]
fn a_mistyped_command_is_wrong_usage() {
    let output = run(&TempDir::new().unwrap(), &["exprot"], "").code(2).get_output().stderr.clone();
    assert!(String::from_utf8(output).unwrap().contains("'export'"));
}

#[test]
fn completions_and_man_pages_cover_the_three_programs() {
    let folder = TempDir::new().unwrap();
    let script = run(&folder, &["completions", "bash", "--program", "qgame"], "")
        .success()
        .get_output()
        .stdout
        .clone();
    assert!(String::from_utf8(script).unwrap().contains("--save-to"));
    run(&folder, &["man", "pages"], "").success();
    for page in ["guesswork.1", "guesswork-import.1", "hilo.1", "qgame.1"] {
        assert!(folder.path().join("pages").join(page).exists(), "{page}");
    }
}
