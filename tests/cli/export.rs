//! `guesswork export`.

use std::fs;
use std::path::Path;

use assert_cmd::assert::Assert;
use guesswork::formats::tree::TreeFormat;

use crate::classic::printed;
use crate::support::{self, copy_of, program_in, repo};

fn guesswork(folder: &Path, args: &str) -> Assert {
    assert_cmd::Command::from_std(program_in(folder, "guesswork")).args(args.split(' ')).assert()
}

fn export(folder: &Path, args: &str) -> String {
    printed(&guesswork(folder, &format!("export {args}")).success()).0
}

#[test]
fn the_pages_replay() {
    support::replay_page("docs/export.md");
    support::replay_page("docs/tree-formats.md");
}

#[test]
fn the_drawing_in_the_docs_is_current() {
    assert!(
        export(&repo("examples"), "animals.txt --to svg")
            == fs::read_to_string(repo("docs/images/animals.svg")).unwrap(),
        "run: guesswork export examples/animals.txt --to svg -o docs/images/animals.svg"
    );
}

#[test]
fn a_tree_comes_back_from_a_tour_of_every_format() {
    let folder = copy_of("examples");
    let folder = folder.path();
    fs::write(folder.join("empty.txt"), "").unwrap();
    for start in ["animals.txt", "classic/repeated.txt", "empty.txt"] {
        let mut last = start;
        for format in TreeFormat::ALL {
            export(folder, &format!("{last} --to {format} -o {format}"));
            last = format.name();
        }
        let original = fs::read_to_string(folder.join(start)).unwrap();
        assert_eq!(export(folder, &format!("{last} --to qgame")), original);
    }
}

#[test]
fn a_sheet_keeps_its_twins_and_its_odd_names_in_a_key_and_a_tree_file() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("s.csv"), "name,Is it black?\ncrow,1\nrook,1\n=1+<b>,0\n").unwrap();
    let key = export(folder, "s.csv --to key");
    assert!(key.contains(". crow or rook\n") && key.contains(". =1+<b>\n"), "{key}");
    export(folder, "s.csv --to qgame -o tree.txt");
    assert_eq!(
        export(folder, "tree.txt --to qa-line"),
        "Q:Is it black?\nQ:Is it a crow?\nA:crow\nA:rook\nA:=1+<b>\n"
    );
}

#[test]
fn a_store_comes_back_from_json_with_its_lessons() {
    let folder = copy_of("examples");
    let folder = folder.path();
    guesswork(folder, "import animals.txt --db a.db").success();
    let lesson = r#"{"op":"learn","game":"g","history":[{"question":"Can it fly?","answer":"yes"}],"thing":"bat"}"#;
    let mut api = assert_cmd::Command::from_std(program_in(folder, "guesswork"));
    api.args(["api", "--db", "a.db"]).write_stdin(lesson).assert().success();
    export(folder, "--db a.db --to json -o backup.json");
    guesswork(folder, "import backup.json --db b.db").success();
    assert_eq!(export(folder, "--db b.db --to json"), export(folder, "--db a.db --to json"));
    assert!(export(folder, "--db b.db --to csv").contains("\nbat,"));

    guesswork(folder, "export --db a.db --to csv -o a.db").code(1);
    assert!(export(folder, "--db a.db --to text").contains("bat"));
}

#[test]
fn a_refused_export_changes_no_file() {
    let folder = copy_of("examples");
    let folder = folder.path();
    fs::write(folder.join("slash.txt"), "Q:Up\\down?\nA:a\nA:b\n").unwrap();
    for (args, status, reason) in [
        ("animals.txt --to qa -o ./animals.txt", 1, "is the source"),
        ("slash.txt --to basic -o animals.txt", 1, "cannot hold"),
        ("classic/cut-off.txt --to qa -o animals.txt", 1, "--salvage"),
        ("garden-birds.csv --salvage --to qa -o animals.txt", 1, "no tree to salvage"),
        ("animals.txt --to qa -o no/folder", 1, "cannot write no/folder"),
        ("animals.txt --to qa --depth 2", 2, "--depth"),
        ("animals.txt --to csv --rebuild", 2, "--rebuild"),
        ("animals.txt --to png", 2, "mermaid"),
    ] {
        let (_, notices) =
            printed(&guesswork(folder, &format!("export {args}")).code(status).stdout(""));
        assert!(notices.contains(reason), "{args}: {notices}");
    }
    assert_eq!(
        fs::read(folder.join("animals.txt")).unwrap(),
        fs::read(repo("examples/animals.txt")).unwrap()
    );
}

#[test]
fn a_cut_inside_a_character_is_salvaged() {
    let folder = tempfile::tempdir().unwrap();
    let text = "Q:飛ぶ？\nA:鳥\nQ:鳴く？\nA:猫\nQ:泳ぐ".as_bytes();
    fs::write(folder.path().join("cut"), &text[..text.len() - 1]).unwrap();
    assert_eq!(export(folder.path(), "cut --salvage --to qa-line"), "Q:飛ぶ？\nA:鳥\nA:猫\n");
}

#[test]
fn a_site_replaces_its_own_page_and_no_other() {
    let folder = copy_of("examples");
    let folder = folder.path();
    guesswork(folder, "export pets.csv --to site").code(2);
    export(folder, "pets.csv --to site -o class/pets");
    export(folder, "garden-birds.csv --to site -o class/pets");
    let read = |name: &str| fs::read_to_string(folder.join(name)).unwrap();
    assert!(read("class/pets/index.html").contains("<title>Garden birds</title>"));
    assert!(read("class/pets/manifest.json").contains("\"name\": \"Garden birds\""));

    fs::write(folder.join("class/index.html"), "ours").unwrap();
    let (_, said) = printed(&guesswork(folder, "export pets.csv --to site -o class").failure());
    assert!(said.contains("is not an exported game"), "{said}");
    assert_eq!(read("class/index.html"), "ours");
}
