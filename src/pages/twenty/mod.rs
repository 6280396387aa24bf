//! Twenty Questions: a game from its address, the inputs from its forms, and the page of its scene.

mod address;
mod after;
mod told;
mod turn;

use super::request::Request;
use super::response::{Outcome, Response};
use super::site::Site;
use crate::Error;
use crate::game::twenty::{Game, Input, Refusal, Scene};
use address::Address;
use after::After;
use told::Told;

/// How many names are suggested while the player types.
const SUGGESTIONS: usize = 6;

pub(super) fn show(site: &Site, request: &Request) -> Outcome {
    let address = Address::read(site, request)?;
    // A new game gets an address of its own, so that Reload and Back find the same one.
    if request.get("game").is_none() {
        return Ok(Response::Redirect(address.link()));
    }
    let told = Told::in_link(site, request)?;
    let mut game = linked_game(site, request, &address, &told)?;
    page(site, &address, &mut game, &told, None)
}

pub(super) fn teach(site: &Site, request: &Request) -> Outcome {
    let (address, told) = (Address::read(site, request)?, Told::in_form(request));
    let mut game = address.game(site, &request.visitor)?;
    game.conclude(site.keeper, true)?;
    if let Err(refusal) = told.tell(&mut game, site.keeper) {
        return match refusal {
            Refusal::Failed(error) => Err(error),
            refusal => page(site, &address, &mut game, &told, Some(&site.words.refusal(&refusal))),
        };
    }
    game.keep(site.keeper);
    Ok(Response::Redirect(match game.scene(site.keeper)? {
        Scene::Ended(ending) if ending.fault.is_some() => {
            return page(site, &address, &mut game, &told, None);
        }
        Scene::Ended(_) if site.keeper.keeps_lessons() => address.at("/play", &[("ended", "1")]),
        _ => told.link(site, &address, "/play")?,
    }))
}

/// Takes an ending back, with its lesson.
pub(super) fn undo(site: &Site, request: &Request) -> Outcome {
    let (address, told) = (Address::read(site, request)?, Told::in_link(site, request)?);
    let mut game = linked_game(site, request, &address, &told)?;
    if let Scene::Ended(_) = game.scene(site.keeper)? {
        game.play(site.keeper, Input::Undo).or_else(failure)?;
    }
    Ok(Response::Redirect(match game.scene(site.keeper)? {
        Scene::Lost(loss) => {
            Told::to_retype(loss.typed.as_deref().unwrap_or("")).link(site, &address, "/play")?
        }
        _ => address.undone().unwrap_or(address).link(),
    }))
}

pub(super) fn suggest(site: &Site, request: &Request) -> Outcome {
    let (typed, theme) = (request.sought("thing"), site.theme_for(request)?);
    let engine = site.keeper.engine()?;
    let most = if typed.is_empty() { 0 } else { SUGGESTIONS };
    let found: Vec<_> = engine.knowledge().search_in(theme, &typed).take(most).collect();
    Ok(Response::Piece(after::suggestions(site.words, found.into_iter())))
}

/// The game in a link that leads away from its last page.
pub(super) fn finished(site: &Site, request: &Request) -> Result<Game, Error> {
    let mut game = Address::read(site, request)?.game(site, &request.visitor)?;
    game.conclude(site.keeper, false)?;
    Ok(game)
}

/// The game that a link leads to. A link never teaches.
fn linked_game(
    site: &Site,
    request: &Request,
    address: &Address,
    told: &Told,
) -> Result<Game, Error> {
    let mut game = address.game(site, &request.visitor)?;
    // What a lesson taught may give a finished game a new move, so its address says that it ended.
    if request.get("ended").is_some() || told.thing.is_some() {
        game.conclude(site.keeper, told.thing.is_some())?;
        told.tell(&mut game, site.keeper).or_else(failure)?;
    }
    Ok(game)
}

/// A refusal matters only if the keeper failed: otherwise the page shows the game as it stands.
fn failure(refusal: Refusal) -> Result<(), Error> {
    if let Refusal::Failed(error) = refusal { Err(error) } else { Ok(()) }
}

fn page(
    site: &Site,
    address: &Address,
    game: &mut Game,
    told: &Told,
    fault: Option<&str>,
) -> Outcome {
    let after = After { site, address, told, fault };
    let page = match game.scene(site.keeper)? {
        Scene::Turn(turn) => turn::show(site.words, address, &turn),
        Scene::Lost(loss) => {
            let has_more = loss.can_play_on && game.advance(site.keeper, Input::PlayOn).is_ok();
            after.lost(&loss, has_more.then(|| address.with_options(game.options())))
        }
        Scene::Confirm(confirmation) => after.confirm(&confirmation)?,
        Scene::Distinguish(twins) => after.distinguish(&twins)?,
        Scene::Ended(ending) => return after.ending(&ending),
    };
    Ok(page.asking_again(fault.is_some()))
}
