//! A game as the files of a static site, which installs on a phone and plays offline.

use serde_json::json;

use super::MODULE;
use crate::pages::assets::ICON;
use crate::pages::file::{self, Bundle, Wrapping};
use crate::words::tr;

/// Each file's name and contents. Every address in them is relative, so any path may serve them.
pub(crate) fn files(bundle: &Bundle) -> [(&'static str, Vec<u8>); 5] {
    let words = bundle.knowledge.words();
    let manifest = json!({
        "name": bundle.about.title.as_deref().unwrap_or("Guesswork"),
        "description": tr!(words, "description"),
        "lang": words.code(),
        "start_url": "./",
        "display": "standalone",
        "background_color": "#f9efdc",
        "theme_color": "#f9efdc",
        "icons": [
            { "src": "icon.png", "sizes": "512x512", "type": "image/png", "purpose": "any maskable" },
            { "src": "icon.svg", "sizes": "any", "type": "image/svg+xml" },
        ],
    });
    [
        ("icon.png", include_bytes!("icon.png").into()),
        ("icon.svg", ICON.into()),
        ("manifest.json", format!("{manifest:#}\n").into()),
        ("offline.js", include_bytes!("offline.js").into()),
        ("index.html", file::document(bundle, MODULE, Wrapping::Folder).into()),
    ]
}
