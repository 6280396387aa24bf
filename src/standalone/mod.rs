//! The games with no server: the pages and the JSON requests over lessons in memory.
//!
//! `bindings/wasm` makes this a WebAssembly module, and `docs/one-file.md` describes the result.

#[cfg(feature = "cli")]
pub(crate) mod folder;
mod host;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::engine::Options;
use crate::formats::archive::Archive;
use crate::knowledge::{Answer, Step};
use crate::lessons::{Keeper, Memory};
use crate::pages::file::{About, Bundle};
use crate::pages::{self, Method, Place, ROUTES, Request, Response, Site};
use crate::{Error, api, bot, text};
use host::Browser;

/// That module, compressed. `bindings/wasm/build.mjs` writes it.
#[cfg(feature = "web")]
pub(crate) const MODULE: &[u8] = include_bytes!("module.wasm.gz");

/// How often one request may be sent on to another address.
const REDIRECTS: usize = 5;

/// An exported game, opened.
#[derive(Debug)]
pub struct Standalone {
    about: About,
    memory: Memory,
    module: Vec<u8>,
}

/// What a browser asks for.
#[derive(Deserialize)]
struct Visit {
    /// A path with its query.
    address: String,
    /// The names of the form's fields, if it posts one.
    names: Option<Vec<String>>,
    random: [u8; 32],
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Reply {
    Page { address: String, ok: bool, text: String },
    Download { name: String, text: String },
    Game { text: String },
}

impl Standalone {
    /// Opens an exported game's bundle. Make your own puts `module` into the games that it makes,
    /// and `clock` dates lessons as in [`Memory::with_clock`].
    pub fn open(bundle: &[u8], module: Vec<u8>, clock: fn() -> String) -> Result<Self, Error> {
        let (about, archive) = read(bundle)?;
        Ok(Self { about, memory: Memory::of(archive).with_clock(clock), module })
    }

    /// Answers a JSON request of `docs/api.md`.
    pub fn request(&self, request: &str) -> String {
        api::respond_with(&self.memory, request)
    }

    /// The lessons, without the knowledge that they were taught to.
    pub fn save(&self) -> Result<String, Error> {
        bot::save(&self.memory)
    }

    /// Takes saved lessons in place of the present ones.
    pub fn restore(&self, saved: &str) -> Result<(), Error> {
        Archive::read_log(saved).map(|log| self.memory.replace_log(log))
    }

    /// Plays a move for nobody, so that the browser compiles its code before a player waits for it.
    pub fn prepare(&self) -> Result<(), Error> {
        let engine = self.memory.engine()?;
        let first = engine.knowledge().questions().first();
        let step = first.map(|question| Step::Question(question.text.clone(), Answer::Yes));
        engine.next(step.as_slice(), &Options::default());
        Ok(())
    }

    /// Answers a request for a page, both as JSON. `values` are those of the form's fields.
    pub fn page(&self, visit: &str, values: Vec<Vec<u8>>) -> Result<String, Error> {
        let Visit { mut address, names, random } =
            serde_json::from_str(visit).map_err(Error::internal)?;
        let words = self.memory.engine()?.knowledge().words();
        let site = Site {
            keeper: &self.memory,
            host: &Browser::new(random, self.memory.now()),
            words,
            first_tree: &self.about.first_tree,
            theme: None,
            title: self.about.title.as_deref(),
            has_key: !self.about.is_builtin,
            place: Place::Browser(&self.memory),
            module: &self.module,
        };
        let mut form = names.map(|names| names.into_iter().zip(values).collect());
        for _ in 0..REDIRECTS {
            let response = answer(&site, &address, form.take());
            let reply = match response.unwrap_or_else(|error| pages::refusal(site.words, &error)) {
                Response::Redirect(next) => {
                    address = next;
                    continue;
                }
                Response::Page(page) => Reply::Page {
                    address,
                    ok: page.fault.is_none(),
                    text: pages::document(&site, &page),
                },
                Response::Piece(piece) => {
                    Reply::Page { address, ok: true, text: piece.into_string() }
                }
                Response::Download { name, text } => Reply::Download { name, text },
                Response::Game(text) => Reply::Game { text },
                // Here a page has its images inside it.
                Response::Image { .. } => {
                    address = "/identify".to_owned();
                    continue;
                }
            };
            return Ok(text::json(&reply));
        }
        Err(Error::internal("a page leads round in a circle"))
    }
}

/// An exported game's knowledge, for a bot. The JavaScript package holds the built-in pack so.
pub fn source(bundle: &[u8]) -> Result<bot::Source, Error> {
    Ok(bot::Source { archive: read(bundle)?.1, notes: Vec::new() })
}

fn read(bundle: &[u8]) -> Result<(About, Archive), Error> {
    let Bundle { about, knowledge } = Bundle::read(bundle)?;
    let archive = Archive { is_builtin: about.is_builtin, ..Archive::of(knowledge) };
    Ok((about, archive))
}

fn answer(
    site: &Site,
    address: &str,
    form: Option<Vec<(String, Vec<u8>)>>,
) -> Result<Response, Error> {
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let method = if form.is_some() { Method::Post } else { Method::Get };
    let route = ROUTES.iter().find(|route| route.method == method && route.path == path);
    // A game that has been handed out has no owner to sign in.
    let route = route.filter(|_| !path.starts_with("/owner")).ok_or_else(pages::nothing_here)?;
    let mut request = Request { is_form: form.is_some(), ..Request::default() };
    request.fields = pages::fields(query.as_bytes());
    request.fields.extend(form.into_iter().flatten());
    (route.answer)(site, &request)
}
