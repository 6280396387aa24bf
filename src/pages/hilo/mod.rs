//! HiLo. The whole match travels sealed in the page's address, and each link or button adds an input.

mod line;
mod rules;
mod view;

use super::refusal::damaged_address;
use super::request::Request;
use super::response::Outcome;
use super::site::Site;
use crate::Error;
use crate::game::hilo::{Input, Match, Refusal, Rules, Scene};
use crate::hilo::{Reply, parse_number};
use rules::RulesForm;
use view::View;

/// The match gives the secret away, which is the reason for the seal.
const PURPOSE: &str = "hilo";

pub(super) fn show(site: &Site, request: &Request) -> Outcome {
    let words = site.words;
    let sealed = request.get("match").map(|sealed| site.unseal::<Match>(PURPOSE, sealed));
    let is_new = sealed.is_none() || request.get("max").is_some();
    if matches!(sealed, Some(None)) && !is_new {
        return Ok(view::expired(words));
    }
    let (seed, mut game, mut refused) = (site.host.random()?, sealed.flatten(), None);
    if is_new {
        let form = RulesForm::read(request);
        match form.start(words, seed) {
            Ok(fresh) => game = Some(fresh),
            Err(fault) => refused = Some(form.with_fault(fault)),
        }
    }
    let usual = || Match::new(Rules { seed, ..rules::usual() }).map_err(Error::internal);
    let mut game = game.map_or_else(usual, Ok)?;
    let mut is_bad_guess = false;
    if let Some(typed) = request.get("guess").filter(|_| game.scene() == Scene::Hunting) {
        let guess = parse_number(typed).ok_or(Refusal::OutOfRange);
        is_bad_guess = guess.and_then(|guess| game.play(Input::Guess(guess))).is_err();
    } else if let Some(word) = request.get("do") {
        input(word)
            .and_then(|input| game.play(input).ok())
            .ok_or_else(|| damaged_address(words))?;
    }
    let is_faulty = is_bad_guess || refused.is_some();
    let form = refused.unwrap_or_else(|| RulesForm::of(game.rules()));
    let view = View { words, game: &game, sealed: &site.seal(PURPOSE, &game)? };
    Ok(view.show(is_bad_guess, &form).asking_again(is_faulty))
}

/// The input that a link's `do` stands for.
fn input(word: &str) -> Option<Input> {
    match word {
        "swap" => Some(Input::Ready),
        "stop" => Some(Input::LetStand),
        "again" => Some(Input::Again),
        "results" => Some(Input::Finish),
        _ => match word.strip_prefix("back") {
            Some(turn) => turn.parse().ok().map(Input::TakeBack),
            None => Reply::parse(word).map(Input::Reply),
        },
    }
}
