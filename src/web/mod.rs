//! The server: sockets, guards and limits around the pages and the requests. `docs/server.md`
//! describes it.
//!
//! A request passes through `listen` (connections), `guard` (who may ask, and how often) and
//! `work` (its body, and a thread to think on) to what `routes` names in `pages` or `api`.

mod access;
mod cookies;
mod guard;
mod lanes;
mod listen;
mod rate;
mod read;
mod respond;
mod routes;
mod seal;
mod server;
mod work;

pub(crate) use access::{Access, entrance};
pub(crate) use listen::serve;
pub(crate) use seal::fresh_key;
pub(crate) use server::Config;
