//! What stands around every page.

use maud::{DOCTYPE, html};

use super::assets;
use super::parts::rich;
use super::response::{Page, Section};
use crate::words::{Words, tr};

/// What the script may have to say, which the page brings with it.
const SCRIPT_MESSAGES: [&str; 4] =
    ["unreachable", "tree-unstored", "tree-unrestored", "tree-changed"];

/// A page as a whole document.
pub(crate) fn document(words: &Words, Page { section, title, body, .. }: &Page) -> String {
    // A phone has no room for the start of the first name.
    let twenty = html! { span.wide-only { (tr!(words, "section-twenty-start")) } };
    let sections = [
        (Section::Twenty, "/play", rich!(words, "section-twenty", twenty = twenty)),
        (Section::Hilo, "/hilo", rich!(words, "hilo")),
        (Section::Classic, "/classic", rich!(words, "section-classic")),
        (Section::Knowledge, "/things", rich!(words, "section-knowledge")),
    ];
    let document = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="color-scheme" content="light dark";
                meta name="description" content=(tr!(words, "description"));
                title { (title) " · Guesswork" }
                link rel="icon" href=(assets::address("icon.svg"));
                link rel="stylesheet" href=(assets::address("style.css"));
                script type="module" src=(assets::address("page.js")) {}
            }
            body {
                a.skip href="#main" { (tr!(words, "skip-to-page")) }
                header.masthead {
                    a.brand href="/" { "Guesswork" span aria-hidden="true" { "?" } }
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
                    a href="/owner" { (tr!(words, "for-the-owner")) }
                    a href="/api/v1/openapi.json" { (tr!(words, "the-api")) }
                }
                p #spoken .unseen role="status" {}
                p #trouble .trouble role="alert" {}
                div hidden { @for id in SCRIPT_MESSAGES { p data-message=(id) { (tr!(words, id)) } } }
            }
        }
    };
    document.into_string()
}
