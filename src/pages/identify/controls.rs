//! A control for each character. Each is a form of its own, and so works without script.

use maud::{Markup, html};

use super::{Identification, row, sighting};
use crate::engine::key::{Aside, Kind, Match, Prospect, Seen};
use crate::knowledge::{Measure, Range};
use crate::pages::parts::hidden;
use crate::pages::picture::{self, Size};
use crate::pages::request::Request;
use crate::words::tr;

/// How many useful characters stand in view, and how many there are on a page at the most.
const IN_VIEW: usize = 24;
const MOST: usize = 250;
/// The same for the states of one character.
const STATES_IN_VIEW: usize = 18;
const MOST_STATES: usize = 1_000;

/// English words for colours, which get a spot of paint.
const PAINTS: [(&str, &str); 17] = [
    ("black", "#1b1b1f"),
    ("blue", "#3b7dd8"),
    ("brown", "#8a5a35"),
    ("cream", "#f6ecc8"),
    ("gold", "#d9a520"),
    ("gray", "#94989e"),
    ("green", "#4d9a4a"),
    ("grey", "#94989e"),
    ("orange", "#ee8428"),
    ("pink", "#eda2b0"),
    ("purple", "#7d3fa0"),
    ("red", "#d2352b"),
    ("silver", "#c8ccd2"),
    ("tan", "#cfab7c"),
    ("violet", "#8a63d2"),
    ("white", "#fff"),
    ("yellow", "#f5d22e"),
];

struct Controls<'a> {
    it: &'a Identification<'a>,
    /// The field that holds what has been observed.
    seen: String,
}

/// Those that have been observed, then the useful ones, and the rest in drawers.
pub(super) fn all(it: &Identification, request: &Request) -> Markup {
    let (words, key, observed) = (it.site.words, &it.key, &it.sighting.observed);
    let mut prospects = key.prospects(observed, &it.matches);
    let (is_crowded, sought) = (prospects.len() > MOST, request.sought("q"));
    let lower = sought.to_lowercase();
    prospects.retain(|one| key.characters[one.character].label.to_lowercase().contains(&lower));
    prospects.truncate(MOST);
    let aside = prospects.split_off(prospects.partition_point(|one| one.aside.is_none()));
    let more = prospects.split_off(prospects.len().min(IN_VIEW));
    let seen = observed.iter().map(|it| Prospect { character: it.character, aside: None });

    let controls = Controls { it, seen: sighting::field(key, observed) };
    let drawers = [("identify-more", &more), ("identify-aside", &aside)];
    html! {
        section.characters aria-label=(tr!(words, "identify-characters")) {
            @if is_crowded {
                form.field role="search" action="/identify" {
                    (hidden(&[("seen", &controls.seen)]))
                    input type="search" name="q" value=(sought) aria-label=(tr!(words, "identify-find")) placeholder=(tr!(words, "identify-find"));
                    button { (tr!(words, "search")) }
                }
            }
            @for one in seen.chain(prospects) { (controls.one(one)) }
            @for (id, list) in drawers.into_iter().filter(|drawer| !drawer.1.is_empty()) {
                details.drawer id=(id) {
                    summary { (tr!(words, id, count = list.len())) }
                    @for one in list { (controls.one(*one)) }
                }
            }
        }
    }
}

