//! The lines of a pack's files, before any name is looked up.

use std::fmt;

use super::PackError;
use crate::knowledge::{Share, Thing};
use crate::{limits, text};

/// How many times likelier a thing is than one with a star less.
const STAR: f32 = 2.5;
/// The stars of a thing that is given none, which count as a popularity of 1.
const USUAL_STARS: i32 = 2;

#[derive(Debug, Clone, Copy)]
pub(super) struct Place<'a> {
    file: &'a str,
    line: usize,
}

impl Place<'_> {
    pub fn note(self, what: impl fmt::Display) -> String {
        format!("{self}: {what}")
    }

    pub fn refuse(self, reason: impl fmt::Display) -> PackError {
        PackError(self.note(reason))
    }

    pub fn refuse_as_too_large(self) -> PackError {
        self.refuse(format_args!("the pack spells out more than {} answers", limits::PACK_CELLS))
    }
}

impl fmt::Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, line {}", self.file, self.line)
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Word<'a> {
    /// `@bird`
    Kind(&'a str),
    /// `fly`, `fly+`, `fly~`, `fly-`, `!fly` or `fly?`
    Answer(&'a str, Option<Share>),
    /// `%animals`, or with `false` `!%animals`
    Theme(&'a str, bool),
}

/// What a question's cell is for a thing that does not mention it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Unsaid {
    No,
    Forecast,
    Unknown,
}

/// The word that opens a line such as `typed fly = is it airborne | does it take off`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum List {
    Typed,
    Opposite,
    Derive,
    Also,
    Except,
    Category,
}

#[derive(Debug)]
pub(super) enum Head<'a> {
    /// The start of a file, or `[bird pet]`: the words are what the things below start from.
    Section,
    Question {
        id: &'a str,
        text: String,
        unsaid: Unsaid,
    },
    /// `if WORDS ask IDS`. Here and in the next two, the words are the ids.
    Condition(Vec<Word<'a>>),
    /// `ease 0.5 IDS`
    Ease(f32),
    /// `firm IDS`
    Firm,
    List {
        list: List,
        of: &'a str,
        entries: Vec<&'a str>,
    },
    Rule(&'a str),
    Kind(&'a str),
    Thing(Thing),
}

#[derive(Debug)]
pub(super) struct Line<'a> {
    pub place: Place<'a>,
    pub head: Head<'a>,
    pub words: Vec<Word<'a>>,
}

pub(super) fn parse<'a>(
    file: &'a str,
    text: &'a str,
    lines: &mut Vec<Line<'a>>,
) -> Result<(), PackError> {
    lines.push(Line { place: Place { file, line: 1 }, head: Head::Section, words: Vec::new() });
    let raw_lines = text.trim_start_matches('\u{feff}').split('\n');
    for (raw, line) in raw_lines.flat_map(|raw| raw.trim_end_matches('\r').split('\r')).zip(1..) {
        let (place, content) = (Place { file, line }, without_comment(raw).trim());
        if content.is_empty() {
            continue;
        }
        // Answers hold no colon, bracket or arrow, so a line with one is new, however it is indented.
        let continues = raw.starts_with(char::is_whitespace) && !content.contains([':', '[', '>']);
        match lines.last_mut().filter(|_| continues) {
            Some(Line { head: Head::Question { text, .. }, .. }) => {
                text.push(' ');
                text.push_str(&text::tidy(content));
            }
            Some(Line { head: Head::List { entries, .. }, .. }) => entries.extend(parted(content)),
            Some(Line { head: Head::Section, .. }) => {
                return Err(place.refuse("this line is indented, but continues nothing"));
            }
            Some(last) => last.words.extend(words(content)),
            None => lines.push(statement(place, content).map_err(|reason| place.refuse(reason))?),
        }
    }
    Ok(())
}

fn without_comment(line: &str) -> &str {
    let starts_word = |at: &usize| line[..*at].chars().next_back().is_none_or(char::is_whitespace);
    line.match_indices('#').map(|found| found.0).find(starts_word).map_or(line, |at| &line[..at])
}

fn statement<'a>(place: Place<'a>, line: &'a str) -> Result<Line<'a>, String> {
    if let Some(inside) = line.strip_prefix('[') {
        let kinds = inside.strip_suffix(']').ok_or("the closing ] is missing")?.split_whitespace();
        let words = kinds.map(|kind| Word::Kind(kind.trim_start_matches('@'))).collect();
        return Ok(Line { place, head: Head::Section, words });
    }
    if let Some(asking) = asking(line).filter(|_| !line.contains(':')) {
        return asking.map(|(head, ids)| Line { place, head, words: words(ids).collect() });
    }
    if let Some(head) = list(line).filter(|_| !line.contains(':')) {
        return head.map(|head| Line { place, head, words: Vec::new() });
    }
    let rule = line.split_once("->").filter(|_| !line.contains(':'));
    let (before, rest) = rule.or_else(|| line.split_once(':')).ok_or(
        "expected a thing (\"an owl: fly\"), \"question id: text\", \"kind name: answers\", \"rule id -> answers\" or \"[kind]\"",
    )?;
    let question = |id, unsaid| {
        Ok(Line {
            place,
            head: Head::Question { id: checked(id)?, text: text::tidy(rest), unsaid },
            words: Vec::new(),
        })
    };
    let head = match (before.split_whitespace().take(4).collect::<Vec<_>>().as_slice(), rule) {
        (["rule", id], Some(_)) => Head::Rule(id),
        (_, Some(_)) => return Err("a rule is written \"rule id -> answers\"".to_owned()),
        (["question", id], _) => return question(id, Unsaid::No),
        (["broad", "question", id], _) => return question(id, Unsaid::Forecast),
        (["open", "question", id], _) => return question(id, Unsaid::Unknown),
        (["kind", name], _) => Head::Kind(checked(name)?),
        _ => {
            let mut thing = thing(before)?;
            let rest = describe(&mut thing, rest)?;
            return Ok(Line { place, head: Head::Thing(thing), words: words(rest).collect() });
        }
    };
    Ok(Line { place, head, words: words(rest).collect() })
}

