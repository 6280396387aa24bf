//! The same match, played through the library, the terminal and the pages.

use guesswork::formats::sheet;
use guesswork::game::matches::{Input, Match, Scene};
use guesswork::game::{reverse, twenty};
use guesswork::lessons::{Filter, Keeper, Memory};
use guesswork::words::Words;

use crate::browser::Browser;
use crate::client::{PETS, on_pets, with_pets};
use crate::front_ends::outcome;
use crate::serve_pages::after;

const SEED: u64 = 7;
/// What the player types in each round, until the thing is found.
const ASKED: [&[&str]; 2] = [
    &[
        "does it swim",
        "would Plato approve",
        "Does it swim?",
        "hint",
        "it has no fur",
        "owl",
        "duck",
        "cat",
        "otter",
        "elephant",
    ],
    &["does it fly", "give up"],
];
/// The questions and guesses that get a yes in each round. The second thing is not known.
const YESES: [&[&str]; 2] = [&["Does it fly?", "Is it an owl?"], &["Does it fly?"]];

/// One input, as each front end takes it.
struct Move {
    typed: String,
    /// A form's field, or the words on a button of the computer's half.
    pressed: (&'static str, String),
}

/// Plays the match, and writes down each input.
fn in_the_library(keeper: &Memory) -> (Match, Vec<Move>) {
    let (mut game, mut moves) = (Match::new(keeper, "id", SEED, None).unwrap(), Vec::new());
    let mut asked = ASKED.map(|texts| texts.iter().copied());
    loop {
        let round = game.rounds().len();
        let (input, typed, field, value) = match game.scene(keeper).unwrap() {
            Scene::Yours(reverse::Scene::Turn(_)) => match asked[round].next().unwrap() {
                "hint" => (Input::Yours(reverse::Input::Hint), "hint", "do", "hint"),
                "give up" => (Input::Yours(reverse::Input::GiveUp), "give up", "do", "give-up"),
                text => (Input::Yours(reverse::Input::Ask(text.into())), text, "ask", text),
            },
            Scene::Yours(reverse::Scene::Ended(ending)) if ending.facts[0].can_dispute => {
                (Input::Yours(reverse::Input::Dispute(1)), "1", "turn", "1")
            }
            Scene::Yours(_) => (Input::Next, "\n", "do", "next"),
            Scene::Mine(twenty::Scene::Turn(turn)) => {
                let (text, kind) = match turn.prompt {
                    twenty::Prompt::Question(question) => (question.text, "answer"),
                    twenty::Prompt::Guess(thing) => (thing.guess(), "guess"),
                };
                let is_yes = YESES[round].contains(&&*text);
                let (typed, label) = if is_yes { ("y", "Yes") } else { ("n", "No") };
                (Input::Mine(twenty::Input::Answer(is_yes.into())), typed, kind, label)
            }
            // A terminal first declines to play on, and leaves an ending by itself.
            Scene::Mine(twenty::Scene::Lost(_)) => (Input::Next, "n\n\n", "link", ""),
            Scene::Mine(_) => (Input::Next, "", "link", ""),
            Scene::RoundOver(_) if round < ASKED.len() => (Input::Again, "y", "do", "again"),
            Scene::RoundOver(_) => (Input::Finish, "n", "do", "results"),
            _ => return (game, moves),
        };
        game.play(keeper, input).unwrap();
        let end = if typed.is_empty() || typed.ends_with('\n') { "" } else { "\n" };
        moves.push(Move { typed: format!("{typed}{end}"), pressed: (field, value.to_owned()) });
    }
}

fn press(browser: &mut Browser, (field, value): &(&str, String)) {
    let sealed = || browser.field("sealed").unwrap();
    match (*field, &**value) {
        ("answer", label) => {
            let terms = ["seed", "game", "sealed"]
                .map(|name| format!("&{name}={}", browser.field(name).unwrap()));
            browser.get(&format!(
                "/play?steps={}{}",
                browser.attribute("value", label),
                terms.concat()
            ));
        }
        ("guess", "Yes") => _ = browser.post(&[]),
        ("guess", _) => browser.get(&browser.attribute("href", "No")),
        ("link", _) => browser.get(&browser.attribute("href", "On with the match")),
        ("turn", _) => {
            _ = browser.send("POST /reverse/dispute", &[("turn", value), ("sealed", &sealed())])
        }
        _ => {
            assert_eq!(browser.send("POST /reverse", &[(field, value), ("sealed", &sealed())]), 303)
        }
    }
}

#[test]
fn a_match_leaves_the_same_lessons_and_results() {
    let keeper = Memory::new(sheet::read(PETS.as_bytes(), None).unwrap().knowledge);
    let (game, moves) = in_the_library(&keeper);
    let lessons =
        outcome(&serde_json::to_string(&keeper.records(Filter::All, 0..99).unwrap()).unwrap(), "");
    let results = Words::english().match_results(&game.score());
    assert_eq!(lessons.0.len(), 3, "two disputes and a find");
    assert!(game.rounds()[0].you < 8 && game.rounds()[1].you == 21 && game.rounds()[1].me == 21);
    let kept = |folder| outcome(&on_pets(folder, &["lessons", "list", "--json"], ""), "");

    let folder = with_pets();
    let typed: String = moves.iter().map(|one| &*one.typed).collect();
    let screen = on_pets(&folder, &["match", "--seed", &SEED.to_string(), "--strict"], &typed);
    assert!(screen.ends_with(&format!("{results}\n")), "{screen}");
    assert_eq!(kept(&folder), lessons);

    let served = with_pets();
    let mut browser = Browser::on(&served, &["--db", "pets.db"]);
    browser.get(&format!("/match?seed={SEED}"));
    moves.iter().for_each(|one| press(&mut browser, &one.pressed));
    let averages = browser.page.split("<dd>").skip(1).map(|rest| rest.split('<').next().unwrap());
    let [you, me] = Vec::from_iter(averages)[..] else { panic!("{}", browser.page) };
    let winner = after(&browser.page.replace("</em>", "\""), "<em>");
    assert!(
        results.ends_with(&format!(
            "me : {me}\nAverage number of turns/round for you : {you}\n{winner}"
        ))
    );
    assert_eq!(kept(&served), lessons);
}
