//! HiLo at a terminal or through a pipe.

use std::io::{self, IsTerminal};

use anyhow::Context;

use super::console::{Console, Scripting, Stop, notice, say};
use crate::game::hilo::{Input, Match, Outcome, Refusal, Rules, Scene};
use crate::hilo::{Reply, Step, Strategy, parse_number};
use crate::knowledge::Answer;
use crate::words::{Wording, Words, tr};

const EXAMPLES: &str = "\
When the computer guesses, reply 1 if its guess is too high, 0 if it is correct and -1 if it is \
too low. The words high, correct and low work too, and undo takes a reply back.

Examples:
  hilo                                   play the classic game
  hilo --max 100 --tries 7               a smaller range, with no guess to spare
  hilo --lies 2                          lie twice a round, and be found out
  hilo --strategy mixed --coach          a tougher opponent, and advice
  hilo --secret 283 --echo < input.txt   replay a script as a transcript";

/// Guess the computer's number, then it guesses yours; the fewer guesses win
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Play with the numbers from 1 to G, which may be as large as 10^18
    #[arg(long, value_name = "G", default_value = "1000", value_parser = number)]
    max: u64,
    /// Allow each side N guesses a round [default: 20, or more if the computer needs them]
    #[arg(long, value_name = "N")]
    tries: Option<usize>,
    /// Fix the computer's numbers, round by round, starting over when they run out
    #[arg(long, value_name = "N[,N...]", value_delimiter = ',', value_parser = number)]
    secret: Vec<u64>,
    /// Repeat a game: the same seed gives the same random choices
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Let up to K of your high and low replies in a round be wrong (0 to 3)
    #[arg(long, value_name = "K", default_value_t = 0)]
    lies: usize,
    /// How the computer plays: guess the middle, or hide and guess so that no choice exploits it
    #[arg(long, value_name = "halve|mixed", default_value = "halve")]
    strategy: Strategy,
    /// Say which of your guesses wasted information, and what the best guess was
    #[arg(long)]
    coach: bool,
    #[command(flatten)]
    scripting: Scripting,
}

// The `hilo` program's command line. A doc comment here would replace the help's first line.
#[derive(clap::Parser)]
#[command(name = "hilo", version)]
pub(super) struct Program {
    #[command(flatten)]
    pub args: Args,
}

fn number(typed: &str) -> Result<u64, &'static str> {
    parse_number(typed).ok_or("expected a whole number from 1 to 10^18, in digits")
}

/// Plays a match, and prints the results of the finished rounds however it ends.
pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let Args { max, tries, secret: secrets, seed, lies, strategy, coach: has_coach, scripting } =
        args;
    let seed = seed.map_or_else(getrandom::u64, Ok).ok();
    let seed = seed.context("the system has no random numbers to give; pass --seed")?;
    let rules = Rules { max, tries, lies, strategy, seed, secrets, has_coach, rounds: None };
    let mut game = Match::new(rules).map_err(|bad| {
        let message = format!("invalid value for '--{}': {bad}\n", bad.rule);
        clap::Error::raw(clap::error::ErrorKind::ValueValidation, message)
    })?;
    let mut console = Console::new(scripting);
    let mut ending = Ok(());
    while ending.is_ok() && game.scene() != Scene::Results {
        ending = show(&mut game, &mut console);
    }
    say(game.score().to_string())?;
    console.finish(ending)
}

/// The input that a typed line stands for.
type Reader = Box<dyn Fn(&str) -> Option<Input>>;

/// Shows a scene, and asks until the match takes an input.
fn show(game: &mut Match, console: &mut Console) -> Result<(), Stop> {
    let (words, rules, hunt, search) = (Words::english(), game.rules(), game.hunt(), game.search());
    let bad_guess = words.of_range("hilo-bad-guess", game.settings());
    let (prompt, complaint, read): (_, _, Reader) = match game.scene() {
        Scene::Hunting => {
            say(match hunt.steps().last() {
                Some(step) => words.verdict(step.reply),
                None => words.of_range("hilo-selected", game.settings()),
            })?;
            let read = |typed: &str| parse_number(typed).map(Input::Guess);
            (tr!(words, "hilo-enter-guess") + " :", bad_guess, Box::new(read))
        }
        Scene::HuntOver => return change_sides(game, console),
        Scene::Guess(guess) => {
            say(tr!(words, "hilo-my-guess", guess = guess.to_string()))?;
            let read = |typed: &str| {
                Reply::parse(typed).map(Input::Reply).or(is_undo(typed).then_some(Input::Undo))
            };
            (tr!(words, "hilo-did-i-get-it"), tr!(words, "hilo-how-to-reply"), Box::new(read))
        }
        Scene::Clash(clash) => {
            say(words.clash(&clash))?;
            let [prompt, complaint] = ["hilo-take-back-which", "hilo-take-back-how"]
                .map(|id| tr!(words, id, choices = words.choices(clash.steps())));
            (prompt, complaint, Box::new(move |typed| take_back(typed, clash.steps())))
        }
        Scene::RoundOver(outcome) => {
            say(words.outcome(outcome, search, Wording::Assignment))?;
            if rules.lies > 0 && outcome == Outcome::Found {
                words.lies_found(search).iter().try_for_each(say)?;
            }
            let read = |typed: &str| {
                Answer::yes_or_no(typed)
                    .map(|again| if again { Input::Again } else { Input::Finish })
            };
            (tr!(words, "hilo-play-again"), tr!(words, "hilo-y-or-n"), Box::new(read))
        }
        Scene::Results => return Ok(()),
    };
    console.ask_until(&prompt, |typed| match read(typed).map(|input| game.play(input)) {
        Some(Ok(())) => Ok(()),
        Some(Err(Refusal::NothingToUndo)) => Err(tr!(words, "hilo-nothing-to-undo")),
        _ => Err(complaint.clone()),
    })
}

fn change_sides(game: &mut Match, console: &mut Console) -> Result<(), Stop> {
    let (words, hunt, lies) = (Words::english(), game.hunt(), game.rules().lies);
    hunt.steps().last().map(|step| say(words.verdict(step.reply))).transpose()?;
    if !hunt.is_found() {
        say(tr!(words, "hilo-you-ran-out"))?;
    }
    say(words.secret(hunt, Wording::Assignment))?;
    if game.rules().has_coach {
        words.coaching(hunt).iter().try_for_each(say)?;
    }
    console.ask_until(&tr!(words, "hilo-my-turn"), |_| {
        game.play(Input::Ready).map_err(|why| why.to_string())
    })?;
    // The assignment's prompt does not say which of 1 and -1 means too high.
    if game.rounds().is_empty() && io::stdin().is_terminal() {
        notice(tr!(words, "hilo-how-to-reply"));
    }
    if lies > 0 {
        say(tr!(words, "hilo-lies-allowed", lies = lies))?;
    }
    Ok(())
}

/// Reads which of the replies that clash is taken back, by its guess.
fn take_back(typed: &str, steps: &[Step]) -> Option<Input> {
    let named = steps.iter().find(|step| Some(step.guess) == parse_number(typed));
    let step = if is_undo(typed) { steps.last() } else { named };
    let stands = typed.eq_ignore_ascii_case("none").then_some(Input::LetStand);
    step.map(|step| Input::TakeBack(step.turn)).or(stands)
}

fn is_undo(typed: &str) -> bool {
    ["undo", "u"].iter().any(|word| typed.eq_ignore_ascii_case(word))
}
