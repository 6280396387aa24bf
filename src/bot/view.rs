//! What the games' views share.

use serde::Serialize;

use crate::Error;
use crate::knowledge::Thing;
use crate::lessons::Keeper;

#[derive(Serialize)]
pub(super) struct ThingView {
    name: String,
    /// The name with its article.
    phrase: String,
    description: String,
    picture: String,
    themes: Vec<String>,
}

impl From<&Thing> for ThingView {
    fn from(thing: &Thing) -> Self {
        let Thing { name, description, picture, themes, .. } = thing.clone();
        Self { name, phrase: thing.phrase(), description, picture, themes }
    }
}

/// The name of a theme as the knowledge spells it.
pub(super) fn theme_name(
    keeper: &dyn Keeper,
    asked: Option<&str>,
) -> Result<Option<String>, Error> {
    let engine = keeper.engine()?;
    let theme = engine.knowledge().theme_within(None, asked)?;
    Ok(theme.and_then(|theme| engine.knowledge().theme_name(theme)).map(str::to_owned))
}
