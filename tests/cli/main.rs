//! The three programs, run as users run them.

mod bad_input;
mod browser;
mod classic;
mod client;
mod commands;
mod export;
mod front_ends;
mod front_ends_reverse;
mod hilo;
mod languages;
mod limits;
mod play;
mod requests;
mod reverse;
mod serve;
mod serve_http;
mod serve_openapi;
mod serve_pages;
mod sheet_lessons;
mod sheet_readings;
mod sheets;
mod store_saving;
mod support;
mod themes;
mod tree_saving;
