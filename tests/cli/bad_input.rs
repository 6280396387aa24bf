//! Every command meets odd files, odd bytes and a closed pipe without a panic, a hang, or a
//! control character in its output.

use std::ffi::OsStr;
use std::fs;
use std::process::{Output, Stdio};
use std::time::Duration;

use tempfile::TempDir;

use crate::client::{PETS, failure, run, with_pets};
use crate::support::{program_in, repo};

/// Clears the screen, sets the window's title, and reverses the text that follows.
const CONTROLS: &str = "x\u{1b}[2J\u{1b}]0;t\u{7}\u{9b}\u{202e}y";

/// Every way to read a file, which `@` stands for.
const READERS: [&str; 15] = [
    "play @",
    "api @",
    "classic @",
    "import @ --dry-run",
    "columns @",
    "check @",
    "check @ --json",
    "eval @ --json",
    "eval pets.csv --players @",
    "export @ --to key",
    "export @ --to csv",
    "export @ --to json",
    "export @ --to svg",
    "export @ --to qa --salvage",
    "things list --db @",
];

/// Runs a command, checks that it ends by itself and prints only plain text, and gives its output.
fn attempt(folder: &TempDir, command: &str, at: impl AsRef<OsStr>, input: &[u8]) -> Output {
    let words =
        command.split(' ').map(|word| if word == "@" { at.as_ref() } else { word.as_ref() });
    let output = assert_cmd::Command::from_std(program_in(folder.path(), "guesswork"))
        .args(words)
        // Usage errors are stripped of escapes in a pipe, but not at a terminal.
        .envs(command.starts_with("--").then_some(("CLICOLOR_FORCE", "1")))
        .write_stdin(input)
        .timeout(Duration::from_secs(60))
        .output()
        .unwrap();
    let printed = String::from_utf8([&output.stdout[..], &output.stderr].concat()).unwrap();
    let is_unfit = |c: char| (c.is_control() && c != '\n') || c == '\u{202e}';
    let is_fit = matches!(output.status.code(), Some(0..=2)) && !printed.contains(is_unfit);
    assert!(is_fit, "{command} with {:?}: {}: {printed:?}", at.as_ref(), output.status);
    output
}

#[test]
fn a_script_is_read_however_it_was_saved() {
    let folder = with_pets();
    for (args, script) in [
        (&["classic", "--echo"][..], "no\nan éclair\nIs it sweet?\nyes\nyes\nyes\nno\n"),
        (&["hilo", "--echo", "--secret", "7"], "500\n7\n1\n0\nno\n"),
        (&["api", "pets.csv"], "{\"op\":\"next\",\"id\":\"é\"}\n{\"op\":\"hilo\"}\n"),
    ] {
        let printed = |input: Vec<u8>| run(&folder, args, input).get_output().stdout.clone();
        let wanted = printed(script.into());
        let windows = format!("\u{feff}{}", script.replace('\n', "\r\n"));
        assert_eq!(printed(windows.encode_utf16().flat_map(u16::to_le_bytes).collect()), wanted);
        assert_eq!(printed(script.replace('\n', "\r").into()), wanted);
        assert_ne!(printed(Vec::new()), wanted);
    }
}

