//! The page of a request that was not answered.

use maud::html;

use super::parts::{Mood, owl};
use super::response::{Response, Section, page};
use crate::words::{Words, tr};
use crate::{Code, Error, text};

pub(crate) fn refusal(words: &Words, refusal: &Error) -> Response {
    let title = match refusal.code {
        Code::NotFound | Code::UnknownThing => tr!(words, "refusal-missing"),
        Code::RateLimited | Code::QueueFull => tr!(words, "refusal-busy"),
        Code::Unauthorized | Code::Forbidden => tr!(words, "refusal-barred"),
        _ => tr!(words, "refusal-other"),
    };
    let body = html! {
        section.card.centred {
            (owl(Mood::Stumped))
            h1 { (title) }
            // The script shows these words over the page that is there, so that its form is kept.
            p.lead data-refusal { (text::sentence(&refusal.message)) }
            p.actions { a.button.main href="/" { (tr!(words, "go-to-start")) } }
        }
    };
    page(Section::None, title, body).with_fault(Some(refusal.code))
}

pub(crate) fn nothing_here() -> Error {
    Error::new(Code::NotFound, "there is nothing at this address")
}

pub(super) fn damaged_address(words: &Words) -> Error {
    Error::bad_request(tr!(words, "damaged-address"))
}
