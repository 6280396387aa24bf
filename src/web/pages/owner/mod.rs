//! What only the owner may do: coming in, reviewing lessons, and editing.

mod edit;
mod review;

use axum::http::StatusCode;
use axum::http::header::SET_COOKIE;
use axum::response::{IntoResponse, Redirect, Response};
use maud::html;

pub(super) use edit::{done, edit, edit_form, editor};
pub(super) use review::{desk, judge};

use super::frame::{Section, page};
use super::parts::{self, Mood, owl};
use crate::api::{ApiError, Code};
use crate::web::Site;
use crate::web::access::Role;
use crate::web::visit::Visit;
use crate::web::work::Outcome;

/// Trades the token or the home key for a cookie, and takes it out of the address bar.
pub(super) fn enter(site: &Site, visit: &Visit) -> Outcome {
    let Some(role) = site.access.role_of(visit.text("key").trim()) else {
        let fault = "that key is not right; a printed link lasts until the server is restarted";
        return Ok((StatusCode::UNAUTHORIZED, door(Some(fault))).into_response());
    };
    let cookie = [(SET_COOKIE, site.pass(role, visit.caller.is_secure)?)];
    Ok((cookie, Redirect::to(if role == Role::Owner { "/owner" } else { "/" })).into_response())
}

pub(super) fn leave(site: &Site, visit: &Visit) -> Outcome {
    if visit.is_owner() {
        site.sign_out();
    }
    Ok(([(SET_COOKIE, site.revoked_pass(Role::Owner))], Redirect::to("/")).into_response())
}

pub(super) fn may_edit(site: &Site, visit: &Visit) -> bool {
    visit.is_owner() && site.store.keeps_lessons()
}

fn check(visit: &Visit) -> Result<(), ApiError> {
    let refusal = || ApiError::new(Code::Unauthorized, "editing and review need the owner's token");
    visit.is_owner().then_some(()).ok_or_else(refusal)
}

fn door(fault: Option<&str>) -> Response {
    let body = html! {
        section.card.centred {
            (owl(Mood::Sly))
            h1 { "Who goes there?" }
            p.lead { "Editing and review need the owner’s token, which the server printed when it started." }
            form.tell method="post" action="/enter" {
                label for="key" { "Owner’s token" }
                (parts::fault(fault))
                div.field {
                    input #key type="password" name="key" required autocomplete="current-password";
                    button.main { "Come in" }
                }
            }
            p.actions { a.button.quiet href="/play" { "I only came to play" } }
        }
    };
    page(Section::None, "For the owner", body)
}
