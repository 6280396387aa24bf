//! Lessons outlive the rewording of a sheet's questions, by a new version or by its owner.

use std::fs;
use std::path::Path;

use guesswork::formats::sheet;
use guesswork::knowledge::Knowledge;
use serde_json::{Value, json};

use crate::sheets::{guesswork, printed};
use crate::support::{copy_of, program_in};

/// The store's table with its lessons, and its archive, which has the questions' aliases.
fn store(folder: &Path) -> (Knowledge, Value) {
    let table = printed(folder, "export --db crew.db --to csv");
    let archive = printed(folder, "export --db crew.db --to json");
    (
        sheet::read(table.as_bytes(), None).unwrap().knowledge,
        serde_json::from_str(&archive).unwrap(),
    )
}

/// The present text of the question that had this one.
fn present<'a>(archive: &'a Value, old: &'a str) -> &'a str {
    let mut questions = archive["questions"].as_array().unwrap().iter();
    let has_alias =
        |q: &&Value| q["aliases"].as_array().is_some_and(|all| all.contains(&json!(old)));
    questions.find(has_alias).map_or(old, |question| question["text"].as_str().unwrap())
}

#[test]
fn importing_the_same_sheet_into_a_store_of_0_1_keeps_every_taught_answer() {
    let folder = copy_of("tests/fixtures/store-0.1");
    let folder = folder.path();
    let before = sheet::read(&fs::read(folder.join("crew-taught.csv")).unwrap(), None).unwrap();
    let imported = guesswork(folder, "import crew.csv --db crew.db");
    let notices = String::from_utf8(imported.stderr).unwrap();
    assert!(imported.status.success() && !notices.contains("no longer has"), "{notices}");

    let (after, archive) = store(folder);
    for old in before.knowledge.questions() {
        let share = after.share("stowaway", present(&archive, &old.text));
        assert_eq!(share, Ok(Some(1.0)), "{}", old.text);
    }
    assert_eq!(present(&archive, "Is it lived in Laos?"), "Did it live in Laos?");
    assert_eq!(after.share("sir bramble", "Did it live in Laos?"), Ok(Some(0.75)));
    // The owner had renamed one question, and removed another and a thing.
    assert_eq!(after.share("captain_moss", "Does it plunder?"), Ok(Some(1.0)));
    assert!(after.share("sir bramble", "Does it have pale skin?").is_err());
    assert_eq!(after.things().len(), before.knowledge.things().len());
}

#[test]
fn rewording_in_the_columns_file_keeps_lessons_however_often() {
    let folder = tempfile::TempDir::new().unwrap();
    let folder = folder.path();
    fs::write(folder.join("crew.csv"), "name,swims\nAda,yes\nBo,no\n").unwrap();
    let wordings = ["Does it swim?", "Is it a swimmer?", "Can it float?", "Does it like water?"];
    for (round, ask) in wordings.iter().enumerate() {
        fs::write(folder.join("crew.csv.columns.txt"), format!("[swims]\nask = {ask}\n")).unwrap();
        printed(folder, "import crew.csv --db crew.db");
        let history = [json!({"question": ask, "answer": "yes"})];
        let lesson = json!({"op": "learn", "thing": format!("Fish {round}"), "history": history});
        let mut api = assert_cmd::Command::from_std(program_in(folder, "guesswork"));
        api.args(["api", "--db", "crew.db"]).write_stdin(lesson.to_string()).assert().success();
    }
    let (after, _) = store(folder);
    assert_eq!(after.questions().len(), 1);
    for round in 0..wordings.len() {
        assert_eq!(after.share(&format!("Fish {round}"), wordings[3]), Ok(Some(1.0)));
    }
}
