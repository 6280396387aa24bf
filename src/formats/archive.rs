//! A whole store as JSON: its base knowledge and its log.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use super::pack;
use crate::Error;
use crate::knowledge::{Change, Guide, Knowledge, Question, Record, Row, Share, Status, Thing};

/// The newest version of the JSON. An archive that holds nothing of it is written as version 1,
/// which every release reads.
const VERSION: u32 = 2;

/// Everything in a store.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Archive {
    /// The knowledge that was imported, without any change from the log.
    pub base: Knowledge,
    /// Whether the base is the built-in pack, and so follows it from release to release.
    pub is_builtin: bool,
    /// Every lesson and edit, in the order in which they take effect.
    pub log: Vec<Record>,
}

/// Why an archive was refused, and where.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub(crate) struct ArchiveError(String);

#[derive(Deserialize)]
struct Version {
    guesswork: u32,
}

#[derive(Deserialize)]
struct Document {
    builtin: bool,
    language: Option<String>,
    questions: Vec<Question>,
    things: Vec<Entry>,
    #[serde(default)]
    guide: Guide,
    log: Vec<Record>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    thing: Thing,
    answers: Cells,
    /// The positions of the answers that nobody wrote.
    #[serde(default)]
    forecasts: Vec<usize>,
}

/// Shares by the question's position, packed as soon as they are read.
#[derive(Deserialize)]
#[serde(try_from = "BTreeMap<u32, f32>")]
struct Cells(Row);

impl TryFrom<BTreeMap<u32, f32>> for Cells {
    type Error = &'static str;

    fn try_from(cells: BTreeMap<u32, f32>) -> Result<Self, Self::Error> {
        if !cells.values().all(|share| (0.0..=1.0).contains(share)) {
            return Err("an answer must be a share from 0 to 1");
        }
        Ok(Self(Row::from_known(
            cells.into_iter().map(|(question, share)| (question as usize, Share::new(share))),
        )))
    }
}

/// Whether the text is JSON with a `guesswork` key at its top, or would be but for a line before
/// it. A sheet's reader would only mislead about that line.
pub(crate) fn sniff(text: &str) -> bool {
    let Some((before, inside)) = text.trim_start().split_once('{') else { return false };
    let is_near_the_top =
        before.is_empty() || (before.ends_with('\n') && before.lines().count() == 1);
    (is_near_the_top && inside.trim_start().starts_with("\"guesswork\""))
        || (before.is_empty() && serde_json::from_str::<Version>(text).is_ok())
}

impl Archive {
    /// An archive of a table that has no log.
    pub fn of(base: Knowledge) -> Self {
        Self { base, ..Self::default() }
    }

    /// The base with every change that is in force.
    pub fn into_knowledge(self) -> Knowledge {
        let mut knowledge = self.base;
        knowledge.replay_log(&self.log);
        knowledge
    }

    pub fn read(text: &str) -> Result<Self, ArchiveError> {
        let mut archive = Self::parse(text)?;
        if archive.is_builtin && archive.base.things().is_empty() {
            archive.base = pack::everyday().knowledge;
        }
        Ok(archive)
    }

    /// An archive's log alone. A program that reads no more of one need not hold the built-in pack.
    pub fn read_log(text: &str) -> Result<Vec<Record>, Error> {
        Self::read_as_written(text).map(|archive| archive.log)
    }

    /// An archive, without the built-in pack where it leaves that out.
    pub fn read_as_written(text: &str) -> Result<Self, Error> {
        Self::parse(text).map_err(|error| Error::bad_request(error.0))
    }

    fn parse(text: &str) -> Result<Self, ArchiveError> {
        let refuse = |error: serde_json::Error| {
            ArchiveError(format!("this is not an exported store as it was written: {error}"))
        };
        let Version { guesswork: version } = serde_json::from_str(text).map_err(refuse)?;
        if version > VERSION {
            return Err(ArchiveError(format!(
                "it was exported by a newer Guesswork (format {version}; this one reads {VERSION})"
            )));
        }
        let document: Document = serde_json::from_str(text).map_err(refuse)?;
        let mut base = Knowledge::new();
        base.set_language(document.language.as_deref().unwrap_or("en"))
            .map_err(|error| ArchiveError(error.to_string()))?;
        for (question, n) in document.questions.into_iter().zip(1..) {
            base.push_question(question)
                .map_err(|error| ArchiveError(format!("question {n}: {error}")))?;
        }
        for (Entry { thing, answers: Cells(mut row), forecasts }, n) in
            document.things.into_iter().zip(1..)
        {
            if let Some((question, _)) = row.known().find(|cell| cell.0 >= base.questions().len()) {
                return Err(ArchiveError(format!(
                    "thing {n}: there is no question at position {question}"
                )));
            }
            for question in forecasts {
                let forecast = row.get(question).map(|share| Share::forecast(share.value()));
                forecast.inspect(|&share| row.set(question, Some(share)));
            }
            base.push_thing(thing, row)
                .map_err(|error| ArchiveError(format!("thing {n}: {error}")))?;
        }
        base.set_guide(document.guide).map_err(|error| ArchiveError(error.to_string()))?;
        let (mut ids, mut games) = (HashSet::new(), HashSet::new());
        if let Some(repeat) = document.log.iter().find(|record| {
            !ids.insert(record.id) || record.game.as_ref().is_some_and(|game| !games.insert(game))
        }) {
            return Err(ArchiveError(format!("lesson {} repeats another's id or game", repeat.id)));
        }
        Ok(Self { base, is_builtin: document.builtin, log: document.log })
    }

