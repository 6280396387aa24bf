//! HiLo at a terminal or through a pipe.

use std::io::{self, IsTerminal};

use anyhow::Context;

use super::console::{self, Console, Scripting, Stop, say};
use crate::hilo::{Clash, Hunt, Move, Reply, Score, Search, Settings, Strategy, wording};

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
    wording::parse_number(typed).ok_or("expected a whole number from 1 to 10^18, in digits")
}

impl Args {
    /// The settings, or wrong usage that names the flag at fault.
    fn settings(&self) -> Result<Settings, clap::Error> {
        let blame = |flag: &'static str| {
            move |error| {
                let message = format!("invalid value for '{flag}': {error}\n");
                clap::Error::raw(clap::error::ErrorKind::ValueValidation, message)
            }
        };
        let mut settings = Settings::new(1..=self.max).map_err(blame("--max"))?;
        if let Some(tries) = self.tries {
            settings = settings.with_tries(tries).map_err(blame("--tries"))?;
        }
        settings =
            settings.with_strategy(self.strategy).with_lies(self.lies).map_err(blame("--lies"))?;
        settings.with_secrets(self.secret.clone()).map_err(blame("--secret"))
    }
}

/// Plays a match, and prints the results of the finished rounds however it ends.
pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let settings = args.settings().unwrap_or_else(|usage| usage.exit());
    let seed = args.seed.map_or_else(getrandom::u64, Ok).ok();
    let seed = seed.context("the system has no random numbers to give; pass --seed")?;
    let mut game = Game {
        console: Console::new(args.scripting),
        settings: settings.with_seed(seed),
        coach: args.coach,
        score: Score::default(),
    };
    let ending = game.play();
    say(game.score.to_string())?;
    game.console.finish(ending)
}

struct Game {
    console: Console,
    settings: Settings,
    coach: bool,
    score: Score,
}

impl Game {
    fn play(&mut self) -> Result<(), Stop> {
        loop {
            let player_tries = self.player_guesses()?;
            let computer_tries = self.computer_guesses()?;
            self.score.add_round(player_tries, computer_tries);
            let again = |typed: &str| console::yes_or_no(typed).ok_or(wording::Y_OR_N.to_owned());
            if !self.console.ask_until(wording::PLAY_AGAIN, again)? {
                return Ok(());
            }
        }
    }

    fn player_guesses(&mut self) -> Result<usize, Stop> {
        let mut hunt = Hunt::new(&self.settings, self.score.rounds());
        say(wording::selected(&self.settings))?;
        while !hunt.is_over() {
            let reply = self.console.ask_until(wording::ENTER_GUESS, |typed| {
                let reply = wording::parse_number(typed).and_then(|guess| hunt.guess(guess).ok());
                reply.ok_or_else(|| wording::bad_guess(&self.settings))
            })?;
            say(wording::verdict(reply))?;
        }
        say(wording::hunt_ending(&hunt))?;
        if self.coach {
            wording::coaching(&hunt).iter().try_for_each(say)?;
        }
        Ok(hunt.tries())
    }

    fn computer_guesses(&mut self) -> Result<usize, Stop> {
        self.console.ask(wording::MY_TURN)?;
        // The assignment's prompt does not say which of 1 and -1 means too high.
        if self.score.rounds() == 0 && io::stdin().is_terminal() {
            console::notice(wording::HOW_TO_REPLY);
        }
        let lies = self.settings.lies();
        if lies > 0 {
            say(wording::lies_allowed(lies))?;
        }
        let mut search = Search::new(&self.settings, self.score.rounds());
        let ending = loop {
            match search.next_move() {
                Move::Guess(guess) => self.offer(guess, &mut search)?,
                Move::Clash(clash) => match self.turn_to_take_back(&clash)? {
                    Some(turn) => search.take_back(turn),
                    None => break wording::i_stop(&search),
                },
                Move::Found(_) => break wording::i_got_it(&search),
                Move::OutOfTries => break wording::I_RAN_OUT.to_owned(),
            }
        };
        say(ending)?;
        if lies > 0 && matches!(search.next_move(), Move::Found(_)) {
            wording::lies_found(&search).iter().try_for_each(say)?;
        }
        Ok(search.tries())
    }

    /// Makes a guess, and passes on the reply or the undo that it gets.
    fn offer(&mut self, guess: u64, search: &mut Search) -> Result<(), Stop> {
        say(wording::my_guess(guess))?;
        self.console.ask_until(wording::DID_I_GET_IT, |typed| match Reply::parse(typed) {
            Some(reply) => search.reply(reply).map_err(|error| error.to_string()),
            None if !is_undo(typed) => Err(wording::HOW_TO_REPLY.to_owned()),
            None if search.tries() == 0 => Err(wording::NOTHING_TO_UNDO.to_owned()),
            None => {
                search.take_back(search.tries());
                Ok(())
            }
        })
    }

    fn turn_to_take_back(&mut self, clash: &Clash) -> Result<Option<usize>, Stop> {
        say(clash.to_string())?;
        let steps = clash.steps();
        self.console.ask_until(&wording::which_to_take_back(steps), |typed| {
            if typed.eq_ignore_ascii_case("none") {
                return Ok(None);
            }
            let guess = wording::parse_number(typed);
            let named = steps.iter().find(|step| Some(step.guess) == guess);
            let step = if is_undo(typed) { steps.last() } else { named };
            step.map(|step| Some(step.turn)).ok_or_else(|| wording::how_to_take_back(steps))
        })
    }
}

fn is_undo(typed: &str) -> bool {
    ["undo", "u"].iter().any(|word| typed.eq_ignore_ascii_case(word))
}
