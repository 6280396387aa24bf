//! `guesswork reverse` and `guesswork match`, through pipes, and their pages over HTTP.

use std::fs;

use tempfile::TempDir;

use crate::browser::Browser;
use crate::client::{failure, on_pets, run, with_pets};
use crate::serve::{FORM, Site};
use crate::serve_http::OWNER;
use crate::serve_pages::after;
use crate::support::replay_page;

const EVERY_GUESS: &str = "owl\nduck\ncat\notter\nelephant\n";

fn secret(screen: &str) -> &str {
    screen.split("I was thinking of ").nth(1).unwrap().split('.').next().unwrap()
}

#[test]
fn the_manual_is_true() {
    replay_page("docs/reverse.md");
}

#[test]
fn commands_and_slips_use_no_turn() {
    let typed = "help\nlist\n\nwould Plato approve\nhint\nhint\n1\nlist\nquit\n";
    let screen = on_pets(&with_pets(), &["reverse", "--seed", "1", "--echo"], typed);
    for words in [
        "see what it was",
        "Nothing yet.",
        "Type a question, or a guess.",
        "That used no turn.",
        "\n   1  Does it ",
        "Turn 2 of 20",
    ] {
        assert!(screen.contains(words), "{words} in {screen}");
    }
    assert!(!screen.contains("Turn 3") && screen.ends_with("Bye!\n"), "{screen}");
}

#[test]
fn an_early_end_of_input_is_quiet_unless_strict_and_a_match_still_has_results() {
    let folder = with_pets();
    assert!(!on_pets(&folder, &["reverse"], "").contains("I was thinking of"));
    assert!(
        on_pets(&folder, &["match"], "give up\n\n")
            .ends_with("RESULTS\nNumber of rounds played : 0\n")
    );
    for command in ["reverse", "match"] {
        assert!(
            failure(&folder, &[command, "pets.csv", "--strict"]).contains("the input ended early")
        );
        assert!(
            failure(&folder, &[command, "pets.csv", "--theme", "x"]).contains("no theme \"x\"")
        );
    }
    let refused = run(&folder, &["reverse", "--date", "2027-02-29"], "").code(2);
    assert!(
        String::from_utf8_lossy(&refused.get_output().stderr).contains("is not a date such as")
    );
}

#[test]
fn a_date_gives_the_same_thing_to_a_taught_store_a_file_and_a_page() {
    let folder = with_pets();
    on_pets(
        &folder,
        &["api"],
        &["bee", "cat", "wasp"].map(|thing| format!("{}\n", crate::client::lesson(thing))).concat(),
    );
    let mut browser = Browser::on(&folder, &["--db", "pets.db"]);
    for date in ["2027-01-01", "2027-01-02", "2027-01-03"] {
        let taught = on_pets(&folder, &["reverse", "--date", date], "give up\n");
        let plain = run(&folder, &["reverse", "pets.csv", "--date", date], "give up\n").success();
        assert_eq!(secret(&taught), secret(&String::from_utf8_lossy(&plain.get_output().stdout)));
        browser.send("POST /reverse", &[("date", date), ("do", "give-up")]);
        assert!(
            browser.page.contains(&format!("<em class=\"\">{}</em>", secret(&taught))),
            "{}",
            browser.page
        );
        assert!(
            [&taught, &browser.page]
                .iter()
                .all(|all| all.contains(&format!("Guesswork {date} X/20")))
        );
    }
}

#[test]
fn a_streak_is_kept_and_the_first_result_stands() {
    let folder = with_pets();
    let won = on_pets(&folder, &["reverse", "--daily"], EVERY_GUESS);
    assert!(won.contains("🎯\nDays in a row: 1 (best: 1)"), "{won}");
    let again = on_pets(&folder, &["reverse", "--daily"], "give up\n");
    // Past midnight it is another puzzle.
    if again.lines().next() == won.lines().next() {
        assert!(
            again.contains("first result stands") && again.contains("🎯\nDays in a row: 1"),
            "{again}"
        );
    }
    let other = run(&folder, &["reverse", "pets.csv", "--daily"], "give up\n").success();
    assert!(
        String::from_utf8_lossy(&other.get_output().stdout).contains("Days in a row: 0 (best: 0)")
    );
}

