use std::path::PathBuf;

use tempfile::TempDir;

use super::*;
use crate::formats::sheet;
use crate::knowledge::{Answer, Distinction, Status, Step};

const SHEET: &str = "thing,Does it fly?,Does it swim?\nowl,1,0\nduck,1,1\ncod,0,1\ncat,0,\n";

fn table(sheet: &str) -> Knowledge {
    sheet::read(sheet.as_bytes(), None).unwrap().knowledge
}

fn new_store() -> (TempDir, PathBuf, Store) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("store.db");
    let store = Store::create(&path, table(SHEET)).unwrap();
    (folder, path, store)
}

fn bat() -> Lesson {
    let distinguish = Some(Distinction::new("Is it a mammal?", Answer::Yes, "owl"));
    Lesson {
        distinguish,
        ..Lesson::new("bat", vec![Step::Question("Does it fly?".into(), Answer::Yes)])
    }
}

fn known(store: &Store) -> Knowledge {
    store.with_engine(|engine| engine.knowledge().clone()).unwrap()
}

fn judge(store: &Store, id: i64, verdict: Verdict) -> Result<(), Error> {
    store.judge(&[id], verdict)
}

#[test]
fn another_connection_sees_lessons_and_exact_reverts() {
    let (_folder, path, store) = new_store();
    let other = Store::open(&path).unwrap();
    store.learn(&bat()).unwrap();
    let taught = known(&other);
    assert_eq!(taught.share("owl", "Is it a mammal?"), Ok(Some(0.0)));
    judge(&store, 1, Verdict::Revert).unwrap();
    assert_eq!(known(&other), table(SHEET));
    judge(&other, 1, Verdict::Approve).unwrap();
    assert_eq!(known(&store), taught);
}

fn database(store: &Store) -> Database {
    Database::open(lock(&store.writer).path()).unwrap()
}

#[test]
fn a_new_base_keeps_lessons_and_edits() {
    let (_folder, _, store) = new_store();
    store.learn(&bat()).unwrap();
    store
        .edit(Edit::RenameThing { from: "cod".into(), to: "fish".into(), article: "a".into() })
        .unwrap();
    store.edit(Edit::RemoveThing("duck".into())).unwrap();
    let newer = Archive::of(table("thing,Is it big?,Does it fly?\nwhale,1,0\ncod,0,0\nowl,0,1\n"));
    database(&store).replace_base(&newer).unwrap();
    let knowledge = known(&store);
    let names: Vec<_> = knowledge.things().iter().map(|thing| thing.name.as_str()).collect();
    assert_eq!(names, ["whale", "fish", "owl", "bat"]);
    assert_eq!(knowledge.share("bat", "Does it fly?"), Ok(Some(1.0)));
}

fn names_on(store: &Store, sheet: &str) -> Vec<String> {
    database(store).replace_base(&Archive::of(table(sheet))).unwrap();
    known(store).things().iter().map(|thing| thing.name.clone()).collect()
}

fn rename(from: &str, to: &str) -> Edit {
    Edit::RenameThing { from: from.into(), to: to.into(), article: "a".into() }
}

#[test]
fn an_edit_never_reaches_another_thing_through_a_newer_alias() {
    let (_folder, _, store) = new_store();
    ["kitty", "drake"]
        .into_iter()
        .for_each(|name| store.learn(&Lesson::new(name, Vec::new())).unwrap());
    store.edit(Edit::RemoveThing("kitty".into())).unwrap();
    store.edit(Edit::MergeThings { from: "drake".into(), into: "owl".into() }).unwrap();
    store.edit(Edit::RemoveThing("drake".into())).unwrap();
    assert_eq!(
        names_on(&store, "thing,aliases,Does it fly?\nowl,,1\nduck,drake,1\ncat,kitty,0\n"),
        ["duck", "cat"]
    );
}

#[test]
fn a_rename_made_in_the_sheet_too_carries_the_lessons() {
    let (_folder, _, store) = new_store();
    store.learn(&Lesson::new("owl", Vec::new())).unwrap();
    store.edit(rename("owl", "barn owl")).unwrap();
    assert_eq!(
        names_on(&store, &SHEET.replace("owl", "barn owl")),
        ["barn owl", "duck", "cod", "cat"]
    );
    assert_eq!((known(&store).find_thing("owl"), known(&store).games(0)), (Some(0), 1));
}

#[test]
fn a_rename_that_later_lessons_rely_on_is_not_reverted() {
    let (_folder, _, store) = new_store();
    store.edit(rename("owl", "barn owl")).unwrap();
    store.learn(&Lesson::new("barn owl", Vec::new())).unwrap();
    assert!(
        judge(&store, 1, Verdict::Revert)
            .unwrap_err()
            .to_string()
            .starts_with("lesson 2 uses the name")
    );
    store.judge(&[2, 1], Verdict::Revert).unwrap();
    assert_eq!(known(&store), table(SHEET));
}

#[test]
fn what_was_taught_of_a_thing_stands_when_another_is_merged_into_it() {
    let (_folder, _, store) = new_store();
    store.learn(&bat()).unwrap();
    store.edit(Edit::MergeThings { from: "cod".into(), into: "bat".into() }).unwrap();
    assert_eq!(
        ["Does it fly?", "Does it swim?"].map(|question| known(&store).share("bat", question)),
        [Ok(Some(1.0)), Ok(Some(1.0))]
    );
}

