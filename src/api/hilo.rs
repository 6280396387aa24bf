//! `hilo`: the computer's next guess at a number.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{ApiError, Code, echo};
use crate::hilo::{self, Move, Search, Settings, Step, wording};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Request {
    min: Option<Whole>,
    max: Option<Whole>,
    #[serde(default)]
    replies: Vec<Said>,
    tries: Option<usize>,
    lies: Option<usize>,
    strategy: Option<String>,
    seed: Option<Whole>,
}

/// A whole number, which may come as a string because JavaScript rounds those above 2^53.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Value")]
struct Whole(u64);

impl TryFrom<Value> for Whole {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        let number = value.as_u64().or_else(|| wording::parse_number(value.as_str()?));
        number.map(Self).ok_or("expected a whole number, 0 or more, in digits")
    }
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

#[derive(Serialize)]
struct Reply {
    #[serde(flatten)]
    outcome: Outcome,
    text: String,
    turn: usize,
    tries: usize,
    possible: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    lies: Option<Vec<Claim>>,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Outcome {
    Guess(u64),
    Found(u64),
    Clash(Vec<Claim>),
    GiveUp(bool),
}

#[derive(Serialize)]
struct Claim {
    turn: usize,
    guess: u64,
    reply: &'static str,
}

pub(super) fn answer(request: &Request, id: Option<&Value>) -> Result<String, ApiError> {
    let settings = request.settings()?;
    let replies: Vec<_> = request.replies.iter().map(|said| said.0).collect();
    let search = Search::replay(&settings, 0, &replies).map_err(blame("replies"))?;
    let (outcome, text) = match search.next_move() {
        Move::Guess(guess) => (Outcome::Guess(guess), wording::my_guess(guess)),
        Move::Found(number) => (Outcome::Found(number), wording::i_got_it(&search)),
        Move::Clash(clash) => (Outcome::Clash(claims(clash.steps())), clash.to_string()),
        Move::OutOfTries => (Outcome::GiveUp(true), wording::I_RAN_OUT.to_owned()),
    };
    let reply = Reply {
        lies: matches!(outcome, Outcome::Found(_)).then(|| claims(&search.lies())),
        outcome,
        text,
        turn: search.tries() + 1,
        tries: settings.tries(),
        possible: search.candidates().iter().map(|range| range.end() - range.start() + 1).sum(),
    };
    Ok(echo(id, &reply))
}

impl Request {
    fn settings(&self) -> Result<Settings, ApiError> {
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

fn blame(field: &'static str) -> impl Fn(hilo::Error) -> ApiError {
    move |error| ApiError::new(Code::BadRequest, format!("{field}: {error}"))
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
