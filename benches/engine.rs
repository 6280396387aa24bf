//! The engine's speed and memory, each beside a baseline in the same run. See `docs/performance.md`.
//!
//! Run it with `cargo bench --bench engine`.

use std::error::Error;
use std::hint::black_box;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use guesswork::engine::{Engine, Move, Options};
use guesswork::knowledge::{Lesson, Step};
use guesswork::store::Store;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Figures by name.
type Measures = Vec<(&'static str, f64)>;

const PROGRAM: &str = env!("CARGO_BIN_EXE_guesswork");
const QUESTIONS: usize = 1_000;
const GAMES: usize = 200;
const WRONG: f64 = 0.02;

/// Things in families of fifty that share most answers, a row after another.
fn table(things: usize, dice: &mut ChaCha8Rng) -> Vec<bool> {
    let rates: Vec<f64> = (0..QUESTIONS).map(|_| dice.random::<f64>().powi(2) * 0.7).collect();
    let mut cells = Vec::with_capacity(things * QUESTIONS);
    for _ in 0..things / 50 {
        let family: Vec<bool> = rates.iter().map(|&rate| dice.random_bool(rate)).collect();
        (0..50).for_each(|_| {
            cells.extend(family.iter().map(|&usual| usual != dice.random_bool(0.08)))
        });
    }
    cells
}

fn sheet(cells: &[bool]) -> Vec<u8> {
    let mut text = (0..QUESTIONS)
        .fold("thing".to_owned(), |header, n| header + &format!(",{n}?"))
        .into_bytes();
    for (thing, row) in cells.chunks(QUESTIONS).enumerate() {
        text.extend(format!("\nthing {thing}").bytes());
        text.extend(row.iter().flat_map(|&yes| [b',', b'0' + u8::from(yes)]));
    }
    text
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), 1000.0 * start.elapsed().as_secs_f64())
}

/// The textbook move's main cost: two products of the belief with a table of four-byte cells.
fn textbook_move_ms(cells: &[bool]) -> f64 {
    let matrix = |yes: f32, no: f32| {
        cells.iter().map(|&cell| if cell { yes } else { no }).collect::<Vec<_>>()
    };
    let matrices = [matrix(0.9, 0.1), matrix(0.47, 0.47)];
    let one_move = |_| {
        let sweep = |matrix: &Vec<f32>| {
            let mut sums = vec![0.0; QUESTIONS];
            for row in matrix.chunks(QUESTIONS) {
                let weight = black_box(1e-5);
                sums.iter_mut().zip(row).for_each(|(sum, cell)| *sum += weight * cell);
            }
            black_box(sums);
        };
        timed(|| matrices.iter().for_each(sweep)).1
    };
    (0..5).map(one_move).fold(f64::MAX, f64::min)
}

fn play(engine: &Engine, thing: usize, cells: &[bool], dice: &mut ChaCha8Rng) -> Lesson {
    let (name, mut history) = (format!("thing {thing}"), Vec::new());
    loop {
        history.push(match engine.next(&history, &Options::default()).action {
            Move::Ask(question) => {
                let at: usize =
                    question.text.trim_end_matches('?').parse().expect("questions are numbered");
                Step::Question(
                    question.text.clone(),
                    (cells[thing * QUESTIONS + at] != dice.random_bool(WRONG)).into(),
                )
            }
            Move::Guess(guess) => Step::Guess(guess.name.clone(), guess.name == name),
            Move::Won(_) | Move::GiveUp => return Lesson::new(name, history),
        });
    }
}

