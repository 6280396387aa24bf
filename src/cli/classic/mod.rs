//! Classic Twenty Questions at a terminal or through a pipe.

mod keeper;
pub(crate) mod load;

use std::path::PathBuf;

use super::console::{Console, Scripting, Stop, notice, say, yes_or_no};
use crate::tree::{self, Round, Score, Turn};
use keeper::Keeper;

const EXAMPLES: &str = "\
Examples:
  qgame                                          start from one guess, and keep nothing
  qgame animals.txt                              play this tree, and save each lesson to it
  qgame animals.txt --no-save --echo < in.txt    replay a script as a transcript
  qgame start.txt --save-to end.txt --strict     check a script, and keep the tree it builds";

/// Twenty Questions, with a tree that learns from every game it loses
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A tree file to play and to save lessons in, in any format that guesswork reads
    file: Option<PathBuf>,
    /// Leave FILE as it is, and forget the lessons when the game ends
    #[arg(long)]
    no_save: bool,
    /// Leave FILE as it is, and write the tree and its lessons to OUT
    #[arg(long, value_name = "OUT", conflicts_with = "no_save")]
    save_to: Option<PathBuf>,
    #[command(flatten)]
    scripting: Scripting,
}

/// The `qgame` program's command line.
#[derive(clap::Parser)]
#[command(name = "qgame", version)]
pub(super) struct Program {
    #[command(flatten)]
    pub args: Args,
}

/// Plays rounds until the player has had enough or the input ends.
pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let keeper = Keeper::open(args.file.as_deref(), args.save_to.as_deref(), args.no_save)?;
    let console = Console::new(args.scripting);
    let mut game = Game { console, keeper, score: Score::default(), is_mid_round: true };
    let ending = match game.play() {
        Ok(()) => Ok(()),
        Err(error) => Err(error.downcast::<Stop>()?),
    };
    if game.is_mid_round {
        say(game.score.to_string())?;
    }
    say("Bye!")?;
    game.console.finish(ending)?;
    game.keeper.finish()
}

struct Game {
    console: Console,
    keeper: Keeper,
    score: Score,
    is_mid_round: bool,
}

impl Game {
    fn play(&mut self) -> anyhow::Result<()> {
        loop {
            if let Some(answers) = self.round()? {
                say("Oh, no, I was so sure...")?;
                self.score.you += 1;
                self.lesson(&answers)?;
            } else {
                say("Great! I got it!")?;
                self.score.me += 1;
            }
            say(self.score.to_string())?;
            self.is_mid_round = false;
            if !confirm(&mut self.console, "Would you like to play again (yes or no)?")? {
                return Ok(());
            }
            self.is_mid_round = true;
            self.keeper.catch_up();
        }
    }

    /// Asks its way to a guess. Gives the answers if the guess was wrong.
    fn round(&mut self) -> anyhow::Result<Option<Vec<bool>>> {
        let mut round = Round::new(self.keeper.tree());
        let mut answers = Vec::new();
        loop {
            let prompt = match round.turn() {
                Turn::Question(question) => format!("{question} (yes or no):"),
                Turn::Guess(guess) => format!("Now, wait, don't tell me - {guess} (yes or no):"),
                Turn::Won => return Ok(None),
                Turn::Lost => return Ok(Some(answers)),
            };
            let answer = confirm(&mut self.console, &prompt)?;
            round.answer(answer)?;
            answers.push(answer);
        }
    }

    fn lesson(&mut self, answers: &[bool]) -> anyhow::Result<()> {
        let name = self.console.ask_until("What was it?", |typed| {
            tree::read_name(typed).map(|_| typed.to_owned()).map_err(try_again)
        })?;
        if let Some(note) = self.keeper.tree().already_known(answers, &name) {
            notice(note);
        }
        let prompt =
            format!("What extra question could I have asked that would have identified {name}?");
        let format = self.keeper.format();
        let question = self.console.ask_until(&prompt, |typed| {
            let question = tree::read_question(typed).map_err(try_again)?;
            format.check_question(&question).map(|()| question).map_err(try_again)
        })?;
        self.keeper.teach(answers, &name, &question)
    }
}

fn confirm(console: &mut Console, prompt: &str) -> Result<bool, Stop> {
    console.ask_until(prompt, |typed| yes_or_no(typed).ok_or("Please answer yes or no.".to_owned()))
}

fn try_again(fault: impl std::fmt::Display) -> String {
    format!("Sorry, {fault}. Please try again.")
}
