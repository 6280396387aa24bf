//! The identification key: characters on one side, and the things that fit on the other.

mod compare;
mod controls;
mod matches;
mod printed;
mod row;
mod sighting;

use maud::{Markup, html};

pub(super) use compare::show as compare;
pub(super) use printed::show as printed;
pub(super) use row::of_thing as row;

use super::parts::{self, Paging, counted_things};
use super::request::Request;
use super::response::{Outcome, Response, Section, page};
use super::site::Site;
use crate::Error;
use crate::engine::Engine;
use crate::engine::key::{Key, Match, keep_likeliest};
use crate::knowledge::Knowledge;
use crate::words::{Words, tr};
use sighting::Sighting;

/// How many things a page of the whole list shows.
const PAGE: usize = 60;

/// A key, what has been observed, and how well each thing fits that.
struct Identification<'a> {
    site: &'a Site<'a>,
    key: Key<'a>,
    sighting: Sighting,
    /// Those with the fewest misses first, and of them the likeliest.
    matches: Vec<Match>,
}

impl<'a> Identification<'a> {
    fn new(site: &'a Site<'a>, engine: &'a Engine, request: &Request) -> Result<Self, Error> {
        let key = engine.key(site.theme);
        let sighting = Sighting::read(site.words, &key, request)?;
        let mut matches = key.weigh(&sighting.observed);
        keep_likeliest(&mut matches, usize::MAX);
        matches.sort_by_key(|one| one.misses);
        Ok(Self { site, key, sighting, matches })
    }

    /// The things that miss by so many observations.
    fn missing_by(&self, misses: usize) -> &[Match] {
        let start = self.matches.partition_point(|one| one.misses < misses);
        &self.matches[start..self.matches.partition_point(|one| one.misses <= misses)]
    }

    fn fewest_misses(&self) -> usize {
        self.matches.first().map_or(0, |one| one.misses)
    }

    /// The address of a page of the key, with what has been observed.
    fn address(&self, path: &str, more: &[(&str, &str)]) -> String {
        sighting::address(&self.key, &self.sighting.observed, path, more)
    }

    /// "3 of 24 birds fit".
    fn tally(&self) -> String {
        let (words, count) = (self.site.words, self.missing_by(0).len());
        let things = counted_things(words, self.key.knowledge, self.matches.len());
        match count {
            _ if self.sighting.observed.is_empty() => things,
            0 => tr!(words, "identify-none-fit"),
            _ => {
                let figure = parts::grouped(words, count as u64);
                tr!(words, "identify-fit", count = count, figure = figure, things = things)
            }
        }
    }

    fn back(&self) -> Markup {
        html! { a.button.chip href=(self.address("/identify", &[])) { (tr!(self.site.words, "identify-back")) } }
    }
}

pub(super) fn show(site: &Site, request: &Request) -> Outcome {
    let (words, engine) = (site.words, site.keeper.engine()?);
    let it = Identification::new(site, &engine, request)?;
    let Sighting { observed, faults, .. } = &it.sighting;
    if request.get("character").is_some() && faults.is_empty() {
        return Ok(Response::Redirect(it.address("/identify", &[])));
    }
    let title = heading(words, engine.knowledge());
    let body = html! {
        header.heading.key-heading {
            div {
                h1 { (title) }
                p.aside { (tr!(words, "identify-how")) }
            }
            div.chips {
                @if !observed.is_empty() { a.button.chip href="/identify" { (tr!(words, "identify-again")) } }
                a.button.chip href=(it.address("/identify/things", &[])) { (tr!(words, "identify-list")) }
                a.button.chip href=(it.address("/identify/key", &[])) { (tr!(words, "identify-printed")) }
            }
        }
        (parts::fault(faults.first().map(String::as_str)))
        div.key {
            (controls::all(&it, request))
            (matches::beside(&it))
        }
        (credit(engine.knowledge()))
    };
    Ok(page(Section::Identify, title, body))
}

/// Every thing, however badly it fits.
pub(super) fn list(site: &Site, request: &Request) -> Outcome {
    let (words, engine) = (site.words, site.keeper.engine()?);
    let it = Identification::new(site, &engine, request)?;
    let paging = Paging::new(request.number("page"), it.matches.len(), PAGE);
    let shown: Vec<_> = paging.of(&it.matches).copied().collect();
    let body = html! {
        header.heading.key-heading { h1 { (it.tally()) } (it.back()) }
        (matches::listed(&it, &shown))
        (paging.links(words, |page| it.address("/identify/things", &[("page", &page)])))
        (credit(engine.knowledge()))
    };
    Ok(page(Section::Identify, it.tally(), body))
}

/// "Which bird?".
pub(super) fn heading(words: &Words, knowledge: &Knowledge) -> String {
    match &knowledge.guide().subject {
        Some([one, _]) => tr!(words, "identify-which", subject = one),
        None => tr!(words, "identify-which-one"),
    }
}

pub(super) fn credit(knowledge: &Knowledge) -> Markup {
    html! { @if let Some(credit) = &knowledge.guide().credit { p.aside.credit dir="auto" { (credit) } } }
}
