//! Sheets that are played in their own language.

use std::fs;

use tempfile::TempDir;

use crate::client::{failure, run};
use crate::play::sitting_with;

fn with_sheet(sheet: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("fauna.csv"), sheet).unwrap();
    folder
}

fn output(folder: &TempDir, command: &str, input: &str) -> String {
    let args: Vec<_> = command.split(' ').collect();
    String::from_utf8(run(folder, &args, input).success().get_output().stdout.clone()).unwrap()
}

fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no \"{part}\" in:\n{text}");
    }
}

#[test]
fn a_spanish_store_is_played_and_taught_in_spanish() {
    let folder = with_sheet("nombre,vuela,nada\nbúho,sí,no\npato,sí,sí\nrana,no,sí\ngato,no,no\n");
    output(&folder, "import fauna.csv --db pets.db", "");
    let mut opening = ["no sé", "atrás", "ayuda"].into_iter();
    let screen = sitting_with(&folder, &["--strict", "--seed", "1"], |prompt| {
        let replies = [
            ("¿Vuela?", "Sí"),
            ("¿Qué era?", "abeja"),
            ("¿Qué pregunta", "zumba"),
            ("Y para", "si"),
            ("¿Otra partida?", "salir"),
        ];
        let reply = replies.iter().find(|reply| prompt.starts_with(reply.0));
        opening.next().unwrap_or(reply.map_or("n", |reply| reply.1)).to_owned()
    });
    assert_has(
        &screen,
        &[
            "¿Vuela? (s/p/ns/pn/n) Sí",
            "¿Es esto: búho? (s/n) n",
            "No sé nada que distinga «abeja» de «búho».",
            "Recordaré «abeja».",
            "¡Adiós!",
        ],
    );
    assert_has(&output(&folder, "export --to csv --db pets.db", ""), &["¿Zumba?"]);
}

#[test]
fn an_archive_keeps_the_chosen_language_and_new_things_get_no_article() {
    let folder = with_sheet("thing,Fliegt es?\neule,1\n");
    let archive = output(&folder, "export fauna.csv --lang de-AT --to json", "");
    assert!(archive.starts_with(r#"{"guesswork":2,"builtin":false,"language":"de""#), "{archive}");
    fs::write(folder.path().join("all.json"), archive).unwrap();
    output(&folder, "import all.json --db a.db", "");
    let requests = r#"{"op":"learn","thing":"igel","history":[]}
        {"op":"next","history":[{"guess":"eule","answer":"no"}],"turns":2}"#;
    assert_has(&output(&folder, "api --db a.db", requests), &["Ist es das hier: igel?"]);
    assert_has(&failure(&folder, &["play", "--db", "a.db", "--lang", "fr"]), &["language is de"]);
}

#[test]
fn keys_and_drawings_are_in_the_language_of_the_sheet() {
    let folder = with_sheet("nombre,vuela\nbúho,sí\nrana,no\n");
    let key = output(&folder, "export fauna.csv --to key", "");
    assert_has(&key, &["Clave de identificación: fauna", "Empieza en el 1.", "¿Vuela? Sí ..."]);
    assert_eq!(
        output(&folder, "export fauna.csv --to text", ""),
        "¿Vuela?\n├─ sí: búho\n└─ no: rana\n"
    );
}
