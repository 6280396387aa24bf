use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::{KeyCharacter, Observation, Seen, keep_likeliest};
use crate::engine::{Engine, compile};
use crate::formats::sheet;
use crate::knowledge::{Answer, Edit, Knowledge};
use crate::tree::{Node, Tree};

const EITHER: &str = include_str!("../../../tests/fixtures/sheets/either.csv");
const RANGES: &str = include_str!("../../../tests/fixtures/sheets/ranges.csv");
const INSECTS: &str = "name,Wings,Wing colour,Legs,Marks\n\
    ant,no,none,6,spots\nflea,no,n/a,6,\"spots, stripes\"\nspider,no,-,8,stripes\n\
    moth,yes,brown,6,\"spots, bands\"\nblue,yes,blue,6,spots\n";

fn known(text: &str) -> Knowledge {
    sheet::read(text.as_bytes(), None).unwrap().knowledge
}

fn identify(engine: &Engine, observed: Value) -> Value {
    let request = json!({"op": "identify", "observed": observed}).to_string();
    serde_json::from_str(&crate::api::respond(engine, &request)).unwrap()
}

/// The things with nothing against them, likeliest first.
fn fitting(engine: &Engine, observed: Value) -> Vec<String> {
    let reply = identify(engine, observed);
    let things = reply["things"].as_array().unwrap_or_else(|| panic!("{reply}")).iter();
    let things = things.filter(|thing| thing["against"] == json!([]));
    things.map(|thing| thing["thing"].as_str().unwrap().to_owned()).collect()
}

fn saw(character: &str, states: &[&str]) -> Value {
    json!([{"character": character, "states": states}])
}

/// The names that someone reaches who reads each question of the printed key and answers it so.
fn key_out(tree: &Tree, is_true: impl Fn(&str) -> bool) -> Vec<String> {
    let mut at = tree.root();
    loop {
        at = match tree.node(at) {
            Node::Question { text, yes, .. } if is_true(text) => *yes,
            Node::Question { no, .. } => *no,
            Node::Guess(guess) => {
                return guess.with_its_twins().map(|it| it.name().into()).collect();
            }
        };
    }
}

fn step_in(question: &str) -> f64 {
    let rest = question.split("more than ").nth(1).unwrap();
    rest.split([' ', '?']).next().unwrap().parse().unwrap()
}

#[test]
fn a_thing_of_either_colour_stands_under_both_leads() {
    let knowledge = known(EITHER);
    let tree = compile(&knowledge).unwrap().tree;
    let names = |colour| key_out(&tree, |question| question.contains(colour));
    assert_eq!(names("purple"), ["violet"]);
    assert_eq!(names("white"), ["violet", "daisy"]);
    assert_eq!(names("yellow"), ["buttercup"]);

    assert_eq!(knowledge.share("violet", "Is its flower colour white?"), Ok(Some(0.5)));
    assert_eq!(knowledge.share("daisy", "Does its flower colour include white?"), Ok(Some(1.0)));
    let engine = Engine::new(knowledge);
    assert_eq!(fitting(&engine, saw("Flower colour", &["white"])), ["daisy", "violet"]);
    assert_eq!(fitting(&engine, saw("Flower colour", &["purple", "yellow"])).len(), 2);
}

#[test]
fn ranges_are_split_at_their_ends_and_the_overlap_leads_to_both() {
    let knowledge = known(RANGES);
    assert!(knowledge.find_question("Is its height more than 100 cm?").is_some());
    let (tree, engine) = (compile(&knowledge).unwrap().tree, Engine::new(knowledge));
    for (height, names) in
        [(5.0, &["small"][..]), (29.0, &["small"]), (35.0, &["small", "large"]), (70.0, &["large"])]
    {
        assert_eq!(key_out(&tree, |question| height > step_in(question)), names);
        assert_eq!(fitting(&engine, json!([{"character": "Height (cm)", "value": height}])), names);
    }
}

