//! `guesswork eval`: how well the engine plays on some knowledge.

use std::io;
use std::path::PathBuf;

use anyhow::ensure;
use indicatif::{ProgressBar, ProgressStyle};

use super::console::{notice, say};
use super::play::Rules;
use super::source::{self, Source};
use crate::engine::Engine;
use crate::engine::trial::{Player, Report, Scores};
use crate::text::{self, count};

/// A table with more things than this is sampled, unless `--games` says otherwise.
const ALL_UP_TO: usize = 5_000;
const SAMPLE: usize = 300;
const BAR_WIDTH: usize = 40;

const EXAMPLES: &str = "\
Examples:
  guesswork eval birds.csv                         a truthful player thinks of each bird
  guesswork eval --wrong 0.05 --unsure 0.1         a careless one, on your own store
  guesswork eval birds.csv --players pupil.csv     the answers come from another sheet";

/// Play every thing against a simulated player, and report how it went
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    source: Source,
    /// The chance, from 0 to 1, that an answer is the opposite of the truth
    #[arg(long, value_name = "P", default_value = "0", value_parser = chance)]
    wrong: f64,
    /// The chance, from 0 to 1, that an answer is "don't know"
    #[arg(long, value_name = "P", default_value = "0", value_parser = chance)]
    unsure: f64,
    /// Take the player's things and answers from this sheet
    #[arg(long, value_name = "FILE")]
    players: Option<PathBuf>,
    /// Play a sample of N things [default: all, or 300 of more than 5000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    games: Option<u32>,
    #[command(flatten)]
    rules: Rules,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

fn chance(typed: &str) -> Result<f64, &'static str> {
    typed
        .parse()
        .ok()
        .filter(|chance| (0.0..=1.0).contains(chance))
        .ok_or("expected a number from 0 to 1, such as 0.05")
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    let engine = Engine::new(args.source.knowledge()?);
    let knowledge = engine.knowledge();
    let players = args
        .players
        .as_deref()
        .map(|path| {
            source::read(path, Default::default(), &args.source.language)?.holds.into_knowledge()
        })
        .transpose()?;
    let options = args.rules.options(knowledge)?;
    let table = players.as_ref().unwrap_or(knowledge);
    let player = Player {
        wrong: args.wrong,
        unsure: args.unsure,
        seed: args.rules.seed.unwrap_or(0),
        ..Player::truthful(table)
    };
    let things = player.things(knowledge, options.theme).len();
    ensure!(things > 0, "there are no things to play");
    let strangers =
        (0..table.things().len()).filter(|&thing| player.thing(thing, knowledge).is_none()).count();
    let unheard = table
        .questions()
        .iter()
        .filter(|question| knowledge.find_question(&question.text).is_none())
        .count();
    if strangers + unheard > 0 {
        notice(format!(
            "The player has {} and {} that the engine does not know.",
            count(strangers, "thing"),
            count(unheard, "question")
        ));
    }
    let games = args.games.map_or(if things > ALL_UP_TO { SAMPLE } else { things }, |games| {
        things.min(games as usize)
    });
    let progress = ProgressBar::new(games as u64)
        .with_style(ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?);
    let report = engine.trial(&player, games, &options, || progress.inc(1));
    progress.finish_and_clear();
    Ok(if args.json { say(text::json(&report)) } else { print(&report) }?)
}

fn print(report: &Report) -> io::Result<()> {
    let row = |name: &str, scores: &Scores| {
        let (won, weighted) = (100.0 * scores.win_rate, 100.0 * scores.win_rate_by_popularity);
        say(format!("{name:<16}{won:>6.1}%{weighted:>14.1}%{:>13.2}", scores.mean_turns))
    };
    say(format!(
        "{:<16}{:>7}{:>15}{:>13}",
        count(report.games, "game"),
        "won",
        "by popularity",
        "mean turns"
    ))?;
    row("Guesswork", &report.scores)?;
    row("Textbook greedy", &report.textbook)?;
    say(format!(
        "Entropy bound: {:.2} bits, or about that many yes-or-no questions.\n",
        report.entropy_bound
    ))?;

    let lost = ("lost".to_owned(), report.lost.len());
    let turns = report
        .scores
        .histogram
        .iter()
        .zip(1..)
        .map(|(&games, turn)| (format!("turn {turn}"), games));
    let mut bars: Vec<_> = turns.skip_while(|bar| bar.1 == 0).collect();
    while bars.pop_if(|bar| bar.1 == 0).is_some() {}
    bars.push(lost);
    let tallest = bars.iter().map(|bar| bar.1).fold(1, usize::max);
    for (label, games) in bars {
        say(format!(
            "{label:>8} {games:>6} {}",
            "█".repeat((games * BAR_WIDTH).div_ceil(tallest))
        )
        .trim_end())?;
    }
    if !report.confused.is_empty() {
        say("\nMost often confused:")?;
    }
    for pair in &report.confused {
        say(format!("  {} and {} ({})", pair.thing, pair.guessed, count(pair.games, "game")))?;
    }
    say(format!("\nSignature: {}", report.signature))
}
