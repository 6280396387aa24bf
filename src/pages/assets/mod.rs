//! The files that pages need, which are inside the program.

use std::sync::LazyLock;

use crate::text;

pub(super) const STYLE: &str = concat!(
    include_str!("base.css"),
    include_str!("controls.css"),
    include_str!("owl.css"),
    include_str!("home.css"),
    include_str!("game.css"),
    include_str!("reverse.css"),
    include_str!("hilo.css"),
    include_str!("classic.css"),
    include_str!("knowledge.css"),
    include_str!("make.css"),
);
pub(super) const PAGE_SCRIPT: &str = concat!(include_str!("page.js"), include_str!("drop.js"));
pub(crate) const ICON: &str = include_str!("icon.svg");

pub(crate) struct Asset {
    pub name: &'static str,
    pub media_type: &'static str,
    pub text: &'static str,
}

pub(crate) const ASSETS: [Asset; 3] = [
    Asset { name: "style.css", media_type: "text/css; charset=utf-8", text: STYLE },
    Asset { name: "page.js", media_type: "text/javascript; charset=utf-8", text: PAGE_SCRIPT },
    Asset { name: "icon.svg", media_type: "image/svg+xml", text: ICON },
];

/// A file's address, which changes whenever any file does, so that browsers may keep them for good.
pub(crate) fn address(name: &str) -> String {
    static VERSION: LazyLock<u64> =
        LazyLock::new(|| text::hash(ASSETS.iter().flat_map(|asset| asset.text.bytes())));
    format!("/assets/{:08x}/{name}", *VERSION >> 32)
}