#[test]
fn cells_are_read_as_everything_that_they_allow() {
    for (cells, state, names) in [
        (["yellow to red", "white", "red"], "orange", &["a"][..]),
        (["pale yellow to red", "white", "blue"], "yellow", &["a"]),
        (["small to large", "tiny", "medium"], "medium", &["c", "a"]),
        (["Nov-Feb", "May–Aug", "Jun"], "Jan", &["a"]),
        (["May to August", "Jul-Sep", "March"], "Jul", &["b", "a"]),
        (["hairy or smooth", "spiny", "waxy"], "smooth", &["a"]),
        (["\"red, white, or blue\"", "red", "green"], "blue", &["a"]),
        (["none or white", "white", "none"], "none", &["c", "a"]),
        (["yes or no", "yes", "no"], "no", &["c", "a"]),
        (["4 or 6", "5", "8"], "6", &["a"]),
        (["up to 40 cm", "50-60 cm", "over 55 cm"], "10", &["a"]),
        (["up to 40 cm", "50-60 cm", "over 55 cm"], "300", &["c"]),
        (["blue-green", "green", "blue"], "green", &["b"]),
        (["native to Asia", "native to Africa", "native"], "native", &["c"]),
    ] {
        let [a, b, c] = cells;
        let engine = Engine::new(known(&format!("name,Look\na,{a}\nb,{b}\nc,{c}\n")));
        assert_eq!(fitting(&engine, saw("Look", &[state])), names, "{cells:?}");
    }
}

#[test]
fn the_columns_file_orders_states_and_says_how_several_are_meant() {
    let text = b"name,Hair,Petals\na,bare to woolly,\"red, pink\"\nb,downy,red\nc,bare,pink\n";
    let judged = sheet::read(text, None).unwrap().judgements.join("\n");
    assert!(judged.contains("\"bare to woolly\" in column \"Hair\" for those two"), "{judged}");

    let file = "[Hair]\norder = woolly, downy, bare\n[Petals]\nseveral = either\n";
    let saved = sheet::columns(text, Some(file)).unwrap();
    let sheet = sheet::read(text, Some(&saved)).unwrap();
    assert_eq!(sheet.judgements, [""; 0]);
    let engine = Engine::new(sheet.knowledge);
    assert_eq!(fitting(&engine, saw("Hair", &["downy"])), ["b", "a"]);
    assert_eq!(engine.key(None).characters[0].states(), ["woolly", "downy", "bare"]);
    assert!(!engine.key(None).characters[1].is_list());
}

#[test]
fn every_specimen_of_a_sheet_of_specimens_reaches_its_name() {
    let rows = "elm,green\nelm,green\nelm,green\nelm,red\nash,red\nash,red\nash,red\n";
    let tree = compile(&known(&format!("name,Leaf\n{rows}"))).unwrap().tree;
    assert_eq!(key_out(&tree, |question| question.contains("red")), ["elm", "ash"]);
    assert_eq!(key_out(&tree, |question| question.contains("green")), ["elm"]);
}

#[test]
fn characters_that_are_settled_or_do_not_apply_come_last() {
    let engine = Engine::new(known(INSECTS));
    let asides = |observed| {
        let reply = identify(&engine, observed);
        let last = reply["characters"].as_array().unwrap().last().unwrap().clone();
        [last["character"].clone(), last["aside"].clone()]
    };
    assert_eq!(asides(saw("Wings", &["no"])), ["Wing colour", "inapplicable"]);
    assert_eq!(asides(saw("Wings", &["yes"])), ["Legs", "settled"]);
    assert_eq!(asides(json!([]))[1], Value::Null);
}

#[test]
fn a_list_needs_every_state_that_was_seen_and_a_mistake_is_forgiven() {
    let engine = Engine::new(known(INSECTS));
    assert_eq!(fitting(&engine, saw("Marks", &["stripes", "spots"])), ["flea"]);
    let observed = json!([
        {"character": "Marks", "states": ["bands"]},
        {"character": "wing colour", "states": ["Brown"]},
        {"character": "Legs", "value": 8},
    ]);
    let reply = identify(&engine, observed);
    assert_eq!([&reply["things"][0]["thing"], &reply["fitting"]], [&json!("moth"), &json!(0)]);
    assert_eq!(reply["things"][0]["against"], json!(["Legs"]));
}

