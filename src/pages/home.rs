//! The front page.

use maud::html;

use super::parts::{Mood, grouped, key_hint, keys, owl, rich};
use super::request::{Request, address};
use super::response::{Outcome, Section, page};
use super::site::Site;
use crate::engine::Options;
use crate::text;
use crate::words::tr;

/// The most themes that are offered.
const THEMES: usize = 40;

pub(super) fn show(Site { keeper, words, theme, .. }: &Site, _: &Request) -> Outcome {
    let is_builtin = keeper.is_builtin() && theme.is_none();
    let engine = keeper.engine()?;
    let things: Vec<_> =
        engine.knowledge().things().iter().filter(|thing| thing.is_in(*theme)).collect();
    let themes = if theme.is_none() { engine.knowledge().themes() } else { Vec::new() };
    let (count, name) =
        (grouped(words, things.len() as u64), |name: &str| html! { bdi { (name) } });
    let (title, what) = match is_builtin {
        true => ("home-title-anything", "home-anything"),
        false => ("home-title-something", "home-something"),
    };
    let body = html! {
        section.hero {
            div {
                h1 { (rich!(words, "home-heading", what = html! { em { (tr!(words, what)) } })) }
                p.lead {
                    @match &things[..] {
                        _ if is_builtin => (tr!(words, "home-examples")),
                        [first, _, .., last] => (rich!(words, "home-pick", count = count, first = name(&first.name), last = name(&last.name))),
                        _ => {}
                    }
                    " " (tr!(words, "home-turns", count = Options::default().turns))
                }
                a.button.main.large href="/play" aria-keyshortcuts=(keys(words, "key-yes")) { (tr!(words, "home-start")) (key_hint(words, "key-yes")) }
                @if !themes.is_empty() {
                    div.themes {
                        p.aside { (tr!(words, "home-themes")) }
                        div.chips { @for theme in themes.iter().take(THEMES) { a.chip href=(address("/play", &[("theme", theme)])) { (text::capital(theme)) } } }
                    }
                }
            }
            div.portrait { (owl(Mood::Curious)) }
        }
        ul.others {
            li {
                svg.emblem viewBox="0 0 64 40" aria-hidden="true" {
                    rect x="8" y="2" width="48" height="29" rx="9" {} path d="m18 31-3 7 12-7M27 13a5 5 0 1 1 7 4q-2 1-2 3m0 5v.5" {}
                }
                h2 { a href="/reverse" { (tr!(words, "reverse")) } }
                p { (tr!(words, "home-reverse")) }
            }
            li {
                svg.emblem viewBox="0 0 64 40" aria-hidden="true" {
                    rect x="12" y="6" width="40" height="32" rx="5" {} path d="M12 15h40M22 2v7M42 2v7M25 26l5 5 9-9" {}
                }
                h2 { a href="/daily" { (tr!(words, "daily")) } }
                p { (tr!(words, "home-daily")) }
            }
            li {
                svg.emblem viewBox="0 0 64 40" aria-hidden="true" {
                    circle cx="10" cy="20" r="8" {} circle cx="54" cy="20" r="8" {} path d="M23 13h18l-5-5M41 27H23l5 5" {}
                }
                h2 { a href="/match" { (tr!(words, "match")) } }
                p { (tr!(words, "home-match")) }
            }
            li {
                svg.emblem viewBox="0 0 64 40" aria-hidden="true" {
                    path d="M3 28h58M3 23v10M61 23v10" {} rect x="24" y="22" width="22" height="12" rx="4" {} path d="m29 8 6 7 6-7" {}
                }
                h2 { a href="/hilo" { (tr!(words, "hilo")) } }
                p { (tr!(words, "home-hilo")) }
            }
            li {
                svg.emblem viewBox="0 0 64 40" aria-hidden="true" {
                    path d="M26 7 10 22m16-15 16 13L30 34m12-14 13 14" {}
                    @for (x, y) in [(26, 7), (10, 22), (42, 20), (30, 33), (55, 33)] { circle cx=(x) cy=(y) r="5" {} }
                }
                h2 { a href="/classic" { (tr!(words, "classic")) } }
                p { (tr!(words, "home-classic")) }
            }
            li {
                svg.emblem viewBox="0 0 64 40" aria-hidden="true" {
                    path d="m27 27 10 10M42 8h19M42 17h19M46 26h15" {} circle cx="17" cy="17" r="13" {}
                }
                h2 { a href="/things" { (tr!(words, "what-i-know")) } }
                p { (tr!(words, "home-knowledge", count = &count)) }
            }
            li {
                svg.emblem viewBox="0 0 64 40" aria-hidden="true" {
                    rect x="8" y="4" width="48" height="10" {} path d="M8 14v22h48V14M8 25h48M24 4v32M40 4v32" {}
                }
                h2 { a href="/make" { (tr!(words, "make")) } }
                p { (tr!(words, "home-make")) }
            }
        }
    };
    Ok(page(Section::None, tr!(words, title), body))
}
