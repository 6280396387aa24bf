//! A few things side by side, with their differences first.

use maud::html;

use super::{Identification, credit, row};
use crate::Error;
use crate::knowledge::KnowledgeError;
use crate::pages::picture::{self, Size};
use crate::pages::request::Request;
use crate::pages::response::{Outcome, Section, page};
use crate::pages::site::Site;
use crate::words::tr;

/// The most things that are compared.
const MOST: usize = 6;
/// The most rows in each part of the table.
const ROWS: usize = 300;

pub(in crate::pages) fn show(site: &Site, request: &Request) -> Outcome {
    let (words, engine) = (site.words, site.keeper.engine()?);
    let it = Identification::new(site, &engine, request)?;
    let (key, knowledge, things) = (&it.key, engine.knowledge(), chosen(&it, request)?);
    let (mut different, mut same) = (Vec::new(), Vec::new());
    for (at, character) in key.characters.iter().enumerate() {
        let values: Vec<_> =
            things.iter().map(|&it| row::value(words, key, character, it)).collect();
        if key.differ(character, &things) {
            different.push((at, values));
        } else if values.iter().any(Option::is_some) {
            same.push((at, values));
        }
    }
    // What is easy to see comes first, and of that what always tells them apart.
    let is_hard = |at: usize| key.characters[at].ease < 0.5;
    different.sort_by_key(|&(at, _)| (is_hard(at), key.overlap(&key.characters[at], &things)));
    let parts = [("identify-different", different), ("identify-same", same)];

    let title = tr!(words, "identify-side-by-side");
    let body = html! {
        header.heading.key-heading { h1 { (title) } (it.back()) }
        div.comparison tabindex="0" role="group" aria-label=(title) {
            table {
                thead { tr {
                    td {}
                    @for thing in things.iter().map(|&at| &knowledge.things()[at]) {
                        th scope="col" {
                            @if picture::is_shown(knowledge, &thing.picture) { span.plate { (picture::show(site, knowledge, &thing.picture, Size::Large, "")) } }
                            a href=(it.address("/thing", &[("name", &thing.name)])) dir="auto" { (thing.name) }
                        }
                    }
                } }
                @for (heading, rows) in parts.iter().filter(|part| !part.1.is_empty()) {
                    tbody {
                        tr { th.part scope="rowgroup" colspan=(things.len() + 1) { (tr!(words, heading)) } }
                        @for (at, values) in rows.iter().take(ROWS) {
                            @let observed = it.sighting.of(*at);
                            tr {
                                th scope="row" dir="auto" {
                                    (key.characters[*at].label)
                                    @if let Some(one) = observed { " " small { (row::labelled(words, &tr!(words, "identify-seen"), &row::seen(words, key, one))) } }
                                }
                                @for (value, &thing) in values.iter().zip(&things) {
                                    @let is_against = observed.is_some_and(|one| key.is_against(one, thing));
                                    td.miss[is_against] dir="auto" {
                                        (value.clone().unwrap_or_else(|| tr!(words, "identify-unrecorded")))
                                        @if is_against { " " span.unseen { (tr!(words, "identify-against")) } }
                                    }
                                }
                            }
                        }
                    }
                }
            }
        }
        (credit(knowledge))
    };
    Ok(page(Section::Identify, title, body))
}

/// The things that were ticked. If they are too few to compare, the likeliest make up the number.
fn chosen(it: &Identification, request: &Request) -> Result<Vec<usize>, Error> {
    let mut things = Vec::new();
    for name in request.all("thing") {
        let found = it.key.knowledge.find_thing(name);
        let found = found.filter(|&at| it.matches.iter().any(|one| one.thing == at));
        let thing = found.ok_or_else(|| KnowledgeError::UnknownThing(name.to_owned()))?;
        things.extend((!things.contains(&thing)).then_some(thing));
    }
    if things.len() > MOST {
        return Err(Error::bad_request(tr!(it.site.words, "identify-too-many", count = MOST)));
    }
    let wanted =
        if things.is_empty() { it.missing_by(it.fewest_misses()).len().clamp(2, 3) } else { 2 };
    let others = it.matches.iter().map(|one| one.thing).filter(|other| !things.contains(other));
    let others: Vec<_> = others.take(wanted.saturating_sub(things.len())).collect();
    Ok([things, others].concat())
}
