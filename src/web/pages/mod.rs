//! The pages. Each is whole without script, which only makes them quicker to play.

mod classic;
mod frame;
mod hilo;
mod home;
mod owner;
mod parts;
mod questions;
mod things;
mod twenty;

use axum::response::{IntoResponse, Redirect, Response};
use maud::html;

pub(super) use classic::first_tree;

use super::Routes;
use super::work::{Lane, Outcome, get, post};
use crate::api::{ApiError, Code};
use frame::{Section, page};
use parts::{Mood, owl, sentence};

pub(super) fn routes() -> Routes {
    Routes::new()
        .route("/", get(Lane::Think, home::show))
        .route("/play", get(Lane::Think, twenty::show))
        .route("/play/suggest", get(Lane::Think, twenty::suggest))
        .route("/play/teach", post(Lane::Write, twenty::teach))
        .route("/hilo", get(Lane::Custom, hilo::show))
        .route("/classic", get(Lane::Custom, classic::show))
        .route("/classic", post(Lane::Tree, classic::show))
        .route("/things", get(Lane::Think, things::list))
        .route("/thing", get(Lane::Think, things::show))
        .route("/questions", get(Lane::Think, questions::list))
        .route("/question", get(Lane::Think, questions::show))
        .route("/enter", get(Lane::Think, owner::enter))
        .route("/enter", post(Lane::Think, owner::enter))
        .route("/leave", post(Lane::Think, owner::leave))
        .route("/owner", get(Lane::Think, owner::desk))
        .route("/owner/judge", post(Lane::Write, owner::judge))
        .route("/owner/edit", post(Lane::Write, owner::edit))
}

pub(super) fn refusal(refusal: &ApiError) -> Response {
    let title = match refusal.code {
        Code::NotFound | Code::UnknownThing => "I looked everywhere.",
        Code::RateLimited | Code::QueueFull => "One moment, please.",
        Code::Unauthorized | Code::Forbidden => "I cannot let that in.",
        _ => "That did not work.",
    };
    let body = html! {
        section.card.centred {
            (owl(Mood::Stumped))
            h1 { (title) }
            p.lead data-refusal { (sentence(&refusal.error)) }
            p.actions { a.button.main href="/" { "Go to the start" } }
        }
    };
    page(Section::None, title, body)
}

/// Sends the browser on to a page, so that Reload does not send the form again.
fn see(address: &str) -> Outcome {
    Ok(Redirect::to(address).into_response())
}

fn damaged_address() -> ApiError {
    ApiError::new(Code::BadRequest, "this game's address is cut short or damaged")
}
