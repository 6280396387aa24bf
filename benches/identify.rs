//! How well and how fast `identify` works, each beside a baseline. See `docs/identify.md`.
//!
//! Run it with `cargo bench --bench identify`, and after `--` any more sheets to measure.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use guesswork::api::respond;
use guesswork::engine::Engine;
use guesswork::formats::sheet;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

type Outcome<T> = Result<T, Box<dyn Error>>;

const WRONG: f64 = 0.2;
const SPECIMENS: usize = 4_000;
const THINGS: usize = 5_000;
const CHARACTERS: usize = 200;

/// An observation, and the things that it fits.
type Sight = (Value, Vec<String>);

fn identify(engine: &Engine, observed: &[&Value]) -> Outcome<Value> {
    let request = json!({"op": "identify", "observed": observed, "limit": 10_000});
    Ok(serde_json::from_str(&respond(engine, &request.to_string()))?)
}

fn list<'a>(reply: &'a Value, field: &str) -> &'a [Value] {
    reply[field].as_array().map_or(&[], Vec::as_slice)
}

fn names<'a>(things: impl IntoIterator<Item = &'a Value>) -> Vec<String> {
    things.into_iter().filter_map(|one| one["thing"].as_str()).map(str::to_owned).collect()
}

fn fitting(reply: &Value) -> Vec<String> {
    names(list(reply, "things").iter().filter(|one| list(one, "against").is_empty()))
}

/// Each state of a character, or 73 values across its range, that fits some thing.
fn sights(engine: &Engine, character: &Value) -> Outcome<Vec<Sight>> {
    let name = &character["character"];
    let states = list(character, "states").iter();
    let mut all: Vec<_> =
        states.map(|state| json!({"character": name, "states": [state]})).collect();
    if let Ok([low, high]) = serde_json::from_value::<[f64; 2]>(character["range"].clone()) {
        let value = |part| low + (high - low) * f64::from(part) / 72.0;
        all.extend((0..=72).map(|part| json!({"character": name, "value": value(part)})));
    }
    let mut sights = Vec::new();
    for observation in all {
        let things = fitting(&identify(engine, &[&observation])?);
        sights.extend((!things.is_empty()).then_some((observation, things)));
    }
    Ok(sights)
}

/// Observes one state of every character of some specimens, and prints how often each was found.
fn accuracy(path: &str, dice: &mut ChaCha8Rng) -> Outcome<()> {
    let engine = Engine::new(sheet::read(&std::fs::read(path)?, None)?.knowledge);
    let start = identify(&engine, &[])?;
    let characters = list(&start, "characters").iter().map(|one| sights(&engine, one));
    let characters = characters.collect::<Outcome<Vec<_>>>()?;
    // Of twins, which every observation fits alike, only the first is kept.
    let (mut things, mut rows) = (names(list(&start, "things")), std::collections::HashSet::new());
    things.retain(|thing| {
        rows.insert(Vec::from_iter(characters.iter().flatten().map(|it| it.1.contains(thing))))
    });

    let mut found = [0; 4];
    for thing in things.iter().cycle().take(SPECIMENS) {
        let seen = characters.iter().filter_map(|all| Some((all, observe(all, thing, dice)?)));
        let seen: Vec<_> = seen.collect();
        let reply = identify(&engine, &Vec::from_iter(seen.iter().map(|seen| &seen.1.0)))?;
        // No ranking can do better than by the very chances that the observations were drawn with.
        let chance = |one: &String| {
            let of_sight = |(sights, sight): &(&Vec<Sight>, &Sight)| {
                let fits = sight.1.contains(one);
                let alike = sights.iter().filter(|it| it.1.contains(one) == fits).count();
                (if fits { 1.0 - WRONG } else { WRONG }) / alike as f64
            };
            std::cmp::Reverse((1e6 * seen.iter().map(of_sight).product::<f64>().ln()) as i64)
        };
        let mut ideal = things.clone();
        ideal.sort_by_cached_key(chance);
        let ranked = names(list(&reply, "things"));
        let rankings = [(&ranked, 1), (&ranked, 3), (&ideal, 3), (&fitting(&reply), usize::MAX)];
        for (count, (ranked, most)) in found.iter_mut().zip(rankings) {
            let mut ranked = ranked.iter().filter(|one| things.contains(one)).take(most);
            *count += usize::from(ranked.any(|one| one == thing));
        }
    }
    let [first, three, ideal, strict] = found.map(|n| 100.0 * n as f64 / SPECIMENS as f64);
    println!(
        "{path}: {} things, {} characters; first {first:.1}%, in the first three {three:.1}% \
         (at best {ideal:.1}%), left by strict filtering {strict:.1}%",
        things.len(),
        characters.len()
    );
    Ok(())
}

