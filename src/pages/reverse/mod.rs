//! The games in which the player asks. A game travels sealed in the page's address; each form adds
//! an input and leads to the address of what follows, so that Back and Reload repeat nothing.

mod daily;
mod ending;
mod rounds;
mod turn;
mod view;

use serde::{Deserialize, Serialize};

use super::refusal::damaged_address;
use super::request::{Request, address};
use super::response::{Outcome, Response};
use super::site::Site;
use super::twenty;
use crate::Error;
use crate::game::matches::{self, Match, Stage};
use crate::game::reverse::{Day, Game, Input, Refusal, Rules};
use crate::game::twenty::Learning;
use crate::knowledge::Theme;
pub(super) use daily::streak;
use view::View;

/// The field that holds a game, and the purpose of its seal.
pub(super) const SEALED: &str = "sealed";

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Sitting {
    Alone(Game),
    Match(Match),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Free,
    Daily,
    Match,
}

impl Mode {
    fn path(self) -> &'static str {
        match self {
            Self::Free => "/reverse",
            Self::Daily => "/daily",
            Self::Match => "/match",
        }
    }
}

pub(super) fn show_free(site: &Site, request: &Request) -> Outcome {
    show(site, request, Mode::Free)
}

pub(super) fn show_daily(site: &Site, request: &Request) -> Outcome {
    show(site, request, Mode::Daily)
}

pub(super) fn show_match(site: &Site, request: &Request) -> Outcome {
    show(site, request, Mode::Match)
}

/// Takes any input but a dispute. Only a daily puzzle's first form has no game in it.
pub(super) fn play(site: &Site, request: &Request) -> Outcome {
    let Some(mut sitting) = Sitting::read(site, request, Mode::Daily)? else {
        return Ok(view::expired(site.words, Mode::Free));
    };
    let typed = request.get("pick").unwrap_or(request.text("ask"));
    let input = match (&mut sitting, request.text("do")) {
        (Sitting::Match(game), word @ ("next" | "again" | "results")) => {
            let input = match word {
                "next" => matches::Input::Next,
                "again" => matches::Input::Again,
                _ => matches::Input::Finish,
            };
            game.play(site.keeper, input).map_err(|why| Error::bad_request(why.to_string()))?;
            return sitting.go_on(site);
        }
        (_, "") => Input::Ask(typed.to_owned()),
        (_, "hint") => Input::Hint,
        (_, "give-up") => Input::GiveUp,
        (_, "again") => Input::Again,
        _ => return Err(damaged_address(site.words)),
    };
    sitting.play(site, input)
}

pub(super) fn dispute(site: &Site, request: &Request) -> Outcome {
    match Sitting::read(site, request, Mode::Free)? {
        Some(sitting) => sitting.play(site, Input::Dispute(request.number("turn").unwrap_or(0))),
        None => Ok(view::expired(site.words, Mode::Free)),
    }
}

pub(super) fn suggest(site: &Site, request: &Request) -> Outcome {
    let (typed, theme) = (request.sought("ask"), site.theme_for(request)?);
    let found =
        if typed.is_empty() { Vec::new() } else { site.keeper.engine()?.suggest(&typed, theme) };
    Ok(Response::Piece(turn::suggestions(site.words, &found)))
}

fn show(site: &Site, request: &Request, mode: Mode) -> Outcome {
    let Some(mut sitting) = Sitting::read(site, request, mode)? else {
        return Ok(view::expired(site.words, mode));
    };
    // The computer's half is played on the pages of Twenty Questions, whose last leads back here.
    if let Sitting::Match(game) = &mut sitting
        && let Stage::Mine(mine) = game.stage()
    {
        if request.get("game").is_none() {
            return sitting.go_on(site);
        }
        *mine = twenty::finished(site, request)?;
        game.play(site.keeper, matches::Input::Next).map_err(Error::internal)?;
    }
    let is_undated = [SEALED, "date"].iter().all(|name| request.get(name).is_none());
    View::new(site, &sitting, mode == Mode::Daily && is_undated)?.show(&mut sitting, None)
}

impl Sitting {
    /// The game that a request holds, or a new one if it holds none, as this visitor plays it.
    /// There is none if its seal no longer opens.
    fn read(site: &Site, request: &Request, mode: Mode) -> Result<Option<Self>, Error> {
        let sitting = match request.get(SEALED) {
            Some(sealed) => site.unseal(SEALED, sealed),
            None => Some(Self::start(site, request, mode)?),
        };
        let is_reviewed = request.visitor.is_reviewed;
        let learning = if is_reviewed { Learning::Reviewed } else { Learning::AtOnce };
        Ok(sitting.map(|sitting| match sitting {
            Self::Alone(game) => Self::Alone(game.with_learning(learning)),
            Self::Match(game) => Self::Match(game.with_learning(learning)),
        }))
    }

    fn start(site: &Site, request: &Request, mode: Mode) -> Result<Self, Error> {
        let (id, theme) = (format!("asking-{:x}", site.host.random()?), site.theme_for(request)?);
        let seed = request.number("seed").map_or_else(|| site.host.random(), Ok)?;
        if mode == Mode::Match {
            return Match::new(site.keeper, id, seed, theme).map(Self::Match);
        }
        let day = (mode == Mode::Daily).then(|| day_in(site, request, "date")).transpose()?;
        Game::new(site.keeper, id, Rules::new(seed).with_theme(theme).with_day(day))
            .map(Self::Alone)
    }

    fn mode(&self) -> Mode {
        match self {
            Self::Alone(game) if game.rules().day.is_some() => Mode::Daily,
            Self::Alone(_) => Mode::Free,
            Self::Match(_) => Mode::Match,
        }
    }

    fn theme(&self) -> Option<Theme> {
        match self {
            Self::Alone(game) => game.rules().theme,
            Self::Match(game) => game.theme(),
        }
    }

    /// Gives an input to the game in which the player asks.
    fn play(mut self, site: &Site, input: Input) -> Outcome {
        let played = match &mut self {
            Self::Alone(game) => game.play(site.keeper, input),
            Self::Match(game) => match game.play(site.keeper, matches::Input::Yours(input)) {
                Err(matches::Refusal::Yours(refusal)) => Err(refusal),
                other => other.map_err(|_| Refusal::Unexpected),
            },
        };
        match played {
            Ok(()) => self.go_on(site),
            Err(Refusal::Failed(error)) => Err(error),
            Err(refusal @ (Refusal::Empty | Refusal::TooLong)) => {
                let fault = site.words.reverse_refusal(&refusal);
                View::new(site, &self, false)?.show(&mut self, Some(&fault))
            }
            Err(refusal) => Err(Error::bad_request(site.words.reverse_refusal(&refusal))),
        }
    }

    /// Leads to the address of the game as it stands.
    fn go_on(mut self, site: &Site) -> Outcome {
        let (sealed, path) = (site.seal(SEALED, &self)?, self.mode().path());
        if let Self::Match(game) = &mut self
            && let Stage::Mine(mine) = game.stage()
        {
            let options = mine.options();
            let (seed, theme) =
                (options.seed.unwrap_or(0).to_string(), site.theme_name(options.theme)?);
            let fields = [("seed", seed), ("theme", theme), (SEALED, sealed)];
            return Ok(Response::Redirect(address("/play", &fields)));
        }
        Ok(Response::Redirect(address(path, &[(SEALED, sealed)])))
    }
}

/// The date in a field, which the script fills with the player's own, or else the host's.
fn day_in(site: &Site, request: &Request, field: &str) -> Result<Day, Error> {
    match request.text(field) {
        "" => site.host.today(),
        date => date.parse(),
    }
}
