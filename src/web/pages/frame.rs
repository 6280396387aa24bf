//! What stands around every page.

use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};
use maud::{DOCTYPE, Markup, html};

use crate::web::assets;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Section {
    None,
    Twenty,
    Hilo,
    Classic,
    Knowledge,
}

/// Each section's address and name, and the start of the name that a phone has no room for.
const SECTIONS: [(Section, &str, &str, &str); 4] = [
    (Section::Twenty, "/play", "Twenty ", "Questions"),
    (Section::Hilo, "/hilo", "", "HiLo"),
    (Section::Classic, "/classic", "", "Classic"),
    (Section::Knowledge, "/things", "", "Knowledge"),
];

pub(super) fn page(section: Section, title: &str, body: Markup) -> Response {
    let document = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="color-scheme" content="light dark";
                meta name="description" content="Think of anything, and I will guess it.";
                title { (title) " · Guesswork" }
                link rel="icon" href=(assets::address("icon.svg"));
                link rel="stylesheet" href=(assets::address("style.css"));
                script type="module" src=(assets::address("page.js")) {}
            }
            body {
                a.skip href="#main" { "Skip to the page" }
                header.masthead {
                    a.brand href="/" { "Guesswork" span aria-hidden="true" { "?" } }
                    nav aria-label="Sections" {
                        @for (this, address, wide, name) in SECTIONS {
                            a href=(address) aria-current=[(this == section).then_some("page")] {
                                span.wide-only { (wide) } (name)
                            }
                        }
                    }
                }
                main #main { (body) }
                footer {
                    a href="/owner" { "For the owner" }
                    a href="/api/v1/openapi.json" { "The API" }
                }
                p #spoken .unseen role="status" {}
                p #trouble .trouble role="alert" {}
            }
        }
    };
    Html(document.into_string()).into_response()
}

/// A page that asks again, if there is a fault in what was sent.
pub(super) fn marked(page: Response, is_faulty: bool) -> Response {
    if is_faulty { (StatusCode::BAD_REQUEST, page).into_response() } else { page }
}
