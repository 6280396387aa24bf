//! The built-in pack, from launch to the end of a game: new, lived in, and beside another build.
//!
//! `cargo bench --bench pack [-- OTHER_GUESSWORK]`. Processor time and memory need Linux.

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

use guesswork::formats::pack;
use guesswork::knowledge::Knowledge;
use serde_json::{Value, json};

type Outcome<T> = Result<T, Box<dyn Error>>;

const PROGRAM: &str = env!("CARGO_BIN_EXE_guesswork");
const RUNS: usize = 11;
const THINGS: [&str; 3] = ["dog", "pizza", "toaster"];
const LESSONS: usize = 2_100;
const REMOVALS: usize = 500;
/// One of each kind: known, reworded, mistyped, a size, a guess, and one that gets suggestions.
const TYPED: [&str; 6] = [
    "Does it have wings?",
    "is it something you can find in a kitchen",
    "is it dangerus",
    "smaller than a horse",
    "is it a bat",
    "does it like dark plaecs at night",
];
const MEASURES: [&str; 9] = [
    "launch to the first move, ms",
    "processor time with a game, ms",
    "a later move, median, ms",
    "  the slowest, in medians",
    "peak memory, MB",
    "turns",
    "the first ask, ms",
    "a later ask, median, in moves",
    "  the slowest, in moves",
];

/// Launches a program on a store, plays one truthful game and types some questions. Gives each of the `MEASURES`.
fn sitting(program: &str, store: &Path, pack: &Knowledge, thing: &str) -> Outcome<[f64; 9]> {
    let mut start = Instant::now();
    let mut command = Command::new(program);
    let mut child = command
        .args(["api", "--db"])
        .arg(store)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let mut replies = BufReader::new(child.stdout.take().ok_or("no output")?).lines();
    let mut input = child.stdin.take().ok_or("no input")?;
    let mut send = |request: Value| -> Outcome<Value> {
        input.write_all(format!("{request}\n").as_bytes())?;
        Ok(serde_json::from_str(&replies.next().ok_or("no reply")??)?)
    };
    let (mut history, mut waits) = (Vec::new(), Vec::new());
    let word = |is_yes| if is_yes { "yes" } else { "no" };
    loop {
        let reply = send(json!({"op": "next", "history": history}))?;
        waits.push(1000.0 * start.elapsed().as_secs_f64());
        history.push(match (reply["question"].as_str(), reply["guess"].as_str()) {
            (Some(question), _) => {
                let share = pack.share(thing, question).ok().flatten();
                json!({"question": question, "answer": word(share > Some(0.5))})
            }
            (_, Some(guess)) => json!({"guess": guess, "answer": word(guess == thing)}),
            _ => break,
        });
        start = Instant::now();
    }
    let (processor, memory) = usage(child.id()).unwrap_or((f64::NAN, f64::NAN));
    let mut asks = Vec::new();
    for text in TYPED[..1].iter().chain(&TYPED) {
        let start = Instant::now();
        let is_known = send(json!({"op": "ask", "thing": thing, "text": text}))?["error"].is_null();
        asks.push(if is_known { 1000.0 * start.elapsed().as_secs_f64() } else { f64::NAN });
    }
    drop(input);
    child.wait()?;
    let (launch, slowest) = (waits.remove(0), waits.iter().copied().fold(0.0, f64::max));
    let usual = median(waits);
    let (first_ask, slowest_ask) = (asks.remove(0), asks.iter().copied().fold(f64::NAN, f64::max));
    let (turns, usual_ask) = (history.len() as f64, median(asks));
    Ok([
        launch,
        processor,
        usual,
        slowest / usual,
        memory,
        turns,
        first_ask,
        usual_ask / usual,
        slowest_ask / usual,
    ])
}

/// A process's milliseconds of processor time, and its peak megabytes.
fn usage(id: u32) -> Option<(f64, f64)> {
    let first_number = |text: &str| text.split_whitespace().next()?.parse::<f64>().ok();
    let threads = fs::read_dir(format!("/proc/{id}/task")).ok()?.flatten();
    let nanoseconds = threads
        .map(|thread| first_number(&fs::read_to_string(thread.path().join("schedstat")).ok()?));
    let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
    Some((
        nanoseconds.sum::<Option<f64>>()? / 1e6,
        first_number(status.split("VmHWM:").nth(1)?)? * 1024.0 / 1e6,
    ))
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Makes a store on the built-in pack whose log holds these changes.
fn store(program: &str, path: &Path, changes: Vec<Value>) -> Outcome<()> {
    let record =
        |(change, id)| json!({"id": id, "time": "", "status": "applied", "change": change});
    let log: Vec<Value> = changes.into_iter().zip(1..).map(record).collect();
    let archive = path.with_extension("json");
    fs::write(
        &archive,
        json!({"guesswork": 1, "builtin": true, "questions": [], "things": [], "log": log})
            .to_string(),
    )?;
    let output = Command::new(program).arg("import").arg(archive).arg("--db").arg(path).output()?;
    if output.status.success() {
        Ok(())
    } else {
        Err(String::from_utf8_lossy(&output.stderr).into())
    }
}

/// A lesson that adds a thing much like a known one, and a question that tells them apart.
fn lesson(pack: &Knowledge, number: usize) -> Value {
    let (things, questions) = (pack.things(), pack.questions());
    let like = &things[number * things.len() / LESSONS].name;
    let step = |turn: usize| {
        let question = &questions[(number + 7 * turn) % 200].text;
        let is_yes = pack.share(like, question).is_ok_and(|share| share > Some(0.5));
        json!({"question": question, "answer": if is_yes { "yes" } else { "no" }})
    };
    let distinguish =
        json!({"question": format!("Is it number {number}?"), "answer": "yes", "from": like});
    json!({"lesson": {"thing": format!("thing {number}"), "history": Vec::from_iter((0..17).map(step)), "distinguish": distinguish}})
}

fn main() -> Outcome<()> {
    let (folder, pack) = (tempfile::tempdir()?, pack::everyday().knowledge);
    let other = env::args().skip(1).find(|word| !word.starts_with('-'));
    let removals = pack
        .questions()
        .iter()
        .rev()
        .take(REMOVALS)
        .map(|one| json!({"edit": {"remove_question": one.text}}));
    let mut cases = vec![
        ("a new store", PROGRAM, Vec::new()),
        ("2,100 lessons", PROGRAM, (0..LESSONS).map(|number| lesson(&pack, number)).collect()),
        ("500 removals", PROGRAM, removals.collect()),
    ];
    cases.extend(other.as_deref().map(|other| ("the other build", other, Vec::new())));
    let mut columns = Vec::new();
    print!("{:<32}", format!("median of {RUNS} games"));
    for (name, program, changes) in cases {
        let path = folder.path().join(format!("{name}.db"));
        store(program, &path, changes)?;
        let runs =
            THINGS.iter().cycle().take(RUNS).map(|thing| sitting(program, &path, &pack, thing));
        columns.push(runs.collect::<Outcome<Vec<_>>>()?);
        print!("{name:>22}");
    }
    for (row, name) in MEASURES.iter().enumerate() {
        let values: Vec<_> =
            columns.iter().map(|runs| median(runs.iter().map(|run| run[row]).collect())).collect();
        print!("\n{name:<32}");
        values.iter().for_each(|value| print!("{value:>14.2} ({:>4.1}x)", value / values[0]));
    }
    for (at, thing) in THINGS.iter().enumerate() {
        print!("\n{:<32}", format!("  for {thing}"));
        columns.iter().for_each(|runs| print!("{:>14}{:8}", runs[at][5], ""));
    }
    println!();
    Ok(())
}
