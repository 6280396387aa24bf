//! The home link, for the owner to show to a class.

use maud::{Markup, html};

use crate::words::{Words, tr};

/// The light squares that a scanner needs around a code.
const MARGIN: usize = 4;

/// A link with its QR code.
pub(crate) struct Invitation {
    pub link: String,
    /// The code's squares, row by row: whether each is dark.
    pub squares: Vec<bool>,
}

impl Invitation {
    pub(super) fn show(&self, words: &Words) -> Markup {
        let width = self.squares.len().isqrt();
        let dark = self.squares.iter().enumerate().filter(|square| *square.1);
        let path: String = dark
            .map(|(at, _)| format!("M{} {}h1v1h-1z", at % width + MARGIN, at / width + MARGIN))
            .collect();
        let side = width + 2 * MARGIN;
        html! {
            section.invitation {
                svg viewBox={ "0 0 " (side) " " (side) } role="img" aria-label=(tr!(words, "home-link-code")) { path d=(path) {} }
                div {
                    h2 { (tr!(words, "home-link")) }
                    p.lead { (tr!(words, "home-link-about")) }
                    p { code { (self.link) } }
                }
            }
        }
    }
}