#[test]
fn a_streak_that_cannot_be_kept_costs_only_a_notice() {
    let folder = with_pets();
    fs::write(folder.path().join(".home"), "a file, where a folder is wanted").unwrap();
    let played = run(&folder, &["reverse", "pets.csv", "--daily"], EVERY_GUESS).success();
    assert!(
        String::from_utf8_lossy(&played.get_output().stderr).contains("Your streak was not kept")
    );
    assert!(String::from_utf8_lossy(&played.get_output().stdout).contains('🎯'));
}

#[test]
fn a_sheet_is_asked_about_in_its_own_language() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("a.csv"), "nombre,vuela\nbúho,sí\npato,sí\nrana,no\n").unwrap();
    let played = run(&folder, &["reverse", "a.csv", "--strict"], "vuela\nlista\nme rindo\nsalir\n")
        .success();
    let screen = String::from_utf8_lossy(&played.get_output().stdout);
    assert!(screen.contains("   1  ¿Vuela? ") && screen.contains("Pensaba en esto: "), "{screen}");
}

/// Sends a form of the game, and gives the page that it leads to.
fn post(site: &Site, path: &str, page: &str, field: &str, headers: &[&str]) -> String {
    let form = format!("{field}&sealed={}", after(page, r#"name="sealed" value=""#));
    let reply = site.ask(&format!("POST {path}"), &[&[FORM], headers].concat(), &form);
    let address = reply.header("location").unwrap_or_else(|| panic!("{reply:?}"));
    site.ask(&format!("GET {address}"), headers, "").body
}

#[test]
fn a_page_keeps_the_secret_and_a_strangers_dispute_waits_whoever_began_the_game() {
    let site = Site::new("--review --rate 0");
    let start = site.ask("GET /reverse", &[OWNER], "").body;
    let asked = post(&site, "/reverse", &start, "ask=does+it+fly", &[OWNER]);
    assert!(asked.contains("Does it fly?"));
    // The owl is on every page, as a drawing, and random letters may spell a short name.
    let shown = asked.replace(&after(&asked, r#"name="sealed" value=""#), "").replace("\"owl ", "");
    assert!(
        !shown
            .split(|c: char| !c.is_alphabetic())
            .any(|word| ["owl", "duck", "cat", "cod", "eel"].contains(&word))
    );

    let ended = post(&site, "/reverse", &asked, "do=give-up", &[OWNER]);
    for _ in 0..2 {
        assert!(
            post(&site, "/reverse/dispute", &ended, "turn=1", &[])
                .contains("once my owner has reviewed it")
        );
    }
    assert_eq!(Vec::from_iter(site.lessons().iter().map(|one| &one["status"])), ["pending"]);
}

#[test]
fn a_page_refuses_what_does_not_fit_and_repeats_no_markup() {
    let site = Site::new("--rate 0");
    let start = site.get("/reverse").body;
    let sealed = after(&start, r#"name="sealed" value=""#);
    let long = format!("ask={}", "a".repeat(1001));
    for (path, field, words) in [
        ("/reverse", "ask=+", "Type a question, or a guess."),
        ("/reverse", &long, "at most 1000 characters"),
        ("/reverse", "do=again", "not waiting for that"),
        ("/reverse", "do=next", "damaged"),
        ("/reverse/dispute", "turn=1", "not waiting for that"),
    ] {
        let reply = site.ask(&format!("POST {path}"), &[FORM], &format!("{field}&sealed={sealed}"));
        assert!(reply.status == 400 && reply.body.contains(words), "{reply:?}");
    }
    assert!(
        site.get(&format!("/match?sealed={}", &sealed[1..])).body.contains("That game is over.")
    );
    assert!(site.get("/daily?date=soon").body.contains("is not a date"));
    assert_eq!(site.get("/daily/streak?kept=%7B").status, 200);
    assert!(post(&site, "/reverse", &start, "ask=%3Cb%3Eboo", &[]).contains("&lt;b&gt;boo"));
}
