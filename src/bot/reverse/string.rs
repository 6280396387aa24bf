//! The reversed game's string. A question that is not in the table has no place there, and so is
//! written out. It is shown again only as the engine understands it.

use serde::Serialize;

use super::{IDS, State, View};
use crate::bot::calls::Reply;
use crate::bot::digits::{Reader, Writer};
use crate::bot::failure::Failure;
use crate::bot::game_string::{self, Packed, pack_steps, unpack_steps};
use crate::game::reverse::{Day, Derived, Outline, Rules, TURNS};
use crate::knowledge::{Answer, Knowledge};
use crate::lessons::Keeper;
use crate::{Code, Error, limits, text};

const PLACES: u64 = limits::THINGS as u64;
const COUNTS: u64 = TURNS as u64 + 1;
/// A day is written as the number 20260131.
const DAYS: u64 = 100_000_000;
/// Bytes in the questions that are written out, which leave room for the rest of a string.
const TYPED_BYTES: usize = limits::GAME_STRING / 2;

#[derive(Serialize)]
struct Saved {
    id: u64,
    theme: Option<String>,
    day: Option<Day>,
    outline: Outline,
}

pub(in crate::bot) fn save(keeper: &dyn Keeper, state: State) -> Result<String, Failure> {
    let State { id, theme, game } = state;
    let saved = Saved { id, theme, day: game.rules().day, outline: game.outline() };
    if saved.outline.derived.iter().map(|one| one.typed.len()).sum::<usize>() > TYPED_BYTES {
        let reason = format!("a game string holds at most {TYPED_BYTES} bytes of typed questions");
        return Err(Error::new(Code::TooLarge, reason).into());
    }
    game_string::write(keeper.engine()?.knowledge(), &saved)
}

pub(in crate::bot) fn resume(keeper: &dyn Keeper, string: &str) -> Result<Reply<View>, Failure> {
    let Saved { id, theme, day, outline } =
        game_string::read(keeper.engine()?.knowledge(), string)?;
    let State { id, theme, game } = State::new(keeper, id, theme, Rules::new(0).with_day(day))?;
    let game = game.outlined(&*keeper.engine()?, outline).ok_or_else(game_string::unknown)?;
    let state = State { id, theme, game };
    // A question that is now taken for another would be written otherwise.
    match save(keeper, state.clone()) {
        Ok(again) if again == string => state.reply(keeper),
        _ => Err(game_string::unknown()),
    }
}

/// What the secret's place is moved by, so that two strings do not show that they share a secret.
fn shift(id: u64) -> u64 {
    text::hash(id.to_le_bytes()) % PLACES
}

impl Packed for Saved {
    fn theme(&self) -> Option<&str> {
        self.theme.as_deref()
    }

    fn pack(&self, knowledge: &Knowledge, writer: &mut Writer) -> Option<()> {
        let Outline { secret, steps, derived, hints, has_given_up } = &self.outline;
        writer.digit(self.id % IDS, IDS);
        writer.digit((knowledge.find_thing(secret)? as u64 + shift(self.id)) % PLACES, PLACES);
        writer.flag(self.day.is_some());
        if let Some(day) = self.day {
            writer.digit(day.to_string().replace('-', "").parse().ok()?, DAYS);
        }
        writer.number(*hints as u64);
        writer.flag(*has_given_up);
        writer.digit(derived.len() as u64, COUNTS);
        pack_steps(knowledge, writer, steps, TURNS.checked_sub(derived.len())?)?;
        for Derived { at, typed, answer } in derived {
            writer.digit(*at as u64, COUNTS);
            writer.digit(*answer as u64, Answer::ALL.len() as u64);
            // No text holds a zero, which ends it.
            typed.bytes().chain([0]).for_each(|byte| writer.digit(byte.into(), 256));
        }
        Some(())
    }

    fn unpack(knowledge: &Knowledge, reader: &mut Reader, theme: Option<&str>) -> Option<Self> {
        let id = reader.digit(IDS);
        let secret = (reader.digit(PLACES) + PLACES - shift(id)) % PLACES;
        let secret = knowledge.things().get(secret as usize)?.name.clone();
        let day = reader.flag().then(|| reader.digit(DAYS));
        let day = day.map(|n| format!("{:04}-{:02}-{:02}", n / 10_000, n / 100 % 100, n % 100));
        let day = day.map(|day| day.parse()).transpose().ok()?;
        let (hints, has_given_up) = (reader.number().try_into().ok()?, reader.flag());
        let count = reader.digit(COUNTS) as usize;
        let steps = unpack_steps(knowledge, reader, TURNS - count)?;
        let derived = |_| {
            let at = reader.digit(COUNTS) as usize;
            let answer = Answer::ALL[reader.digit(Answer::ALL.len() as u64) as usize];
            let bytes = std::iter::repeat_with(|| reader.digit(256) as u8);
            let typed = String::from_utf8(bytes.take_while(|&byte| byte != 0).collect()).ok()?;
            text::fault(&typed).is_none().then_some(Derived { at, typed, answer })
        };
        let derived = (0..count).map(derived).collect::<Option<_>>()?;
        let outline = Outline { secret, steps, derived, hints, has_given_up };
        Some(Self { id, theme: theme.map(str::to_owned), day, outline })
    }
}
