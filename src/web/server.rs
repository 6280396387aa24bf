//! All that requests share.

use std::io;
use std::time::Duration;

use super::access::Access;
use super::cookies::Cookies;
use super::lanes::Lanes;
use super::rate::Rates;
use super::seal::Seal;
use crate::knowledge::Theme;
use crate::lessons::Keeper;
use crate::pages::{self, Invitation, Place, Site};
use crate::standalone::MODULE;
use crate::tree::Tree;
use crate::words::Words;

/// What the owner chose.
pub(crate) struct Config {
    pub keeper: Box<dyn Keeper + Send + Sync>,
    pub access: Access,
    /// Requests a second from one address, or 0 for any number.
    pub rate: u32,
    /// How long a client may take to send a request's head, to send its body, or to read on.
    pub patience: Duration,
    /// The tree that visitors to the classic game start from, in place of the usual one.
    pub tree: Option<Tree>,
    /// The theme that every game keeps to.
    pub theme: Option<Theme>,
    /// The home link, for the owner's page.
    pub invitation: Option<Invitation>,
}

pub(super) struct Server {
    pub config: Config,
    pub cookies: Cookies,
    pub rates: Rates,
    pub lanes: Lanes,
    words: &'static Words,
    title: Option<String>,
    has_key: bool,
    first_tree: String,
    seal: Seal,
}

impl Server {
    pub fn new(mut config: Config, port: u16, lanes: Lanes) -> io::Result<Self> {
        let engine = config.keeper.engine().map_err(io::Error::other)?;
        let (words, title) = (engine.knowledge().words(), engine.knowledge().guide().title.clone());
        drop(engine);
        Ok(Self {
            words,
            title,
            has_key: !config.keeper.is_builtin(),
            cookies: Cookies::new(port)?,
            rates: Rates::new(config.rate),
            lanes,
            first_tree: pages::first_tree(words, config.tree.take().as_ref()),
            seal: Seal::new()?,
            config,
        })
    }

    pub fn site(&self) -> Site<'_> {
        Site {
            keeper: &*self.config.keeper,
            host: &self.seal,
            words: self.words,
            first_tree: &self.first_tree,
            theme: self.config.theme,
            title: self.title.as_deref(),
            has_key: self.has_key,
            place: Place::Server(self.config.invitation.as_ref()),
            module: MODULE,
        }
    }
}
