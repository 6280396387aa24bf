//! The pages: from a request to markup, with no sockets, files, clock or randomness of their own.
//!
//! Each is whole without script, which only makes them quicker to play. Nothing is kept for a
//! player: a game's state travels in the page's address or its form.

pub(crate) mod assets;
mod classic;
mod entry;
pub(crate) mod file;
mod frame;
mod hilo;
mod home;
mod knowledge;
mod lessons;
mod make;
mod notices;
mod owner;
mod parts;
mod refusal;
mod request;
mod response;
mod reverse;
mod routes;
mod site;
mod twenty;

pub(crate) use classic::first_tree;
pub(crate) use frame::document;
pub(crate) use owner::{Invitation, sign_in};
pub(crate) use refusal::{nothing_here, refusal};
pub(crate) use request::{Request, Visitor, address, fields};
pub(crate) use response::Response;
pub(crate) use routes::{Cost, Method, ROUTES};
pub(crate) use site::{Host, Place, Site};
