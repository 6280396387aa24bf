//! Who a request is from, and what that lets it do.

use std::net::IpAddr;

use axum::http::header::{AUTHORIZATION, HOST, ORIGIN};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, header::AsHeaderName};
use subtle::ConstantTimeEq;

use crate::pages::address;
use crate::{Code, Error, text};

/// Headers that a proxy adds.
const PROXY_SIGNS: [&str; 6] =
    ["forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip"];

/// Whom the owner lets in.
#[derive(Default)]
pub(crate) struct Access {
    /// The owner's token.
    pub token: String,
    /// The key in the link for a family or a class.
    pub home_key: Option<String>,
    /// Whether lessons wait for review, unless they come with the token or the key.
    pub review: bool,
    /// Names that the server answers to, beside addresses, `localhost` and `*.local`.
    pub hosts: Vec<String>,
    /// Other sites whose pages may call the API.
    pub origins: Vec<String>,
    /// Whether the last address in `X-Forwarded-For` is the visitor's.
    pub is_behind_proxy: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(super) enum Role {
    #[default]
    Visitor,
    /// Came by the home link.
    Household,
    Owner,
}

/// What the guard found out about a request.
#[derive(Debug, Clone, Copy)]
pub(super) struct Caller {
    pub role: Role,
    pub address: IpAddr,
    /// Whether its lessons wait for review.
    pub is_reviewed: bool,
    /// Whether a proxy took it over HTTPS.
    pub is_secure: bool,
}

/// The address that lets a browser in with the token or the home key.
pub(crate) fn entrance(key: &str) -> String {
    address("/enter", &[("key", key)])
}

pub(super) fn header(headers: &HeaderMap, name: impl AsHeaderName) -> Option<&str> {
    headers.get(name).map(|value| value.to_str().unwrap_or(""))
}

impl Access {
    pub(super) fn role_of(&self, key: &str) -> Option<Role> {
        let is = |secret: &String| bool::from(secret.as_bytes().ct_eq(key.as_bytes()));
        let household = self.home_key.as_ref().is_some_and(is).then_some(Role::Household);
        is(&self.token).then_some(Role::Owner).or(household)
    }

    /// The role that a request's bearer token gives it, if it has one. A wrong token is refused.
    pub(super) fn bearer(&self, headers: &HeaderMap) -> Option<Result<Role, Error>> {
        let (scheme, key) = header(headers, AUTHORIZATION)?.split_once(' ')?;
        let wrong = || Error::new(Code::Unauthorized, "that is not this server's token");
        scheme.eq_ignore_ascii_case("bearer").then(|| self.role_of(key.trim()).ok_or_else(wrong))
    }

    /// Refuses a name that another site could have pointed at this machine, to pass as its own.
    pub(super) fn check_host(&self, headers: &HeaderMap) -> Result<(), Error> {
        let authority = header(headers, HOST).and_then(|host| host.parse::<Authority>().ok());
        let name = authority.as_ref().map_or("", Authority::host).to_ascii_lowercase();
        let name = name.trim_end_matches('.');
        let is_ours = name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
            || matches!(name.rsplit('.').next(), Some("localhost" | "local"))
            || self.hosts.iter().any(|host| host.eq_ignore_ascii_case(name));
        if is_ours {
            return Ok(());
        }
        let name = text::excerpt(name);
        let reason = format!(
            "this server does not answer to the name \"{name}\"; its owner can add it with --allow-host"
        );
        Err(Error::new(Code::Forbidden, reason))
    }

    /// Whether the request is from a page of another site that may call the API.
    pub(super) fn is_invited(&self, headers: &HeaderMap) -> bool {
        header(headers, ORIGIN).is_some_and(|origin| self.origins.iter().any(|own| own == origin))
    }

    /// Refuses what a browser sent for a page of another site. Programs send neither header.
    pub(super) fn check_origin(headers: &HeaderMap) -> Result<(), Error> {
        let is_ours = match (header(headers, ORIGIN), header(headers, "sec-fetch-site")) {
            (_, Some("cross-site" | "same-site")) => false,
            (Some(origin), _) => (origin.split_once("://").zip(header(headers, HOST)))
                .is_some_and(|((_, from), host)| from.eq_ignore_ascii_case(host)),
            (None, _) => true,
        };
        let reason = "this request came from another site; the owner can open the API to a site \
                      with --allow-origin, and a proxy must pass the Host header on";
        if is_ours { Ok(()) } else { Err(Error::new(Code::Forbidden, reason)) }
    }

    pub(super) fn address(&self, headers: &HeaderMap, peer: IpAddr) -> IpAddr {
        let forwarded = || {
            let last = headers.get_all("x-forwarded-for").iter().next_back()?;
            last.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
        };
        self.is_behind_proxy.then(forwarded).flatten().unwrap_or(peer)
    }

    pub(super) fn caller(&self, headers: &HeaderMap, role: Role, address: IpAddr) -> Caller {
        // What a proxy passes on reaches loopback from anywhere, even if nobody said --review.
        let is_relayed = PROXY_SIGNS.iter().any(|&sign| headers.contains_key(sign));
        Caller {
            role,
            address,
            is_reviewed: role == Role::Visitor && (self.review || is_relayed),
            is_secure: header(headers, "x-forwarded-proto") == Some("https"),
        }
    }
}