/// A line that says when or how readily some questions are asked, and their ids.
fn asking(line: &str) -> Option<Result<(Head<'_>, &str), String>> {
    let (keyword, rest) = line.split_once(char::is_whitespace)?;
    Some(match keyword {
        "firm" => Ok((Head::Firm, rest)),
        "ease" => {
            let (ease, ids) =
                rest.trim_start().split_once(char::is_whitespace).unwrap_or((rest, ""));
            let ease = ease.parse().ok().filter(|ease| *ease > 0.0 && *ease <= 1.0);
            ease.map(|ease| (Head::Ease(ease), ids))
                .ok_or_else(|| "the ease must be above 0 and at most 1".to_owned())
        }
        "if" => (rest.split_once(" ask ").or_else(|| Some((rest.strip_suffix(" ask")?, ""))))
            .map(|(condition, ids)| (Head::Condition(words(condition).collect()), ids))
            .ok_or_else(|| "a condition is written \"if answers ask ids\"".to_owned()),
        _ => return None,
    })
}

fn list(line: &str) -> Option<Result<Head<'_>, String>> {
    let (keyword, rest) = line.split_once(char::is_whitespace)?;
    let list = match keyword {
        "typed" => List::Typed,
        "opposite" => List::Opposite,
        "derive" => List::Derive,
        "also" => List::Also,
        "except" => List::Except,
        "category" => List::Category,
        _ => return None,
    };
    let parts = rest.split_once('=').filter(|parts| !parts.0.trim().is_empty());
    let head =
        parts.map(|(of, rest)| Head::List { list, of: of.trim(), entries: parted(rest).collect() });
    Some(head.ok_or_else(|| format!("a list is written \"{keyword} name = one | another\"")))
}

fn parted(entries: &str) -> impl Iterator<Item = &str> {
    entries.split('|').map(str::trim).filter(|entry| !entry.is_empty())
}

/// Takes `=🦉` and `"a night bird"` off the start of a thing's words, and gives the rest.
fn describe<'a>(thing: &mut Thing, mut words: &'a str) -> Result<&'a str, String> {
    loop {
        words = words.trim_start();
        if let Some(rest) = words.strip_prefix('=') {
            let (picture, rest) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
            (thing.picture, words) = (text::tidy(picture), rest);
        } else if let Some(rest) = words.strip_prefix(['"', '“']) {
            let (description, rest) =
                rest.split_once(['"', '”']).ok_or("the description's closing \" is missing")?;
            (thing.description, words) = (text::tidy(description), rest);
        } else {
            return Ok(words);
        }
    }
}

fn checked(id: &str) -> Result<&str, String> {
    if id.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_') && !id.ends_with('-') {
        return Ok(id);
    }
    Err(format!(
        "\"{}\" cannot be an id: use letters and digits, with hyphens between",
        text::excerpt(id)
    ))
}

/// Reads `a sofa | couch, settee *4`.
fn thing(head: &str) -> Result<Thing, String> {
    let (names, stars) = match head.rsplit_once('*') {
        Some((names, stars)) => {
            (names, stars.trim().parse().ok().filter(|stars| (0..=5).contains(stars)))
        }
        None => (head, Some(USUAL_STARS)),
    };
    let stars = stars.ok_or("the popularity must be from *0 to *5")?;
    let (phrase, aliases) = names.split_once('|').unwrap_or((names, ""));
    let phrase = text::tidy(phrase);
    // Only a lower-case article is one: "The Hobbit" is a name.
    let (article, name) = Some(text::split_article(&phrase))
        .filter(|split| phrase.starts_with(split.0))
        .unwrap_or(("", &phrase));
    Ok(Thing {
        name: name.to_owned(),
        article: article.to_owned(),
        aliases: aliases.split(',').map(text::tidy).filter(|alias| !alias.is_empty()).collect(),
        popularity: libm::powf(STAR, (stars - USUAL_STARS) as f32),
        ..Thing::new("")
    })
}

fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty()).map(
        |word| {
            if let Some(kind) = word.strip_prefix('@') {
                return Word::Kind(kind);
            }
            if let Some(theme) =
                word.trim_start_matches('!').strip_prefix('%').filter(|name| !name.is_empty())
            {
                return Word::Theme(theme, !word.starts_with('!'));
            }
            if let Some(id) = word.strip_prefix('!') {
                return Word::Answer(id, Some(Share::NO));
            }
            let (id, share) = marked(word);
            Word::Answer(id, share)
        },
    )
}

/// An id, and the share that its mark stands for.
pub(super) fn marked(word: &str) -> (&str, Option<Share>) {
    let marks = [('+', Some(0.75)), ('~', Some(0.5)), ('-', Some(0.25)), ('?', None)];
    let marked = marks
        .into_iter()
        .find_map(|(mark, share)| Some((word.strip_suffix(mark)?, share.map(Share::new))));
    marked.unwrap_or((word, Some(Share::YES)))
}
