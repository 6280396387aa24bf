//! `hilo`: the computer's next guess at a number.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::fields::{Client, Op, Whole};
use crate::Error;
use crate::game::hilo::Outcome as Ending;
use crate::hilo::{self, Move, Search, Settings, Step};
use crate::words::{Wording, Words, tr};

#[derive(Deserialize)]
#[cfg_attr(feature = "web", derive(schemars::JsonSchema), schemars(rename = "HiloRequest"))]
#[serde(deny_unknown_fields)]
pub(super) struct Request {
    /// The smallest number; 1 by default.
    min: Option<Whole>,
    /// The largest number, at most 10^18; 1000 by default.
    max: Option<Whole>,
    /// What the player said of each guess in turn.
    #[serde(default)]
    replies: Vec<Said>,
    /// The limit on guesses; by default 20, or what the range and the lies need.
    tries: Option<usize>,
    /// How many replies of high or low may be wrong, from 0 to 3.
    lies: Option<usize>,
    /// halve, the default, or mixed.
    strategy: Option<String>,
    /// Decides the guesses of mixed.
    seed: Option<Whole>,
}

/// A reply, as a word or as the assignment's 1, 0 or -1.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Value")]
struct Said(hilo::Reply);

impl TryFrom<Value> for Said {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        let word = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        hilo::Reply::parse(&word).map(Self).ok_or("expected high, correct or low, or 1, 0 or -1")
    }
}

#[cfg(feature = "web")]
impl schemars::JsonSchema for Said {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "HiloReply".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({"enum": ["high", "correct", "low", 1, 0, -1]})
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(schemars::JsonSchema), schemars(rename = "HiloMove"))]
pub(super) struct Reply {
    #[serde(flatten)]
    outcome: Outcome,
    /// The move as a sentence for the player.
    text: String,
    /// The number of replies plus one.
    turn: usize,
    /// The limit on guesses.
    tries: usize,
    /// How many numbers are still possible.
    possible: u64,
    /// Once the number is found, the replies that were wrong.
    #[serde(skip_serializing_if = "Option::is_none")]
    lies: Option<Vec<Claim>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(schemars::JsonSchema))]
#[serde(untagged)]
enum Outcome {
    Guess {
        /// The next guess.
        guess: u64,
    },
    Found {
        /// The number, after a reply of correct.
        found: u64,
    },
    Clash {
        /// Replies that no number fits.
        clash: Vec<Claim>,
    },
    GiveUp {
        /// The tries have run out.
        give_up: bool,
    },
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(schemars::JsonSchema))]
struct Claim {
    turn: usize,
    guess: u64,
    reply: &'static str,
}

impl Op for Request {
    const NAME: &str = "hilo";
    const SUMMARY: &str = "The computer's next guess at a number";
    const EXAMPLE: &str = r#"{"max":1000,"replies":["low","high"]}"#;
    type Reply = Reply;

    fn answer(self, _: Client) -> Result<Reply, Error> {
        let (settings, words) = (self.settings()?, Words::english());
        let replies: Vec<_> = self.replies.iter().map(|said| said.0).collect();
        let search = Search::replay(&settings, 0, &replies).map_err(blame("replies"))?;
        let ending = |ending| words.outcome(ending, &search, Wording::Plain);
        let (outcome, text) = match search.next_move() {
            Move::Guess(guess) => {
                (Outcome::Guess { guess }, tr!(words, "hilo-my-guess", guess = guess.to_string()))
            }
            Move::Found(found) => (Outcome::Found { found }, ending(Ending::Found)),
            Move::Clash(clash) => {
                (Outcome::Clash { clash: claims(clash.steps()) }, words.clash(&clash))
            }
            Move::OutOfTries => (Outcome::GiveUp { give_up: true }, ending(Ending::OutOfTries)),
        };
        Ok(Reply {
            lies: matches!(outcome, Outcome::Found { .. }).then(|| claims(&search.lies())),
            outcome,
            text,
            turn: search.tries() + 1,
            tries: settings.tries(),
            possible: search.candidates().iter().map(|range| range.end() - range.start() + 1).sum(),
        })
    }
}

