//! `things`: looking things up.

use serde::{Deserialize, Serialize};

use super::fields::{About, Client, Op};
use crate::{Error, limits, text};

#[derive(Deserialize)]
#[cfg_attr(feature = "web", derive(schemars::JsonSchema), schemars(rename = "ThingsRequest"))]
#[serde(deny_unknown_fields)]
pub(super) struct Request {
    /// Part of a name or an alias. Without it, every thing is listed.
    search: Option<String>,
    /// The theme that the things are limited to.
    theme: Option<String>,
    /// The most things to list, up to 10,000, which is the default.
    limit: Option<usize>,
    /// How many to pass over first.
    offset: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(schemars::JsonSchema), schemars(rename = "Things"))]
pub(super) struct Reply {
    /// The closest first, or without a search in their own order.
    things: Vec<Found>,
    /// How many there are, before the limit and the offset.
    total: usize,
    /// The names of all the themes that may be asked for.
    themes: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(schemars::JsonSchema))]
struct Found {
    thing: String,
    #[serde(flatten)]
    about: About,
}

impl Op for Request {
    const NAME: &str = "things";
    const SUMMARY: &str = "Look things up by name or by theme";
    const EXAMPLE: &str = r#"{"search":"ow","limit":5}"#;
    type Reply = Reply;

    fn answer(self, client: Client) -> Result<Reply, Error> {
        let engine = client.keeper.engine()?;
        let knowledge = engine.knowledge();
        let theme = knowledge.theme_within(client.theme, self.theme.as_deref())?;
        let search = text::tidy(self.search.as_deref().unwrap_or(""));
        let found: Vec<_> = match text::fault(&search) {
            _ if search.is_empty() => {
                knowledge.things().iter().filter(|one| one.is_in(theme)).collect()
            }
            Some(fault) => return Err(Error::bad_request(format!("the search {fault}"))),
            None => knowledge.search_in(theme, &search).collect(),
        };
        let most = self.limit.unwrap_or(usize::MAX).min(limits::LISTED_THINGS);
        let listed = found.iter().skip(self.offset.unwrap_or(0)).take(most);
        let is_open =
            |name: &&str| client.theme.is_none_or(|fixed| knowledge.theme(name) == Ok(fixed));
        Ok(Reply {
            things: listed
                .map(|&one| Found { thing: one.name.clone(), about: one.into() })
                .collect(),
            total: found.len(),
            themes: knowledge.themes().into_iter().filter(is_open).map(str::to_owned).collect(),
        })
    }
}
