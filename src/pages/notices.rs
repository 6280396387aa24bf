//! The licences of what an exported game is made from.

use maud::html;

use super::request::Request;
use super::response::{Outcome, Section, page};
use super::site::Site;
use crate::words::tr;

pub(super) fn show(Site { words, .. }: &Site, _: &Request) -> Outcome {
    let body = html! {
        div.sheet {
            h1 { (tr!(words, "licences")) }
            pre.notices lang="en" { (include_str!("assets/NOTICES.txt")) }
        }
    };
    Ok(page(Section::None, tr!(words, "licences"), body))
}
