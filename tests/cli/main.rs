//! The three programs, run as users run them.

mod classic;
mod client;
mod commands;
mod export;
mod hilo;
mod play;
mod sheets;
mod store_saving;
mod support;
mod tree_saving;
