//! All that a package keeps of a game, and its place in a game string.

use serde::{Deserialize, Serialize};

use crate::bot::digits::{Reader, Writer};
use crate::bot::game_string::{IDS, Packed, pack_steps, unpack_steps};
use crate::engine::Options;
use crate::game::Score;
use crate::game::twenty::Game;
use crate::knowledge::{Knowledge, Step};
use crate::lessons::Keeper;
use crate::{Error, limits};

/// A lesson is no part of it: the keeper has that, under the id.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(in crate::bot) struct State {
    pub(super) id: u64,
    /// The author's own. Without one, the id varies the game.
    pub(super) seed: Option<u64>,
    pub(super) theme: Option<String>,
    pub(super) agreed: Limits,
    /// The agreed limits, or longer ones once the engine plays on.
    pub(super) limits: Limits,
    pub(super) history: Vec<Step>,
    /// The step that waits for an answer, unless the turns are over.
    pub(super) shown: Option<Step>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Limits {
    pub turns: usize,
    pub guesses: usize,
}

impl State {
    /// The game before its first move, or before whichever follows the history.
    pub(super) fn unshown(&self, keeper: &dyn Keeper) -> Result<Game, Error> {
        let theme = keeper.engine()?.knowledge().theme_within(None, self.theme.as_deref())?;
        let options = |Limits { turns, guesses }| Options {
            turns,
            guesses,
            seed: self.seed.or(Some(self.id)),
            theme,
        };
        let game = Game::new(format!("bot-{:x}", self.id), options(self.agreed));
        Ok(game.resumed(Score::default(), options(self.limits), self.history.clone()))
    }

    /// The game as its player last saw it, whatever the engine has learned since.
    pub(super) fn game(&self, keeper: &dyn Keeper) -> Result<Game, Error> {
        let mut game = self.unshown(keeper)?;
        match &self.shown {
            Some(step) => Ok(game.showing(step.clone())),
            None => game.conclude(keeper, false).map(|()| game),
        }
    }

    /// The state of a game that has been played on from this one, and has shown its scene.
    pub(super) fn following(self, game: &Game) -> Self {
        let (history, shown) = (game.history().to_vec(), game.shown().cloned());
        Self { limits: game.options().into(), history, shown, ..self }
    }
}

impl From<Options> for Limits {
    fn from(Options { turns, guesses, .. }: Options) -> Self {
        Self { turns, guesses }
    }
}

impl Limits {
    /// Playing on adds guesses that there may be no turns for.
    const MOST: u64 = 2 * limits::HISTORY as u64;

    fn pack(self, usual: Self, writer: &mut Writer) -> Option<()> {
        writer.flag(self != usual);
        for limit in [self.turns, self.guesses].into_iter().filter(|_| self != usual) {
            writer.digit(Some(limit as u64).filter(|&limit| limit < Self::MOST)?, Self::MOST);
        }
        Some(())
    }

    fn unpack(usual: Self, reader: &mut Reader) -> Option<Self> {
        if !reader.flag() {
            return Some(usual);
        }
        let [turns, guesses] = [(); 2].map(|()| reader.digit(Self::MOST) as usize);
        (turns <= limits::HISTORY).then_some(Self { turns, guesses })
    }
}

impl Packed for State {
    fn theme(&self) -> Option<&str> {
        self.theme.as_deref()
    }

    fn pack(&self, knowledge: &Knowledge, writer: &mut Writer) -> Option<()> {
        writer.digit(self.id % IDS, IDS);
        writer.flag(self.seed.is_some());
        self.seed.into_iter().for_each(|seed| writer.number(seed));
        self.agreed.pack(Options::default().into(), writer)?;
        self.limits.pack(self.agreed, writer)?;
        writer.flag(self.shown.is_some());
        let steps = [&self.history, self.shown.as_slice()].concat();
        pack_steps(knowledge, writer, &steps, self.limits.turns)
    }

    fn unpack(knowledge: &Knowledge, reader: &mut Reader, theme: Option<&str>) -> Option<Self> {
        let (id, seed) = (reader.digit(IDS), reader.flag().then(|| reader.number()));
        let agreed = Limits::unpack(Options::default().into(), reader)?;
        let limits = Limits::unpack(agreed, reader)?;
        let is_showing = reader.flag();
        let mut history = unpack_steps(knowledge, reader, limits.turns)?;
        let shown = history.pop_if(|_| is_showing);
        Some(Self { id, seed, theme: theme.map(str::to_owned), agreed, limits, history, shown })
    }
}
