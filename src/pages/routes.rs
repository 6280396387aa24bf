//! Which address leads to which page.

use super::knowledge::{questions, things};
use super::request::Request;
use super::response::Outcome;
use super::site::Site;
use super::{classic, hilo, home, lessons, make, notices, owner, reverse, twenty};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Method {
    Get,
    Post,
}

/// What answering takes, for a host that shares itself among visitors.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cost {
    /// It reads the knowledge.
    Think,
    /// It writes a lesson or an edit.
    Write,
    /// It costs what a visitor's settings make it cost.
    Custom,
    /// The same, and it comes with a tree or two, or a sheet.
    Tree,
}

pub(crate) struct Route {
    pub method: Method,
    pub path: &'static str,
    pub cost: Cost,
    pub answer: fn(&Site, &Request) -> Outcome,
}

const fn get(path: &'static str, cost: Cost, answer: fn(&Site, &Request) -> Outcome) -> Route {
    Route { method: Method::Get, path, cost, answer }
}

const fn post(path: &'static str, cost: Cost, answer: fn(&Site, &Request) -> Outcome) -> Route {
    Route { method: Method::Post, path, cost, answer }
}

pub(crate) const ROUTES: &[Route] = &[
    get("/", Cost::Think, home::show),
    get("/play", Cost::Think, twenty::show),
    get("/play/suggest", Cost::Think, twenty::suggest),
    post("/play/teach", Cost::Write, twenty::teach),
    post("/play/undo", Cost::Write, twenty::undo),
    get("/reverse", Cost::Think, reverse::show_free),
    post("/reverse", Cost::Think, reverse::play),
    get("/reverse/suggest", Cost::Think, reverse::suggest),
    post("/reverse/dispute", Cost::Write, reverse::dispute),
    get("/daily", Cost::Think, reverse::show_daily),
    get("/daily/streak", Cost::Think, reverse::streak),
    get("/match", Cost::Think, reverse::show_match),
    get("/hilo", Cost::Custom, hilo::show),
    get("/classic", Cost::Custom, classic::show),
    post("/classic", Cost::Tree, classic::show),
    get("/things", Cost::Think, things::list),
    get("/thing", Cost::Think, things::show),
    get("/questions", Cost::Think, questions::list),
    get("/question", Cost::Think, questions::show),
    get("/make", Cost::Think, make::show),
    post("/make", Cost::Tree, make::show),
    get("/lessons", Cost::Think, lessons::show),
    post("/lessons", Cost::Think, lessons::show),
    get("/licences", Cost::Think, notices::show),
    get("/owner", Cost::Think, owner::review),
    get("/owner/suggest", Cost::Think, owner::suggest),
    get("/owner/remove", Cost::Think, owner::confirm_removal),
    post("/owner/judge", Cost::Write, owner::judge),
    post("/owner/edit", Cost::Write, owner::edit),
];
