//! A game as a short string.
//!
//! It names questions and things by their places in the table, which lessons never move, and starts
//! with a check of what stood in those places. A string is taken only if the game that is read from
//! it would be written the same again, so one from other knowledge is refused.

use serde::Serialize;

use super::digits::{Reader, Writer};
use super::failure::{Failure, GameCode};
use crate::knowledge::{Answer, Knowledge, Step};
use crate::{limits, text};

/// How many ids there are.
pub(super) const IDS: u64 = 1 << 38;
const CHECKS: u64 = 1 << 30;
/// Themes that share a mark are told apart by the check. The mark 0 is for no theme.
const THEME_MARKS: u64 = 16;
/// The five answers to a question, and then a guess.
const GUESS: usize = Answer::ALL.len();
/// Enough of [`size`] for the largest table.
const SIZES: u64 = 81;
/// How many of a table's first things stand for the table in the check.
const FIRST_THINGS: usize = 32;

/// A game that has a string. Only the check tells one kind of game from another.
pub(super) trait Packed: Serialize + Sized {
    fn theme(&self) -> Option<&str>;
    /// Writes all but the theme, unless the knowledge lacks something that the game names.
    fn pack(&self, knowledge: &Knowledge, writer: &mut Writer) -> Option<()>;
    fn unpack(knowledge: &Knowledge, reader: &mut Reader, theme: Option<&str>) -> Option<Self>;
}

pub(super) fn write<T: Packed>(knowledge: &Knowledge, game: &T) -> Result<String, Failure> {
    let mut writer = Writer::default();
    // A fuzzer could never guess a check, and someone who forges a string can.
    writer.digit(if cfg!(fuzzing) { 0 } else { check(knowledge, game) }, CHECKS);
    writer.digit(theme_mark(game.theme()), THEME_MARKS);
    let gone = "this game names a thing or a question that has been removed since";
    game.pack(knowledge, &mut writer).ok_or_else(|| Failure::game(GameCode::UnknownGame, gone))?;
    Ok(writer.finish())
}

pub(super) fn read<T: Packed>(knowledge: &Knowledge, string: &str) -> Result<T, Failure> {
    let found = || {
        let mut reader = Reader::new(string).filter(|_| string.len() <= limits::GAME_STRING)?;
        let (_check, mark) = (reader.digit(CHECKS), reader.digit(THEME_MARKS));
        let named = if mark == 0 { Vec::new() } else { knowledge.themes() };
        (named.into_iter().map(Some).chain([None]))
            .filter(|&theme| theme_mark(theme) == mark)
            .filter_map(|theme| T::unpack(knowledge, &mut reader.clone(), theme))
            .find(|game| write(knowledge, game).is_ok_and(|again| again == string))
    };
    found().ok_or_else(unknown)
}

pub(super) fn unknown() -> Failure {
    let reason = "this game's string is damaged, or is of another kind of game or other knowledge";
    Failure::game(GameCode::UnknownGame, reason)
}

/// Covers the game's own texts, and for the table some that no lesson changes: its first things,
/// and the questions that the very first was given answers to.
fn check(knowledge: &Knowledge, game: &impl Serialize) -> u64 {
    let (things, questions) = (knowledge.things(), knowledge.questions());
    let first = (0..things.len().min(FIRST_THINGS)).filter(|&at| !knowledge.is_taught(at));
    let answered = first.clone().take(1).flat_map(|at| knowledge.given(at).known());
    let table =
        (first.map(|at| &things[at].name)).chain(answered.map(|cell| &questions[cell.0].text));
    let hash = text::hash(table.flat_map(|text| text.bytes()).chain(text::json(game).bytes()));
    (hash ^ (hash >> 32)) % CHECKS
}

fn theme_mark(theme: Option<&str>) -> u64 {
    theme.map_or(0, |name| 1 + text::hash(name.bytes()) % (THEME_MARKS - 1))
}

/// The sizes that a table is rounded up to, four to each doubling: 1,024, 1,280, 1,536 and so on.
fn size(number: u64) -> u64 {
    ((4 + number % 4) << (number / 4)).div_ceil(4)
}

/// Writes up to `most` steps, of which only the last can be a right guess. Places are written as
/// of the smallest table that has them all, so a string does not depend on how large the table is.
pub(super) fn pack_steps(
    knowledge: &Knowledge,
    writer: &mut Writer,
    steps: &[Step],
    most: usize,
) -> Option<()> {
    let digits = |step: &Step| match step {
        Step::Question(text, answer) => Some((*answer as usize, knowledge.find_question(text)?)),
        Step::Guess(name, _) => Some((GUESS, knowledge.find_thing(name)?)),
    };
    let digits: Vec<_> = steps.iter().map(digits).collect::<Option<_>>()?;
    writer.digit(Some(steps.len()).filter(|&count| count <= most)? as u64, most as u64 + 1);
    writer.flag(matches!(steps.last(), Some(Step::Guess(_, true))));
    let [questions, things] = [false, true].map(|is_guess| {
        let places = digits.iter().filter(|step| (step.0 == GUESS) == is_guess);
        let furthest = places.map(|step| step.1 as u64).max().unwrap_or(0);
        let number = (0..SIZES).take_while(|&number| size(number) <= furthest).count() as u64;
        writer.digit(number, SIZES);
        size(number)
    });
    for (kind, place) in digits {
        writer.digit(kind as u64, GUESS as u64 + 1);
        writer.digit(place as u64, if kind == GUESS { things } else { questions });
    }
    Some(())
}

pub(super) fn unpack_steps(
    knowledge: &Knowledge,
    reader: &mut Reader,
    most: usize,
) -> Option<Vec<Step>> {
    let (count, is_found) = (reader.digit(most as u64 + 1), reader.flag());
    let [questions, things] = [(); 2].map(|()| size(reader.digit(SIZES)));
    let step = |turn| {
        Some(match Answer::ALL.get(reader.digit(GUESS as u64 + 1) as usize) {
            Some(&answer) => {
                let question = knowledge.questions().get(reader.digit(questions) as usize)?;
                Step::Question(question.text.clone(), answer)
            }
            None => {
                let thing = knowledge.things().get(reader.digit(things) as usize)?;
                Step::Guess(thing.name.clone(), is_found && turn == count)
            }
        })
    };
    (1..=count).map(step).collect()
}
