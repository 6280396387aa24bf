//! The page that asks for the owner's token.

use maud::html;

use crate::Code;
use crate::pages::parts::{self, Mood, owl};
use crate::pages::response::{Response, Section, page};

/// With a fault, the page is a refusal.
pub(crate) fn sign_in(fault: Option<&str>) -> Response {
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
    page(Section::None, "For the owner", body).with_fault(fault.map(|_| Code::Unauthorized))
}

/// What a form of the owner's gets once the sign-in that showed it has ended.
pub(super) fn signed_out() -> Response {
    sign_in(Some("you are not signed in, or no longer are, so nothing was changed"))
}
