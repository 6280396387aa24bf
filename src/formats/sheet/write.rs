//! The plain sheet: a name, what describes the thing, and a share for each question.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::io::{self, Write};

use super::cell::{as_text, join_aliases};
use super::kind::ColumnKind;
use super::table::FULL_HEADER;
use crate::knowledge::{Knowledge, Share, Thing};
use crate::text;

type Describe = fn(&Thing) -> String;

/// What stands in the columns of [`FULL_HEADER`] after the name.
const DESCRIPTIONS: [Describe; 6] = [
    |thing| join_aliases(&thing.aliases),
    |thing| thing.article.clone(),
    |thing| thing.popularity.to_string(),
    |thing| thing.description.clone(),
    |thing| thing.picture.clone(),
    |thing| join_aliases(&thing.themes),
];

/// Writes the knowledge as CSV that [`read`](super::read) turns back into the same answers.
///
/// Text that a spreadsheet would take for a formula gets a leading apostrophe, which reading
/// removes.
pub fn write(knowledge: &Knowledge, out: impl Write) -> io::Result<()> {
    let things = knowledge.things();
    let mut described: Vec<_> = FULL_HEADER.into_iter().skip(1).zip(DESCRIPTIONS).collect();
    let says_something =
        |of: Describe| things.iter().any(|thing| of(thing) != of(&Thing::new(&thing.name)));
    let mut illustrations = described.iter().filter(|it| ColumnKind::illustrating(it.0).is_some());
    if !illustrations.any(|it| says_something(it.1)) {
        described.retain(|it| says_something(it.1));
    }
    let mut out = io::BufWriter::with_capacity(1 << 16, out);

    out.write_all(b"name")?;
    let headers = described.iter().map(|(header, _)| Cow::from(*header));
    for header in headers.chain(question_headers(knowledge)) {
        write!(out, ",{}", field(&header))?;
    }
    out.write_all(b"\n")?;

    let mut spelled: HashMap<Share, String> = HashMap::new();
    for (position, thing) in things.iter().enumerate() {
        out.write_all(field(&thing.name).as_bytes())?;
        for (_, of) in &described {
            write!(out, ",{}", field(&of(thing)))?;
        }
        let answers = knowledge.answers(position);
        for question in 0..knowledge.questions().len() {
            out.write_all(b",")?;
            out.write_all(match answers.get(question) {
                None => b"",
                Some(Share::NO) => b"0",
                Some(Share::YES) => b"1",
                Some(share) => spelled.entry(share).or_insert_with(|| share.to_string()).as_bytes(),
            })?;
        }
        out.write_all(b"\n")?;
    }
    out.flush()
}

/// Each question with its question mark; a second mark where the first would repeat a header.
fn question_headers(knowledge: &Knowledge) -> impl Iterator<Item = Cow<'_, str>> {
    let questions = knowledge.questions();
    let mut taken: HashSet<_> = questions.iter().map(|question| question.text.clone()).collect();
    questions.iter().map(move |question| {
        let mut header = text::as_question(&question.text);
        if header == question.text {
            return Cow::from(&question.text);
        }
        while !taken.insert(header.clone()) {
            header.push('?');
        }
        header.into()
    })
}

/// A field that stays one cell of text whichever separator a spreadsheet assumes.
fn field(text: &str) -> Cow<'_, str> {
    let text = as_text(text);
    if text.contains([',', ';', '|', '"']) {
        format!("\"{}\"", text.replace('"', "\"\"")).into()
    } else {
        text
    }
}
