//! The front page.

use maud::html;

use super::frame::{Section, page};
use super::parts::{Mood, grouped, key, owl};
use crate::engine::Options;
use crate::web::Site;
use crate::web::visit::Visit;
use crate::web::work::Outcome;

pub(super) fn show(site: &Site, _: &Visit) -> Outcome {
    let store = &site.store;
    let is_builtin = store.is_builtin()?;
    let (count, ends) = store.with_engine(|engine| {
        let things = engine.knowledge().things();
        let ends = match things {
            [first, _, .., last] if !is_builtin => Some((first.name.clone(), last.name.clone())),
            _ => None,
        };
        (grouped(things.len() as u64), ends)
    })?;
    let title = if is_builtin { "anything" } else { "something" };
    let body = html! {
        section.hero {
            div {
                h1 { "Think of " em { (title) "." } }
                p.lead {
                    @if let Some((first, last)) = ends {
                        "Pick one of the " (count) " things that I know, from " bdi { (first) } " to " bdi { (last) } ". "
                    } @else if is_builtin {
                        "A penguin, a pancake, the Moon. "
                    }
                    "I have " (Options::default().turns) " turns to guess it, and a wrong answer or two will not stop me."
                }
                a.button.main.large href="/play" aria-keyshortcuts="y" { "I’ve thought of one" (key("Y")) }
            }
            div.portrait { (owl(Mood::Curious)) }
        }
        ul.others {
            li {
                svg.emblem viewBox="0 0 64 40" aria-hidden="true" {
                    path d="M3 28h58M3 23v10M61 23v10" {} rect x="24" y="22" width="22" height="12" rx="4" {} path d="m29 8 6 7 6-7" {}
                }
                h2 { a href="/hilo" { "HiLo" } }
                p { "You guess my number, then I guess yours. You may even lie." }
            }
            li {
                svg.emblem viewBox="0 0 64 40" aria-hidden="true" {
                    path d="M26 7 10 22m16-15 16 13L30 34m12-14 13 14" {}
                    @for (x, y) in [(26, 7), (10, 22), (42, 20), (30, 33), (55, 33)] { circle cx=(x) cy=(y) r="5" {} }
                }
                h2 { a href="/classic" { "The classic game" } }
                p { "A tree of questions that is yours alone. Beat it, and watch it grow." }
            }
            li {
                svg.emblem viewBox="0 0 64 40" aria-hidden="true" {
                    path d="m27 27 10 10M42 8h19M42 17h19M46 26h15" {} circle cx="17" cy="17" r="13" {}
                }
                h2 { a href="/things" { "What I know" } }
                p { "Look through all " (count) " things, and see which are most alike." }
            }
        }
    };
    Ok(page(Section::None, &format!("Think of {title}"), body))
}
