//! The three programs, run as users run them.

mod classic;
mod export;
mod hilo;
mod support;
mod tree_saving;
