//! The calls that the packages' classes make. Unlike the requests, they may change in any release.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::failure::Failure;
use super::{Bot, log, reverse, twenty};
use crate::game::reverse::Input;
use crate::lessons::{Filter, Keeper, Verdict};
use crate::{Code, Error, text};

/// A `state` is that of the game's last [`Reply`].
#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Call {
    Start(twenty::Start),
    Resume(String),
    Play { state: String, r#move: twenty::Move },
    SaveGame(String),
    StartReverse(reverse::Start),
    ResumeReverse(String),
    PlayReverse { state: String, r#move: Input },
    SaveReverse(String),
    About,
    Lessons { pending: bool, last: Option<usize> },
    Approve(Vec<i64>),
    Reject(Vec<i64>),
    Revert(Vec<i64>),
    Save,
}

/// A game after a call.
#[derive(Serialize)]
pub(super) struct Reply<View> {
    /// JSON within a string, so that a package need not read it, nor JavaScript round its numbers.
    /// It names things by text, and so outlasts the edits that a game string does not.
    state: String,
    view: View,
}

impl<View> Reply<View> {
    pub fn new(state: &impl Serialize, view: View) -> Self {
        Self { state: text::json(state), view }
    }
}

pub(super) fn answer(bot: &Bot, call: &str) -> Result<String, Failure> {
    let keeper = &bot.keeper;
    let judge = |ids: &[i64], verdict| keeper.judge(ids, verdict).map(|()| "null".to_owned());
    Ok(match read(call)? {
        Call::Start(start) => text::json(&twenty::start(keeper, start)?),
        Call::Resume(string) => text::json(&twenty::resume(keeper, &string)?),
        Call::Play { state, r#move } => {
            text::json(&twenty::play(keeper, restore(&state)?, r#move)?)
        }
        Call::SaveGame(state) => text::json(&twenty::save(keeper, &restore(&state)?)?),
        Call::StartReverse(start) => text::json(&reverse::start(keeper, start)?),
        Call::ResumeReverse(string) => text::json(&reverse::resume(keeper, &string)?),
        Call::PlayReverse { state, r#move } => {
            text::json(&reverse::play(keeper, restore(&state)?, r#move)?)
        }
        Call::SaveReverse(state) => text::json(&reverse::save(keeper, restore(&state)?)?),
        Call::About => {
            let engine = keeper.engine()?;
            let (themes, language) = (engine.knowledge().themes(), engine.knowledge().language());
            text::json(&json!({ "themes": themes, "language": language, "notes": bot.notes }))
        }
        Call::Lessons { pending, last } => {
            let filter = if pending { Filter::Pending } else { Filter::All };
            text::json(&log::list(keeper, filter, last)?)
        }
        Call::Approve(ids) => judge(&ids, Verdict::Approve)?,
        Call::Reject(ids) => judge(&ids, Verdict::Reject)?,
        Call::Revert(ids) => judge(&ids, Verdict::Revert)?,
        Call::Save => text::json(&log::save(keeper)?),
    })
}

/// Reads JSON, naming the field at fault. Its writer is a package, so a line would tell nothing.
pub(super) fn read<T: DeserializeOwned>(json: &str) -> Result<T, Error> {
    let value: Value = serde_json::from_str(json)
        .map_err(|error| Error::new(Code::BadJson, format!("this is not JSON: {error}")))?;
    serde_path_to_error::deserialize(value).map_err(|error| Error::bad_request(error.to_string()))
}

fn restore<T: DeserializeOwned>(state: &str) -> Result<T, Error> {
    serde_json::from_str(state).map_err(|_| Error::bad_request("this game's state is damaged"))
}
