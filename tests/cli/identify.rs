//! The identification key: what stores keep of it, its pictures, and its manual.

use std::fs;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use image::{Rgb, RgbImage};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::client::run;
use crate::serve_http::Server;
use crate::support::{self, copy_of, program_in};

const DRAWING: &str = "<svg xmlns=\"http://www.w3.org/2000/svg\"><text>marker</text></svg>";

/// What a run that succeeds prints on each stream.
fn printed(folder: &TempDir, words: &str, input: &str) -> [String; 2] {
    let run = run(folder, &words.split(' ').collect::<Vec<_>>(), input).success();
    [&run.get_output().stdout, &run.get_output().stderr]
        .map(|it| String::from_utf8_lossy(it).into())
}

fn json_from(folder: &TempDir, words: &str, input: &str) -> Value {
    serde_json::from_str(&printed(folder, words, input)[0]).unwrap()
}

#[test]
fn the_manual_replays() {
    support::replay_page("docs/identify.md");
}

#[test]
fn stores_and_archives_keep_characters_descriptions_and_pictures() {
    let folder = copy_of("examples");
    let request = r#"{"op":"identify","observed":[{"character":"Length","value":9.8}]}"#;
    let reply = json_from(&folder, "api garden-birds.csv", request);
    assert_eq!(reply["things"][0]["picture"], "garden-birds/wren.svg");
    printed(&folder, "import garden-birds.csv --db a.db", "");
    fs::remove_dir_all(folder.path().join("garden-birds")).unwrap();
    printed(&folder, "export --db a.db --to json -o a.json", "");
    printed(&folder, "import a.json --db b.db", "");
    assert_eq!(json_from(&folder, "api --db b.db", request), reply);
    let guide = &json_from(&folder, "export --db b.db --to json", "")["guide"];
    assert_eq!(guide["images"].as_object().unwrap().len(), 26);
    assert_eq!([&guide["title"], &guide["notes"][0]["label"]], ["Garden birds", "Latin name"]);

    let archive = fs::read_to_string(folder.path().join("a.json")).unwrap();
    fs::write(folder.path().join("a.json"), archive.replace("\"states\":[0]", "\"states\":[99]"))
        .unwrap();
    let refusal = crate::client::failure(&folder, &["api", "a.json"]);
    assert!(refusal.contains("the character \"Family\" is damaged"), "{refusal}");
}