#[test]
fn moves_go_on_while_a_lesson_waits_for_another_writer() {
    let (_folder, path, store) = new_store();
    let other = rusqlite::Connection::open(path).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| store.learn(&bat()).unwrap());
        while store.writer.try_lock().is_ok() {
            std::thread::yield_now();
        }
        assert_eq!((known(&store).lessons(), store.is_builtin()), (0, false));
        other.execute_batch("COMMIT").unwrap();
    });
    assert_eq!(known(&store).lessons(), 1);
}

#[test]
fn an_archive_restores_the_whole_store() {
    let (folder, _, store) = new_store();
    let terms = Terms { game: Some("g"), review: true, sender: Some("me"), replace: false };
    assert_eq!(store.teach(&bat(), terms).unwrap().status, Status::Pending);
    store
        .edit(Edit::Set { thing: "cat".into(), question: "Does it swim?".into(), share: Some(0.3) })
        .unwrap();
    judge(&store, 1, Verdict::Approve).unwrap();
    let archive = database(&store).archive().unwrap();
    let mut json = Vec::new();
    archive.write(&mut json).unwrap();
    let read = Archive::read(std::str::from_utf8(&json).unwrap()).unwrap();
    let copy = Database::create(&folder.path().join("copy.db"), &read).unwrap().unwrap();
    assert_eq!(copy.archive().unwrap(), archive);
    assert_eq!(copy.replay().unwrap().knowledge, known(&store));
}

#[test]
fn other_files_and_newer_stores_are_refused_and_left_alone() {
    let (folder, newer, store) = new_store();
    drop(store);
    let [prose, byte, foreign] = ["prose", "byte", "foreign"].map(|name| folder.path().join(name));
    std::fs::write(&prose, "These are my notes, and not a database at all.").unwrap();
    std::fs::write(&byte, "x").unwrap();
    rusqlite::Connection::open(&foreign)
        .unwrap()
        .execute_batch("CREATE TABLE bills (sum)")
        .unwrap();
    rusqlite::Connection::open(&newer).unwrap().execute_batch("PRAGMA user_version = 99").unwrap();
    for (path, words) in [
        (prose, "not a Guesswork store"),
        (byte, "not a"),
        (foreign, "not a"),
        (newer, "format 99"),
    ] {
        let before = std::fs::read(&path).unwrap();
        for error in [
            Store::open_or_builtin(&path).unwrap_err(),
            Store::create(&path, table(SHEET)).unwrap_err(),
        ] {
            let message = error.to_string();
            assert!(
                message.contains(words) && message.contains(path.to_str().unwrap()),
                "{message}"
            );
        }
        assert_eq!(std::fs::read(&path).unwrap(), before);
    }
}

#[cfg(unix)]
#[test]
fn a_deleted_file_takes_no_lesson_and_its_successor_is_followed() {
    let (_folder, path, store) = new_store();
    store.learn(&bat()).unwrap();
    // The -wal and -shm files stay behind, as they do after `rm store.db`.
    std::fs::remove_file(&path).unwrap();
    let refusal = store.learn(&Lesson::new("yak", Vec::new())).unwrap_err().to_string();
    assert!(refusal.contains("deleted or moved"), "{refusal}");

    drop(Store::create(&path, table("thing,Is it big?\nwhale,1\n")).unwrap());
    assert_eq!(known(&store).things().len(), 1);
    store.learn(&Lesson::new("gnu", Vec::new())).unwrap();
    drop(store);
    let names: Vec<_> =
        known(&Store::open(&path).unwrap()).things().iter().map(|one| one.name.clone()).collect();
    assert_eq!(names, ["whale", "gnu"]);
}

#[test]
fn an_edit_that_no_longer_fits_is_known_to_be_passed_over() {
    let (_folder, _, store) = new_store();
    let id = store.edit(Edit::RemoveThing("cod".into())).unwrap();
    assert_eq!(store.passed_over().unwrap(), [0; 0]);
    names_on(&store, "thing,Does it fly?\nowl,1\n");
    assert_eq!(store.passed_over().unwrap(), [id]);
}

#[test]
fn lessons_with_names_that_are_now_refused_still_open() {
    let (_folder, path, store) = new_store();
    let odd = Lesson {
        article: Some("not an article at all".into()),
        ..Lesson::new(" owl ", Vec::new())
    };
    for (position, lesson) in [(1, odd), (2, Lesson::new("\u{200b}", Vec::new()))] {
        let insert =
            "INSERT INTO log (position, time, status, change) VALUES (?, '', 'applied', ?)";
        let change = crate::text::json(&crate::knowledge::Change::Lesson(lesson));
        rusqlite::Connection::open(&path).unwrap().execute(insert, (position, change)).unwrap();
    }
    for store in [&store, &Store::open(&path).unwrap()] {
        assert_eq!(
            [" owl ", "\u{200b}"].map(|name| known(store).find_thing(name)),
            [Some(4), Some(5)]
        );
    }
}
