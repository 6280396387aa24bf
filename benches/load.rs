//! Plays games against a real server over loopback while lessons are written, beside `/healthz`.
//!
//! `cargo bench --bench load [-- SECONDS]`. It fails on any error, or any lesson that is missing.

#[allow(dead_code)]
#[path = "../tests/cli/serve_http.rs"]
mod http;

use std::collections::HashSet;
use std::process::Command;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use guesswork::knowledge::Knowledge;
use guesswork::store::Store;
use http::{Connection, OWNER, Server, TOKEN};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

const CONNECTIONS: u64 = 64;
/// Of the finished games, one in so many is sent as a lesson; and of those, names a new thing.
const TEACHES: u32 = 4;
const IS_NEW: u32 = 10;
const WRONG_ANSWERS: f64 = 0.05;

/// No two clients share a seed, in any run: it makes their games' ids, and an id teaches once.
static NEXT_SEED: AtomicU64 = AtomicU64::new(0);

/// What one connection saw.
#[derive(Default)]
struct Tally {
    waits: Vec<Duration>,
    lessons: Vec<String>,
}

fn main() {
    let seconds = env::args().find_map(|word| word.parse().ok()).unwrap_or(20);
    let length = Duration::from_secs(seconds);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("store.db");
    let store = Store::open_or_builtin(&path).unwrap();
    let knowledge = store.with_engine(|engine| engine.knowledge().clone()).unwrap();
    let guesswork = |words: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_guesswork"));
        command.args(words).arg("--db").arg(&path).env("GUESSWORK_TOKEN", TOKEN);
        command
    };
    let server = Server::start(&mut guesswork(&["serve"]));
    println!(
        "{} things by {} questions, {CONNECTIONS} connections, {} cores shared with the clients",
        knowledge.things().len(),
        knowledge.questions().len(),
        thread::available_parallelism().map_or(1, usize::from),
    );

    let (health, ..) = run_clients(&server, "/healthz", length / 4, |connection, _, tally| {
        timed(connection, "GET /healthz", "", tally);
    });
    let (moves, slow, mut lessons) =
        run_clients(&server, "moves", length, |connection, dice, tally| {
            play(connection, &knowledge, dice, tally);
        });
    println!("moves come at {:.1}% of the rate of /healthz", 100.0 * moves / health);

    let (_, slow_with_edits, more_lessons) = thread::scope(|scope| {
        scope.spawn(|| edit(&server, length));
        run_clients(&server, "moves beside edits", length, |connection, dice, tally| {
            play(connection, &knowledge, dice, tally)
        })
    });
    lessons.extend(more_lessons);
    println!(
        "edits make the 99th percentile {:.1} times as long",
        slow_with_edits.div_duration_f64(slow)
    );

    // The server is killed, not stopped: what it acknowledged must be on the disk already.
    drop(server);
    let log = guesswork(&["lessons", "list", "--json"]).output().unwrap().stdout;
    let log: Vec<Value> = serde_json::from_slice(&log).unwrap();
    let kept: HashSet<_> = log.iter().filter_map(|record| record["game"].as_str()).collect();
    assert!(!lessons.is_empty() && lessons.iter().all(|game| kept.contains(game.as_str())));
    println!("no errors; all {} acknowledged lessons are in the store", lessons.len());
}

