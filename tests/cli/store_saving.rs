//! No acknowledged lesson is lost: not to a kill, a full disk, another process or a later version.

use std::collections::HashSet;
use std::io::Read;
use std::time::Duration;
use std::{fs, thread};

use guesswork::store::Store;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::client::{Client, lesson, on_pets, run, with_pets};
use crate::support::{copy_of, program_in};

fn names(folder: &TempDir) -> HashSet<String> {
    let store = Store::open(folder.path().join("pets.db")).unwrap();
    store
        .with_engine(|engine| {
            engine.knowledge().things().iter().map(|thing| thing.name.clone()).collect()
        })
        .unwrap()
}

#[test]
fn two_hundred_kills_lose_no_acknowledged_lesson() {
    let mut dice = ChaCha8Rng::seed_from_u64(8);
    // Each store is killed ten times, so that most kills meet a store that has just recovered.
    for _ in 0..20 {
        let folder = with_pets();
        for kill in 0..10 {
            let mut client = Client::on_pets(&folder);
            assert_eq!(client.ask(&lesson(&format!("first {kill}")))["status"], "applied");
            (0..40).for_each(|n| client.send(&lesson(&format!("thing {kill} {n}"))));
            thread::sleep(Duration::from_micros(dice.random_range(0..5000)));
            client.child.kill().unwrap();

            let mut replies = String::new();
            client.replies.read_to_string(&mut replies).unwrap();
            assert!(!replies.contains("error"), "{replies}");
            drop(client);
            // A copy is checked, which leaves the recovery itself to the next process.
            let copy = TempDir::new().unwrap();
            for name in ["pets.db", "pets.db-wal"] {
                fs::copy(folder.path().join(name), copy.path().join(name)).unwrap();
            }
            let names = names(&copy);
            assert!((0..=kill).all(|kill| names.contains(&format!("first {kill}"))));
            assert!(
                (0..replies.lines().count()).all(|n| names.contains(&format!("thing {kill} {n}")))
            );
        }
    }
}

#[test]
fn eight_processes_teaching_one_store_lose_nothing_and_agree() {
    let folder = with_pets();
    let mut clients: Vec<_> = (0..8).map(|_| Client::on_pets(&folder)).collect();
    thread::scope(|scope| {
        for (teacher, client) in clients.iter_mut().enumerate() {
            scope.spawn(move || {
                (0..15).for_each(|n| {
                    assert_eq!(client.ask(&lesson(&format!("thing {teacher} {n}")))["new"], true)
                })
            });
        }
    });
    assert_eq!(names(&folder).len(), 5 + 8 * 15);
    let next = json!({"op": "next", "history": [{"question": "Does it swim?", "answer": "no"}]});
    let fresh = Client::on_pets(&folder).ask(&next);
    clients.iter_mut().for_each(|client| assert_eq!(client.ask(&next), fresh));
}

#[test]
fn processes_that_make_the_users_store_at_once_all_get_it() {
    let folder = TempDir::new().unwrap();
    let start = |_| Client::start(program_in(folder.path(), "guesswork").arg("lessons"));
    for mut client in (0..8).map(start).collect::<Vec<_>>() {
        assert!(client.child.wait().unwrap().success());
    }
}

/// A limit on the size of files stands in for a full disk.
#[cfg(unix)]
#[test]
fn a_full_disk_is_reported_and_leaves_the_store_whole() {
    let folder = with_pets();
    let mut limited = std::process::Command::new("sh");
    limited.args([
        "-c",
        "ulimit -f 200; exec \"$0\" api --db pets.db",
        env!("CARGO_BIN_EXE_guesswork"),
    ]);
    let mut client = Client::start(limited.current_dir(folder.path()));
    let replies: Vec<Value> = (0..40).map(|n| client.ask(&lesson(&format!("thing {n}")))).collect();
    assert!(replies[39]["error"].as_str().unwrap().contains("the disk is full"), "{}", replies[39]);
    assert!(client.ask(&json!({"op": "next"}))["error"].is_null());
    drop(client);
    let acknowledged = replies.iter().filter_map(|reply| reply["learned"].as_str());
    let expected =
        acknowledged.chain(["owl", "duck", "cat", "otter", "elephant"]).map(String::from);
    assert_eq!(names(&folder), expected.collect());
}

#[cfg(unix)]
#[test]
fn a_read_only_store_plays_refuses_edits_and_is_left_whole() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    let folder = with_pets();
    let program = folder.path().join("guesswork");
    fs::copy(
        crate::support::repo("tests/fixtures/store-0.1/pets.db"),
        folder.path().join("older?.db"),
    )
    .unwrap();
    // Permissions do not bind root, so root runs the program as nobody, from where nobody can reach it.
    let is_root = fs::metadata(&folder).unwrap().uid() == 0;
    let copied = std::process::Command::new("cp")
        .arg(env!("CARGO_BIN_EXE_guesswork"))
        .arg(&program)
        .status();
    assert!(copied.unwrap().success());
    for name in ["pets.db", "older?.db"] {
        let before = fs::read(folder.path().join(name)).unwrap();
        fs::set_permissions(folder.path(), fs::Permissions::from_mode(0o555)).unwrap();
        let [edit, play] = [&["things", "add", "yak"][..], &["api"]].map(|words| {
            let mut command = std::process::Command::new(&program);
            command.current_dir(folder.path()).args(words).args(["--db", name]);
            if is_root {
                command.uid(65534).gid(65534);
            }
            assert_cmd::Command::from_std(command)
                .write_stdin(r#"{"op":"learn","thing":"owl"}"#)
                .output()
                .unwrap()
        });
        fs::set_permissions(folder.path(), fs::Permissions::from_mode(0o700)).unwrap();
        let [refusal, reply, notice] =
            [edit.stderr, play.stdout, play.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(
            refusal.contains(&format!("{name}: the store or its folder cannot be written")),
            "{refusal}"
        );
        assert!(reply.contains(r#""new":false,"status":"not_kept""#), "{reply}{notice}");
        assert_eq!(notice.matches("nothing will be kept").count(), 1);
        assert_eq!(
            (edit.status.code(), fs::read(folder.path().join(name)).unwrap()),
            (Some(1), before)
        );
    }
}

#[test]
fn a_store_and_an_archive_from_version_0_1_open_whole() {
    opens_whole("tests/fixtures/store-0.1");
}

#[test]
fn a_store_and_an_archive_of_format_2_open_whole() {
    opens_whole("tests/fixtures/store-format-2");
}

/// These files were written by released versions, and are never regenerated.
fn opens_whole(fixtures: &str) {
    let folder = copy_of(fixtures);
    let expected =
        |name: &str| fs::read_to_string(folder.path().join(name)).unwrap().replace('\r', "");
    for _ in ["the store", "the archive"] {
        assert_eq!(
            on_pets(&folder, &["export", "--to", "csv"], "").replace('\r', ""),
            expected("table.csv")
        );
        let log = |json: &str| serde_json::from_str::<Value>(json).unwrap()["log"].clone();
        assert_eq!(
            log(&on_pets(&folder, &["export", "--to", "json"], "")),
            log(&expected("pets.json"))
        );
        fs::remove_file(folder.path().join("pets.db")).unwrap();
        run(&folder, &["import", "pets.json", "--db", "pets.db"], "").success();
    }
}
