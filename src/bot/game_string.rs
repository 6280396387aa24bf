//! A game as a short string.
//!
//! It names questions and things by their places in the table, which lessons never move, and starts
//! with a check of what stood in those places. A string is taken only if the game that is read from
//! it would be written the same again, so one from other knowledge is refused.

use serde::Serialize;

use super::digits::{Reader, Writer, width};
use super::failure::{Failure, GameCode};
use crate::knowledge::{Answer, Knowledge, Step};
use crate::{limits, text};

/// How many ids there are.
pub(super) const IDS: u64 = 1 << 40;
const CHECKS: u64 = 1 << 32;
/// Room for each kind of game, and for later layouts.
const KINDS: u64 = 4;
/// Themes that share a mark are told apart by the check. The mark 0 is for no theme.
const THEME_MARKS: u64 = 64;
/// The five answers to a question, then a right guess and a wrong one.
const STEP_KINDS: u64 = 7;
/// A place in a table takes from 0 to 20 bits.
const WIDTHS: u64 = width(limits::THINGS as u64 | limits::QUESTIONS as u64) + 1;
/// How many of a table's first things stand for the table in the check.
const FIRST_THINGS: usize = 32;

/// A game that has a string.
pub(super) trait Packed: Serialize + Sized {
    const KIND: u64;

    fn theme(&self) -> Option<&str>;
    /// Writes all but the theme, unless the knowledge lacks something that the game names.
    fn pack(&self, knowledge: &Knowledge, writer: &mut Writer) -> Option<()>;
    fn unpack(knowledge: &Knowledge, reader: &mut Reader, theme: Option<&str>) -> Option<Self>;
}

pub(super) fn write<T: Packed>(knowledge: &Knowledge, game: &T) -> Result<String, Failure> {
    let mut writer = Writer::default();
    // A fuzzer could never guess a check, and someone who forges a string can.
    writer.digit(if cfg!(fuzzing) { 0 } else { check(knowledge, game) }, CHECKS);
    writer.digit(T::KIND, KINDS);
    writer.digit(theme_mark(game.theme()), THEME_MARKS);
    let gone = "this game names a thing or a question that has been removed since";
    game.pack(knowledge, &mut writer).ok_or_else(|| Failure::game(GameCode::UnknownGame, gone))?;
    Ok(writer.finish())
}

pub(super) fn read<T: Packed>(knowledge: &Knowledge, string: &str) -> Result<T, Failure> {
    let found = || {
        let mut reader = Reader::new(string).filter(|_| string.len() <= limits::GAME_STRING)?;
        let (_check, kind) = (reader.digit(CHECKS), reader.digit(KINDS));
        let mark = Some(reader.digit(THEME_MARKS)).filter(|_| kind == T::KIND)?;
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

/// Writes up to `most` steps, each place in as many bits as the furthest of its kind needs.
pub(super) fn pack_steps<'a>(
    knowledge: &Knowledge,
    writer: &mut Writer,
    steps: impl IntoIterator<Item = &'a Step>,
    most: usize,
) -> Option<()> {
    let digits = |step: &Step| match step {
        Step::Question(text, answer) => Some((*answer as usize, knowledge.find_question(text)?)),
        Step::Guess(name, is_right) => {
            Some((Answer::ALL.len() + usize::from(!is_right), knowledge.find_thing(name)?))
        }
    };
    let steps: Vec<_> = steps.into_iter().map(digits).collect::<Option<_>>()?;
    let is_guess = |kind| usize::from(kind >= Answer::ALL.len());
    let mut widths = [0; 2];
    for &(kind, place) in &steps {
        widths[is_guess(kind)] = widths[is_guess(kind)].max(width(place as u64));
    }
    writer.digit(Some(steps.len()).filter(|&count| count <= most)? as u64, most as u64 + 1);
    widths.iter().for_each(|&width| writer.digit(width, WIDTHS));
    for (kind, place) in steps {
        writer.digit(kind as u64, STEP_KINDS);
        writer.digit(place as u64, 1 << widths[is_guess(kind)]);
    }
    Some(())
}

pub(super) fn unpack_steps(
    knowledge: &Knowledge,
    reader: &mut Reader,
    most: usize,
) -> Option<Vec<Step>> {
    let count = reader.digit(most as u64 + 1);
    let [questions, things] = [(); 2].map(|()| 1 << reader.digit(WIDTHS));
    let step = |_| {
        let kind = reader.digit(STEP_KINDS) as usize;
        Some(match Answer::ALL.get(kind) {
            Some(&answer) => {
                let question = knowledge.questions().get(reader.digit(questions) as usize)?;
                Step::Question(question.text.clone(), answer)
            }
            None => {
                let thing = knowledge.things().get(reader.digit(things) as usize)?;
                Step::Guess(thing.name.clone(), kind == Answer::ALL.len())
            }
        })
    };
    (0..count).map(step).collect()
}
