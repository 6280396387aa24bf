//! `guesswork serve`: who may do what, its limits, and how it starts and stops.

use std::fs;
use std::io::{BufRead, Write};
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::serve_http::{OWNER, Reply, Server, TOKEN};
use crate::support::program_in;

pub const FORM: &str = "Content-Type: application/x-www-form-urlencoded";
const PETS: &str =
    "thing,Does it fly?,Does it swim?\nowl,1,0\nduck,1,1\ncat,0,0\ncod,0,1\neel,0,1\n";

/// A server on a small store of its own.
pub struct Site {
    pub server: Server,
    pub folder: TempDir,
}

fn guesswork(folder: &TempDir, words: &str) -> Command {
    let mut command = program_in(folder.path(), "guesswork");
    command.args(words.split_whitespace()).env("GUESSWORK_TOKEN", TOKEN);
    command
}

impl Site {
    pub fn new(flags: &str) -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("pets.csv"), PETS).unwrap();
        assert!(guesswork(&folder, "import pets.csv --db a.db").output().unwrap().status.success());
        Self {
            server: Server::start(&mut guesswork(&folder, &format!("serve --db a.db {flags}"))),
            folder,
        }
    }

    pub fn ask(&self, line: &str, headers: &[&str], body: &str) -> Reply {
        self.server.connect().ask(line, headers, body)
    }

    pub fn get(&self, path: &str) -> Reply {
        self.ask(&format!("GET {path}"), &[], "")
    }

    /// What becomes of a lesson: its status, or its error's code.
    fn teach(&self, thing: &str, headers: &[&str]) -> Value {
        let reply = self.ask("POST /api/v1/learn", headers, &json!({"thing": thing}).to_string());
        reply.json()[if reply.status == 200 { "status" } else { "code" }].clone()
    }

    pub fn lessons(&self) -> Vec<Value> {
        let listed = guesswork(&self.folder, "lessons list --json --db a.db").output().unwrap();
        serde_json::from_slice(&listed.stdout).unwrap()
    }

    /// The `Cookie` header of a browser that followed a printed link.
    fn cookie_from(&self, path: &str) -> String {
        let reply = self.get(path);
        let cookie = reply.header("set-cookie").unwrap();
        assert!(cookie.contains("HttpOnly; SameSite=Lax") && !cookie.contains(TOKEN), "{cookie}");
        format!("Cookie: theme=dark; {}", cookie.split(';').next().unwrap())
    }
}

fn printed(server: &mut Server, start: &str) -> String {
    let mut lines = (&mut server.output).lines().map(Result::unwrap);
    lines.find_map(|line| line.strip_prefix(start).map(str::to_owned)).unwrap()
}

#[test]
fn lessons_apply_at_once_only_on_loopback() {
    let site = Site::new("");
    assert_eq!(site.teach("yak", &[]), "applied");
    for sign in [
        "X-Forwarded-For: 192.0.2.7",
        "X-Forwarded-Host: guess.example",
        "X-Forwarded-Proto: https",
        "X-Real-IP: 192.0.2.7",
        "Via: 1.1 proxy",
    ] {
        assert_eq!(site.teach("gnu", &[sign]), "pending", "{sign}");
    }
    for flags in ["--review", "--behind-proxy", "--host 0.0.0.0", "--allow-host guess.example"] {
        let site = Site::new(flags);
        assert_eq!(site.teach("yak", &[]), "pending", "{flags}");
        assert_eq!(site.teach("gnu", &[OWNER]), "applied", "{flags}");
        let things = site.get("/things").body + &site.get("/play/suggest?thing=ya").body;
        assert!(things.contains("gnu") && !things.contains("yak"), "{flags}");
    }
}

#[test]
fn the_home_link_lets_a_device_teach_but_not_edit() {
    let mut site = Site::new("--home --host 127.0.0.1");
    let start = format!("Home link: http://127.0.0.1:{}", site.server.port);
    let link = printed(&mut site.server, &start);
    let cookie = site.cookie_from(&link);
    assert!(printed(&mut site.server, "████").contains('█'), "a QR code follows");
    assert_eq!(site.teach("yak", &[]), "pending");
    assert_eq!(site.teach("gnu", &[&cookie]), "applied");
    assert_eq!(site.teach("elk", &[&format!("{cookie}x")]), "pending");
    for cookie in [cookie.clone(), cookie.replace("-home-", "-owner-")] {
        assert_eq!(site.ask("POST /owner/judge", &[FORM, &cookie], "approve=1").status, 401);
    }
}