    /// The oldest version that can hold this archive.
    fn version(&self) -> u32 {
        let (things, questions) = (self.base.things(), self.base.questions());
        let is_new =
            self.log.iter().any(|record| {
                let has_theme =
                    matches!(&record.change, Change::Lesson(lesson) if lesson.theme.is_some());
                has_theme || record.sender.is_some() || record.status == Status::Withdrawn
            }) || things.iter().any(|one| {
                !(one.description.is_empty()
                    && one.picture.is_empty()
                    && one.themes.is_empty()
                    && one.categories.is_empty())
            }) || questions.iter().any(|one| {
                one.is_firm || !(one.asked_if.is_empty() && one.asked_unless.is_empty())
            }) || questions.iter().any(|one| {
                one.is_derived || !(one.phrasings.is_empty() && one.opposites.is_empty())
            }) || (0..things.len()).any(|at| forecasts(self.base.given(at)).next().is_some());
        // Version 1 is read without a look at the guide, and its wording is no loss.
        let guide = self.base.guide();
        let has_guide = !(guide.characters.is_empty() && guide.notes.is_empty());
        if is_new || has_guide || !self.base.is_english() { VERSION } else { 1 }
    }

    pub fn to_text(&self) -> String {
        let mut json = Vec::new();
        self.write(&mut json).expect("memory takes any write");
        String::from_utf8(json).expect("JSON is UTF-8")
    }

    /// Writes one question, thing or record a line, so that two archives can be compared.
    pub fn write(&self, out: impl Write) -> io::Result<()> {
        let mut out = io::BufWriter::new(out);
        write!(out, "{{\"guesswork\":{},\"builtin\":{}", self.version(), self.is_builtin)?;
        if !self.base.is_english() {
            write!(out, ",\"language\":\"{}\"", self.base.language())?;
        }
        write_list(&mut out, "questions", self.base.questions(), write_json)?;
        write_list(
            &mut out,
            "things",
            self.base.things().iter().enumerate(),
            |out, (at, thing)| {
                write!(out, "{{\"thing\":")?;
                write_json(out, thing)?;
                write!(out, ",\"answers\":{{")?;
                for (n, (question, share)) in self.base.given(at).known().enumerate() {
                    write!(out, "{}\"{question}\":{share}", if n == 0 { "" } else { "," })?;
                }
                let forecasts: Vec<_> = forecasts(self.base.given(at)).collect();
                match forecasts.is_empty() {
                    true => write!(out, "}}}}"),
                    false => write!(out, "}},\"forecasts\":{}}}", crate::text::json(&forecasts)),
                }
            },
        )?;
        if !self.base.guide().is_empty() {
            write!(out, ",\n\"guide\":")?;
            write_json(&mut out, self.base.guide())?;
        }
        write_list(&mut out, "log", &self.log, write_json)?;
        writeln!(out, "}}")?;
        out.flush()
    }
}

fn forecasts(row: &Row) -> impl Iterator<Item = usize> {
    row.known().filter(|cell| cell.1.is_forecast()).map(|cell| cell.0)
}

fn write_json<W: Write>(out: &mut W, value: &impl Serialize) -> io::Result<()> {
    out.write_all(crate::text::json(value).as_bytes())
}

fn write_list<W: Write, T>(
    out: &mut W,
    key: &str,
    items: impl IntoIterator<Item = T>,
    write_item: impl Fn(&mut W, T) -> io::Result<()>,
) -> io::Result<()> {
    write!(out, ",\n\"{key}\":[")?;
    for (n, item) in items.into_iter().enumerate() {
        writeln!(out, "{}", if n == 0 { "" } else { "," })?;
        write_item(out, item)?;
    }
    write!(out, "]")
}
