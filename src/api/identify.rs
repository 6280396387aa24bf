//! `identify`: the things that fit some observations, and what to observe next.

use serde::{Deserialize, Serialize};

use super::fields::{About, Client, Op};
use crate::engine::key::{Aside, Key, Kind, Match, Observation, Prospect, keep_likeliest};
use crate::{Code, Error, limits};

/// How many things are listed unless the request says.
const LISTED: usize = 500;

#[derive(Deserialize)]
#[cfg_attr(feature = "web", derive(schemars::JsonSchema), schemars(rename = "IdentifyRequest"))]
#[serde(deny_unknown_fields)]
pub(super) struct Request {
    /// What has been seen so far, in any order.
    #[serde(default)]
    observed: Vec<Observed>,
    /// The theme that the things are limited to.
    theme: Option<String>,
    /// The most things to list: 500 by default, and up to 10,000.
    limit: Option<usize>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "web", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Observed {
    /// Its column's header, or the text of a question that belongs to no character.
    character: String,
    /// The states that were seen together in a list, or else those of which it was one.
    states: Option<Vec<String>>,
    /// A measurement, in the character's unit.
    value: Option<f64>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(schemars::JsonSchema), schemars(rename = "Identification"))]
pub(super) struct Reply {
    /// The likeliest first.
    things: Vec<Identified>,
    /// How many things have nothing against them, listed or not.
    fitting: usize,
    /// Those not yet observed, the most useful first.
    characters: Vec<Unobserved>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(schemars::JsonSchema))]
struct Identified {
    thing: String,
    probability: f32,
    /// The observed characters that do not fit it.
    against: Vec<String>,
    #[serde(flatten)]
    about: About,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(schemars::JsonSchema))]
struct Unobserved {
    character: String,
    /// Its states, unless it is a measurement.
    #[serde(skip_serializing_if = "Option::is_none")]
    states: Option<Vec<String>>,
    /// Whether one specimen may show several of them at once.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    list: bool,
    /// The unit of a measurement, which may be empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    unit: Option<String>,
    /// Its least value and its greatest.
    #[serde(skip_serializing_if = "Option::is_none")]
    range: Option<[f64; 2]>,
    #[serde(skip_serializing_if = "String::is_empty")]
    help: String,
    /// Why observing it would be of no use now.
    #[serde(skip_serializing_if = "Option::is_none")]
    aside: Option<Aside>,
}

impl Op for Request {
    const NAME: &str = "identify";
    const SUMMARY: &str = "The things that fit some observations, and what to observe next";
    const EXAMPLE: &str = r#"{"observed":[],"limit":5}"#;
    type Reply = Reply;

    fn answer(self, client: Client) -> Result<Reply, Error> {
        if self.observed.len() > limits::OBSERVATIONS {
            let message = format!("a request holds at most {} observations", limits::OBSERVATIONS);
            return Err(Error::new(Code::TooLarge, message));
        }
        let engine = client.keeper.engine()?;
        let knowledge = engine.knowledge();
        let key = engine.key(knowledge.theme_within(client.theme, self.theme.as_deref())?);
        let (mut observed, mut names) = (Vec::new(), Vec::new());
        for (at, one) in self.observed.iter().enumerate() {
            let placed = |error| Error::bad_request(format!("observed[{at}]: {error}"));
            if let Some(observation) = one.read(&key).map_err(placed)? {
                observed.push(observation);
                names.push(&one.character);
            }
        }

        let mut matches = key.weigh(&observed);
        let prospects = key.prospects(&observed, &matches);
        let fitting = matches.iter().filter(|one| one.misses == 0).count();
        keep_likeliest(&mut matches, self.limit.unwrap_or(LISTED).min(limits::LISTED_THINGS));
        let identified = |&Match { thing: at, probability, misses }: &Match| {
            let against = observed.iter().zip(&names).filter(|it| key.is_against(it.0, at));
            let thing = &knowledge.things()[at];
            Identified {
                thing: thing.name.clone(),
                probability: probability as f32,
                against: against.take(misses).map(|it| it.1.to_string()).collect(),
                about: thing.into(),
            }
        };
        Ok(Reply {
            things: matches.iter().map(identified).collect(),
            fitting,
            characters: prospects.into_iter().map(|one| Unobserved::of(&key, one)).collect(),
        })
    }
}

impl Observed {
    fn read(&self, key: &Key) -> Result<Option<Observation>, Error> {
        let character = key.find(&self.character)?;
        match (&self.states, self.value) {
            (Some(states), None) => Ok(key.observe_states(character, states)?),
            (None, Some(value)) => Ok(Some(key.observe_value(character, value)?)),
            _ => Err(Error::bad_request("an observation has either \"states\" or a \"value\"")),
        }
    }
}

impl Unobserved {
    fn of(key: &Key, Prospect { character, aside }: Prospect) -> Self {
        let character = &key.characters[character];
        let measure = if let Kind::Measure(of) = character.kind { Some(of) } else { None };
        let states = || character.states().into_iter().map(str::to_owned).collect();
        Self {
            character: character.name.to_owned(),
            states: measure.is_none().then(states),
            list: character.is_list(),
            unit: measure.map(|of| of.unit.clone()),
            range: measure.map(|of| [of.whole.0, of.whole.1]),
            help: character.of_guide.map(|it| it.help.clone()).unwrap_or_default(),
            aside,
        }
    }
}
