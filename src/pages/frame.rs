//! What stands around every page.

use maud::{DOCTYPE, Markup, html};

use super::assets;
use super::parts::rich;
use super::response::{Page, Section};
use super::site::{Place, Site};
use crate::words::{Words, tr};

/// What the script may have to say, which the page brings with it.
const SCRIPT_MESSAGES: [&str; 5] =
    ["unreachable", "cannot-run", "tree-unstored", "tree-unrestored", "tree-changed"];

/// A page as a whole document.
pub(crate) fn document(&Site { words, title, place, .. }: &Site, page: &Page) -> String {
    let is_served = matches!(place, Place::Server(_));
    let head = html! {
        @if is_served {
            link rel="icon" href=(assets::address("icon.svg"));
            link rel="stylesheet" href=(assets::address("style.css"));
            script type="module" src=(assets::address("page.js")) {}
        }
    };
    Frame { words, title, is_served }.around(page, head, html! {})
}

pub(super) struct Frame<'a> {
    pub words: &'a Words,
    /// The game's own title, if it has one.
    pub title: Option<&'a str>,
    pub is_served: bool,
}

impl Frame<'_> {
    /// The document of a page, with more for the end of its head and of its body.
    pub fn around(
        &self,
        Page { section, title, body, .. }: &Page,
        head: Markup,
        tail: Markup,
    ) -> String {
        let (words, name) = (self.words, self.title.unwrap_or("Guesswork"));
        // A phone has no room for the start of the first name.
        let twenty = html! { span.wide-only { (tr!(words, "section-twenty-start")) } };
        let sections = [
            (Section::Twenty, "/play", rich!(words, "section-twenty", twenty = twenty)),
            (Section::Reverse, "/reverse", rich!(words, "reverse")),
            (Section::Hilo, "/hilo", rich!(words, "hilo")),
            (Section::Classic, "/classic", rich!(words, "section-classic")),
            (Section::Knowledge, "/things", rich!(words, "section-knowledge")),
        ];
        let document = html! {
            (DOCTYPE)
            html lang=(words.code()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta name="color-scheme" content="light dark";
                    meta name="description" content=(tr!(words, "description"));
                    title { @if !title.is_empty() { (title) " · " } (name) }
                    (head)
                }
                body {
                    a.skip href="#main" { (tr!(words, "skip-to-page")) }
                    header.masthead {
                        a.brand href="/" { bdi { (name) } span aria-hidden="true" { "?" } }
                        nav aria-label=(tr!(words, "sections")) {
                            @for (this, address, name) in sections {
                                a href=(address) aria-current=[(this == *section).then_some("page")] {
                                    (name)
                                }
                            }
                        }
                    }
                    main #main { (body) }
                    footer {
                        a href="/make" { (tr!(words, "make")) }
                        @if self.is_served {
                            a href="/owner" { (tr!(words, "for-the-owner")) }
                            a href="/api/v1/openapi.json" { (tr!(words, "the-api")) }
                        } @else {
                            a href="/lessons" { (tr!(words, "your-lessons")) }
                            a href="/licences" { (tr!(words, "licences")) }
                        }
                    }
                    p #spoken .unseen role="status" {}
                    p #trouble .trouble role="alert" {}
                    div hidden { @for id in SCRIPT_MESSAGES { p data-message=(id) { (tr!(words, id)) } } }
                    (tail)
                }
            }
        };
        document.into_string()
    }
}
