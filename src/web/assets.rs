//! The files that pages need, which are inside the program.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::routing::get;

use super::Routes;

const STYLE: &str = concat!(
    include_str!("assets/base.css"),
    include_str!("assets/controls.css"),
    include_str!("assets/owl.css"),
    include_str!("assets/home.css"),
    include_str!("assets/game.css"),
    include_str!("assets/hilo.css"),
    include_str!("assets/classic.css"),
    include_str!("assets/knowledge.css"),
);

const FILES: [(&str, &str, &[u8]); 3] = [
    ("style.css", "text/css; charset=utf-8", STYLE.as_bytes()),
    ("page.js", "text/javascript; charset=utf-8", include_bytes!("assets/page.js")),
    ("icon.svg", "image/svg+xml", include_bytes!("assets/icon.svg")),
];

/// A file's address, which changes whenever any file does, so that browsers may keep them for good.
pub(super) fn address(name: &str) -> String {
    static EDITION: LazyLock<u32> = LazyLock::new(|| {
        let mut hasher = DefaultHasher::new();
        FILES.hash(&mut hasher);
        hasher.finish() as u32
    });
    format!("/assets/{:08x}/{name}", *EDITION)
}

pub(super) fn routes() -> Routes {
    FILES.into_iter().fold(Routes::new(), |routes, (name, kind, bytes)| {
        let headers = [(CONTENT_TYPE, kind), (CACHE_CONTROL, "max-age=31536000, immutable")];
        routes.route(&address(name), get(async move || (headers, bytes)))
    })
}
