//! Themes and pictures, through each front end.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::client::{failure, run};
use crate::serve_http::Server;
use crate::support::program_in;

const PACK: &str = "question wine: Does it contain alcohol?\nquestion hot: Is it hot?\n\
                    beer *5: =🍺 wine\ntea: =🍵 \"a hot drink\" hot %kids\njuice: %kids\n";

fn with_pack() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("pack")).unwrap();
    fs::write(folder.path().join("pack/drinks.txt"), PACK).unwrap();
    folder
}

fn printed(folder: &TempDir, command: &str, input: &str) -> String {
    let output = run(folder, &command.split(' ').collect::<Vec<_>>(), input).success();
    String::from_utf8(output.get_output().stdout.clone()).unwrap()
}

#[test]
fn the_commands_keep_to_a_theme() {
    let folder = with_pack();
    for command in [
        "play pack --guesses 1",
        "export pack --to csv",
        "export pack --to key",
        "eval pack --json",
    ] {
        let output = printed(&folder, &format!("{command} --theme kids"), "y\ny\nn\n");
        assert!(!output.contains("beer") && !output.contains("alcohol"), "{output}");
        assert!(output.contains("tea") || output.contains(r#""games":2"#), "{output}");
    }
    assert!(
        printed(&folder, "play pack --guesses 1 --theme kids", "y\n")
            .contains("🍵 tea (a hot drink)\nIs it tea?")
    );
    assert!(failure(&folder, &["play", "pack", "--theme", "cars"]).contains("there are kids"));
}

#[test]
fn requests_take_a_theme_and_give_pictures() {
    let folder = with_pack();
    let ask = |request: Value| -> Value {
        serde_json::from_str(&printed(&folder, "api pack", &request.to_string())).unwrap()
    };
    let tea =
        json!({"thing": "tea", "description": "a hot drink", "picture": "🍵", "themes": ["kids"]});
    assert_eq!(
        ask(json!({"op": "things", "search": "e", "theme": "kids", "limit": 1})),
        json!({"things": [tea], "total": 2, "themes": ["kids"]})
    );
    let guess = ask(
        json!({"op": "next", "theme": "kids", "history": [{"question": "Is it hot?", "answer": "yes"}]}),
    );
    assert_eq!(
        [&guess["guess"], &guess["picture"], &guess["candidates"][0]["description"]],
        ["tea", "🍵", "a hot drink"]
    );
    assert_eq!(ask(json!({"op": "next", "theme": "cars"}))["code"], "bad_request");
}

#[test]
fn a_server_with_a_theme_shows_nothing_outside_it() {
    let folder = with_pack();
    let server = Server::start(
        program_in(folder.path(), "guesswork").args(["serve", "pack", "--theme", "kids"]),
    );
    for path in [
        "/",
        "/things",
        "/things?q=e",
        "/thing?name=tea",
        "/questions",
        "/question?name=Is+it+hot%3F",
        "/play?game=1",
        "/play/suggest?thing=e",
    ] {
        let reply = server.connect().ask(&format!("GET {path}"), &[], "");
        assert!(
            reply.status == 200 && !reply.body.contains("beer") && !reply.body.contains("alcohol"),
            "{path}"
        );
    }
    assert_eq!(server.connect().ask("GET /thing?name=beer", &[], "").status, 404);
    assert_eq!(server.connect().ask("POST /api/v1/things", &[], "{}").json()["total"], 2);
}