impl Controls<'_> {
    fn one(&self, Prospect { character: at, aside }: Prospect) -> Markup {
        let Identification { site, key, sighting, .. } = self.it;
        let (words, character) = (site.words, &key.characters[at]);
        let seen = sighting.of(at).map(|observation| &observation.seen);
        let help = character.of_guide.map_or("", |it| &it.help);
        let hint = match aside {
            Some(Aside::Settled) => Some("identify-settled"),
            Some(Aside::Inapplicable) => Some("identify-inapplicable"),
            None => character.is_list().then_some("identify-tick-all"),
        };
        let diagram = character.of_guide.and_then(|it| it.picture("")).unwrap_or_default();
        let mut others = sighting.observed.clone();
        others.retain(|observation| observation.character != at);
        let is_brief = !matches!(character.kind, Kind::States(_));
        html! {
            form.character.brief[is_brief] action="/identify" {
                (hidden(&[("seen", &*self.seen), ("character", character.name)]))
                div.about {
                    h2 id={ "c" (at) } dir="auto" { (character.label) }
                    @if seen.is_some() {
                        a.button.quiet.clear href=(sighting::address(key, &others, "/identify", &[])) aria-describedby={ "c" (at) } { (tr!(words, "identify-clear")) }
                    }
                    p id={ "h" (at) } dir="auto" { (help) @if let Some(hint) = hint { " " (tr!(words, hint)) } }
                    (picture::show(site, key.knowledge, diagram, Size::Large, character.label))
                }
                @match character.kind {
                    Kind::Measure(of) => (self.measurement(at, of, seen)),
                    _ => (self.states(at, seen)),
                }
                button.apply { (tr!(words, "identify-apply")) }
            }
        }
    }

    /// The things that fit best, leaving aside what was seen of one character. In a list another
    /// tick can only narrow them, so there nothing is left aside.
    fn left_without(&self, character: usize) -> Vec<usize> {
        let (it, fewest) = (self.it, self.it.fewest_misses());
        let own = it.sighting.of(character).filter(|_| !it.key.characters[character].is_list());
        let is_excused = |one: &&Match| own.is_some_and(|own| it.key.is_against(own, one.thing));
        let excused = it.missing_by(fewest + 1).iter().filter(is_excused);
        it.missing_by(fewest).iter().chain(excused).map(|one| one.thing).collect()
    }

    fn measurement(&self, at: usize, of: &Measure, seen: Option<&Seen>) -> Markup {
        let words = self.it.site.words;
        let value = if let Some(Seen::Value(value)) = seen { Some(value) } else { None };
        let ranges = self.left_without(at).into_iter().filter_map(|thing| of.values.get(thing));
        let whole = ranges.copied().reduce(Range::joined).map(|it| row::range(words, it, ""));
        html! {
            div.measurement {
                input id={ "v" (at) } type="number" step="any" name="state" value=[value] placeholder=[whole] autocomplete="off"
                    aria-labelledby={ "c" (at) " u" (at) } aria-describedby={ "h" (at) };
                span id={ "u" (at) } { (of.unit) }
            }
        }
    }

    fn states(&self, at: usize, seen: Option<&Seen>) -> Markup {
        let Identification { site, key, .. } = self.it;
        let (words, character) = (site.words, &key.characters[at]);
        let (names, counts) = (character.states(), key.tally(character, &self.left_without(at)));
        let is_ticked = |state| matches!(seen, Some(Seen::States(seen)) if seen.contains(&state));
        let mut states: Vec<_> = (0..names.len()).collect();
        let mut in_view = states.len();
        if states.len() > STATES_IN_VIEW {
            let live = states.iter().filter(|&&state| is_ticked(state) || counts[state] > 0);
            in_view = live.count().min(STATES_IN_VIEW);
            states.sort_by_key(|&state| (!is_ticked(state), std::cmp::Reverse(counts[state])));
        }
        states.truncate(MOST_STATES);
        let mut more = states.split_off(in_view);
        states.sort_unstable();
        more.sort_unstable();
        let chip = |&state: &usize| {
            let (name, count) = (names[state], counts[state]);
            let own = character.of_guide.and_then(|it| it.picture(name));
            let paint = PAINTS.iter().find(|paint| paint.0.eq_ignore_ascii_case(name));
            html! {
                label.state.spent[count == 0].pictured[own.is_some()] {
                    input id={ "s" (at) "-" (state) } type="checkbox" name="state" value=(name) checked[is_ticked(state)];
                    @if let Some(own) = own {
                        (picture::show(site, key.knowledge, own, Size::Small, ""))
                    } @else if let Some((_, paint)) = paint {
                        svg.paint viewBox="0 0 20 20" aria-hidden="true" { circle cx="10" cy="10" r="9" fill=(paint) {} }
                    }
                    bdi { (row::state(words, character, name)) }
                    small aria-hidden="true" { (count) }
                }
            }
        };
        html! {
            div.states role="group" aria-labelledby={ "c" (at) } aria-describedby={ "h" (at) } {
                @for state in &states { (chip(state)) }
                @if !more.is_empty() {
                    details.drawer id={ "m" (at) } {
                        summary { (tr!(words, "make-more", count = more.len())) }
                        div.states { @for state in &more { (chip(state)) } }
                    }
                }
            }
        }
    }
}