impl Request {
    fn settings(&self) -> Result<Settings, Error> {
        let or = |number: Option<Whole>, usual| number.map_or(usual, |number| number.0);
        let (min, max) = Settings::default().range().into_inner();
        let mut settings = Settings::new(or(self.min, min)..=or(self.max, max))
            .map_err(blame("max"))?
            .with_seed(or(self.seed, 0))
            .with_lies(self.lies.unwrap_or(0))
            .map_err(blame("lies"))?;
        if let Some(name) = &self.strategy {
            settings = settings.with_strategy(name.parse().map_err(blame("strategy"))?);
        }
        if let Some(tries) = self.tries {
            settings = settings.with_tries(tries).map_err(blame("tries"))?;
        }
        Ok(settings)
    }
}

fn blame(field: &'static str) -> impl Fn(hilo::Error) -> Error {
    move |error| Error::bad_request(format!("{field}: {error}"))
}

fn claims(steps: &[Step]) -> Vec<Claim> {
    let claim =
        |step: &Step| Claim { turn: step.turn, guess: step.guess, reply: step.reply.name() };
    steps.iter().map(claim).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::super::tests::send;
    use super::*;

    fn hilo(mut request: Value) -> Value {
        request["op"] = "hilo".into();
        send(request)
    }

    #[test]
    fn the_next_guess_follows_from_the_replies() {
        assert_eq!(
            hilo(json!({"id": 7, "replies": ["low", 1]})),
            json!({"id": 7, "guess": 625, "text": "My next guess is 625.", "turn": 3, "tries": 20, "possible": 249})
        );
        assert_eq!(hilo(json!({"replies": [-1, 1, 1, -1, 0]}))["found"], 594);
        assert_eq!(hilo(json!({"min": 50, "max": 150}))["guess"], 100);
        assert_eq!(hilo(json!({"tries": 1, "replies": ["high"]}))["give_up"], true);
        let huge = hilo(json!({"max": "1000000000000000000", "replies": ["low"]}));
        assert_eq!(huge["guess"], 750_000_000_000_000_000_u64);
    }

    #[test]
    fn a_clash_lists_its_replies() {
        assert_eq!(
            hilo(json!({"max": 4, "replies": ["low", "high"]}))["clash"],
            json!([{"turn": 1, "guess": 2, "reply": "low"}, {"turn": 2, "guess": 3, "reply": "high"}])
        );
    }

    #[test]
    fn a_lie_is_named_and_a_seed_varies_mixed_play() {
        let mut replies = vec!["high"];
        let end = loop {
            let reply = hilo(json!({"lies": 1, "replies": replies}));
            let Some(guess) = reply["guess"].as_u64() else { break reply };
            replies.push(hilo::Reply::truthful(guess, 594).name());
        };
        assert_eq!(end["found"], 594);
        assert_eq!(end["lies"], json!([{"turn": 1, "guess": 500, "reply": "high"}]));

        let mixed = |seed| hilo(json!({"max": 1_000_000, "strategy": "mixed", "seed": seed}));
        assert_eq!(mixed(1), mixed(1));
        assert_ne!(mixed(1), mixed(2));
    }

    #[test]
    fn a_bad_request_names_its_field() {
        for (field, value) in [
            ("max", json!(0)),
            ("max", json!(u64::MAX)),
            ("min", json!(-1)),
            ("lies", json!(4)),
            ("tries", json!(0)),
            ("strategy", json!("luck")),
            ("replies", json!(["warm"])),
            ("replies", json!(["correct", "high"])),
            ("secret", json!(5)),
        ] {
            let reply = hilo(json!({field: value}));
            assert_eq!(reply["code"], "bad_request", "{reply}");
            assert!(reply["error"].as_str().unwrap().contains(field), "{reply}");
        }
    }
}
