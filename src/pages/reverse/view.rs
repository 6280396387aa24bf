//! What the pages of these games share.

use maud::{Markup, html};

use super::{Mode, SEALED, Sitting};
use crate::Error;
use crate::game::{matches, reverse};
use crate::pages::parts::{Mood, hidden, owl};
use crate::pages::request::address;
use crate::pages::response::{Outcome, Response, Section, page};
use crate::pages::site::Site;
use crate::words::{Words, tr};

pub(super) struct View<'a> {
    pub site: &'a Site<'a>,
    pub mode: Mode,
    /// The name of the game's theme, or nothing.
    pub theme: String,
    /// The game, unless it is a daily puzzle that starts with its first form, on the player's date.
    pub sealed: Option<String>,
    /// The number of a match's round.
    pub round: Option<usize>,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Free, Self::Daily, Self::Match];

    pub fn name(self, words: &Words) -> String {
        match self {
            Self::Free => tr!(words, "reverse"),
            Self::Daily => tr!(words, "daily"),
            Self::Match => tr!(words, "match"),
        }
    }

    /// Where a new game starts.
    pub fn start(self, theme: &str) -> String {
        address(self.path(), &[("theme", theme)])
    }
}

impl<'a> View<'a> {
    pub fn new(site: &'a Site, sitting: &Sitting, is_undated: bool) -> Result<Self, Error> {
        Ok(Self {
            site,
            mode: sitting.mode(),
            theme: site.theme_name(sitting.theme())?,
            sealed: (!is_undated).then(|| site.seal(SEALED, sitting)).transpose()?,
            round: match sitting {
                Sitting::Match(game) => Some(game.rounds().len() + 1),
                Sitting::Alone(_) => None,
            },
        })
    }

    /// The page of a game's scene, with why what was sent was not taken.
    pub fn show(&self, sitting: &mut Sitting, fault: Option<&str>) -> Outcome {
        let asking = |scene| match scene {
            reverse::Scene::Turn(turn) => self.turn(&turn, fault),
            reverse::Scene::Ended(ending) => Ok(self.ending(&ending)),
        };
        let body = match sitting {
            Sitting::Alone(game) => asking(game.scene(self.site.keeper)?)?,
            Sitting::Match(game) => match game.scene(self.site.keeper)? {
                matches::Scene::Yours(scene) => asking(scene)?,
                matches::Scene::RoundOver(round) => self.round_over(game, round),
                _ => self.results(game),
            },
        };
        Ok(page(Section::Reverse, self.mode.name(self.site.words), body)
            .asking_again(fault.is_some()))
    }

    /// The fields that bring the game along with a form.
    pub fn game(&self) -> Markup {
        match &self.sealed {
            Some(sealed) => hidden(&[(SEALED, sealed)]),
            None => {
                html! { input type="hidden" name="date" data-today; (hidden(&[("theme", &self.theme)])) }
            }
        }
    }
}

/// The page of a game whose seal no longer opens.
pub(super) fn expired(words: &Words, mode: Mode) -> Response {
    let body = html! {
        section.card.centred {
            (owl(Mood::Stumped))
            h1 { (tr!(words, "reverse-expired")) }
            p.lead { (tr!(words, "hilo-expired-why")) }
            p.actions { a.button.main.large href=(mode.path()) { (tr!(words, "new-game")) } }
        }
    };
    page(Section::Reverse, mode.name(words), body).asking_again(true)
}
