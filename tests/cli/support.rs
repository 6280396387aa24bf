//! What the tests of the programs share.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

/// A path in the repository.
pub fn repo(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// `guesswork`, `hilo` or `qgame`, ready to run in a folder.
pub fn program_in(folder: &Path, name: &str) -> Command {
    let mut command = Command::new(match name {
        "guesswork" => env!("CARGO_BIN_EXE_guesswork"),
        "hilo" => env!("CARGO_BIN_EXE_hilo"),
        "qgame" => env!("CARGO_BIN_EXE_qgame"),
        _ => panic!("there is no program called {name}"),
    });
    command.current_dir(folder).env_remove("GUESSWORK_DB");
    // The user's own store is kept in the folder too, on every platform.
    command.envs(["HOME", "XDG_DATA_HOME", "APPDATA"].map(|name| (name, folder.join(".home"))));
    command
}

/// A temporary copy of a folder of the repository.
pub fn copy_of(folder: &str) -> TempDir {
    let copy = TempDir::new().unwrap();
    let mut waiting = vec![(repo(folder), copy.path().to_owned())];
    while let Some((from, to)) = waiting.pop() {
        if from.is_dir() {
            fs::create_dir_all(&to).unwrap();
            let names = fs::read_dir(&from).unwrap().map(|entry| entry.unwrap().file_name());
            waiting.extend(names.map(|name| (from.join(&name), to.join(&name))));
        } else {
            fs::copy(from, to).unwrap();
        }
    }
    copy
}

/// Runs each `$ PROGRAM ARGUMENTS [< INPUT]` and `$ cat FILE` of a transcript in a folder, and
/// checks that it prints the lines that follow it, on either stream. A failure prints `[exit N]`.
pub fn replay(folder: &Path, transcript: &str) {
    let mut replayed = String::new();
    for line in transcript.lines().filter(|line| line.starts_with("$ ")) {
        replayed += &format!("{line}\n{}", output_of(folder, &line[2..]));
    }
    let trimmed = |text: &str| text.lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
    assert!(!replayed.is_empty(), "no command in:\n{transcript}");
    assert!(trimmed(&replayed) == trimmed(transcript), "wanted:\n{transcript}\ngot:\n{replayed}");
}

/// Replays every `.run` file in a folder under `examples/`, each in a fresh copy of `examples/`.
pub fn replay_runs(folder: &str) {
    let paths = fs::read_dir(repo("examples").join(folder)).unwrap().map(|e| e.unwrap().path());
    let runs: Vec<_> = paths.filter(|path| path.extension().is_some_and(|e| e == "run")).collect();
    assert!(!runs.is_empty(), "no runs in examples/{folder}");
    for run in runs {
        replay(&copy_of("examples").path().join(folder), &fs::read_to_string(run).unwrap());
    }
}

/// Replays every `console` block of a page, in order, in one copy of `examples/`.
pub fn replay_page(page: &str) {
    let (text, folder) = (fs::read_to_string(repo(page)).unwrap(), copy_of("examples"));
    let blocks: Vec<_> = text.split("```console\n").skip(1).collect();
    assert!(!blocks.is_empty(), "no console blocks in {page}");
    for block in blocks {
        replay(folder.path(), block.split("```").next().unwrap());
    }
}

fn output_of(folder: &Path, command_line: &str) -> String {
    let (words, input) = command_line.split_once(" < ").unwrap_or((command_line, ""));
    let words: Vec<_> = words.split_whitespace().collect();
    if let ["cat", file] = words[..] {
        return fs::read_to_string(folder.join(file)).unwrap();
    }
    let stdin = match input {
        "" => Stdio::null(),
        file => File::open(folder.join(file)).unwrap().into(),
    };
    let (mut reader, writer) = std::io::pipe().unwrap();
    let mut child = program_in(folder, words[0])
        .args(&words[1..])
        .stdin(stdin)
        .stdout(writer.try_clone().unwrap())
        .stderr(writer)
        .spawn()
        .unwrap();
    let mut output = String::new();
    reader.read_to_string(&mut output).unwrap();
    match child.wait().unwrap().code().expect("the program was killed") {
        0 => output,
        code => format!("{output}[exit {code}]\n"),
    }
}
