//! The pages and the HTTP API. `docs/server.md` describes them.
//!
//! A request passes through `listen` (connections), `guard` (who may ask, and how often) and
//! `work` (its body, and a thread to think on) to a plain function in `api` or `pages`. The server
//! keeps nothing for a player: a game's state travels in the page's address or its form.

mod access;
mod api;
mod assets;
mod guard;
mod listen;
mod pages;
mod rate;
mod seal;
mod visit;
mod work;

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::time::Duration;

use axum::routing::get;
use axum::{Router, middleware};

pub(crate) use access::{Access, entrance, fresh_key};
pub(crate) use listen::serve;

use crate::api::{ApiError, Code};
use crate::store::Store;
use crate::tree::Tree;
use rate::Rates;
use seal::Seal;
use work::Lanes;

/// What the owner chose.
pub(crate) struct Config {
    pub access: Access,
    /// Requests a second from one address, or 0 for any number.
    pub rate: u32,
    /// How long a client may take to send a request's head, to send its body, or to read on.
    pub patience: Duration,
    /// The tree that visitors to the classic game start from, in place of the usual one.
    pub tree: Option<Tree>,
}

/// All that requests share.
struct Site {
    store: Store,
    access: Access,
    patience: Duration,
    /// The classic game's starting tree, as the page keeps it.
    first_tree: String,
    /// Tells this server's cookies from another's on the same host, which browsers do not.
    port: u16,
    seal: Seal,
    /// How often the owner has signed out.
    sign_outs: AtomicU64,
    rates: Rates,
    lanes: Lanes,
}

impl Site {
    fn new(store: Store, config: Config, port: u16, lanes: Lanes) -> io::Result<Self> {
        Ok(Self {
            store,
            access: config.access,
            patience: config.patience,
            first_tree: pages::first_tree(config.tree.as_ref()),
            port,
            seal: Seal::new()?,
            sign_outs: AtomicU64::new(0),
            rates: Rates::new(config.rate),
            lanes,
        })
    }
}

type Routes = Router<Arc<Site>>;

fn router(site: Arc<Site>) -> Router {
    let routes = (api::routes().merge(pages::routes()).merge(assets::routes()))
        .fallback(async || ApiError::new(Code::NotFound, "there is nothing at this address"))
        .method_not_allowed_fallback(async || {
            ApiError::new(Code::WrongMethod, "this address does not take that method")
        })
        .with_state(site.clone());
    // A monitor may ask under any name and at any rate, so its route stands outside the guard.
    Router::new()
        .fallback_service(routes)
        .layer(middleware::from_fn_with_state(site, guard::guard))
        .route("/healthz", get(async || api::json(r#"{"status":"ok"}"#)))
}

/// The system's random bytes.
fn random<const N: usize>() -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
    Ok(bytes)
}

/// A failure that is no fault of the request's.
fn internal(error: impl std::fmt::Display) -> ApiError {
    ApiError::new(Code::Internal, format!("the server failed: {error}"))
}
