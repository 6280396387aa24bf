//! No lesson for a tree file is lost: not to a kill, a full disk, another game or a later version.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Stdio};
use std::time::Duration;

use guesswork::formats::tree::{self, TreeFormat};
use guesswork::tree::Turn;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tempfile::TempDir;

use crate::classic::{TEACH_CHAIR, contents, gameinfo, printed, qgame, with_gameinfo};
use crate::support::{program_in, repo};

/// A running game on `tree.txt`.
struct Game {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Game {
    fn start(folder: &TempDir) -> Self {
        let mut command = program_in(folder.path(), "qgame");
        command.arg("tree.txt").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        Self { output: BufReader::new(child.stdout.take().unwrap()), child }
    }

    fn send(&mut self, lines: &str) {
        self.child.stdin.as_mut().unwrap().write_all(lines.as_bytes()).unwrap();
    }

    fn wait_for(&mut self, text: &str) {
        let mut line = String::new();
        while !line.contains(text) {
            assert!(self.output.read_line(&mut line).unwrap() > 0, "no {text:?} in {line:?}");
        }
    }

    /// Says no to everything until the game has lost.
    fn lose(&mut self) {
        let mut prompt = Vec::new();
        while !String::from_utf8_lossy(&prompt).contains("Now, wait") {
            prompt.clear();
            assert!(self.output.read_until(b':', &mut prompt).unwrap() > 0);
            self.send("no\n");
        }
        self.wait_for("so sure");
    }

    /// Ends the input, and gives the exit status and the notices.
    fn finish(self) -> (i32, String) {
        let output = self.child.wait_with_output().unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
    }
}

fn names(folder: &TempDir) -> Vec<String> {
    let file = tree::read(&contents(folder, "tree.txt")).unwrap();
    file.tree.guesses().map(|(guess, _)| guess.name().to_owned()).collect()
}

#[test]
fn two_hundred_kills_lose_no_acknowledged_lesson() {
    let lesson = |n: usize| format!("{}thing {n}\nIs it number {n}?\nyes\n", "no\n".repeat(n + 3));
    let lessons: String = (0..30).map(lesson).collect();
    let mut random = ChaCha8Rng::seed_from_u64(8);
    let folder = TempDir::new().unwrap();
    for _ in 0..200 {
        fs::write(folder.path().join("tree.txt"), gameinfo()).unwrap();
        let mut game = Game::start(&folder);
        game.send(&lessons);
        game.wait_for("Score:");
        std::thread::sleep(Duration::from_micros(random.random_range(0..4000)));
        game.child.kill().unwrap();
        game.child.wait().unwrap();

        let mut rest = String::new();
        game.output.read_to_string(&mut rest).unwrap();
        let (acknowledged, names) = (1 + rest.matches("Score:").count(), names(&folder));
        assert!((0..acknowledged).all(|n| names.contains(&format!("thing {n}"))), "{names:?}");
        assert!(names.len() <= 4 + acknowledged + 1, "{names:?}");
    }
    qgame(&folder, &["tree.txt"], "").success().stderr("");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "a kill's leftovers are cleared");
}

#[test]
fn two_games_that_teach_at_the_same_guess_keep_both_lessons() {
    let folder = with_gameinfo();
    let mut games = [Game::start(&folder), Game::start(&folder)];
    games.iter_mut().for_each(Game::lose);
    for (mut game, lesson) in games.into_iter().zip(["chair\nSit on it?\n", "oven\nIs it hot?\n"]) {
        game.send(lesson);
        assert_eq!(game.finish(), (0, String::new()));
    }
    let tree = tree::read(&contents(&folder, "tree.txt")).unwrap().tree;
    assert_eq!(tree.play(&[false, false, true]), Ok(Turn::Guess("Is it a chair?".into())));
    assert_eq!(tree.play(&[false, false, false, true]), Ok(Turn::Guess("Is it an oven?".into())));
}

#[test]
fn eight_games_at_once_lose_nothing() {
    let folder = with_gameinfo();
    std::thread::scope(|scope| {
        for player in 0..8 {
            let mut game = Game::start(&folder);
            scope.spawn(move || {
                for round in 0..10 {
                    game.lose();
                    game.send(&format!("thing {player} {round}\nIs it odd?\nyes\n"));
                    game.wait_for("Me 0\n");
                }
                assert_eq!(game.finish(), (0, String::new()));
            });
        }
    });
    let names: std::collections::HashSet<_> = names(&folder).into_iter().collect();
    assert_eq!(names.len(), 4 + 80);
}

#[test]
fn a_file_that_was_rewritten_during_the_round_is_not_written_over() {
    for edited in ["11Is it red?,Is it a pea?,Is it a rose?\n", "half an edit"] {
        let folder = with_gameinfo();
        let mut game = Game::start(&folder);
        game.lose();
        fs::write(folder.path().join("tree.txt"), edited).unwrap();
        game.send("chair\nDo people sit on it?\n");
        let (status, notices) = game.finish();
        assert!(status == 1 && notices.contains("cannot save to tree.txt"), "{notices}");
        assert_eq!(contents(&folder, "tree.txt"), edited);
    }
}

