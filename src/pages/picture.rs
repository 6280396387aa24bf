//! Pictures on a page. A server sends each image by itself, and an exported game has it inline.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use maud::{Markup, html};

use super::refusal::nothing_here;
use super::request::{Request, address};
use super::response::{Outcome, Response};
use super::site::{Place, Site};
use crate::knowledge::{Knowledge, Picture};
use crate::text;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Size {
    Small,
    Large,
}

/// Whether a picture is an emoji, or an image that the knowledge holds.
pub(super) fn is_shown(knowledge: &Knowledge, picture: &str) -> bool {
    Picture::of(picture) == Picture::Emoji || knowledge.guide().images.contains_key(picture)
}

/// Such a picture, and nothing for any other. With no words for it, screen readers pass it over.
pub(super) fn show(
    site: &Site,
    knowledge: &Knowledge,
    picture: &str,
    size: Size,
    words: &str,
) -> Markup {
    let Some(image) = knowledge.guide().images.get(picture) else {
        let is_emoji = Picture::of(picture) == Picture::Emoji;
        return html! { @if is_emoji { span.emoji aria-hidden="true" { (picture) } } };
    };
    let digits = image.base64(size == Size::Small);
    let source = match site.place {
        Place::Browser(_) => format!("data:{};base64,{digits}", image.media_type()),
        // The address changes with the image, so that browsers may keep it for good.
        Place::Server(_) => {
            let version = format!("{:08x}", text::hash(digits.bytes()) >> 32);
            let size = if size == Size::Small { "small" } else { "" };
            address("/picture", &[("name", picture), ("size", size), ("v", &version)])
        }
    };
    html! { img src=(source) alt=(words); }
}

/// An address on the web, by the name of its site, which only the reader's own click fetches.
pub(super) fn link(address: &str) -> Markup {
    let site = address.split('/').nth(2).filter(|site| !site.is_empty()).unwrap_or(address);
    html! { a href=(address) rel="noopener noreferrer" target="_blank" { (text::excerpt(site)) } }
}

/// An image that the knowledge holds. No file is read for it.
pub(super) fn send(site: &Site, request: &Request) -> Outcome {
    let engine = site.keeper.engine()?;
    let image =
        engine.knowledge().guide().images.get(request.text("name")).ok_or_else(nothing_here)?;
    let digits = image.base64(request.text("size") == "small");
    let bytes = BASE64.decode(digits).map_err(|_| nothing_here())?;
    Ok(Response::Image { media_type: image.media_type(), bytes })
}
