//! `guesswork serve`: the games in a browser, and the API over HTTP.

use std::env;
use std::io::{self, IsTerminal};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use anyhow::{anyhow, ensure};
use qrcode::render::unicode::Dense1x2;
use qrcode::{Color, EcLevel, QrCode};

use super::console::{notice, say, say_styled};
use super::images;
use super::source::{Holds, Source};
use super::theme::ThemeChoice;
use crate::lessons::Keeper;
use crate::limits;
use crate::pages::Invitation;
use crate::tree::Tree;
use crate::web::{self, Access, Config};

const TOKEN_VARIABLE: &str = "GUESSWORK_TOKEN";

const EXAMPLES: &str = "\
Editing and review need the owner's token. It is printed at the start, unless GUESSWORK_TOKEN sets it.

Examples:
  guesswork serve --open                  play in your browser
  guesswork serve --home                  a link and a QR code for a family or a class
  guesswork serve birds.xlsx --open       think of a row of your own sheet
  guesswork serve --behind-proxy --allow-host guess.example.org
                                          for the public; lessons wait for your review";

/// Play in a browser, and answer JSON requests over HTTP
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    theme: ThemeChoice,
    /// The address to listen on; on any but loopback, visitors' lessons wait for review
    /// [default: 127.0.0.1, or with --home 0.0.0.0]
    #[arg(long, value_name = "H")]
    host: Option<String>,
    /// The port to listen on; 0 takes a free one
    #[arg(long, value_name = "P", default_value_t = 2020)]
    port: u16,
    /// Open the page in your browser
    #[arg(long)]
    open: bool,
    /// Listen on the local network, and print a link whose holders teach without review
    #[arg(long, conflicts_with = "review")]
    home: bool,
    /// Hold visitors' lessons until you approve them, even on loopback
    #[arg(long)]
    review: bool,
    /// Take each visitor's address from X-Forwarded-For, and hold lessons for review
    #[arg(long)]
    behind_proxy: bool,
    /// Answer to this name too, as in guess.example.org, and hold lessons for review; may be repeated
    #[arg(long, value_name = "NAME", value_parser = host_name)]
    allow_host: Vec<String>,
    /// Let this site's pages call the API, as in https://example.org; may be repeated
    #[arg(long, value_name = "ORIGIN", value_parser = origin)]
    allow_origin: Vec<String>,
    /// Requests a second from one address; 0 lifts the limit
    #[arg(long, value_name = "N", default_value_t = 200)]
    rate: u32,
    /// How long to wait for a slow or silent client
    #[arg(long, value_name = "SECONDS", default_value_t = 15, value_parser = clap::value_parser!(u64).range(1..=3600))]
    timeout: u64,
}

fn host_name(typed: &str) -> Result<String, &'static str> {
    let fits = |c: char| c.is_ascii_alphanumeric() || "-._".contains(c);
    let is_name = !typed.is_empty() && typed.chars().all(fits);
    is_name.then(|| typed.to_owned()).ok_or("expected a name alone, such as guess.example.org")
}

/// An origin as browsers send it.
fn origin(typed: &str) -> Result<String, &'static str> {
    let origin = typed.trim_end_matches('/').to_ascii_lowercase();
    let (scheme, site) = origin.split_once("://").unwrap_or_default();
    let site = match scheme {
        "http" => site.trim_end_matches(":80"),
        "https" => site.trim_end_matches(":443"),
        _ => "",
    };
    host_name(&site.replace([':', '[', ']'], ""))
        .map(|_| format!("{scheme}://{site}"))
        .map_err(|_| "expected one site with no path, such as https://example.org")
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    let chosen_token = chosen_token()?;
    let host = args.host.as_deref().unwrap_or(if args.home { "0.0.0.0" } else { "127.0.0.1" });
    let listener = bind(host, args.port)?;
    let bound = listener.local_addr()?;
    let (keeper, tree) = open(&args.source)?;
    let theme = args.theme.find(keeper.engine()?.knowledge())?;

    // A name is of use only to those who come from elsewhere, by a proxy or a tunnel.
    let is_public = args.behind_proxy || !args.allow_host.is_empty() || !bound.ip().is_loopback();
    let access = Access {
        token: chosen_token.clone().map_or_else(web::fresh_key, Ok)?,
        home_key: args.home.then(web::fresh_key).transpose()?,
        review: args.review || args.home || is_public,
        hosts: args.allow_host.into_iter().chain([host.to_owned()]).collect(),
        origins: args.allow_origin,
        is_behind_proxy: args.behind_proxy,
    };
    let here = format!("http://{}", from_this_machine(bound));
    let home = access.home_key.as_deref().map(web::entrance);
    let links = home.as_deref().map_or_else(Vec::new, |entrance| home_links(bound, entrance));
    let code = links.first().map(|link| QrCode::with_error_correction_level(link, EcLevel::L));
    let code = code.transpose().map_err(anyhow::Error::msg)?;
    let invitation = code.as_ref().map(|code| Invitation {
        link: links[0].clone(),
        squares: code.to_colors().into_iter().map(|color| color == Color::Dark).collect(),
    });
    let mut lines = vec![here.clone()];
    if keeper.keeps_lessons() {
        lines.push(lessons_line(&access).to_owned());
        lines.push(match chosen_token {
            Some(_) => format!("To edit and review, give {TOKEN_VARIABLE}'s value at {here}/owner"),
            None => format!("To edit and review: {here}{}", web::entrance(&access.token)),
        });
    }
    lines.extend(chosen_token.is_none().then(|| format!("Owner's token: {}", access.token)));
    let ready = || {
        // A reader that wants only the first line may go away, and the server must not go with it.
        let _ = lines.iter().try_for_each(say);
        let _ = code.iter().try_for_each(|code| invite(&links, code));
        if io::stderr().is_terminal() {
            notice("Press Ctrl-C to stop.");
        }
        let page = format!("{here}{}", home.as_deref().unwrap_or("/"));
        if args.open
            && let Err(error) = open::that_detached(&page)
        {
            notice(format!("No browser could be opened ({error}); go to {page} yourself."));
        }
    };
    let patience = Duration::from_secs(args.timeout);
    let config = Config { keeper, access, rate: args.rate, patience, tree, theme, invitation };
    Ok(web::serve(listener, config, ready)?)
}