#[test]
fn editing_and_review_need_the_token_even_on_loopback() {
    let site = Site::new("");
    site.teach("yak", &["Forwarded: for=192.0.2.7"]);
    assert!(!site.get("/owner").body.contains("yak"));
    assert_eq!(site.get("/enter?key=wrong").status, 401);
    assert_eq!(site.get("/enter").status, 401);
    let cookie = site.cookie_from(&format!("/enter?key={TOKEN}"));
    for (line, form) in
        [("POST /owner/judge", "approve=1"), ("POST /owner/edit", "kind=thing&name=cat&do=remove")]
    {
        assert_eq!(site.ask(line, &[FORM], form).status, 401);
        assert_eq!(
            site.ask(line, &[FORM, &cookie, "Origin: https://evil.example"], form).status,
            403
        );
        assert_eq!(site.ask(line, &[FORM, &cookie], form).status, 303);
    }
    assert_eq!(["yak", "cat"].map(|n| site.get(&format!("/thing?name={n}")).status), [200, 404]);
}

#[test]
fn a_token_is_printed_unless_it_is_chosen_and_a_short_one_is_refused() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("pets.csv"), PETS).unwrap();
    let mut server =
        Server::start(guesswork(&folder, "serve pets.csv").env_remove("GUESSWORK_TOKEN"));
    let bearer = format!("Authorization: Bearer {}", printed(&mut server, "Owner's token: "));
    let reply = server.connect().ask("POST /api/v1/learn", &[&bearer], r#"{"thing":"yak"}"#);
    assert_eq!(reply.json()["status"], "not_kept");

    let short =
        guesswork(&folder, "serve pets.csv").env("GUESSWORK_TOKEN", "abc").output().unwrap();
    assert!(String::from_utf8_lossy(&short.stderr).contains("GUESSWORK_TOKEN must be at least 16"));
}

#[test]
fn other_sites_and_other_names_are_refused() {
    let site = Site::new("--allow-host Guess.example --allow-origin https://Friend.example:443/");
    let own = format!("Origin: http://127.0.0.1:{}", site.server.port);
    for headers in [
        &["Origin: https://evil.example"][..],
        &["Origin: null"],
        &["Origin: http://127.0.0.1:1"],
        &["Origin: https://friend.example.evil.example"],
        &["Sec-Fetch-Site: cross-site"],
        &["Host: evil.example", "Origin: http://evil.example"],
        &["Host: localhost.evil.example"],
    ] {
        assert_eq!(site.teach("yak", headers), "forbidden", "{headers:?}");
    }
    assert!(site.lessons().is_empty());
    for headers in [
        &[&*own][..],
        &["Host: guess.example", "Origin: https://guess.example"],
        &["Host: [::1]:80"],
        &["Host: localhost:80"],
    ] {
        assert_eq!(site.teach("gnu", headers), "pending", "{headers:?}");
    }
    assert_eq!(site.ask("GET /healthz", &["Host: anything.example"], "").status, 200);

    let allowed = |line, origin| {
        let reply = site.ask(line, &[origin], "");
        (reply.status, reply.header("access-control-allow-origin").map(str::to_owned))
    };
    let (friend, echo) =
        ("Origin: https://friend.example", Some("https://friend.example".to_owned()));
    assert_eq!(allowed("OPTIONS /api/v1/next", friend), (204, echo.clone()));
    assert_eq!(allowed("POST /api/v1/next", friend), (400, echo));
    assert_eq!(allowed("POST /play/teach", friend), (403, None));
    assert_eq!(allowed("OPTIONS /api/v1/next", "Origin: https://evil.example"), (403, None));
}

#[test]
fn the_rate_is_limited_for_each_visitor_but_not_for_the_owner() {
    let site = Site::new("--rate 1 --behind-proxy");
    let ask = |headers: &[&str]| site.ask("POST /api/v1/next", headers, "{}");
    // The visitor wrote the first address, and the proxy the last.
    let from = |n| format!("X-Forwarded-For: 198.51.100.{n}, 192.0.2.1");
    let replies: Vec<_> = (0..60).map(|n| ask(&[&from(n)])).collect();
    assert!(replies[..10].iter().all(|reply| reply.status == 200));
    let refused = replies.iter().find(|reply| reply.status == 429).unwrap();
    assert_eq!(refused.json()["code"], "rate_limited");
    assert!(refused.header("retry-after").is_some());
    assert_eq!(ask(&["X-Forwarded-For: 192.0.2.2"]).status, 200);
    assert!((0..20).all(|_| ask(&["X-Forwarded-For: 192.0.2.3", OWNER]).status == 200));
}