#[test]
fn a_question_of_no_character_is_one_by_itself() {
    let engine = Engine::new(known("name,Does it fly?\nowl,1\ncat,0\nhen,0.4\nyak,\n"));
    assert_eq!(fitting(&engine, saw("Does it fly?", &["yes"])), ["owl", "hen", "yak"]);
}

#[test]
fn a_faulty_observation_is_refused_with_its_place_and_what_would_do() {
    let engine = Engine::new(known(INSECTS));
    for (observed, fault) in [
        (saw("Horns", &["yes"]), r#"no character "Horns"; there are "Wings", "Wing colour""#),
        (saw("Marks", &["dots"]), r#"no state "dots"; it has "bands", "spots", "stripes""#),
        (saw("Legs", &["many"]), "takes one number"),
        (saw("Legs", &["NaN"]), "takes a finite number"),
        (json!([{"character": "Wings", "value": 2}]), "is no measurement"),
        (json!([{"character": "Wings"}]), "either \"states\" or a \"value\""),
    ] {
        let error = identify(&engine, observed)["error"].as_str().unwrap().to_owned();
        assert!(error.starts_with("observed[0]: ") && error.contains(fault), "{error}");
    }
    let far = identify(&engine, json!([{"character": "Legs", "value": -1.7e308}]));
    assert_eq!(far["things"][0]["probability"], 0.2);
}

#[test]
fn characters_follow_the_owners_edits() {
    let mut knowledge = known(EITHER);
    knowledge.edit(&Edit::RemoveThing("daisy".into())).unwrap();
    let (from, to) = ("Is its flower colour white?".into(), "Is it white?".into());
    knowledge.edit(&Edit::RenameQuestion { from, to }).unwrap();
    let white =
        |it: &Knowledge| fitting(&Engine::new(it.clone()), saw("Flower colour", &["white"]));
    assert_eq!(white(&knowledge), ["violet"]);
    knowledge.set("violet", "Is it white?", Answer::No).unwrap();
    knowledge.set("buttercup", "Is it white?", Answer::Yes).unwrap();
    assert_eq!(white(&knowledge), ["buttercup"]);
}

#[test]
fn with_one_observation_in_five_wrong_the_bird_is_nearly_always_among_the_first_three() {
    let engine = Engine::new(known(include_str!("../../../examples/garden-birds.csv")));
    let (key, mut dice) = (engine.key(None), ChaCha8Rng::seed_from_u64(1));
    let sights = |(character, of): (usize, &KeyCharacter)| -> Vec<_> {
        let seen: Vec<_> = match of.states().len() {
            0 => (16..96).map(|halves| Seen::Value(f64::from(halves) / 2.0)).collect(),
            states => (0..states).map(|state| Seen::States(vec![state])).collect(),
        };
        seen.into_iter().map(|seen| Observation { character, seen }).collect()
    };
    let sights: Vec<_> = key.characters.iter().enumerate().map(sights).collect();
    let (mut found, mut left) = (0, 0);
    for bird in (0..24).cycle().take(1200) {
        let observe = |sights: &Vec<Observation>| {
            let is_wrong = dice.random_bool(0.2);
            let open = sights.iter().filter(|it| key.is_against(it, bird) == is_wrong);
            open.choose(&mut dice).cloned()
        };
        let mut matches = key.weigh(&sights.iter().filter_map(observe).collect::<Vec<_>>());
        left += usize::from(matches[bird].misses == 0);
        keep_likeliest(&mut matches, 3);
        found += usize::from(matches.iter().any(|one| one.thing == bird));
    }
    assert!(found >= 1080 && left < 300, "{found} found, and {left} left by strict filtering");
}

const COLOURS: [&str; 5] = ["green", "yellow", "orange", "red", "purple"];
const SHAPES: [&str; 4] = ["oval", "lobed", "round", "narrow"];

/// What a thing allows in each of four columns, of which any but the first may be unknown.
#[derive(Debug, Clone)]
struct Plant {
    colours: (usize, usize),
    shapes: Option<Vec<&'static str>>,
    height: Option<(u32, u32)>,
    thorns: Option<Vec<&'static str>>,
}

impl Plant {
    fn row(&self) -> String {
        let colour = match self.colours {
            (from, to) if from == to => COLOURS[from].to_owned(),
            (from, to) => format!("{} to {}", COLOURS[from], COLOURS[to]),
        };
        let either = |states: &Option<Vec<&str>>| states.as_ref().map(|it| it.join(" or "));
        let height = self.height.map(|(low, high)| format!("{low}-{high}"));
        let cells = [Some(colour), either(&self.shapes), height, either(&self.thorns)];
        cells.map(Option::unwrap_or_default).join(",")
    }

    /// Every specimen, with heights at the ends and the middle of its range.
    fn specimens(&self) -> Vec<(&'static str, &'static str, u32, &'static str)> {
        let (low, high) = self.height.unwrap_or((1, 150));
        let mut all = Vec::new();
        for colour in &COLOURS[self.colours.0..=self.colours.1] {
            for shape in self.shapes.as_deref().unwrap_or(&SHAPES) {
                for thorns in self.thorns.as_deref().unwrap_or(&["yes", "no"]) {
                    all.extend(
                        [low, (low + high) / 2, high].map(|it| (*colour, *shape, it, *thorns)),
                    );
                }
            }
        }
        all
    }
}

fn plants() -> impl Strategy<Value = Vec<Plant>> {
    let some = |of: &'static [&'static str]| {
        prop::option::weighted(0.9, prop::sample::subsequence(of, 1..=of.len().min(3)))
    };
    let height = prop::option::weighted(0.9, (1..90_u32, 0..60_u32));
    let plant = (0..5_usize, 0..3_usize, some(&SHAPES), height, some(&["yes", "no"]));
    let plant = plant.prop_map(|(colour, more, shapes, height, thorns)| Plant {
        colours: (colour, (colour + more).min(4)),
        shapes,
        height: height.map(|(low, more)| (low, low + more)),
        thorns,
    });
    prop_oneof![4 => prop::collection::vec(plant.clone(), 2..12), 1 => prop::collection::vec(plant, 12..90)]
}

proptest! {
    #![proptest_config(Config { cases: 40, rng_seed: RngSeed::Fixed(16), ..Config::default() })]

    #[test]
    fn every_specimen_reaches_its_name_and_has_nothing_against_it(plants in plants()) {
        let rows = plants.iter().enumerate().map(|(at, it)| format!("p{at},{}\n", it.row()));
        let text = format!("name,Colour,Leaf,Height (cm),Thorns\n{}", rows.collect::<String>());
        let knowledge = known(&text);
        let (tree, engine) = (compile(&knowledge).unwrap().tree, Engine::new(knowledge));
        let key = engine.key(None);
        for (at, plant) in plants.iter().enumerate() {
            for (colour, shape, height, thorns) in plant.specimens() {
                let names = key_out(&tree, |question| match question.to_lowercase() {
                    asked if asked.contains("height") => f64::from(height) > step_in(&asked),
                    asked if asked.contains("thorns") => thorns == "yes",
                    asked => asked.split([' ', '?']).any(|word| word == colour || word == shape),
                });
                prop_assert!(names.contains(&format!("p{at}")), "{colour} {shape} {height}\n{text}");
                for (name, state, is_known) in [
                    ("Colour", colour, true),
                    ("Leaf", shape, plant.shapes.is_some()),
                    ("Height (cm)", &height.to_string(), plant.height.is_some()),
                    ("Thorns", thorns, plant.thorns.is_some()),
                ] {
                    if is_known {
                        let seen = key.observe_states(key.find(name).unwrap(), &[state]).unwrap();
                        prop_assert!(!key.is_against(&seen.unwrap(), at), "{state}\n{text}");
                    }
                }
            }
        }
    }
}
