//! What a player has said of their thing, as forms and links carry it from page to page.

use serde::{Deserialize, Serialize};

use super::address::Address;
use crate::Error;
use crate::game::twenty::{Game, Input, Refusal};
use crate::lessons::Keeper;
use crate::pages::request::Request;
use crate::pages::site::Site;

/// The field of a link that holds it, and the purpose of its seal.
const FIELD: &str = "told";

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Told {
    pub thing: Option<String>,
    /// Whether the name only fills the box, for the player to change.
    is_draft: bool,
    /// Whether the name is to be taken as it stands.
    is_settled: bool,
    /// The words that tell it from a known thing of the same name.
    pub another: Option<String>,
    /// The twin that the page showed, the question that tells it apart, and `yes`, `no` or `skip`.
    twin: Option<String>,
    pub question: String,
    pub answer: Option<String>,
}

impl Told {
    pub fn in_form(request: &Request) -> Self {
        let field = |name| request.get(name).map(str::to_owned);
        Self {
            thing: field("thing"),
            is_draft: false,
            is_settled: !request.text("new").is_empty() || request.get("answer").is_some(),
            another: field("another"),
            twin: field("twin"),
            question: request.text("question").to_owned(),
            answer: field("answer"),
        }
    }

    /// Anyone can write a link, so a page repeats no words of one but a known or a sealed name.
    pub fn in_link(site: &Site, request: &Request) -> Result<Self, Error> {
        if let Some(told) = site.unseal(FIELD, request.text(FIELD)) {
            return Ok(told);
        }
        let Self { thing, is_settled, answer, .. } = Self::in_form(request);
        let engine = site.keeper.engine()?;
        Ok(Self {
            thing: thing.filter(|name| engine.knowledge().find_thing(name).is_some()),
            is_settled,
            answer: answer.filter(|answer| answer == "skip"),
            ..Self::default()
        })
    }

    pub fn to_retype(name: &str) -> Self {
        Self { thing: Some(name.to_owned()), is_draft: true, ..Self::default() }
    }

    /// The address of an ended game, with this in it.
    pub fn link(&self, site: &Site, address: &Address, path: &str) -> Result<String, Error> {
        let sealed = self.thing.as_ref().map(|_| site.seal(FIELD, self)).transpose()?;
        Ok(address.at(path, &[("ended", "1"), (FIELD, &sealed.unwrap_or_default())]))
    }

    /// Gives the game each input that this holds, as far as the game asks for them.
    pub fn tell(&self, game: &mut Game, keeper: &dyn Keeper) -> Result<(), Refusal> {
        let offer = |game: &mut Game, input| match game.advance(keeper, input) {
            Err(Refusal::Unexpected) => Ok(()),
            outcome => outcome,
        };
        let Some(name) = self.thing.clone().filter(|_| !self.is_draft) else { return Ok(()) };
        match &self.another {
            Some(which) => {
                offer(game, Input::Name(name))?;
                offer(game, Input::Another(which.clone()))?;
            }
            None if self.is_settled => offer(game, Input::Choose(name))?,
            None => offer(game, Input::Name(name))?,
        }
        self.twin.iter().for_each(|twin| game.compare_with(twin));
        match self.answer.as_deref() {
            None => Ok(()),
            Some("skip") => offer(game, Input::Skip),
            Some(answer) => offer(
                game,
                Input::Distinguish { question: self.question.clone(), is_yes: answer == "yes" },
            ),
        }
    }
}
