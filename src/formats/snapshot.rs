//! A table in the form that loads fastest. It is read only by the release that wrote it.
//!
//! One line of JSON holds the things, the questions, the guide and the rows' lengths, and the rows follow.

use crate::knowledge::{Guide, Knowledge, Question, Row, Thing};
use crate::text;

/// Appends the table's given answers, without its lessons.
pub(crate) fn write(knowledge: &Knowledge, out: &mut Vec<u8>) {
    let things = knowledge.things();
    let rows: Vec<_> = (0..things.len()).map(|thing| knowledge.given(thing).to_bytes()).collect();
    let lengths: Vec<_> = rows.iter().map(Vec::len).collect();
    out.extend(text::json(&(knowledge.questions(), things, knowledge.guide(), lengths)).bytes());
    out.push(b'\n');
    rows.iter().for_each(|row| out.extend_from_slice(row));
}

/// Reads what [`write`] wrote, unless it is damaged.
pub(crate) fn read(bytes: &[u8]) -> Option<Knowledge> {
    let ((questions, things, guide, lengths), mut rows) =
        first_line::<(Vec<Question>, Vec<Thing>, Guide, Vec<usize>)>(bytes)?;
    let (mut knowledge, width) = (Knowledge::new(), questions.len());
    for question in questions {
        knowledge.push_question(question).ok()?;
    }
    for (thing, length) in things.into_iter().zip(lengths) {
        knowledge.push_thing(thing, Row::from_bytes(rows.split_off(..length)?, width)?).ok()?;
    }
    knowledge.set_guide(guide).ok()?;
    Some(knowledge)
}

/// A line of JSON, and the bytes after it.
pub(crate) fn first_line<T: serde::de::DeserializeOwned>(bytes: &[u8]) -> Option<(T, &[u8])> {
    let end = bytes.iter().position(|&byte| byte == b'\n')?;
    Some((serde_json::from_slice(&bytes[..end]).ok()?, &bytes[end + 1..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_pack_comes_back_whole_and_a_cut_one_is_refused() {
        let (knowledge, mut bytes) = (crate::formats::pack::everyday().knowledge, Vec::new());
        write(&knowledge, &mut bytes);
        assert!(read(&bytes) == Some(knowledge));
        assert!(read(&bytes[..bytes.len() - 1]).is_none());
    }
}