/// One of a character's sights, which one time in five is not true of the thing.
fn observe<'a>(sights: &'a [Sight], thing: &String, dice: &mut ChaCha8Rng) -> Option<&'a Sight> {
    let is_wrong = dice.random_bool(WRONG);
    sights.iter().filter(|sight| sight.1.contains(thing) != is_wrong).choose(dice)
}

/// Half the columns are yes or no, three in ten have five states, and the rest are ranges.
fn large_sheet(dice: &mut ChaCha8Rng) -> String {
    const STATES: [&str; 5] = ["oval", "round", "lobed", "narrow", "toothed"];
    let letter = |n: usize| char::from(b'a' + (n % 26) as u8);
    let headers = (0..CHARACTERS).map(|n| format!(",trait q{}{}", letter(n / 26), letter(n)));
    let mut text = format!("name{}", headers.collect::<String>());
    for thing in 0..THINGS {
        text += &format!("\nthing {thing}");
        for column in 0..CHARACTERS {
            let (state, low) = (dice.random_range(0..5), dice.random_range(10..200));
            text += &match column % 10 {
                0..5 => format!(",{}", if state < 2 { "yes" } else { "no" }),
                5..8 if low < 40 => format!(",{} or {}", STATES[state], STATES[(state + 1) % 5]),
                5..8 => format!(",{}", STATES[state]),
                _ => format!(",{low}-{}", low + low / 5),
            };
        }
    }
    text
}

/// The least time of several runs, in milliseconds.
fn time(engine: &Engine, requests: &[String]) -> f64 {
    let run = |_| {
        let start = Instant::now();
        requests.iter().for_each(|request| drop(black_box(respond(engine, request))));
        1000.0 * start.elapsed().as_secs_f64()
    };
    (0..20).map(run).fold(f64::MAX, f64::min)
}

fn speed(dice: &mut ChaCha8Rng) -> Outcome<()> {
    let engine = Engine::new(sheet::read(large_sheet(dice).as_bytes(), None)?.knowledge);
    let (mut history, mut moves) = (Vec::new(), Vec::new());
    for _ in 0..20 {
        moves.push(json!({"op": "next", "history": history}).to_string());
        let reply: Value = serde_json::from_str(&respond(&engine, &moves[moves.len() - 1]))?;
        let answer = if dice.random_bool(0.5) { "yes" } else { "no" };
        history.push(match reply.get("question") {
            Some(question) => json!({"question": question, "answer": answer}),
            None => json!({"guess": reply["guess"], "answer": "no"}),
        });
    }
    let twenty = time(&engine, &moves);
    println!("{THINGS} things by {CHARACTERS} characters: twenty moves take {twenty:.2} ms");

    let mut observed = Vec::new();
    for count in 0..=20 {
        let request = json!({"op": "identify", "observed": observed}).to_string();
        let reply: Value = serde_json::from_str(&respond(&engine, &request))?;
        if [0, 5, 20].contains(&count) {
            let ms = time(&engine, &[request]);
            println!(
                "  identify, {count} observed: {ms:.2} ms, or {:.1} moves",
                20.0 * ms / twenty
            );
        }
        let next = &reply["characters"][0];
        observed.push(match list(next, "states").choose(dice) {
            Some(state) => json!({"character": next["character"], "states": [state]}),
            None => json!({"character": next["character"], "value": dice.random_range(10..200)}),
        });
    }
    Ok(())
}

fn main() -> Outcome<()> {
    let dice = || ChaCha8Rng::seed_from_u64(1);
    speed(&mut dice())?;
    println!("\nWith one observation in five wrong:");
    let more = std::env::args().skip(1).filter(|word| !word.starts_with("--"));
    let mut sheets = ["examples/garden-birds.csv".to_owned()].into_iter().chain(more);
    sheets.try_for_each(|path| accuracy(&path, &mut dice()))
}
