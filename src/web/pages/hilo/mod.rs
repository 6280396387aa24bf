//! HiLo. The whole match travels sealed in the page's address, and each link or button adds a deed.

mod line;
mod view;

use serde::{Deserialize, Serialize};

use super::damaged_address;
use super::frame::marked;
use crate::api::{ApiError, Code};
use crate::hilo::{Error, Hunt, Move, Reply, Score, Search, Settings, Strategy, wording};
use crate::limits;
use crate::web::visit::Visit;
use crate::web::work::Outcome;
use crate::web::{Site, internal, random};

const PURPOSE: &str = "hilo";

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Phase {
    /// The player guesses.
    #[default]
    Hunt,
    /// The computer guesses.
    Search,
    /// The player has let replies that clash stand, which ends the round.
    Stopped,
    Results,
}

#[derive(Default, Serialize, Deserialize)]
struct Match {
    /// Gives the secret away, and so is the reason for the seal.
    seed: u64,
    max: u64,
    lies: usize,
    is_mixed: bool,
    has_coach: bool,
    /// The player's tries and the computer's, in each finished round.
    rounds: Vec<(usize, usize)>,
    phase: Phase,
    guesses: Vec<u64>,
    replies: Vec<String>,
}

/// A match, and its round played out by the rules.
struct Board {
    state: Match,
    settings: Settings,
    hunt: Hunt,
    search: Search,
}

pub(super) fn show(site: &Site, visit: &Visit) -> Outcome {
    let (mut board, mut rules_fault) = (None, None);
    if let Some(sealed) = visit.get("match") {
        let stale = "this match's address is damaged, or is from before the server last started";
        let state = site.seal.open(PURPOSE, sealed);
        let state = state.ok_or_else(|| ApiError::new(Code::BadRequest, stale))?;
        board = Some(Board::new(state).map_err(internal)?);
    }
    let seed = u64::from_le_bytes(random().map_err(internal)?);
    let usual = || Match { seed, max: *Settings::default().range().end(), ..Match::default() };
    if board.is_none() || visit.get("max").is_some() {
        match agree(visit, usual()) {
            Ok(fresh) => board = Some(fresh),
            Err(fault) => rules_fault = Some(fault),
        }
    }
    let mut board = board.map_or_else(|| Board::new(usual()), Ok).map_err(internal)?;
    let mut guess_fault = None;
    if let Some(typed) = visit.get("guess").filter(|_| !board.hunt.is_over()) {
        let reply = wording::parse_number(typed).and_then(|guess| board.hunt.guess(guess).ok());
        guess_fault = reply.is_none().then(|| wording::bad_guess(&board.settings));
    } else if let Some(deed) = visit.get("do") {
        board = board.after(deed).ok_or_else(damaged_address)?;
    }
    board.record();
    let sealed = site.seal.close(PURPOSE, &board.state)?;
    let page = view::show(&board, &sealed, guess_fault.as_deref(), rules_fault.as_deref());
    Ok(marked(page, guess_fault.or(rules_fault).is_some()))
}

/// A new match, on the terms that the form gives.
fn agree(visit: &Visit, usual: Match) -> Result<Board, String> {
    let max = visit.get("max").map_or(Some(usual.max), wording::parse_number);
    let lies = visit.get("lies").map_or(Ok(0), str::parse);
    let strategy = visit.get("strategy").map_or(Ok(Strategy::default()), str::parse);
    let state = Match {
        max: max.ok_or("the largest number must be a whole number from 1 to 10^18, in digits")?,
        lies: lies.map_err(|_| Error::Lies.to_string())?,
        is_mixed: strategy.map_err(|error| error.to_string())? == Strategy::Mixed,
        has_coach: visit.get("coach").is_some(),
        ..usual
    };
    Board::new(state).map_err(|error| error.to_string())
}

impl Board {
    fn new(state: Match) -> Result<Self, Error> {
        let strategy = if state.is_mixed { Strategy::Mixed } else { Strategy::Halve };
        let settings = Settings::new(1..=state.max)?.with_lies(state.lies)?;
        let settings = settings.with_strategy(strategy).with_seed(state.seed);
        let round = state.rounds.len() as u64;
        let replies: Vec<_> = state.replies.iter().filter_map(|word| Reply::parse(word)).collect();
        Ok(Self {
            hunt: Hunt::replay(&settings, round, &state.guesses)?,
            search: Search::replay(&settings, round, &replies)?,
            settings,
            state,
        })
    }

    /// The match after a deed, if the deed fits.
    fn after(mut self, deed: &str) -> Option<Self> {
        match (self.state.phase, deed) {
            (Phase::Hunt, "swap") if self.hunt.is_over() => self.state.phase = Phase::Search,
            (Phase::Search, "stop") if matches!(self.search.next_move(), Move::Clash(_)) => {
                self.state.phase = Phase::Stopped;
            }
            (_, "again") if self.is_round_over() && self.has_rounds_left() => {
                return self.next_round(Phase::Hunt);
            }
            (_, "results") if self.is_round_over() => return self.next_round(Phase::Results),
            (Phase::Search, _) => match deed.strip_prefix("back") {
                Some(turn) => self.search.take_back(turn.parse().ok()?),
                None => self.search.reply(Reply::parse(deed)?).ok()?,
            },
            _ => return None,
        }
        Some(self)
    }

    fn next_round(mut self, phase: Phase) -> Option<Self> {
        self.state.rounds.push((self.hunt.tries(), self.search.tries()));
        Self::new(Match { phase, guesses: Vec::new(), replies: Vec::new(), ..self.state }).ok()
    }

    /// Writes the round's moves into the state that travels.
    fn record(&mut self) {
        self.state.guesses = self.hunt.steps().iter().map(|step| step.guess).collect();
        self.state.replies = self.search.steps().iter().map(|s| s.reply.name().into()).collect();
    }

    fn is_round_over(&self) -> bool {
        match self.state.phase {
            Phase::Search => matches!(self.search.next_move(), Move::Found(_) | Move::OutOfTries),
            phase => phase == Phase::Stopped,
        }
    }

    fn has_rounds_left(&self) -> bool {
        self.state.rounds.len() + 1 < limits::web::HILO_ROUNDS
    }

    fn score(&self) -> Score {
        let mut score = Score::default();
        self.state.rounds.iter().for_each(|&(yours, mine)| score.add_round(yours, mine));
        score
    }
}
