//! What a game may ask and guess: everything, or a theme.

use std::sync::OnceLock;

use super::model::{Limits, Model};
use super::outlook::Outlook;
use crate::knowledge::{Knowledge, Theme, Thing};

#[derive(Debug, Default)]
pub(super) struct Scope {
    pub limits: Option<Limits>,
    /// The outlook before any answer, which every game shares.
    pub opening: OnceLock<Outlook>,
}

impl Scope {
    pub fn of(theme: Theme, knowledge: &Knowledge, model: &Model) -> Self {
        let prior =
            |(thing, &prior): (&Thing, _)| if thing.is_in(Some(theme)) { prior } else { 0.0 };
        let priors = knowledge.things().iter().zip(&model.priors).map(prior).collect();
        Self {
            limits: Some(Limits { priors, questions: knowledge.questions_in(theme) }),
            opening: OnceLock::new(),
        }
    }
}
