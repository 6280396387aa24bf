//! Tree files, sheets, packs and drawings: bytes in, values out, and back.

pub mod drawing;
pub mod sheet;

pub mod tree;
