//! A thing's row, in words.

use maud::{Markup, html};

use super::Identification;
use crate::engine::Engine;
use crate::engine::key::{Key, KeyCharacter, Kind, Observation, Seen};
use crate::knowledge::{Answer, Picture, Range};
use crate::pages::picture;
use crate::pages::request::Request;
use crate::pages::site::Site;
use crate::words::{Words, tr};
use crate::{Error, text};

/// The characters and the notes of a thing from a sheet, beside what was observed if anything was.
pub(in crate::pages) fn of_thing(
    site: &Site,
    engine: &Engine,
    request: &Request,
    thing: usize,
) -> Result<Markup, Error> {
    let (words, guide) = (site.words, engine.knowledge().guide());
    if guide.characters.is_empty() && guide.notes.is_empty() && request.get("seen").is_none() {
        return Ok(html! {});
    }
    let it = Identification::new(site, engine, request)?;
    let characters = it.key.characters.iter().enumerate();
    let characters =
        characters.filter(|one| one.1.of_guide.is_some() || it.sighting.of(one.0).is_some());
    Ok(html! {
        dl.row {
            @for (label, text) in guide.notes.iter().filter_map(|it| Some((&it.label, it.texts.get(thing)?))) {
                @let is_link = Picture::of(text) == Picture::Link;
                div.long[text.len() > 80 && !is_link] {
                    dt dir="auto" { (label) }
                    dd dir="auto" { @if is_link { (picture::link(text)) } @else { (text) } }
                }
            }
            @for (at, character) in characters {
                @if let Some(value) = value(words, &it.key, character, thing) {
                    @let against = it.sighting.of(at).filter(|one| it.key.is_against(one, thing));
                    div.miss[against.is_some()] {
                        dt dir="auto" { (character.label) }
                        dd dir="auto" {
                            (value)
                            @if let Some(one) = against { " " small { (labelled(words, &tr!(words, "identify-seen"), &seen(words, &it.key, one))) } }
                        }
                    }
                }
            }
        }
        p { (it.back()) }
    })
}

/// What is recorded of a thing, if anything is.
pub(super) fn value(
    words: &Words,
    key: &Key,
    character: &KeyCharacter,
    thing: usize,
) -> Option<String> {
    Some(match character.kind {
        Kind::YesNo(at) => {
            let id = match Answer::nearest(key.share(character, at, thing)?.value()) {
                Answer::Yes => "yes",
                Answer::Probably => "identify-usually",
                Answer::Unknown => "identify-sometimes",
                Answer::ProbablyNot => "identify-rarely",
                Answer::No => "no",
            };
            tr!(words, id)
        }
        Kind::States(of) => {
            let held = of.values.get(thing)?;
            joined(words, held.states.iter().map(|&at| of.states[at].name.clone()), held.is_either)
        }
        Kind::Measure(of) => range(words, *of.values.get(thing)?, &of.unit),
    })
}

/// What was observed.
pub(super) fn seen(words: &Words, key: &Key, observation: &Observation) -> String {
    let character = &key.characters[observation.character];
    match (&observation.seen, character.kind) {
        (&Seen::Value(value), Kind::Measure(of)) => range(words, Range(value, value), &of.unit),
        (Seen::Value(value), _) => value.to_string(),
        (Seen::States(states), _) => {
            let names = character.states();
            let names = states.iter().map(|&at| state(words, character, names[at]));
            joined(words, names, !character.is_list())
        }
    }
}

/// A state's name, as players read it.
pub(super) fn state(words: &Words, character: &KeyCharacter, name: &str) -> String {
    match character.kind {
        Kind::YesNo(_) => words.answer(Answer::from(name == "yes")),
        _ => name.to_owned(),
    }
}

/// "13–14 cm".
pub(super) fn range(words: &Words, range: Range, unit: &str) -> String {
    let spell = |number: f64| {
        let is_extreme = number != 0.0 && !(1e-6..1e15).contains(&number.abs());
        let digits = if is_extreme { format!("{number:e}") } else { number.to_string() };
        digits.replace('.', &tr!(words, "sheet-decimal-mark")).replace('-', "−")
    };
    let numbers = match range {
        Range(low, _) if range.is_open() => format!("≥ {}", spell(low)),
        Range(low, high) if low == high => spell(low),
        Range(low, high) if low < 0.0 => format!("{} – {}", spell(low), spell(high)),
        Range(low, high) => format!("{}–{}", spell(low), spell(high)),
    };
    if unit.is_empty() { numbers } else { format!("{numbers} {unit}") }
}

/// "Length: 13–14 cm", or after a question, "Does it fly? no".
pub(super) fn labelled(words: &Words, label: &str, value: &str) -> String {
    match text::as_question(label) == label {
        true => format!("{label} {value}"),
        false => tr!(words, "identify-labelled", label = label, value = value),
    }
}

fn joined(words: &Words, names: impl Iterator<Item = String>, is_either: bool) -> String {
    let mut names: Vec<_> = names.collect();
    match names.pop_if(|_| is_either) {
        Some(last) if names.is_empty() => last,
        Some(last) => tr!(words, "list-or", others = names.join(", "), last = last),
        None => names.join(", "),
    }
}
