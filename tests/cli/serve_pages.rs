//! The pages as HTTP sees them. `tests/browser` plays them.

use std::fs;

use crate::serve::{FORM, Site};
use crate::serve_http::{OWNER, Server};
use crate::support::{program_in, repo};

/// What stands between a marker and the next quote.
pub fn after(page: &str, marker: &str) -> String {
    let rest = page.split_once(marker).unwrap_or_else(|| panic!("no {marker} in {page}")).1;
    rest.split('"').next().unwrap().replace("&amp;", "&")
}

/// The address to which a lost game's lesson is sent.
fn lost_game(site: &Site) -> String {
    let first = site.get(site.get("/play").header("location").unwrap()).body;
    let steps = after(&first, r#"name="steps" value=""#);
    after(&site.get(&format!("/play?game=7&turns=1&steps={steps}")).body, r#"action=""#)
}

#[test]
fn a_game_teaches_once_however_often_its_form_is_sent() {
    let site = Site::new("--rate 0");
    let line = format!("POST {}", lost_game(&site));
    let refused = site.ask(&line, &[FORM], "thing=+");
    assert!(refused.status == 400 && refused.body.contains("The name is empty."), "{refused:?}");
    for slip in ["%3F", "no"] {
        assert!(
            site.ask(&line, &[FORM], &format!("thing={slip}")).body.contains("That is not a name.")
        );
    }
    for _ in 0..3 {
        let reply = site.ask(&line, &[FORM], "thing=a+yak&answer=skip");
        assert!(
            site.get(reply.header("location").unwrap()).body.contains("I will remember a yak.")
        );
    }
    assert_eq!(site.lessons().len(), 1);
}

#[test]
fn a_player_replaces_their_own_lesson_and_nobody_else_with_the_address_does() {
    let site = Site::new("--rate 0");
    let line = format!("POST {}", lost_game(&site));
    let cookie = || {
        format!(
            "Cookie: {}",
            site.get("/play").header("set-cookie").unwrap().split(';').next().unwrap()
        )
    };
    let (one, other) = (cookie(), cookie());
    for (player, thing) in [(&one, "yak"), (&other, "gnu"), (&one, "elk")] {
        site.ask(&line, &[FORM, player], &format!("thing={thing}&answer=skip"));
    }
    for stranger in [&cookie(), "A: b"] {
        site.ask(&format!("{}&ended=1", line.replace("teach", "undo")), &[stranger], "");
    }
    let lessons = site.lessons();
    let fates =
        lessons.iter().map(|one| format!("{} {}", one["change"]["lesson"]["thing"], one["status"]));
    assert_eq!(
        Vec::from_iter(fates),
        [r#""yak" "withdrawn""#, r#""gnu" "applied""#, r#""elk" "applied""#]
    );
}

#[test]
fn every_change_and_every_cell_can_be_reached() {
    let site = Site::new("--rate 0");
    let mut owner = site.server.connect();
    for n in 0..510 {
        let lesson = format!(
            r#"{{"thing":"bird {n}","history":[{{"question":"Does it fly?","answer":"yes"}}]}}"#
        );
        assert_eq!(owner.ask("POST /api/v1/learn", &[OWNER], &lesson).status, 200);
    }
    assert!(owner.ask("GET /owner?page=11", &[OWNER], "").body.contains("No. 1 ·"));
    let first = site.get("/question?name=Does+it+fly%3F").body;
    let next = after(&first, r#"</span><a class="button" href=""#);
    assert!(
        !first.contains("bird 509")
            && site.get(next.split('#').next().unwrap()).body.contains("bird 509")
    );
}

#[test]
fn a_link_sets_the_coach_either_way_and_one_try_is_singular() {
    let site = Site::new("");
    for (coach, is_on) in [("on", true), ("off", false)] {
        let page = site.get(&format!("/hilo?max=1&coach={coach}&guess=1")).body;
        assert!(
            page.contains("you got it in 1 try.") && page.contains("Coach:") == is_on,
            "{page}"
        );
    }
}

#[test]
fn everyone_who_opens_a_link_to_the_first_question_plays_a_game_of_their_own() {
    let site = Site::new("");
    let link = site.get("/play").header("location").unwrap().to_owned();
    let [one, other] = [(); 2].map(|()| site.get(&link).body);
    let field = |page, name| after(page, &format!(r#"name="{name}" value=""#));
    assert_eq!(field(&one, "steps"), field(&other, "steps"));
    assert_ne!(field(&one, "game"), field(&other, "game"));
}

#[test]
fn a_full_review_queue_refuses_lessons_and_says_so() {
    let site = Site::new("--review --rate 0");
    let fill = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 999)
                INSERT INTO log (position, time, status, change)
                SELECT position + i, time, status, change FROM n, log WHERE id = 1";
    let teach = || site.ask("POST /api/v1/learn", &[], r#"{"thing":"yak"}"#);
    teach();
    let store = rusqlite::Connection::open(site.folder.path().join("a.db")).unwrap();
    store.execute(fill, []).unwrap();
    let refused = teach();
    assert_eq!((refused.status, refused.json()["code"].as_str()), (429, Some("queue_full")));
    let page = site.ask(&format!("POST {}", lost_game(&site)), &[FORM], "thing=cat&answer=skip");
    assert!(page.status == 429 && page.body.contains("I could not learn from this game"));
}

#[test]
fn a_link_never_teaches() {
    let site = Site::new("");
    let address = format!("{}&thing=cat&answer=skip", lost_game(&site));
    assert_eq!(site.get(&address).status, 405);
    assert!(site.get(&address.replace("/teach", "")).body.contains("I have not learned"));
    assert!(site.lessons().is_empty());
    assert!(!site.get("/classic?do=bare").body.contains("data-changed"));
}

#[test]
fn a_link_puts_no_words_on_a_games_page_but_a_form_does() {
    let site = Site::new("");
    for path in [
        "/play?game=1&ended=1&thing=Any+words&new=1",
        "/play?game=1&ended=1&thing=Any+words&new=1&answer=skip",
        "/play?game=1&ended=1&told=Any+words&new=1",
        "/play?game=1&ended=1&thing=cod&answer=yes&question=Any+words&twin=Any+words",
        "/classic?tree=Q:Any+words%3F%0AA:owl%0AA:cat",
    ] {
        let reply = site.get(path);
        assert!(reply.status == 200 && !reply.body.to_lowercase().contains("any words"), "{path}");
    }
    let reply = site.ask(&format!("POST {}", lost_game(&site)), &[FORM], "thing=ducks");
    assert!(site.get(reply.header("location").unwrap()).body.contains("No, I mean"));
}

#[test]
fn every_page_has_the_policy_and_a_mangled_address_gets_words() {
    let site = Site::new("--rate 0");
    let long_game = format!("/play?game=1&steps={}", "yAAAAAAAA".repeat(201));
    for (path, status, words) in [
        ("/", 200, "from <bdi>owl</bdi> to <bdi>eel</bdi>"),
        ("/play?game=1&turns=99999999999&guesses=-1&seed=x", 200, "of 200"),
        ("/play?game=1&steps=yAAAAAAAA", 200, "Turn <b>2</b>"),
        ("/play?game=1&steps=YAAAAAAAA&ended=1", 200, "What was it?"),
        ("/play?game=1&steps=yAAA%C3%A9", 400, "cut short or damaged"),
        (&long_game, 413, "at most 200 turns"),
        ("/hilo?match=AAAA", 400, "damaged"),
        ("/hilo?max=0", 400, "There is no number from 1 to 0."),
        ("/hilo?max=9&lies=4", 400, "from 0 to 3"),
        ("/hilo?max=1000000000000000001", 400, "at most"),
        ("/hilo?max=1000000000000000000&lies=3&strategy=mixed", 200, "numbers left"),
        ("/hilo?do=results", 400, "damaged"),
        ("/classic?path=yyyyyyyy&you=99999999999999999999", 200, "Is it alive?"),
        ("/things?page=99999999&q=%3Cscript%3E", 200, "&lt;script&gt;"),
        ("/thing?name=%3Cscript%3E", 404, "&lt;script&gt;"),
        ("/question", 404, "There is no question"),
        ("/nowhere", 404, "There is nothing at this address."),
    ] {
        let reply = site.get(path);
        assert!(reply.status == status && reply.body.contains(words), "{path}: {reply:?}");
        assert!(reply.header("content-security-policy").unwrap().starts_with("default-src 'none'"));
        assert!(!reply.body.contains("<script>"), "{path}");
    }
}

#[test]
fn a_sealed_match_keeps_its_secret_and_cannot_be_changed() {
    let site = Site::new("--rate 0");
    let mut page = site.get("/hilo?max=1000000000000").body;
    let mut before = String::new();
    for _ in 0..40 {
        before += &page;
        page = site
            .get(&format!("/hilo?guess=1&match={}", after(&page, r#"name="match" value=""#)))
            .body;
    }
    let secret = after(&page, "The number was ");
    let secret = secret.split(['.', ';']).next().unwrap();
    assert!(secret.parse::<u64>().is_ok() && !before.contains(secret), "{secret}");

    let sealed = after(&page, r#"name="match" value=""#);
    let changed = format!("{}{}", if sealed.starts_with('A') { 'B' } else { 'A' }, &sealed[1..]);
    assert_eq!([sealed, changed].map(|s| site.get(&format!("/hilo?match={s}")).status), [200, 400]);
}

#[test]
fn an_empty_or_huge_tree_is_refused_and_a_deep_one_is_drawn_in_part() {
    let site = Site::new("--rate 0");
    let load = |file: &str| {
        let part = "--b\r\nContent-Disposition: form-data; name=\"file\"; filename=\"t\"";
        let form = format!("{part}\r\n\r\n{file}\r\n--b--\r\n");
        site.ask("POST /classic?do=load", &["Content-Type: multipart/form-data; boundary=b"], &form)
    };
    let chain =
        |depth| (0..depth).map(|n| format!("Q:Is it {n}?\nA:t{n}\n")).collect::<String>() + "A:z\n";
    assert!(load("\r\n").body.contains("your tree is as it was: it is empty."));
    let refused = load(&chain(60_000));
    assert!(refused.status == 400 && refused.body.contains("at most 1048576 bytes"));
    let line = format!("POST /classic?path={}", "n".repeat(2_000));
    let deep = site.ask(&line, &[FORM], &format!("tree={}", chain(2_000)));
    assert!(deep.body.contains("Is it a z?") && deep.body.matches("class=\"node").count() < 700);
}

#[test]
fn a_tree_file_is_the_classic_games_first_tree() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(repo("examples/animals.txt"), folder.path().join("a.txt")).unwrap();
    let server = Server::start(program_in(folder.path(), "guesswork").args(["serve", "a.txt"]));
    assert!(server.connect().ask("GET /classic", &[], "").body.contains(">Does it have fur?</h1>"));
}