/// Milliseconds from launch to the first move, and the peak resident megabytes where the system tells.
fn launch(store: &Path) -> Outcome<(f64, f64)> {
    let start = Instant::now();
    let mut child = Command::new(PROGRAM)
        .arg("api")
        .arg("--db")
        .arg(store)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    writeln!(child.stdin.as_mut().ok_or("no input")?, r#"{{"op":"next"}}"#)?;
    BufReader::new(child.stdout.as_mut().ok_or("no output")?).read_line(&mut String::new())?;
    let elapsed = 1000.0 * start.elapsed().as_secs_f64();
    let status =
        std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB")?.parse().ok());
    child.wait()?;
    Ok((elapsed, peak.unwrap_or(f64::NAN) * 1024.0 / 1e6))
}

fn import(source: &Path, store: &Path) -> Outcome<f64> {
    let (status, ms) = timed(|| {
        Command::new(PROGRAM)
            .arg("import")
            .arg(source)
            .arg("--db")
            .arg(store)
            .stdout(Stdio::null())
            .status()
    });
    if status?.success() { Ok(ms) } else { Err("the import failed".into()) }
}

/// Prints each measure at each size, and the last size's as a multiple of the one before.
fn print(heading: &str, sizes: &[usize], columns: &[Measures]) {
    println!(
        "\n{heading:<34}{}{:>10}",
        sizes.iter().map(|size| format!("{size:>12}")).collect::<String>(),
        "growth"
    );
    for (row, (name, _)) in columns[0].iter().enumerate() {
        let values: Vec<f64> = columns.iter().map(|column| column[row].1).collect();
        let growth = values[values.len() - 1] / values[values.len() - 2];
        println!(
            "{name:<34}{}{growth:>9.1}x",
            values.iter().map(|value| format!("{value:>12.2}")).collect::<String>()
        );
    }
}

fn by_things(
    things: usize,
    folder: &Path,
    dice: &mut ChaCha8Rng,
) -> Outcome<(Measures, Vec<Lesson>)> {
    let (cells, source, path) =
        (table(things, dice), folder.join("table.csv"), folder.join(format!("{things}.db")));
    std::fs::write(&source, sheet(&cells))?;
    let (import_ms, (start_ms, megabytes)) = (import(&source, &path)?, launch(&path)?);
    let store = Store::open(&path)?;
    let games = |engine: &Engine| {
        timed(|| {
            (0..GAMES)
                .map(|_| play(engine, dice.random_range(0..things), &cells, dice))
                .collect::<Vec<_>>()
        })
    };
    let (lessons, playing_ms) = store.with_engine(games)?;
    let move_ms =
        playing_ms / lessons.iter().map(|lesson| lesson.history.len() + 1).sum::<usize>() as f64;
    let won = lessons
        .iter()
        .filter(|lesson| matches!(lesson.history.last(), Some(Step::Guess(_, true))))
        .count();
    // Enough lessons to take in a refit at every size.
    let count = (things / 4).max(2 * GAMES);
    let (learned, learning_ms) =
        timed(|| lessons.iter().cycle().take(count).try_for_each(|lesson| store.learn(lesson)));
    learned?;
    let measures = vec![
        ("a move, ms", move_ms),
        ("  times as fast as the textbook's", textbook_move_ms(&cells) / move_ms),
        ("games won, %", 100.0 * won as f64 / GAMES as f64),
        ("import, ms", import_ms),
        ("launch to first move, ms", start_ms),
        ("peak memory, MB", megabytes),
        ("  bytes a cell", megabytes * 1e6 / cells.len() as f64),
        ("a lesson, on the disk, ms", learning_ms / count as f64),
    ];
    Ok((measures, lessons))
}

fn main() -> Outcome<()> {
    let (folder, mut dice) = (tempfile::tempdir()?, ChaCha8Rng::seed_from_u64(1));
    let sizes = [1_000, 10_000, 100_000];
    let runs = sizes.iter().map(|&things| by_things(things, folder.path(), &mut dice));
    let (columns, lessons): (Vec<_>, Vec<_>) =
        runs.collect::<Outcome<Vec<_>>>()?.into_iter().unzip();
    print("things, by 1,000 questions", &sizes, &columns);

    let path = folder.path().join("1000.db");
    let (store, counts, mut taught, mut columns) =
        (Store::open(&path)?, [10_000, 100_000], 2 * GAMES, Vec::new());
    for count in counts {
        let (learned, ms) = timed(|| {
            lessons[0]
                .iter()
                .cycle()
                .take(count - taught)
                .try_for_each(|lesson| store.learn(lesson))
        });
        learned?;
        let (start_ms, megabytes) = launch(&path)?;
        let lesson_ms = ms / (count - taught) as f64;
        columns.push(vec![
            ("a lesson, on the disk, ms", lesson_ms),
            ("launch to first move, ms", start_ms),
            ("peak memory, MB", megabytes),
        ]);
        taught = count;
    }
    print("lessons, on 1,000 things", &counts, &columns);
    Ok(())
}
