//! What only the owner may do: reviewing lessons, and editing. These pages are in English.

mod edit;
mod editor;
mod invitation;
mod review;
mod sign_in;

pub(super) use edit::{confirm_removal, edit, suggest};
pub(super) use editor::Editor;
pub(crate) use invitation::Invitation;
pub(super) use review::{judge, review};
pub(crate) use sign_in::sign_in;
