//! Tree files, sheets, packs and drawings: bytes in, values out, and back.

pub(crate) mod archive;
pub mod drawing;

pub mod pack;

pub mod sheet;

#[cfg(feature = "pages")]
pub(crate) mod snapshot;

pub mod tree;