/// Repeats `work` on every connection for a while, reports, and gives the rate, the 99th
/// percentile of the waits, and the lessons.
fn run_clients(
    server: &Server,
    name: &str,
    length: Duration,
    work: impl Fn(&mut Connection, &mut ChaCha8Rng, &mut Tally) + Sync,
) -> (f64, Duration, Vec<String>) {
    let (start, work, mut memory) = (Instant::now(), &work, Vec::new());
    let tallies: Vec<Tally> = thread::scope(|scope| {
        let client = |_| {
            let seed = NEXT_SEED.fetch_add(1, Ordering::Relaxed);
            scope.spawn(move || {
                let (mut connection, mut tally) = (server.connect(), Tally::default());
                let mut dice = ChaCha8Rng::seed_from_u64(seed);
                while start.elapsed() < length {
                    work(&mut connection, &mut dice, &mut tally);
                }
                tally
            })
        };
        let clients: Vec<_> = (0..CONNECTIONS).map(client).collect();
        for _ in 0..5 {
            thread::sleep(length / 5);
            memory.push(megabytes(server).map_or("?".to_owned(), |size| format!("{size:.1}")));
        }
        clients.into_iter().map(|client| client.join().unwrap()).collect()
    });
    let mut waits: Vec<_> = tallies.iter().flat_map(|tally| &tally.waits).collect();
    let rate = waits.len() as f64 / start.elapsed().as_secs_f64();
    waits.sort();
    let [median, slow] = [50, 99].map(|percentile| waits[waits.len() * percentile / 100]);
    println!("{name}: {rate:.0} a second; median {median:.1?}, 99th percentile {slow:.1?}");
    println!("  the server's memory at each fifth of the run, in MB: {}", memory.join(" "));
    (rate, *slow, tallies.into_iter().flat_map(|tally| tally.lessons).collect())
}

/// Adds things as the owner for a while, with a pause after each.
fn edit(server: &Server, length: Duration) {
    let (start, mut connection) = (Instant::now(), server.connect());
    let headers = [OWNER, "Content-Type: application/x-www-form-urlencoded"];
    for number in (0..).take_while(|_| start.elapsed() < length) {
        let reply = connection.ask(
            "POST /owner/edit",
            &headers,
            &format!("kind=thing&do=add&text=edit+{number}"),
        );
        assert_eq!(reply.status, 303, "{reply:?}");
        thread::sleep(Duration::from_millis(500));
    }
}

/// One game about a random thing, with a few wrong answers.
fn play(
    connection: &mut Connection,
    knowledge: &Knowledge,
    dice: &mut ChaCha8Rng,
    tally: &mut Tally,
) {
    let thing = &knowledge.things()[dice.random_range(0..knowledge.things().len())].name;
    let (seed, mut history) = (dice.random::<u64>(), Vec::new());
    let word = |is_yes| if is_yes { "yes" } else { "no" };
    loop {
        let request = json!({"history": history, "seed": seed}).to_string();
        let reply = timed(connection, "POST /api/v1/next", &request, tally);
        history.push(match (reply["question"].as_str(), reply["guess"].as_str()) {
            (Some(question), _) => {
                let is_yes = knowledge.share(thing, question).unwrap().is_some_and(|s| s > 0.5);
                let answer = word(is_yes != dice.random_bool(WRONG_ANSWERS));
                json!({"question": question, "answer": answer})
            }
            (_, Some(guess)) => json!({"guess": guess, "answer": word(guess == thing)}),
            _ => break,
        });
    }
    if dice.random_ratio(1, TEACHES) {
        let (game, mut thing) = (format!("{seed:x}"), thing.clone());
        if dice.random_ratio(1, IS_NEW) {
            history.retain(|step| step.get("guess").is_none());
            thing = format!("{thing} {game}");
        }
        let lesson = json!({"game": game, "history": history, "thing": thing}).to_string();
        let reply = connection.ask("POST /api/v1/learn", &[OWNER], &lesson);
        assert_eq!(reply.json()["status"], "applied", "{reply:?}");
        tally.lessons.push(game);
    }
}

fn timed(connection: &mut Connection, line: &str, body: &str, tally: &mut Tally) -> Value {
    let start = Instant::now();
    let reply = connection.ask(line, &[OWNER], body);
    tally.waits.push(start.elapsed());
    assert_eq!(reply.status, 200, "{reply:?}");
    reply.json()
}

/// The server's resident memory, where the system tells it as Linux does.
fn megabytes(server: &Server) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{}/status", server.process.id())).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
    Some(line.split_whitespace().next()?.parse::<f64>().ok()? / 1000.0)
}