#[test]
fn control_characters_in_a_file_are_never_printed() {
    let folder = with_pets();
    let escaped = serde_json::to_string(CONTROLS).unwrap();
    fs::create_dir(folder.path().join("pack")).unwrap();
    // With each file go the commands that refuse it, by a word of theirs.
    for (name, text, refusers) in [
        (
            "sheet.csv",
            format!("name,{CONTROLS}?,{CONTROLS}\n{CONTROLS},1,a{CONTROLS}\nb,0,c\n"),
            "classic --salvage --db",
        ),
        ("tree.txt", format!("Q:{CONTROLS}\nA:{CONTROLS}\nA:{CONTROLS}\n"), "columns --db"),
        (
            "cut.txt",
            format!("01a?,{CONTROLS},b\n"),
            "play api classic import columns check eval key csv json svg --db",
        ),
        (
            "pack/a.txt",
            format!("question a: {CONTROLS}\n{CONTROLS}: a {CONTROLS}\nb:\n"),
            "classic columns --salvage --db",
        ),
        ("store.json", format!("{{\"guesswork\":1,\"things\":[{{{escaped}:1}}]}}"), "@"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
        let succeeds = |command: &&str| {
            attempt(&folder, command, name.split('/').next().unwrap(), b"no\nno\nno\n")
                .status
                .success()
        };
        let is_spared = |command: &&str| {
            !command.split(' ').any(|word| refusers.split(' ').any(|refuser| refuser == word))
        };
        assert_eq!(
            Vec::from_iter(READERS.into_iter().filter(succeeds)),
            Vec::from_iter(READERS.into_iter().filter(is_spared)),
            "{name}"
        );
    }
}

#[test]
fn control_characters_and_broken_utf8_in_lessons_and_arguments_are_never_printed() {
    let folder = with_pets();
    let history = serde_json::json!([{"question": CONTROLS, "answer": "yes"}]);
    let lesson = serde_json::json!({"op": "learn", "thing": "owl", "history": history});
    attempt(&folder, "api --db pets.db", "", format!("{lesson}\n").as_bytes());
    assert!(attempt(&folder, "lessons show 1 --db pets.db", "", b"").status.success());

    let typed = [b"no\n\xff\xfe\n\xc3\nno\n", CONTROLS.as_bytes(), b"\n"].concat().repeat(8);
    for command in ["classic --echo", "hilo --echo", "play --db pets.db", "api --db pets.db"] {
        assert!(attempt(&folder, command, "", &typed).status.success(), "{command}");
    }
    for command in ["things add @", "questions add @", "things show @", "things list", "lessons"] {
        attempt(&folder, &format!("{command} --db pets.db"), CONTROLS, b"");
    }
    for command in ["--turns @", "--seed 1 @", "--no-learn pets.csv @"] {
        assert_eq!(attempt(&folder, command, CONTROLS, b"").status.code(), Some(2), "{command}");
    }
}

#[test]
fn an_empty_file_is_a_new_tree_or_a_clear_error() {
    let folder = with_pets();
    fs::write(folder.path().join("empty.csv"), "").unwrap();
    for command in READERS {
        let output = attempt(&folder, command, "empty.csv", b"");
        let is_tree = command.starts_with("classic") || command.ends_with("--salvage");
        assert_eq!(output.status.success(), is_tree, "{command}");
        assert!(is_tree || String::from_utf8_lossy(&output.stderr).contains("empty.csv"));
    }
}

#[test]
fn a_damaged_export_is_not_taken_for_a_sheet_or_a_tree() {
    let folder = with_pets();
    let whole = fs::read_to_string(repo("tests/fixtures/store-0.1/pets.json")).unwrap();
    let repeated = whole.replace(r#""id":2,"#, r#""id":1,"#);
    for (text, reason) in [
        ("", "empty"),
        (&repeated, "lesson 1 repeats"),
        ("```json\n{\n\"guesswork\": 1}", "exported store"),
    ] {
        fs::write(folder.path().join("backup.json"), text).unwrap();
        let refusal = failure(&folder, &["export", "backup.json", "--to", "csv"]);
        assert!(refusal.contains(reason), "{refusal}");
    }
}

#[test]
fn a_chain_100_000_deep_is_checked() {
    let folder = TempDir::new().unwrap();
    let links = (0..100_000).map(|n| format!("Q:Is it {n}?\nA:thing {}\n", n % 50_000));
    fs::write(folder.path().join("chain.txt"), links.collect::<String>() + "A:end\n").unwrap();
    let run = run(&folder, &["check", "chain.txt", "--json"], "").success();
    let report: serde_json::Value = serde_json::from_slice(&run.get_output().stdout).unwrap();
    let sizes = ["leaves", "max_depth", "things", "questions"].map(|size| report[size].as_u64());
    assert_eq!(sizes, [100_001, 100_000, 50_001, 100_000].map(Some));
    let message = |at: usize| report["findings"][at]["message"].as_str().unwrap();
    assert!(message(0).contains("too deep to become a table"));
    assert_eq!(message(8), r#""thing 7" is at 2 leaves, under both answers to "Is it 7?""#);
}

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    let folder = with_pets();
    fs::write(folder.path().join("tree.txt"), "Q:Fly?\nA:owl\nA:cat\n").unwrap();
    fs::write(folder.path().join("input"), "{}\n").unwrap();
    let others = ["--help", "hilo", "completions bash", "lessons --db @", "things show owl --db @"];
    for command in READERS.into_iter().chain(others) {
        let file = match command {
            _ if command.contains("--db") => "pets.db",
            "classic @" | "export @ --to qa --salvage" => "tree.txt",
            _ => "pets.csv",
        };
        // Both streams, as in `guesswork … 2>&1 | head`. A panic would show in the status.
        let (_, writer) = std::io::pipe().unwrap();
        let status = program_in(folder.path(), "guesswork")
            .args(command.replace('@', file).split(' '))
            .stdin(Stdio::from(fs::File::open(folder.path().join("input")).unwrap()))
            .stdout(writer.try_clone().unwrap())
            .stderr(writer)
            .status();
        assert_eq!(status.unwrap().code(), Some(0), "{command}");
    }
}

/// Other systems' disks refuse such names.
#[cfg(target_os = "linux")]
#[test]
fn a_file_name_may_hold_any_bytes() {
    use std::os::unix::ffi::OsStrExt;

    let folder = with_pets();
    let name = [b"caf\xe9", CONTROLS.as_bytes(), b".csv"].concat();
    let name = OsStr::from_bytes(&name);
    for command in READERS {
        attempt(&folder, command, name, b"");
    }
    fs::write(folder.path().join(name), PETS).unwrap();
    for command in READERS {
        let takes_sheets = !["classic", "--salvage", "--db"].iter().any(|w| command.contains(w));
        assert_eq!(
            attempt(&folder, command, name, b"").status.success(),
            takes_sheets,
            "{command}"
        );
    }
    fs::remove_file(folder.path().join(name)).unwrap();
    for command in ["import pets.csv --db @", "things show owl --db @"] {
        assert!(attempt(&folder, command, name, b"").status.success(), "{command}");
    }
    assert_eq!(attempt(&folder, "things add @ --db pets.db", name, b"").status.code(), Some(2));
}

#[cfg(unix)]
#[test]
fn a_pipe_is_read_once_and_never_waited_for_unasked() {
    let folder = with_pets();
    for (command, text) in [
        ("check @", PETS),
        ("export @ --to key", PETS),
        ("columns @", PETS),
        ("classic @", "Q:Fly?\nA:owl\nA:cat\n"),
    ] {
        assert!(attempt(&folder, command, "/dev/stdin", text.as_bytes()).status.success());
    }
    fs::create_dir(folder.path().join("pack")).unwrap();
    let mut mkfifo = std::process::Command::new("mkfifo");
    assert!(mkfifo.arg("pack/a.txt").current_dir(&folder).status().unwrap().success());
    for (command, at) in [
        ("check @", "pack"),
        ("check --db @", "pack/a.txt"),
        ("import pets.csv --db @", "pack/a.txt"),
        ("classic --save-to @", "pack/a.txt"),
    ] {
        assert_eq!(attempt(&folder, command, at, b"").status.code(), Some(1), "{command}");
    }
}

#[cfg(unix)]
#[test]
fn an_endless_device_is_refused() {
    let folder = with_pets();
    for command in READERS {
        let refusal =
            String::from_utf8(attempt(&folder, command, "/dev/zero", b"").stderr).unwrap();
        let reason =
            if command.contains("--db") { "not a Guesswork store" } else { "neither text" };
        assert!(refusal.contains(reason), "{command}: {refusal}");
    }
}
