//! `guesswork match`: each side asks in turn.

use super::dialogue::Dialogue;
use super::{Common, show};
use crate::cli::console::{Console, Stop, say};
use crate::cli::play;
use crate::game::matches::{Input, MISS, Match, Stage};
use crate::knowledge::Answer;
use crate::lessons::Keeper;
use crate::words::{Words, tr};

const EXAMPLES: &str = "\
Examples:
  guesswork match                    think of anything, in turns
  guesswork match --theme animals    both sides keep to animals
  guesswork match birds.xlsx         both sides keep to your sheet";

/// Take turns at asking, and see who needs fewer questions
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    common: Common,
}

/// Plays a match, and prints the results of the finished rounds however it ends.
pub(in crate::cli) fn run(Args { common }: Args) -> anyhow::Result<()> {
    let keeper = common.source.open(!common.no_learn)?;
    let words = keeper.engine()?.knowledge().words();
    let theme = common.theme.find(keeper.engine()?.knowledge())?;
    let game = Match::new(&*keeper, play::fresh_id()?, common.seed()?, theme)?;
    let (mut game, mut console) =
        (game.with_learning(common.learning()), Console::new(common.scripting));
    say(tr!(words, "match-about", miss = MISS))?;
    let ending = rounds(&mut game, &*keeper, words, &mut console);
    say(format!("\n{}", words.match_results(&game.score())))?;
    ending.or_else(|error| console.finish(Err(error.downcast::<Stop>()?)))
}

fn rounds(
    game: &mut Match,
    keeper: &dyn Keeper,
    words: &Words,
    console: &mut Console,
) -> anyhow::Result<()> {
    loop {
        let (number, has_rounds_left) = (game.rounds().len() + 1, game.has_rounds_left());
        let input = match game.stage() {
            Stage::Yours(yours) => {
                say(format!("\n{}", tr!(words, "match-round-yours", number = number)))?;
                let mut dialogue = Dialogue { keeper, words, console };
                let Some(ending) = dialogue.turns(yours)? else { return Ok(()) };
                show::ending(words, &ending)?;
                say(format!("\n{}", tr!(words, "match-my-turn")))?;
                if !dialogue.after(yours, &ending, &tr!(words, "match-ready"), |_| Some(true))? {
                    return Ok(());
                }
                Input::Next
            }
            Stage::Mine(mine) => {
                say(format!("\n{}", tr!(words, "match-round-mine", number = number)))?;
                let played = play::half_of_round(mine, keeper, words, console);
                if matches!(played, Ok(true)) {
                    Input::Next
                } else {
                    // Leaving while it asks what the thing was does not take the round back.
                    game.play(keeper, Input::Next).ok();
                    return played.map(drop);
                }
            }
            Stage::RoundOver(round) => {
                say(format!("\n{}: {}", tr!(words, "match-yours-now"), round.you))?;
                say(format!("{}: {}", tr!(words, "match-mine-now"), round.me))?;
                let prompt = tr!(words, "keys-yes-or-no", prompt = tr!(words, "match-ask-again"));
                let read = |typed: &str| {
                    let quits = words.means("typed-quit", typed).then_some(false);
                    let read = Answer::yes_or_no_in(words, typed).or(quits);
                    read.ok_or_else(|| tr!(words, "reverse-yes-or-no"))
                };
                let is_again = has_rounds_left && console.ask_until(&prompt, read)?;
                if is_again { Input::Again } else { Input::Finish }
            }
            Stage::Results => return Ok(()),
        };
        game.play(keeper, input)?;
    }
}
