//! What several requests share.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::knowledge::{Step, Theme, Thing};
use crate::lessons::Keeper;
use crate::{Code, Error, hilo, limits};

/// Whose requests are answered, and from what.
#[derive(Clone, Copy)]
pub(crate) struct Client<'a> {
    pub keeper: &'a dyn Keeper,
    /// Whether its lessons wait for review.
    pub is_reviewed: bool,
    /// What tells it from other clients, unless it may replace anyone's lesson.
    pub sender: Option<&'a str>,
    /// The theme that all its games keep to.
    pub theme: Option<Theme>,
}

impl<'a> Client<'a> {
    pub fn trusted(keeper: &'a dyn Keeper) -> Self {
        Self { keeper, is_reviewed: false, sender: None, theme: None }
    }
}

/// A request's fields, which know their reply.
pub(super) trait Op: for<'de> Deserialize<'de> {
    /// What `op` says, or the route ends in.
    const NAME: &str;
    /// What it does, in a line.
    const SUMMARY: &str;
    /// A body that any knowledge takes, or refuses for no fault of its form.
    const EXAMPLE: &str;
    type Reply: Serialize;

    fn answer(self, client: Client) -> Result<Self::Reply, Error>;
}

/// A whole number, which may come as a string of digits because JavaScript rounds those above 2^53.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Value")]
pub(crate) struct Whole(pub u64);

impl TryFrom<Value> for Whole {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        let number = value.as_u64().or_else(|| hilo::parse_number(value.as_str()?));
        number.map(Self).ok_or("expected a whole number, 0 or more, in digits")
    }
}

#[cfg(feature = "web")]
impl schemars::JsonSchema for Whole {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Whole".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({"type": ["integer", "string"], "minimum": 0, "pattern": "^[0-9]+$"})
    }
}

/// What stands beside a thing's name in a reply.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(schemars::JsonSchema))]
pub(super) struct About {
    /// A few words that say what the thing is.
    #[serde(skip_serializing_if = "String::is_empty")]
    description: String,
    /// An emoji, the name of an image beside its sheet, or a link.
    #[serde(skip_serializing_if = "String::is_empty")]
    picture: String,
    /// The themes that it belongs to.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    themes: Vec<String>,
}

impl From<&Thing> for About {
    fn from(Thing { description, picture, themes, .. }: &Thing) -> Self {
        Self { description: description.clone(), picture: picture.clone(), themes: themes.clone() }
    }
}

pub(super) fn check_history(history: &[Step]) -> Result<(), Error> {
    let too_long = || format!("a history holds at most {} steps", limits::HISTORY);
    if history.len() > limits::HISTORY {
        Err(Error::new(Code::TooLarge, too_long()))
    } else {
        Ok(())
    }
}