#[test]
fn a_file_that_cannot_be_written_is_announced_before_any_lesson() {
    let folder = with_gameinfo();
    let mut permissions = fs::metadata(folder.path().join("tree.txt")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.path().join("tree.txt"), permissions).unwrap();
    // Permissions do not bind root, but nobody can write in a folder that is not there.
    let is_bound = fs::File::options().append(true).open(folder.path().join("tree.txt")).is_err();
    let read_only = is_bound.then_some(("tree.txt", TEACH_CHAIR));
    for (path, lesson) in read_only.into_iter().chain([("no/folder.txt", "no\nant\nTiny?\n")]) {
        let (_, notices) = printed(&qgame(&folder, &[path], "").success());
        assert!(notices.contains(&format!("warning: cannot save to {path}")), "{notices}");
        let (_, notices) = printed(&qgame(&folder, &[path], lesson).code(1));
        assert!(notices.contains("1 lesson could not be saved"), "{notices}");
    }
    qgame(&folder, &["tree.txt", "--no-save"], TEACH_CHAIR).success().stderr("");
    assert_eq!(contents(&folder, "tree.txt"), gameinfo());
}

/// A limit on the size of files stands in for a full disk, and binds root too.
#[cfg(unix)]
#[test]
fn a_full_disk_is_reported_and_leaves_the_old_tree_whole() {
    let too_long = TEACH_CHAIR.replace("chair", &"x".repeat(999));
    for (blocks, message) in [("0", "warning: cannot save"), ("1", "which is as it was")] {
        let folder = with_gameinfo();
        let run = assert_cmd::Command::new("sh")
            .args([
                "-c",
                r#"ulimit -f "$1" && exec "$0" tree.txt"#,
                env!("CARGO_BIN_EXE_qgame"),
                blocks,
            ])
            .current_dir(&folder)
            .write_stdin(too_long.clone())
            .assert()
            .code(1);
        let (dialogue, notices) = printed(&run);
        assert!(notices.contains(message) && notices.contains("File too large"), "{notices}");
        assert_eq!(dialogue.contains("Score:"), blocks == "0");
        assert_eq!(contents(&folder, "tree.txt"), gameinfo());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

#[cfg(unix)]
#[test]
fn saving_keeps_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = with_gameinfo();
    let path = |name| folder.path().join(name);
    fs::set_permissions(path("tree.txt"), fs::Permissions::from_mode(0o640)).unwrap();
    fs::create_dir(path("links")).unwrap();
    for (link, target) in [("links/old", "../tree.txt"), ("links/dangling", "../new.txt")] {
        symlink(target, path(link)).unwrap();
        let lesson = if link == "links/old" { TEACH_CHAIR } else { "no\nchair\nSit on it?\n" };
        qgame(&folder, &[link], lesson).success();
        assert!(path(link).is_symlink() && contents(&folder, &target[3..]).contains("chair"));
    }
    assert_eq!(fs::metadata(path("tree.txt")).unwrap().permissions().mode() & 0o777, 0o640);
}

/// Version 0.1 wrote these files. They are never to be rewritten.
#[test]
fn the_files_of_version_0_1_still_open() {
    let formats =
        ["qgame", "qa", "qa-line", "hash-q", "hash-qa", "node-leaf", "basic", "tree-json"];
    for name in formats {
        let text = fs::read_to_string(repo("tests/fixtures/trees-0.1").join(name)).unwrap();
        let file = tree::read(&text).unwrap();
        assert_eq!(TreeFormat::name(file.format), name);
        let turns = [&[][..], &[true], &[false], &[true, true], &[true, false], &[false, true]];
        assert_eq!(
            turns.map(|answers| file.tree.play(answers).unwrap()),
            [
                Turn::Question("Is it small, or tiny?".into()),
                Turn::Question("\"Alive\", would you say?".into()),
                Turn::Question("\"Alive\", would you say?".into()),
                Turn::Guess("Is it an élan?".into()),
                Turn::Guess("Is it 米?".into()),
                Turn::Guess("Is it the Big, Bad Wolf?".into()),
            ]
        );
    }
}

#[test]
fn save_to_refuses_a_file_that_is_not_a_tree() {
    let folder = with_gameinfo();
    let out = folder.path().join("out");
    for held in ["name,Flies\nowl,yes\n", "SQLite format 3\0\0\0", "Buy milk\n", "Q:Fly?\nA:owl\n"]
    {
        fs::write(&out, held).unwrap();
        let run = qgame(&folder, &["tree.txt", "--save-to", "out"], TEACH_CHAIR).code(1);
        assert!(printed(&run).1.contains("cannot save to out"));
        assert_eq!(contents(&folder, "out"), held);
    }
}

#[test]
fn save_to_replaces_another_tree_only_for_a_lesson_and_says_so() {
    let folder = with_gameinfo();
    let (_, notices) = printed(&qgame(&folder, &["--save-to", "tree.txt"], "yes\nno\n").success());
    assert!(notices.contains("tree.txt holds another tree"), "{notices}");
    assert_eq!(contents(&folder, "tree.txt"), gameinfo());
    let taught = qgame(&folder, &["--save-to", "tree.txt"], "no\nant\nTiny?\n").success();
    assert!(printed(&taught).1.ends_with("Replaced the tree that tree.txt held.\n"));
    assert_eq!(names(&folder).len(), 2);
}
