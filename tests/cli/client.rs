//! Running `guesswork` on a small store, and talking to `guesswork api`.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use assert_cmd::assert::Assert;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::program_in;

pub const PETS: &str = "\
thing,Does it fly?,Does it swim?,Does it have fur?
owl,1,0,0
duck,1,1,0
cat,0,0,1
otter,0,1,1
elephant,0,0,0
";

/// Runs `guesswork` with some input.
pub fn run(folder: &TempDir, args: &[&str], input: impl Into<Vec<u8>>) -> Assert {
    assert_cmd::Command::from_std(program_in(folder.path(), "guesswork"))
        .args(args)
        .write_stdin(input)
        .assert()
}

/// What a successful run on `pets.db` prints.
pub fn on_pets(folder: &TempDir, args: &[&str], input: &str) -> String {
    let run = run(folder, &[args, &["--db", "pets.db"]].concat(), input).success();
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

/// What a run that fails with status 1 prints on standard error.
pub fn failure(folder: &TempDir, args: &[&str]) -> String {
    String::from_utf8(run(folder, args, "").code(1).get_output().stderr.clone()).unwrap()
}

/// A folder with `pets.csv`, imported into `pets.db`.
pub fn with_pets() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("pets.csv"), PETS).unwrap();
    on_pets(&folder, &["import", "pets.csv"], "");
    folder
}

/// A request that teaches a thing, in a game of the same name.
pub fn lesson(thing: &str) -> Value {
    json!({"op": "learn", "game": thing, "thing": thing, "history": [{"question": "Does it fly?", "answer": "yes"}]})
}

/// A running `guesswork api`.
pub struct Client {
    pub child: Child,
    pub replies: BufReader<ChildStdout>,
}

impl Client {
    pub fn on_pets(folder: &TempDir) -> Self {
        Self::start(program_in(folder.path(), "guesswork").args(["api", "--db", "pets.db"]))
    }

    pub fn start(command: &mut Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { replies: BufReader::new(child.stdout.take().unwrap()), child }
    }

    pub fn send(&mut self, request: &Value) {
        self.child.stdin.as_mut().unwrap().write_all(format!("{request}\n").as_bytes()).unwrap();
    }

    pub fn ask(&mut self, request: &Value) -> Value {
        self.send(request);
        let mut line = String::new();
        self.replies.read_line(&mut line).unwrap();
        serde_json::from_str(&line).unwrap()
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let _ = self.child.kill();
        }
        self.child.wait().unwrap();
    }
}