fn chosen_token() -> anyhow::Result<Option<String>> {
    let Some(token) = env::var_os(TOKEN_VARIABLE) else { return Ok(None) };
    let (token, fewest) = (token.to_string_lossy().trim().to_owned(), limits::web::TOKEN_CHARS);
    ensure!(
        token.len() >= fewest && token.bytes().all(|byte| byte.is_ascii_graphic()),
        "{TOKEN_VARIABLE} must be at least {fewest} ASCII letters, digits or signs, with no spaces"
    );
    Ok(Some(token))
}

fn bind(host: &str, port: u16) -> anyhow::Result<TcpListener> {
    TcpListener::bind((host.trim_matches(['[', ']']), port)).map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => anyhow!(
            "port {port} is in use by another program; choose another with --port, or any free one with --port 0"
        ),
        _ => anyhow!("cannot listen on {host}, port {port}: {error}"),
    })
}

/// The knowledge, and the tree for the classic game if the source is one.
fn open(source: &Source) -> anyhow::Result<(Box<dyn Keeper + Send + Sync>, Option<Tree>)> {
    if source.file.is_none() {
        return Ok((source.open(true)?, None));
    }
    let mut holds = source.holds()?;
    images::add(source.file.as_deref(), &mut holds);
    let tree = if let Holds::Tree(tree) = &holds { Some(tree.clone()) } else { None };
    Ok((source.play_file(holds, true)?, tree))
}

fn lessons_line(access: &Access) -> &'static str {
    match (&access.home_key, access.review) {
        (Some(_), _) => "Lessons wait for your review, unless the player came by the home link.",
        (None, true) => "Visitors' lessons wait for your review.",
        (None, false) => "Only this machine can connect, and lessons apply at once.",
    }
}

fn from_this_machine(bound: SocketAddr) -> SocketAddr {
    let address = match bound.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
        address => address,
    };
    SocketAddr::new(address, bound.port())
}

/// The home link for each address that other devices may reach.
fn home_links(bound: SocketAddr, entrance: &str) -> Vec<String> {
    let mut addresses = if bound.ip().is_unspecified() { networks() } else { vec![bound.ip()] };
    if addresses.is_empty() {
        notice("This machine is on no network, so the home link works only here.");
        addresses.push(from_this_machine(bound).ip());
    }
    let link = |&address| format!("http://{}{entrance}", SocketAddr::new(address, bound.port()));
    addresses.iter().map(link).collect()
}

/// Prints the home links, and the QR code of the first.
fn invite(links: &[String], code: &QrCode) -> anyhow::Result<()> {
    say(format!("\nHome link: {}", links[0]))?;
    links[1..].iter().try_for_each(|link| say(format!("       or: {link}")))?;
    // Light blocks on black, so that the code is the right way round on any terminal.
    let style = Style::new()
        .fg_color(Some(AnsiColor::BrightWhite.into()))
        .bg_color(Some(AnsiColor::Black.into()));
    let picture = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    Ok(picture.lines().try_for_each(|line| say_styled(&[(style, line)]))?)
}

/// This machine's IPv4 addresses, those that home and school routers give out first.
fn networks() -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let mut addresses: Vec<_> = interfaces
        .filter(|interface| interface.ip().is_ipv4() && !interface.is_loopback())
        .map(|interface| (!interface.is_oper_up() || interface.is_p2p(), interface.ip()))
        .collect();
    addresses.sort_by_key(|&(is_unlikely, address)| {
        let first = if let IpAddr::V4(v4) = address { v4.octets()[0] } else { 0 };
        (is_unlikely, first != 192, first != 10)
    });
    addresses.into_iter().map(|(_, address)| address).collect()
}
