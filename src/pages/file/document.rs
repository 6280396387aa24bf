//! The markup of an exported game. Its data is in Base85, so no user's text can end an element.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use maud::{PreEscaped, html};
use sha2::{Digest, Sha256};

use super::{Bundle, base85};
use crate::pages::assets::{ICON, PAGE_SCRIPT, STYLE};
use crate::pages::frame::Frame;
use crate::pages::parts::{Mood, owl};
use crate::pages::response::{Page, Section};
use crate::words::tr;

/// One script, so without the `import` lines that tell a type checker how they fit together.
const HOST_SCRIPTS: [&str; 3] = [
    include_str!("../assets/module.mjs"),
    include_str!("../assets/storage.js"),
    include_str!("../assets/standalone.js"),
];

/// How a game is handed out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wrapping {
    File,
    /// A file that stores nothing, for its maker to try.
    Trial,
    /// The page of a folder that has a manifest and a service worker.
    Folder,
}

/// `module` is the WebAssembly module, compressed.
pub(crate) fn document(bundle: &Bundle, module: &[u8], wrapping: Wrapping) -> String {
    let words = bundle.knowledge.words();
    let lines = HOST_SCRIPTS.iter().flat_map(|script| script.split_inclusive('\n'));
    let host_script: String = lines.filter(|line| !line.starts_with("import ")).collect();
    let is_folder = wrapping == Wrapping::Folder;
    let policy = format!(
        "default-src 'none'; script-src {} {} 'wasm-unsafe-eval'; style-src {}; form-action 'none'; \
         base-uri 'none'; img-src data:{}",
        source(&host_script),
        source(PAGE_SCRIPT),
        source(STYLE),
        if is_folder { " 'self'; manifest-src 'self'; worker-src 'self'" } else { "" },
    );
    let head = html! {
        meta http-equiv="Content-Security-Policy" content=(policy);
        link rel="icon" href={ "data:image/svg+xml;base64," (BASE64.encode(ICON)) };
        @if is_folder {
            link rel="manifest" href="manifest.json";
            link rel="apple-touch-icon" href="icon.png";
        }
        style { (PreEscaped(STYLE)) }
    };
    let is_trial = wrapping == Wrapping::Trial;
    let tail = html! {
        aside #unkept .notice hidden { (tr!(words, if is_trial { "trial-unkept" } else { "unkept" })) }
        script #module type="application/gzip" { (PreEscaped(base85::encode(module))) }
        script #bundle type="application/gzip" data-trial[is_trial] {
            (PreEscaped(base85::encode(&bundle.compressed())))
        }
        script type="module" { (PreEscaped(host_script)) }
        script type="module" { (PreEscaped(PAGE_SCRIPT)) }
    };
    let body = html! {
        section.card.centred {
            (owl(Mood::Thinking))
            h1 { (tr!(words, "waking")) }
            noscript { p.lead { (tr!(words, "needs-script")) } }
        }
    };
    let page = Page { section: Section::None, title: String::new(), body, fault: None };
    let (title, has_key) = (bundle.about.title.as_deref(), !bundle.about.is_builtin);
    Frame { words, title, is_served: false, has_key }.around(&page, head, tail)
}

/// How a content security policy allows this inline text, and no other.
fn source(text: &str) -> String {
    format!("'sha256-{}'", BASE64.encode(Sha256::digest(text)))
}
