//! Input past the limits in `docs/limits.md` is refused, by a program that has little memory.
#![cfg(target_os = "linux")]

use std::fs::{self, File};
use std::io::Write;
use std::time::Duration;

use assert_cmd::assert::Assert;
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

use crate::client::PETS;

/// Runs a shell command, in which `guesswork` has 512 MB of address space.
fn capped(folder: &TempDir, command: &str) -> Assert {
    let script = format!(r#"guesswork() (ulimit -v 524288 && exec "$0" "$@"); {command}"#);
    assert_cmd::Command::new("sh")
        .args(["-c", &script, env!("CARGO_BIN_EXE_guesswork")])
        .current_dir(folder)
        .env_remove("GUESSWORK_DB")
        // Each thread reserves address space, so their number must not depend on the machine.
        .envs([("RAYON_NUM_THREADS", "1"), ("MALLOC_ARENA_MAX", "1")])
        .timeout(Duration::from_secs(120))
        .assert()
}

#[track_caller]
fn assert_refused(folder: &TempDir, command: &str, reason: &str) {
    let message = capped(folder, command).code(1).get_output().stderr.clone();
    let message = String::from_utf8(message).unwrap();
    assert!(message.contains(reason), "{command}: {message}");
}

/// A folder with a file `pack/file.txt`.
fn holding(contents: impl AsRef<[u8]>) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("pack")).unwrap();
    fs::write(folder.path().join("pack/file.txt"), contents).unwrap();
    folder
}

#[track_caller]
fn assert_file_refused(contents: impl AsRef<[u8]>, reason: &str) {
    assert_refused(&holding(contents), "guesswork check pack/file.txt", reason);
}

fn numbered(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(line).collect()
}

#[test]
fn a_vast_file_is_refused_unread() {
    let folder = holding("");
    let file = File::create(folder.path().join("pack/file.txt")).unwrap();
    file.set_len((1 << 30) + 1).unwrap();
    assert_refused(&folder, "guesswork check pack/file.txt", "larger than 1073741824 bytes");
    assert_refused(&folder, "guesswork classic pack/file.txt", "larger than 1073741824 bytes");
    assert_refused(&folder, "guesswork check pack", "a pack holds at most");
    assert_refused(&folder, "guesswork check /dev/zero", "neither text nor a workbook");
    assert_refused(&folder, "guesswork hilo < /dev/zero", "longer than 262144 bytes");
}

#[test]
fn a_workbook_that_inflates_enormously_is_refused() {
    // Every part is the same megabyte of spaces, so a gigabyte takes no time to pack.
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    zip.start_file("content.xml", SimpleFileOptions::default()).unwrap();
    zip.write_all(&vec![b' '; 1 << 20]).unwrap();
    (1..1024).for_each(|n| zip.shallow_copy_file("content.xml", &n.to_string()).unwrap());
    assert_file_refused(zip.finish().unwrap().into_inner(), "the workbook unpacks to more than");
}

#[test]
fn a_small_workbook_that_claims_vast_contents_is_refused() {
    let row = "<table:table><table:table-row table:number-rows-repeated='999999999'>";
    let cell = "<table:table-cell table:number-columns-repeated='999999999' office:value='1'/>";
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    zip.start_file("content.xml", SimpleFileOptions::default()).unwrap();
    write!(zip, "{row}{cell}</table:table-row></table:table>").unwrap();
    assert_file_refused(zip.finish().unwrap().into_inner(), "spans more than 20000000 cells");
}

#[test]
fn a_long_text_is_refused_in_every_kind_of_file() {
    let long = "x".repeat(1001);
    let question = format!(r#"{{"text":"{long}","ease":1}}"#);
    for file in [
        format!("name,Fly?\n{long},1\nowl,0\n"),
        format!("Q:{long}\nA:owl\nA:cat\n"),
        format!(
            r#"{{"guesswork":1,"builtin":false,"questions":[{question}],"things":[],"log":[]}}"#
        ),
    ] {
        assert_file_refused(file, "longer than 1000 characters");
    }
    assert_refused(&holding(long + ":"), "guesswork check pack", "longer than 1000 characters");
}

#[test]
fn a_sheet_of_too_many_rows_or_columns_is_refused() {
    assert_file_refused(format!("name,Fly?\n{}", "a,1\n".repeat(1_000_001)), "1000000 rows");
    assert_file_refused(format!("name{0}\nowl{0}\n", ",a".repeat(1_000_001)), "1000000 columns");
}

#[test]
fn a_tree_of_too_many_guesses_is_refused() {
    assert_file_refused("Q:a\nA:b\n".repeat(1_000_001), "more than 1000000 guesses");
}

#[test]
fn deep_nesting_is_refused() {
    let brackets = "[".repeat(100_000);
    let reply = format!(r#"{{"guesswork":1,"log":[{{"reply":{brackets}"#);
    assert_file_refused(reply, "error: pack/file.txt");
    let kinds = numbered(100_000, |n| format!("kind k{n}: @k{}\n", n + 1));
    assert_refused(&holding(kinds), "guesswork check pack", "nest more than 50 deep");
}

#[test]
fn a_short_pack_of_too_many_answers_is_refused() {
    let questions = numbered(20_000, |n| format!("question q{n}: Is it {n}?\n"));
    let things = numbered(20_000, |n| format!("thing {n}:\n"));
    assert_refused(&holding(questions + &things), "guesswork check pack", "200000000 answers");
}

#[test]
fn a_request_past_a_limit_is_refused_and_the_next_is_answered() {
    let steps = vec![r#"{"guess":"owl","answer":"no"}"#; 201].join(",");
    let folder = holding(PETS);
    let requests = [
        " ".repeat(1 << 20) + "{}",
        format!(r#"{{"op":"next","history":[{steps}]}}"#),
        format!(r#"{{"op":"next","id":{}}}"#, "[".repeat(100_000)),
        format!(r#"{{"op":"learn","thing":"{}"}}"#, "x".repeat(1001)),
        r#"{"op":"hilo","max":1000000000000000001}"#.to_owned(),
        r#"{"op":"next","turns":18446744073709551615,"guesses":18446744073709551615}"#.to_owned(),
    ];
    fs::write(folder.path().join("requests"), requests.join("\n")).unwrap();
    let run = capped(&folder, "guesswork api pack/file.txt < requests").success();
    let replies = serde_json::Deserializer::from_slice(&run.get_output().stdout).into_iter();
    let codes: serde_json::Value =
        replies.map(|reply: Result<serde_json::Value, _>| reply.unwrap()["code"].take()).collect();
    let wanted = r#"["too_large","too_large","bad_json","bad_request","bad_request",null]"#;
    assert_eq!(codes.to_string(), wanted);
}
