//! What a request for a page gets.

use maud::Markup;

use crate::{Code, Error};

pub(super) type Outcome = Result<Response, Error>;

pub(crate) enum Response {
    Page(Page),
    /// A piece that the script puts into the page that is shown.
    Piece(Markup),
    /// Go on to this address, so that Reload does not send a form again.
    Redirect(String),
    Download {
        name: String,
        text: String,
    },
    /// A whole game in one document, which has a security policy of its own.
    Game(String),
}

/// A page, without what stands around every one.
pub(crate) struct Page {
    pub(super) section: Section,
    pub(super) title: String,
    pub(super) body: Markup,
    /// What was wrong with the request, if the page asks again.
    pub fault: Option<Code>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Section {
    None,
    Twenty,
    Reverse,
    Hilo,
    Classic,
    Knowledge,
}

pub(super) fn page(section: Section, title: impl Into<String>, body: Markup) -> Response {
    Response::Page(Page { section, title: title.into(), body, fault: None })
}

impl Response {
    pub(super) fn with_fault(self, fault: Option<Code>) -> Self {
        match self {
            Self::Page(page) => Self::Page(Page { fault, ..page }),
            other => other,
        }
    }

    /// The page, marked as asking again if there is a fault in what was sent.
    pub(super) fn asking_again(self, is_faulty: bool) -> Self {
        self.with_fault(is_faulty.then_some(Code::BadRequest))
    }
}
