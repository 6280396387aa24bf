//! The reversed game as a bot plays it.

mod string;
mod view;

use serde::{Deserialize, Serialize};

use super::calls::Reply;
use super::failure::{Failure, GameCode};
use crate::Error;
use crate::api::Whole;
use crate::game::reverse::{Day, Game, Input, Refusal, Rules};
use crate::lessons::Keeper;
pub(super) use string::{resume, save};
use view::View;

/// How many ids there are. One only keeps a game from disputing the same answer twice.
const IDS: u64 = 1 << 24;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Start {
    /// From the package's source of randomness.
    random: u64,
    theme: Option<String>,
    seed: Option<Whole>,
    day: Option<Day>,
}

/// All that a package keeps of a game.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct State {
    id: u64,
    theme: Option<String>,
    game: Game,
}

impl State {
    fn new(
        keeper: &dyn Keeper,
        id: u64,
        theme: Option<String>,
        rules: Rules,
    ) -> Result<Self, Error> {
        let rules =
            rules.with_theme(keeper.engine()?.knowledge().theme_within(None, theme.as_deref())?);
        Ok(Self { id, theme, game: Game::new(keeper, format!("bot-reverse-{id:x}"), rules)? })
    }

    fn reply(&self, keeper: &dyn Keeper) -> Result<Reply<View>, Failure> {
        Ok(Reply::new(self, View::of(keeper, self)?))
    }
}

pub(super) fn start(keeper: &dyn Keeper, start: Start) -> Result<Reply<View>, Failure> {
    let theme = super::view::theme_name(keeper, start.theme.as_deref())?;
    let rules = Rules::new(start.seed.map_or(start.random / IDS, |seed| seed.0));
    State::new(keeper, start.random % IDS, theme, rules.with_day(start.day))?.reply(keeper)
}

pub(super) fn play(
    keeper: &dyn Keeper,
    mut state: State,
    input: Input,
) -> Result<Reply<View>, Failure> {
    let words = keeper.engine()?.knowledge().words();
    let is_over = state.game.outcome().is_some();
    state.game.play(keeper, input).map_err(|refusal| match refusal {
        Refusal::Failed(error) => error.into(),
        Refusal::Unexpected if is_over => Failure::wrong_move("this game is over"),
        Refusal::Unexpected => Failure::wrong_move("this game is not over"),
        Refusal::Indisputable => Failure::wrong_move(&words.reverse_refusal(&refusal)),
        _ => Failure::game(GameCode::BadText, words.reverse_refusal(&refusal)),
    })?;
    state.reply(keeper)
}
