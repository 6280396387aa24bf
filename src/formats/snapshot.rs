//! A table in the form that loads fastest. It is read only by the release that wrote it.
//!
//! One line of JSON holds the things, the questions and the length of each row, and the rows follow.
//! Rows of one length are written a column after another, which compresses to two thirds.

use crate::knowledge::{Knowledge, Question, Row, Thing};
use crate::text;

/// Appends the table's given answers, without its lessons.
pub(crate) fn write(knowledge: &Knowledge, out: &mut Vec<u8>) {
    let things = knowledge.things();
    let rows: Vec<_> = (0..things.len()).map(|thing| knowledge.given(thing).to_bytes()).collect();
    let lengths: Vec<_> = rows.iter().map(Vec::len).collect();
    out.extend(text::json(&(knowledge.questions(), things, &lengths)).bytes());
    out.push(b'\n');
    let rows = rows.concat();
    out.extend(one_length(&lengths).map(|length| transposed(&rows, length)).unwrap_or(rows));
}

fn one_length(lengths: &[usize]) -> Option<usize> {
    lengths.first().copied().filter(|first| *first > 0 && lengths.iter().all(|it| it == first))
}

/// The columns of whole lines of this length, one after another.
fn transposed(lines: &[u8], length: usize) -> Vec<u8> {
    const AT_ONCE: usize = 64;
    let (count, mut columns) = (lines.len() / length, vec![0; lines.len()]);
    for (batch, lines) in lines.chunks(AT_ONCE * length).enumerate() {
        for (at, column) in columns.chunks_mut(count).enumerate() {
            let cells = column[batch * AT_ONCE..].iter_mut().zip(lines.chunks_exact(length));
            cells.for_each(|(cell, line)| *cell = line[at]);
        }
    }
    columns
}

/// Reads what [`write`] wrote, unless it is damaged.
pub(crate) fn read(bytes: &[u8]) -> Option<Knowledge> {
    let ((questions, things, lengths), cells) =
        first_line::<(Vec<Question>, Vec<Thing>, Vec<usize>)>(bytes)?;
    let turned = match one_length(&lengths) {
        Some(length) if length.checked_mul(lengths.len()) != Some(cells.len()) => return None,
        length => length.map(|_| transposed(cells, lengths.len())),
    };
    let mut rows = turned.as_deref().unwrap_or(cells);
    let (mut knowledge, width) = (Knowledge::new(), questions.len());
    for question in questions {
        knowledge.push_question(question).ok()?;
    }
    for (thing, length) in things.into_iter().zip(lengths) {
        knowledge.push_thing(thing, Row::from_bytes(rows.split_off(..length)?, width)?).ok()?;
    }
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
