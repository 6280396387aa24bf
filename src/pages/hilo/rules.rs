//! The form that sets a match's rules.

use maud::{Markup, html};

use crate::game::hilo::{Match, Rules};
use crate::hilo::{Error, Strategy, parse_number};
use crate::limits;
use crate::pages::parts::{fault, hidden};
use crate::pages::request::{Request, address};
use crate::words::{Words, tr};

/// Room for the largest number with its commas, and not for a message that a link might bring.
const MAX_CHARS: usize = 26;

/// The fields as they were filled in, so that a fault in one loses none.
pub(super) struct RulesForm {
    max: String,
    lies: String,
    strategy: String,
    has_coach: bool,
    fault: Option<String>,
}

pub(super) fn usual() -> Rules {
    Rules { rounds: Some(limits::web::HILO_ROUNDS), ..Rules::default() }
}

impl RulesForm {
    pub fn of(rules: &Rules) -> Self {
        Self {
            max: rules.max.to_string(),
            lies: rules.lies.to_string(),
            strategy: rules.strategy.name().to_owned(),
            has_coach: rules.has_coach,
            fault: None,
        }
    }

    pub fn read(request: &Request) -> Self {
        let usual = Self::of(&usual());
        let field = |name, usual| request.get(name).map_or(usual, str::to_owned);
        let is_off = |word: &str| {
            ["off", "no", "false", "0"].iter().any(|off| off.eq_ignore_ascii_case(word))
        };
        Self {
            max: field("max", usual.max),
            lies: field("lies", usual.lies),
            strategy: field("strategy", usual.strategy),
            has_coach: request.get("coach").is_some_and(|word| !is_off(word)),
            fault: None,
        }
    }

    pub fn with_fault(self, fault: String) -> Self {
        Self { fault: Some(fault), ..self }
    }

    /// A new match by these rules.
    pub fn start(&self, words: &Words, seed: u64) -> Result<Match, String> {
        let rules = Rules {
            max: parse_number(&self.max).ok_or_else(|| tr!(words, "hilo-bad-max"))?,
            lies: self.lies.parse().map_err(|_| Error::Lies.to_string())?,
            strategy: self.strategy.parse().map_err(|error: Error| error.to_string())?,
            has_coach: self.has_coach,
            seed,
            ..usual()
        };
        Match::new(rules).map_err(|bad| bad.to_string())
    }

    /// The address of a new match by these rules.
    pub fn link(&self) -> String {
        let coach = if self.has_coach { "on" } else { "" };
        address(
            "/hilo",
            &[
                ("max", &*self.max),
                ("lies", &self.lies),
                ("strategy", &self.strategy),
                ("coach", coach),
            ],
        )
    }

    /// The form, which returns to the `sealed` match if it has a fault.
    pub fn show(&self, words: &Words, sealed: &str) -> Markup {
        let (max, is_mixed) =
            (self.max.chars().take(MAX_CHARS), self.strategy.parse() == Ok(Strategy::Mixed));
        html! {
            details.drawer open[self.fault.is_some()] {
                summary { (tr!(words, "hilo-rules")) }
                form.settings action="/hilo" {
                    (fault(self.fault.as_deref()))
                    label.stacked { (tr!(words, "hilo-rule-max")) input name="max" inputmode="numeric" required value=(max.collect::<String>()); }
                    fieldset.choice {
                        legend { (tr!(words, "hilo-rule-lies")) }
                        @for lies in 0..=limits::HILO_LIES {
                            label { input type="radio" name="lies" value=(lies) checked[self.lies.parse() == Ok(lies)]; (lies) }
                        }
                    }
                    fieldset.choice {
                        legend { (tr!(words, "hilo-rule-strategy")) }
                        label { input type="radio" name="strategy" value="halve" checked[!is_mixed]; (tr!(words, "hilo-rule-halve")) }
                        label { input type="radio" name="strategy" value="mixed" checked[is_mixed]; (tr!(words, "hilo-rule-mixed")) }
                    }
                    div.choice { label { input type="checkbox" name="coach" checked[self.has_coach]; (tr!(words, "hilo-rule-coach")) } }
                    (hidden(&[("match", sealed)]))
                    button { (tr!(words, "hilo-start")) }
                }
            }
        }
    }
}
