//! The things as cards: those that fit, and those that miss, with the reason.

use maud::{Markup, html};

use super::{Identification, row, sighting};
use crate::engine::key::Match;
use crate::pages::parts::hidden;
use crate::pages::picture::{self, Size};
use crate::text;
use crate::words::tr;

/// How many of the best things stand beside the characters, and how many of the next best.
const BEST: usize = 36;
const NEXT: usize = 18;
/// The most reasons on one card.
const REASONS: usize = 3;

/// The things that fit best and the near misses, to stand beside the characters.
pub(super) fn beside(it: &Identification) -> Markup {
    let (words, fewest) = (it.site.words, it.fewest_misses());
    let groups = [(it.missing_by(fewest), BEST), (it.missing_by(fewest + 1), NEXT)];
    html! {
        form.matches action="/identify/compare" aria-labelledby="tally" {
            div.tally {
                h2 #tally { span role="status" { (it.tally()) } }
                (compare(it))
            }
            div.shelf {
                @for (group, most) in groups.into_iter().filter(|group| !group.0.is_empty()) {
                    @if group[0].misses > 0 { h3 { (tr!(words, "identify-misses", count = group[0].misses)) } }
                    (cards(it, &group[..group.len().min(most)]))
                    @if group.len() > most {
                        a.rest href=(it.address("/identify/things", &[])) { (tr!(words, "make-more", count = group.len() - most)) }
                    }
                }
            }
        }
    }
}

/// Any things, under a heading for each number of misses.
pub(super) fn listed(it: &Identification, matches: &[Match]) -> Markup {
    html! {
        form.listed action="/identify/compare" {
            @for group in matches.chunk_by(|a, b| a.misses == b.misses) {
                @if group[0].misses > 0 { h2 { (tr!(it.site.words, "identify-misses", count = group[0].misses)) } }
                (cards(it, group))
            }
            div.tally { (compare(it)) }
        }
    }
}

fn compare(it: &Identification) -> Markup {
    html! {
        (hidden(&[("seen", sighting::field(&it.key, &it.sighting.observed))]))
        @if it.matches.len() > 1 { button.chip { (tr!(it.site.words, "identify-compare")) } }
    }
}

fn cards(it: &Identification, matches: &[Match]) -> Markup {
    let Identification { site, key, sighting, .. } = it;
    let (words, things) = (site.words, key.knowledge.things());
    let is_pictured = things.iter().any(|thing| picture::is_shown(key.knowledge, &thing.picture));
    html! {
        ul.specimens.pictured[is_pictured] {
            @for &Match { thing: at, probability, misses } in matches {
                @let thing = &things[at];
                li.miss[misses > 0] {
                    @if is_pictured { span.plate { (picture::show(site, key.knowledge, &thing.picture, Size::Small, "")) } }
                    a href=(it.address("/thing", &[("name", &thing.name)])) dir="auto" { (thing.name) }
                    @if !sighting.observed.is_empty() { span.chance { (text::percent(probability as f32)) } }
                    @for against in sighting.observed.iter().filter(|one| key.is_against(one, at)).take(REASONS) {
                        @let character = &key.characters[against.character];
                        small dir="auto" { (row::labelled(words, character.label, &row::value(words, key, character, at).unwrap_or_default())) }
                    }
                    label.pick title=(tr!(words, "identify-compare")) {
                        input type="checkbox" name="thing" value=(thing.name) aria-label=(tr!(words, "identify-pick", thing = &thing.name));
                    }
                }
            }
        }
    }
}