#[test]
fn past_the_limit_the_right_token_looks_like_a_wrong_one() {
    let site = Site::new("--rate 1");
    let cookie = site.cookie_from(&format!("/enter?key={TOKEN}"));
    let status = |header: &str| site.ask("POST /api/v1/next", &[header], "{}").status;
    let wrong = "Authorization: Bearer wrong";
    assert_eq!(status(wrong), 401);
    // The allowance comes back by the second, so one pair may fall on either side of that.
    assert!((0..60).any(|_| [wrong, OWNER].map(status) == [429, 429]));
    assert!((0..20).all(|_| status(&cookie) == 200));
}

#[test]
fn signing_out_voids_the_cookie_and_only_the_owner_can_do_it() {
    let site = Site::new("");
    let enter = || site.cookie_from(&format!("/enter?key={TOKEN}"));
    let add = |cookie: &str, name: &str| {
        let form = format!("kind=thing&do=add&text={name}");
        site.ask("POST /owner/edit", &[FORM, cookie], &form).status
    };
    let cookie = enter();
    assert_eq!(site.ask("POST /leave", &[], "").status, 303);
    assert_eq!(add(&cookie, "yak"), 303);
    assert_eq!(site.ask("POST /leave", &[&cookie], "").status, 303);
    assert_eq!([add(&cookie, "gnu"), add(&enter(), "gnu")], [401, 303]);
}

#[test]
fn what_is_too_large_is_refused_before_it_is_sent() {
    let site = Site::new("");
    for line in ["POST /api/v1/next", "POST /classic", "POST /play/teach"] {
        assert_eq!(site.ask(line, &["Content-Length: 3000000"], "").status, 413, "{line}");
    }
    assert_eq!(site.get(&format!("/things?q={}", "a".repeat(33_000))).status, 431);
}

#[test]
fn slow_clients_are_let_go_and_hold_nobody_up() {
    let site = Site::new("--timeout 1");
    let [mut silent, mut half_head, mut half_body] = [(); 3].map(|()| site.server.connect());
    half_head.stream.get_mut().write_all(b"GET / HTTP/1.1\r\nHo").unwrap();
    half_body.send("POST /api/v1/learn", &["Content-Length: 20"], "{").unwrap();
    assert_eq!(site.teach("yak", &[]), "applied");
    assert_eq!(half_body.receive().unwrap().json()["code"], "too_slow");
    for connection in [&mut silent, &mut half_head] {
        assert_eq!(connection.receive().unwrap_err().kind(), std::io::ErrorKind::UnexpectedEof);
    }
}

#[cfg(unix)]
#[test]
fn sigterm_finishes_the_lesson_under_way() {
    let mut site = Site::new("");
    let (mut connection, _idle, lesson) =
        (site.server.connect(), site.server.connect(), r#"{"thing":"yak"}"#);
    let length = format!("Content-Length: {}", lesson.len());
    connection.send("POST /api/v1/learn", &[&length, "Expect: 100-continue"], "").unwrap();
    assert_eq!(connection.receive().unwrap().status, 100);
    let signal = format!("kill -TERM {}", site.server.process.id());
    assert!(Command::new("sh").args(["-c", &signal]).status().unwrap().success());
    std::thread::sleep(std::time::Duration::from_millis(200));
    connection.stream.get_mut().write_all(lesson.as_bytes()).unwrap();
    assert_eq!(connection.receive().unwrap().json()["status"], "applied");
    assert!(site.server.process.wait().unwrap().success());
    assert_eq!(site.lessons().len(), 1);
}

#[test]
fn a_port_in_use_and_wrong_flags_get_plain_words() {
    let site = Site::new("");
    let port = site.server.port;
    for (flags, status, words) in [
        (format!("--port {port}"), 1, format!("port {port} is in use")),
        ("--allow-origin *".to_owned(), 2, "expected one site".to_owned()),
        ("--allow-host https://a.example".to_owned(), 2, "expected a name alone".to_owned()),
    ] {
        let output = guesswork(&site.folder, &format!("serve --db a.db {flags}")).output().unwrap();
        assert_eq!(output.status.code(), Some(status));
        assert!(String::from_utf8_lossy(&output.stderr).contains(&words), "{output:?}");
    }
}

#[test]
fn a_backup_taken_while_serving_holds_the_waiting_lessons() {
    let site = Site::new("--review");
    site.teach("yak", &[]);
    let run = |words| guesswork(&site.folder, words).output().unwrap().stdout;
    run("export --db a.db --to json -o backup.json");
    run("import backup.json --db b.db");
    assert!(String::from_utf8_lossy(&run("lessons list --pending --db b.db")).contains("yak"));
}
