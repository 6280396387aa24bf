//! The cookies: a role for whoever has signed in, and a secret that tells players apart.

use std::io;
use std::sync::atomic::{AtomicU64, Ordering};

use axum::http::HeaderMap;
use axum::http::header::COOKIE;

use super::access::Role;
use super::seal::{Seal, fresh_key};
use crate::Error;
use crate::pages::Host;

const PLAYER: &str = "guesswork-player=";

pub(super) struct Cookies {
    seal: Seal,
    /// Tells this server's cookies from another's on the same host, which browsers do not.
    port: u16,
    /// How often the owner has signed out. The owner's cookie holds the count at its making.
    sign_outs: AtomicU64,
}

impl Cookies {
    pub fn new(port: u16) -> io::Result<Self> {
        Ok(Self { seal: Seal::new()?, port, sign_outs: AtomicU64::new(0) })
    }

    pub fn role(&self, headers: &HeaderMap) -> Role {
        let holds = |role: &Role| {
            let name = self.name(*role);
            find(headers, &name).and_then(|value| self.seal.unseal(&name, value))
                == Some(self.content(*role))
        };
        [Role::Owner, Role::Household].into_iter().find(holds).unwrap_or_default()
    }

    /// A `Set-Cookie` value that gives a role until the server stops or the owner signs out. It
    /// does not hold the key.
    pub fn grant(&self, role: Role, is_secure: bool) -> Result<String, Error> {
        let name = self.name(role);
        let lifetime = if role == Role::Household { "; Max-Age=31536000" } else { "" };
        Ok(cookie(&name, &self.seal.seal(&name, &self.content(role))?, is_secure) + lifetime)
    }

    /// A `Set-Cookie` value that takes the owner's role away. If this browser `holds_it`, every
    /// cookie that the owner has been given is void too, and so any copy of one.
    pub fn sign_out(&self, holds_it: bool) -> String {
        self.sign_outs.fetch_add(holds_it.into(), Ordering::Relaxed);
        format!("{}; Path=/; Max-Age=0", self.name(Role::Owner))
    }

    fn content(&self, role: Role) -> String {
        if role == Role::Owner { self.sign_outs.load(Ordering::Relaxed) } else { 0 }.to_string()
    }

    fn name(&self, role: Role) -> String {
        format!("guesswork-{}-{}=", if role == Role::Owner { "owner" } else { "home" }, self.port)
    }
}

/// The secret of the browser that sent a request.
pub(super) fn player(headers: &HeaderMap) -> Option<String> {
    let is_ours = |key: &&str| key.len() == 32 && key.bytes().all(|byte| byte.is_ascii_hexdigit());
    find(headers, PLAYER).filter(is_ours).map(str::to_owned)
}

/// A `Set-Cookie` value that gives a browser a secret until it closes.
pub(super) fn new_player(is_secure: bool) -> Result<String, Error> {
    Ok(cookie(PLAYER, &fresh_key().map_err(Error::internal)?, is_secure))
}

fn cookie(name: &str, value: &str, is_secure: bool) -> String {
    format!(
        "{name}{value}; Path=/; HttpOnly; SameSite=Lax{}",
        if is_secure { "; Secure" } else { "" }
    )
}

fn find<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    let lines = headers.get_all(COOKIE).iter();
    let mut cookies = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    cookies.find_map(|cookie| str::from_utf8(cookie).ok()?.trim().strip_prefix(name))
}
