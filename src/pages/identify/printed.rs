//! The numbered key to the things that fit, to print or to save.

use maud::html;

use super::{Identification, credit, row};
use crate::formats::drawing::{Drawing, Goal};
use crate::pages::parts::counted_things;
use crate::pages::request::Request;
use crate::pages::response::{Outcome, Response, Section, page};
use crate::pages::site::Site;
use crate::words::tr;
use crate::{Error, engine, limits};

pub(in crate::pages) fn show(site: &Site, request: &Request) -> Outcome {
    let (words, engine) = (site.words, site.keeper.engine()?);
    let it = Identification::new(site, &engine, request)?;
    let (knowledge, best) = (engine.knowledge(), it.missing_by(it.fewest_misses()));
    if best.len() > limits::web::KEYED_THINGS {
        let fault = tr!(words, "identify-too-long", count = limits::web::KEYED_THINGS);
        return Err(Error::bad_request(fault));
    }
    let mut things: Vec<_> = best.iter().map(|one| one.thing).collect();
    things.sort_unstable();
    let tree = engine::compile(&knowledge.part(&things, &engine.questions_in(site.theme))?)?.tree;
    let drawing = Drawing::of(&tree).words(words);
    let title = (knowledge.guide().title.as_deref().or(site.title)).map_or_else(
        || tr!(words, "key-title", name = counted_things(words, knowledge, things.len())),
        str::to_owned,
    );
    let seen = it.sighting.observed.iter().map(|one| {
        let label = it.key.characters[one.character].label;
        row::labelled(words, label, &row::seen(words, &it.key, one))
    });
    let scope = format!("{} ({})", it.tally(), seen.collect::<Vec<_>>().join("; "));
    let scope = Some(scope).filter(|_| !it.sighting.observed.is_empty());
    if request.get("as") == Some("text") {
        let notes = scope.iter().chain(&knowledge.guide().credit);
        return Ok(Response::Download {
            name: "key.txt".into(),
            text: drawing.noted_key(&title, notes),
        });
    }
    let key = drawing.couplets();
    let body = html! {
        div.sheet.printed {
            div.chips {
                (it.back())
                button.chip type="button" data-print { (tr!(words, "identify-print")) }
                form action="/identify/key" {
                    input type="hidden" name="seen" value=(request.text("seen"));
                    button.chip name="as" value="text" data-plain { (tr!(words, "identify-save")) }
                }
            }
            header {
                h1 dir="auto" { (title) }
                @if let Some(scope) = &scope { p.lead { (scope) } }
                p.aside { (key.how) }
            }
            @if let Some(names) = &key.only { p { b { (names) } } }
            ol.couplets {
                @for (number, couplet) in (1..).zip(&key.couplets) {
                    li {
                        span.number { b { (number) } @if let Some(from) = couplet.from { " (" (from) ")" } }
                        @for (letter, (lead, goal)) in ["a", "b"].into_iter().zip(&couplet.leads) {
                            p {
                                i { (letter) } " " span dir="auto" { (lead) } " "
                                @match goal {
                                    Goal::Couplet(number) => span.goal { (tr!(words, "key-go-to", number = *number)) },
                                    Goal::Names(names) => b.goal dir="auto" { (names) },
                                }
                            }
                        }
                    }
                }
            }
            (credit(knowledge))
        }
    };
    Ok(page(Section::Identify, title, body))
}