#[test]
fn a_released_store_identifies_by_its_questions_and_gains_characters_at_an_import() {
    let folder = copy_of("tests/fixtures/store-0.1");
    let states = || {
        let reply = json_from(&folder, "api --db crew.db", r#"{"op":"identify"}"#);
        let characters = reply["characters"].as_array().unwrap().iter();
        characters.map(|one| one["states"].clone()).collect::<Vec<_>>()
    };
    let is_yes_or_no = |states: &Value| *states == json!(["yes", "no"]);
    assert!(!states().is_empty() && states().iter().all(is_yes_or_no));
    printed(&folder, "import crew.csv --db crew.db", "");
    assert!(!states().iter().all(is_yes_or_no));
}

#[test]
fn a_store_and_an_archive_of_format_2_keep_their_guide() {
    let folder = copy_of("tests/fixtures/store-format-2");
    let archive = fs::read(folder.path().join("flowers.json")).unwrap();
    let guide = &serde_json::from_slice::<Value>(&archive).unwrap()["guide"];
    let request = r#"{"op":"identify","observed":[{"character":"Colour","states":["orange"]}]}"#;
    for source in ["--db flowers.db", "flowers.json"] {
        assert_eq!(&json_from(&folder, &format!("export {source} --to json"), "")["guide"], guide);
        assert_eq!(
            json_from(&folder, &format!("api {source}"), request)["things"][0]["thing"],
            "poppy"
        );
    }
}

/// A folder with `key/plants.csv`, whose pictures are of every sort.
fn with_pictures() -> TempDir {
    let folder = TempDir::new().unwrap();
    let (key, outside) = (folder.path().join("key"), folder.path().join("outside.svg"));
    fs::create_dir(&key).unwrap();
    fs::write(&outside, DRAWING).unwrap();
    fs::write(key.join("drawing.svg"), DRAWING).unwrap();
    fs::write(key.join("words.png"), "not an image").unwrap();
    fs::write(key.join("cut.png"), b"\x89PNG\r\n\x1a\n").unwrap();
    RgbImage::from_pixel(900, 30, Rgb([9, 99, 9])).save(key.join("photo.png")).unwrap();
    #[cfg(unix)]
    for (link, target) in [("link.svg", &*outside), ("up", folder.path())] {
        std::os::unix::fs::symlink(target, key.join(link)).unwrap();
    }
    let absolute = outside.display().to_string();
    let pictures =
        ["photo.png", "drawing.svg", "https://example.org/a.jpg", "gone.jpg", "words.png"];
    let more = ["cut.png", "../outside.svg", &absolute, "link.svg", "up/outside.svg"];
    let rows =
        pictures.iter().chain(&more).enumerate().map(|(at, it)| format!("p{at},{at},{it}\n"));
    fs::write(key.join("plants.csv"), format!("Plant,Petals,Photo\n{}", String::from_iter(rows)))
        .unwrap();
    folder
}

#[test]
fn only_images_in_the_sheets_folder_are_read_and_the_others_are_warned_of() {
    let folder = with_pictures();
    let [_, warnings] = printed(&folder, "import key/plants.csv --db a.db", "");
    for warning in [
        "\"gone.jpg\" is not shown: there is no such file",
        "\"words.png\" is not shown: it is not a JPEG",
        "\"cut.png\" is not shown",
        "\"../outside.svg\" is not shown: it is outside the sheet's folder",
    ] {
        assert!(warnings.contains(warning), "{warnings}");
    }
    assert_eq!(warnings.lines().count(), 7, "{warnings}");

    let archive = json_from(&folder, "export key/plants.csv --to json", "");
    let images = archive["guide"]["images"].as_object().unwrap();
    assert_eq!(Vec::from_iter(images.keys()), ["drawing.svg", "photo.png"]);
    let width = |size: &str| {
        let bytes = BASE64.decode(images["photo.png"][size].as_str().unwrap()).unwrap();
        image::load_from_memory(&bytes).unwrap().width()
    };
    assert_eq!([width("large"), width("small")], [720, 280]);
}

#[test]
fn the_server_sends_its_own_images_and_shows_a_link_as_a_link() {
    let folder = with_pictures();
    let server =
        Server::start(program_in(folder.path(), "guesswork").args(["serve", "key/plants.csv"]));
    let get = |path: &str| server.connect().ask(&format!("GET {path}"), &[], "");
    let drawing = get("/picture?name=drawing.svg");
    assert_eq!((&*drawing.body, drawing.header("content-type")), (DRAWING, Some("image/svg+xml")));
    assert!(drawing.header("content-security-policy").unwrap().contains("sandbox"));
    for name in ["link.svg", "../outside.svg", "plants.csv"] {
        assert_eq!(get(&format!("/picture?name={name}")).status, 404);
    }
    let page = get("/thing?name=p2").body;
    assert!(
        page.contains("href=\"https://example.org/a.jpg\"") && !page.contains("<img"),
        "{page}"
    );
    assert!(get("/identify").body.contains("Which plant?"));

    assert_eq!(get("/identify?seen=%5B%5B").status, 400);
    let stale = get("/identify?seen=%5B%5B%22Horns%22,2%5D,%5B%22Petals%22,2%5D%5D").body;
    assert!(stale.contains("no character") && stale.contains("1 of 10 plants fits"), "{stale}");
    assert_eq!(get("/identify/compare?thing=p1&thing=oak").status, 404);
}

#[test]
fn mermaids_limit_is_named_only_when_a_chart_is_past_it() {
    let folder = TempDir::new().unwrap();
    for (guesses, is_past) in [(251, false), (252, true)] {
        let chain = (1..guesses).map(|n| format!("Q:Is it {n}?\nA:thing {n}\n"));
        fs::write(folder.path().join("chain.txt"), String::from_iter(chain) + "A:last\n").unwrap();
        let [_, notice] = printed(&folder, "export chain.txt --to mermaid", "");
        assert_eq!(
            notice.contains("502 edges, and Mermaid draws at most 500"),
            is_past,
            "{notice}"
        );
    }
}
