//! The three programs, run as users run them.

mod support;
