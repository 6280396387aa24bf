//! The same scripts, played through the library, the terminal and the pages.

use std::collections::VecDeque;

use guesswork::engine::Options;
use guesswork::formats::sheet;
use guesswork::game::twenty::{Game, Input, Prompt, Scene};
use guesswork::game::{classic, hilo};
use guesswork::lessons::{Filter, Keeper, Memory};
use guesswork::words::Words;
use serde_json::Value;

use crate::browser::Browser;
use crate::client::{PETS, on_pets, run, with_pets};
use crate::play::sitting_with;
use crate::serve_pages::after;

/// What a player does once the turns have ended.
#[derive(Clone, Copy)]
enum Act {
    PlayOn,
    Name(&'static str),
    /// A name that has to be refused.
    Slip(&'static str),
    Means(&'static str),
    Another(&'static str),
    TellsApart(&'static str),
    Skip,
    Undo,
    Again,
}

/// For each run of turns, the questions and guesses that get a yes, and then what the player does.
const SCRIPT: &[(&[&str], &[Act])] = &[
    (&["Does it fly?", "Is it an owl?"], &[Act::Undo]),
    (
        &["Does it fly?"],
        &[
            Act::Slip("?"),
            Act::Slip("no"),
            Act::Name("a bta"),
            Act::Undo,
            Act::Name("a bee"),
            Act::TellsApart("does it buzz"),
            Act::Again,
        ],
    ),
    (&["Does it swim?", "Does it have fur?", "Is it an otter?"], &[Act::Again]),
    (
        &["Does it fly?", "Does it swim?"],
        &[
            Act::Name("Cats"),
            Act::Means("cat"),
            Act::Undo,
            Act::Name("cat"),
            Act::Another("my kite"),
            Act::Skip,
            Act::Again,
        ],
    ),
    (&["Does it fly?", "Does it swim?"], &[Act::PlayOn]),
    (
        &["Is it a cat?", "Is it an otter?", "Is it an elephant?", "Is it an owl?", "Is it a bee?"],
        &[],
    ),
];
const SEED: u64 = 7;

/// Hands out the script.
struct Player {
    runs: VecDeque<(&'static [&'static str], VecDeque<Act>)>,
}

impl Player {
    fn new() -> Self {
        Self {
            runs: SCRIPT
                .iter()
                .map(|&(yeses, acts)| (yeses, acts.iter().copied().collect()))
                .collect(),
        }
    }

    fn says_yes(&self, prompt: &str) -> bool {
        self.runs[0].0.iter().any(|yes| prompt.starts_with(yes))
    }

    fn peek(&self) -> Option<Act> {
        self.runs[0].1.front().copied()
    }

    fn act(&mut self) -> Option<Act> {
        let act = self.runs[0].1.pop_front()?;
        if self.runs[0].1.is_empty() {
            self.runs.pop_front();
        }
        Some(act)
    }
}

/// Each lesson with its status, and the score.
pub fn outcome(records: &str, score: &str) -> (Vec<[Value; 2]>, String) {
    let records: Vec<Value> = serde_json::from_str(records).unwrap();
    (
        records.iter().map(|one| [one["status"].clone(), one["change"].clone()]).collect(),
        score.to_owned(),
    )
}

fn last_score(screen: &str) -> String {
    let screen = screen.replace("<b>", "").replace("</b>", "");
    screen[screen.rfind("Score: ").unwrap()..].split(['\n', '<']).next().unwrap().to_owned()
}

fn in_the_library() -> (Vec<[Value; 2]>, String) {
    let keeper = Memory::new(sheet::read(PETS.as_bytes(), None).unwrap().knowledge);
    let (mut game, mut player) =
        (Game::new("id", Options::default().with_seed(SEED)), Player::new());
    loop {
        let scene = game.scene(&keeper).unwrap();
        let input = match (&scene, player.peek()) {
            (Scene::Turn(turn), _) => Input::Answer(match &turn.prompt {
                Prompt::Question(question) => player.says_yes(&question.text).into(),
                Prompt::Guess(thing) => player.says_yes(&thing.guess()).into(),
            }),
            (Scene::Ended(ending), None) => {
                let records =
                    serde_json::to_string(&keeper.records(Filter::All, 0..99).unwrap()).unwrap();
                return outcome(&records, &Words::english().score(ending.score));
            }
            _ => match player.act().unwrap() {
                Act::PlayOn => Input::PlayOn,
                Act::Name(name) => Input::Name(name.into()),
                Act::Slip(name) => {
                    game.play(&keeper, Input::Name(name.into())).unwrap_err();
                    continue;
                }
                Act::Means(name) => Input::Choose(name.into()),
                Act::Another(which) => Input::Another(which.into()),
                Act::TellsApart(question) => {
                    Input::Distinguish { question: question.into(), is_yes: true }
                }
                Act::Skip => Input::Skip,
                Act::Undo => Input::Undo,
                Act::Again => Input::Again,
            },
        };
        game.play(&keeper, input).unwrap_or_else(|refusal| panic!("{refusal} at {scene:?}"));
    }
}

fn at_the_terminal() -> (Vec<[Value; 2]>, String) {
    let (folder, mut player) = (with_pets(), Player::new());
    let screen = sitting_with(&folder, &["--seed", &SEED.to_string()], |prompt| {
        let asks = |start| prompt.starts_with(start);
        let reply = match player.peek() {
            _ if asks("Does it") || asks("Is it") => {
                if player.says_yes(prompt) {
                    "y"
                } else {
                    "n"
                }
            }
            _ if asks("And for") => "y",
            Some(Act::Name(_) | Act::Slip(_)) if asks("May I") => "n",
            Some(Act::Another(_)) if asks("Do you mean") => "n",
            _ => match player.act() {
                Some(
                    Act::Name(text) | Act::Slip(text) | Act::Another(text) | Act::TellsApart(text),
                ) => text,
                Some(Act::PlayOn | Act::Means(_) | Act::Again) => "y",
                Some(Act::Skip) => "",
                Some(Act::Undo) => "back",
                None => "n",
            },
        };
        reply.to_owned()
    });
    outcome(&on_pets(&folder, &["lessons", "list", "--json"], ""), &last_score(&screen))
}

fn on_the_pages() -> (Vec<[Value; 2]>, String) {
    let folder = with_pets();
    let (mut browser, mut player, mut seed) =
        (Browser::on(&folder, &["--db", "pets.db"]), Player::new(), SEED);
    browser.get(&format!("/play?seed={seed}"));
    loop {
        let is_yes = player.says_yes(browser.title());
        let fields = |names: &[&'static str]| {
            Vec::from_iter(names.iter().filter_map(|&name| Some((name, browser.field(name)?))))
        };
        let form = fields(&["thing", "another", "new", "twin"]);
        let with = |more: &[(&'static str, &'static str)]| {
            [&Vec::from_iter(form.iter().map(|(name, value)| (*name, &**value))), more].concat()
        };
        if browser.page.contains("answers five") {
            let terms = fields(&["seed", "game", "you", "me", "turns", "guesses"]).into_iter();
            let terms: String = terms.map(|(name, value)| format!("&{name}={value}")).collect();
            browser.get(&format!(
                "/play?steps={}{terms}",
                browser.attribute("value", if is_yes { "Yes" } else { "No" })
            ));
        } else if browser.title().starts_with("Is it") && is_yes {
            browser.post(&[]);
        } else if browser.title().starts_with("Is it") {
            browser.get(&browser.attribute("href", "No"));
        } else {
            match player.act() {
                Some(Act::PlayOn) => browser.get(&browser.attribute("href", "Let me keep trying")),
                Some(Act::Name(name)) => assert_eq!(browser.post(&[("thing", name)]), 303),
                Some(Act::Slip(name)) => assert_eq!(browser.post(&[("thing", name)]), 400),
                Some(Act::Means(name)) => _ = browser.post(&with(&[("thing", name)])),
                Some(Act::Another(which)) => _ = browser.post(&with(&[("another", which)])),
                Some(Act::TellsApart(question)) => {
                    _ = browser.post(&with(&[("question", question), ("answer", "yes")]))
                }
                Some(Act::Skip) => _ = browser.post(&with(&[("answer", "skip")])),
                Some(Act::Undo) if browser.page.contains("/play/undo") => _ = browser.post(&[]),
                Some(Act::Undo) => browser.get(&browser.attribute("href", "Change the name")),
                Some(Act::Again) => {
                    seed += 1;
                    browser
                        .get(&format!("{}&seed={seed}", browser.attribute("href", "Play again")));
                }
                None => {
                    return outcome(
                        &on_pets(&folder, &["lessons", "list", "--json"], ""),
                        &last_score(&browser.page),
                    );
                }
            }
        }
    }
}

#[test]
fn twenty_questions_leaves_the_same_lessons_and_score() {
    let (lessons, score) = in_the_library();
    let statuses = lessons.iter().map(|lesson| lesson[0].as_str().unwrap());
    assert_eq!(
        Vec::from_iter(statuses),
        ["withdrawn", "applied", "applied", "withdrawn", "applied", "applied"]
    );
    assert_eq!(score, "Score: You 3, Me 1");
    assert_eq!(at_the_terminal(), (lessons.clone(), score.clone()));
    assert_eq!(on_the_pages(), (lessons, score));
}

#[test]
fn the_classic_game_leaves_the_same_tree_and_score() {
    use classic::Input::{Again, Answer, Name, Question};

    let mut game = classic::Game::new(guesswork::tree::Tree::default());
    for input in [
        Answer(false),
        Name("bee".into()),
        Question("Does it buzz".into()),
        Again,
        Answer(true),
        Answer(true),
    ] {
        game.play(input).unwrap();
    }
    let tree = guesswork::formats::tree::write(game.keeper(), Default::default()).unwrap();
    let score = Words::english().score(game.score());
    assert_eq!(score, "Score: You 1, Me 1");

    let folder = with_pets();
    let played =
        run(&folder, &["classic", "tree.txt"], "no\nbee\nDoes it buzz\nyes\nyes\nyes\nno\n")
            .success();
    assert_eq!(last_score(&String::from_utf8_lossy(&played.get_output().stdout)), score);
    assert_eq!(std::fs::read_to_string(folder.path().join("tree.txt")).unwrap(), tree);

    let mut browser = Browser::on(&folder, &["pets.csv"]);
    browser.send("POST /classic", &[("do", "bare")]);
    let lesson = [("do", "teach"), ("name", "bee"), ("question", "Does it buzz")];
    for (button, form) in
        [("No", &[][..]), ("", &lesson), ("Play again", &[]), ("Yes", &[]), ("Yes", &[])]
    {
        let kept = browser.field("tree").unwrap();
        let action = if button.is_empty() {
            after(&browser.page, r#"action=""#)
        } else {
            browser.attribute("formaction", button)
        };
        browser.send(&format!("POST {action}"), &[&[("tree", &*kept)], form].concat());
    }
    assert_eq!((browser.field("tree").unwrap(), last_score(&browser.page)), (tree, score));
}

#[test]
fn hilo_gives_the_same_results() {
    use guesswork::hilo::Reply::{Correct, High};
    use hilo::Input::{Again, Finish, Guess, LetStand, Ready, Reply, Undo};

    // With one number to choose from, the page's secret is known too.
    let script = [
        (Guess(1), "1", "guess=1"),
        (Ready, "ok", "do=swap"),
        (Reply(High), "1", "do=high"),
        (Undo, "undo", "do=back1"),
        (Reply(Correct), "0", "do=correct"),
        (Again, "y", "do=again"),
        (Guess(1), "1", "guess=1"),
        (Ready, "ok", "do=swap"),
        (Reply(High), "1", "do=high"),
        (LetStand, "none", "do=stop"),
        (Finish, "n", "do=results"),
    ];
    let mut rules = hilo::Rules::default();
    rules.max = 1;
    let (mut game, folder) = (hilo::Match::new(rules).unwrap(), with_pets());
    let mut browser = Browser::on(&folder, &["pets.csv"]);
    browser.get("/hilo?max=1");
    for (input, _, query) in script {
        game = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
        game.play(input).unwrap();
        browser.get(&format!("/hilo?{query}&match={}", browser.field("match").unwrap()));
    }
    let played =
        run(&folder, &["hilo", "--max", "1", "--strict"], script.map(|step| step.1).join("\n"))
            .success();
    let results = game.score().to_string();
    assert!(
        results.contains("played : 2") && results.ends_with("for you : 1.00\nIt is a draw!"),
        "{results}"
    );
    assert!(
        String::from_utf8_lossy(&played.get_output().stdout).ends_with(&format!("{results}\n"))
    );
    assert!(["played: 2", "It is a draw!"].iter().all(|words| browser.page.contains(words)));
    assert_eq!(browser.page.matches("<dd>1.00</dd>").count(), 2);
}
