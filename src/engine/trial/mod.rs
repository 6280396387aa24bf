//! Self-play: many games against a simulated player, beside a textbook engine.

mod player;
mod textbook;

use std::collections::BTreeMap;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use serde::Serialize;

pub(crate) use player::Player;

use super::{Engine, Move, Options, spread};
use crate::knowledge::{Knowledge, Step};
use textbook::Textbook;

/// How many pairs of confused things are reported.
const CONFUSIONS: usize = 10;

/// One game, from the player's side.
#[derive(Debug, Clone)]
pub(crate) struct Game {
    /// What the player thought of, by its position in the player's table.
    pub thing: usize,
    pub history: Vec<Step>,
}

/// How one engine did.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct Scores {
    pub won: usize,
    pub win_rate: f64,
    /// The win rate if people choose things as often as their popularity says.
    pub win_rate_by_popularity: f64,
    /// A lost game counts as the limit on turns.
    pub mean_turns: f64,
    /// The games won on each turn, from the first.
    pub histogram: Vec<usize>,
}

/// A thing that was lost, and one that was guessed for it.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct Confusion {
    pub thing: String,
    pub guessed: String,
    /// The games in which either was wrongly guessed for the other.
    pub games: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct Report {
    pub games: usize,
    #[serde(flatten)]
    pub scores: Scores,
    /// The bits needed to name one of the engine's things, if all are equally likely.
    pub entropy_bound: f64,
    pub confused: Vec<Confusion>,
    /// The things that were not found.
    pub lost: Vec<String>,
    pub textbook: Scores,
    /// A digest of every move, which is the same if and only if the engine played the same.
    pub signature: String,
}

impl Game {
    pub fn is_won(&self) -> bool {
        matches!(self.history.last(), Some(Step::Guess(_, true)))
    }

    /// Plays one game against whatever `next` is.
    fn play<'a>(
        knowledge: &Knowledge,
        player: &Player,
        thing: usize,
        mut next: impl FnMut(&[Step]) -> Move<'a>,
    ) -> Self {
        let wanted = player.thing(thing, knowledge);
        let answer = player.answerer(thing);
        let mut history = Vec::new();
        loop {
            history.push(match next(&history) {
                Move::Ask(question) => Step::Question(question.text.clone(), answer(question)),
                Move::Guess(guess) => {
                    Step::Guess(guess.name.clone(), knowledge.find_thing(&guess.name) == wanted)
                }
                Move::Won(_) | Move::GiveUp => return Self { thing, history },
            });
        }
    }
}

impl Engine {
    /// Plays one game. Each thing gets a seed of its own out of the one in the options, if any.
    pub(crate) fn play(&self, player: &Player, thing: usize, options: &Options) -> Game {
        let options = Options {
            seed: options.seed.map(|seed| seed.wrapping_mul(1 << 20).wrapping_add(thing as u64)),
            ..*options
        };
        Game::play(&self.knowledge, player, thing, |history| self.next(history, &options).action)
    }

    /// Plays each of the player's things, or a sample of `most`, calling `tick` after each.
    pub(crate) fn trial(
        &self,
        player: &Player,
        most: usize,
        options: &Options,
        tick: impl Fn() + Sync,
    ) -> Report {
        let mut things = player.things(&self.knowledge, options.theme);
        if things.len() > most {
            things.shuffle(&mut ChaCha8Rng::seed_from_u64(player.seed));
            things.truncate(most);
        }
        let themed = options.theme.and_then(|theme| self.knowledge.only(theme).ok());
        let in_play = themed.as_ref().unwrap_or(&self.knowledge);
        let textbook = Textbook::new(in_play);
        let pairs = spread::map(things.len(), true, |at| {
            let theirs = Game::play(in_play, player, things[at], textbook.game(options));
            let ours = self.play(player, things[at], options);
            tick();
            (ours, theirs)
        });
        let (ours, theirs): (Vec<_>, Vec<_>) = pairs.into_iter().unzip();
        let name = |game: &Game| player.table.things()[game.thing].name.clone();
        Report {
            games: ours.len(),
            scores: Scores::of(&ours, player, options),
            entropy_bound: libm::log2(in_play.things().len().max(1) as f64),
            confused: confusions(&ours, player),
            lost: ours.iter().filter(|game| !game.is_won()).map(name).collect(),
            textbook: Scores::of(&theirs, player, options),
            signature: signature(&ours),
        }
    }
}

impl Scores {
    fn of(games: &[Game], player: &Player, options: &Options) -> Self {
        let won = || games.iter().filter(|game| game.is_won());
        let mut histogram = vec![0; options.turns];
        won().for_each(|game| histogram[game.history.len() - 1] += 1);
        let popularity = |game: &Game| f64::from(player.table.things()[game.thing].popularity);
        let turns =
            games.iter().map(|game| if game.is_won() { game.history.len() } else { options.turns });
        let count = games.len().max(1) as f64;
        Self {
            won: won().count(),
            win_rate: won().count() as f64 / count,
            win_rate_by_popularity: won().map(popularity).fold(0.0, |sum, one| sum + one)
                / games.iter().map(popularity).sum::<f64>().max(f64::MIN_POSITIVE),
            mean_turns: turns.sum::<usize>() as f64 / count,
            histogram,
        }
    }
}

/// The pairs that were most often taken for each other, those that lost a game first among equals.
fn confusions(games: &[Game], player: &Player) -> Vec<Confusion> {
    let mut pairs = BTreeMap::new();
    for game in games {
        let thing = &player.table.things()[game.thing].name;
        for step in &game.history {
            if let Step::Guess(guessed, false) = step {
                let pair = pairs
                    .entry((thing.min(guessed), thing.max(guessed)))
                    .or_insert((0, 0, thing, guessed));
                *pair = (pair.0 + 1, pair.1 + usize::from(!game.is_won()), pair.2, pair.3);
            }
        }
    }
    let mut pairs: Vec<_> = pairs.into_values().collect();
    pairs.sort_by_key(|pair| std::cmp::Reverse((pair.0, pair.1)));
    let worst = pairs.into_iter().take(CONFUSIONS);
    worst
        .map(|(games, _, thing, guessed)| Confusion {
            thing: thing.clone(),
            guessed: guessed.clone(),
            games,
        })
        .collect()
}

/// A hash of every step.
fn signature(games: &[Game]) -> String {
    let bytes = games.iter().flat_map(|game| crate::text::json(&game.history).into_bytes());
    format!("{:016x}", crate::text::hash(bytes))
}
