//! Sheets, the columns file and `check`, through the program.

use std::fs;
use std::path::Path;
use std::process::Output;

use serde_json::{Value, json};

use crate::support::{copy_of, program_in, replay_page};

pub fn guesswork(folder: &Path, arguments: &str) -> Output {
    program_in(folder, "guesswork").args(arguments.split(' ')).output().unwrap()
}

pub fn printed(folder: &Path, arguments: &str) -> String {
    let output = guesswork(folder, arguments);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_manual_is_true() {
    replay_page("docs/sheets.md");
    replay_page("docs/check.md");
}

#[test]
fn the_columns_file_beside_a_sheet_is_followed_and_kept() {
    let folder = copy_of("examples");
    let (folder, file) = (folder.path(), folder.path().join("pets.csv.columns.txt"));
    printed(folder, "columns pets.csv --save");
    let edited = fs::read_to_string(&file).unwrap().replace("Does it swim?", "Does it like water?");
    fs::write(&file, &edited).unwrap();
    assert!(printed(folder, "import pets.csv --dry-run").contains("\"Does it like water?\""));
    printed(folder, "columns pets.csv --save");
    assert_eq!(fs::read_to_string(&file).unwrap(), edited);

    fs::write(&file, "[Fur]\nkind = fluffy\n").unwrap();
    let error = String::from_utf8(guesswork(folder, "check pets.csv").stderr).unwrap();
    assert!(error.contains("pets.csv.columns.txt: line 2 of the columns file"), "{error}");
}

#[test]
fn columns_never_writes_over_the_sheet() {
    let folder = copy_of("examples");
    let before = fs::read(folder.path().join("pets.csv")).unwrap();
    assert_eq!(guesswork(folder.path(), "columns pets.csv -o ./pets.csv").status.code(), Some(1));
    assert_eq!(fs::read(folder.path().join("pets.csv")).unwrap(), before);
}

#[test]
fn check_gives_json_for_tables_trees_and_packs() {
    let folder = copy_of("examples");
    let folder = folder.path();
    let report = |source: &str| -> Value {
        serde_json::from_str(&printed(folder, &format!("check {source} --json"))).unwrap()
    };
    let pets = report("pets.csv");
    assert_eq!((&pets["things"], &pets["questions"]), (&json!(4), &json!(4)));
    assert_eq!((&pets["twins"], pets.get("leaves")), (&json!([["cat", "hamster"]]), None));

    fs::write(folder.join("tree.txt"), "Q:Does it fly?\nA:owl\nQ:Is it big?\nA:cow\nA:ant\n")
        .unwrap();
    let tree = report("tree.txt");
    assert_eq!((&tree["leaves"], &tree["max_depth"]), (&json!(3), &json!(2)));

    fs::create_dir(folder.join("pack")).unwrap();
    let pack = "question fly: Can it fly?\nan owl: fly\na cat: purr\n";
    fs::write(folder.join("pack/all.txt"), pack).unwrap();
    let finding = &report("pack")["findings"][0];
    assert_eq!(finding["kind"], "source");
    assert!(finding["message"].as_str().unwrap().contains("purr"), "{finding}");
    assert_eq!(guesswork(folder, "check pack --strict").status.code(), Some(1));
}

#[test]
fn columns_says_that_a_tree_is_a_tree() {
    let folder = tempfile::TempDir::new().unwrap();
    fs::write(folder.path().join("t.txt"), "Q:Fly?\nA:owl\nA:cat\n").unwrap();
    let error = String::from_utf8(guesswork(folder.path(), "columns t.txt").stderr).unwrap();
    assert!(error.contains("t.txt is a tree"), "{error}");
}

#[test]
fn every_command_says_a_judgement_once() {
    let folder = copy_of("tests/fixtures/sheets");
    for command in
        ["play", "api", "check", "eval", "columns", "export --to key", "import --dry-run"]
    {
        let output = guesswork(folder.path(), &format!("{command} cover.xlsx"));
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(said.matches("Read the worksheet \"Birds\"").count(), 1, "{command}: {said}");
    }
}

#[test]
fn an_encoding_is_said_and_can_be_named() {
    let folder = copy_of("tests/fixtures/sheets");
    let folder = folder.path();
    assert!(printed(folder, "import cp1250.csv --dry-run").contains("--encoding windows-1250"));
    assert!(printed(folder, "export cp1250.csv --to csv --encoding cp1250").contains("łabędź"));
    printed(folder, "columns cp1250.csv --save --encoding cp1250");
    assert!(printed(folder, "export cp1250.csv --to csv").contains("łabędź"));
}

#[test]
fn a_title_keeps_its_article_in_a_key() {
    let key = printed(copy_of("tests/fixtures/sheets").path(), "export titles.csv --to key");
    assert!(key.contains(". The Hobbit\n") && key.contains(". A major\n"), "{key}");
}

/// Plays a tree file with these answers.
fn qgame(folder: &Path, arguments: &str, answers: &str) -> Output {
    let mut qgame = assert_cmd::Command::from_std(program_in(folder, "qgame"));
    qgame.args(arguments.split(' ')).write_stdin(answers).output().unwrap()
}

#[test]
fn what_is_no_table_and_no_known_tree_is_refused_and_left_alone() {
    let folder = copy_of("tests/fixtures/sheets");
    let folder = folder.path();
    fs::write(folder.join("list.json"), "[\n{\"a\": 1, \"b\": 2},\n{\"a\": 3, \"b\": 4}\n]")
        .unwrap();
    for file in
        "tree-parens.txt tree-xml.xml tree-plain-preorder.txt not-a-table.xml list.json".split(' ')
    {
        let before = fs::read(folder.join(file)).unwrap();
        let checked = guesswork(folder, &format!("check {file}"));
        for output in [checked, qgame(folder, file, "no\ncat\nDoes it purr?\nno\n")] {
            let error = String::from_utf8(output.stderr).unwrap();
            assert!(error.contains("a tree in a known format (qgame, qa, "), "{error}");
            assert_eq!(output.status.code(), Some(1));
        }
        assert_eq!(fs::read(folder.join(file)).unwrap(), before);
    }
}

#[test]
fn swapped_sides_are_read_and_saved_in_the_order_of_the_file() {
    let folder = copy_of("tests/fixtures/sheets");
    let folder = folder.path();
    let outline = printed(folder, "export tree-no-first.txt --swap-sides --to text");
    assert!(outline.starts_with("Does it bark?\n├─ yes: dog\n"), "{outline}");
    qgame(folder, "tree-no-first.txt --swap-sides", "yes\nno\nseal\nDoes it swim?\nno\n");
    let saved = fs::read_to_string(folder.join("tree-no-first.txt")).unwrap();
    assert!(saved.ends_with("A:parrot\nQ:Does it swim?\nA:dog\nA:seal\n"), "{saved}");
}
