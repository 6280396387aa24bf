//! The assignment's format, in which a line names its node by the text of its question.

use std::collections::{HashMap, HashSet, VecDeque};

use super::draft::{Draft, ReadError, check_size};
use super::qgame_line::{self, Line, field};
use super::{after_tag, leaf, lines};
use crate::text;
use crate::tree::{Guess, Node, Part, Tree};

/// Which of the nodes that wait for their line the next line belongs to.
#[derive(Clone, Copy, PartialEq)]
enum Reading {
    BreadthFirst,
    DepthFirst,
    LongestWaiting,
}

pub(super) fn read(text: &str, draft: &mut Draft) -> Result<(), ReadError> {
    if let Some(guess) = lone_guess(text) {
        return draft.add(None, Part::Guess(guess), 1).map(drop);
    }
    if lines(text).next().is_none() {
        let start = Tree::default();
        let mut guesses = start.guesses().map(|(guess, _)| Part::Guess(guess.clone()));
        return guesses.try_for_each(|guess| draft.add(None, guess, 1).map(drop));
    }
    let (lines, outcome) = parse_lines(text);
    let strict = [Reading::BreadthFirst, Reading::DepthFirst];
    match strict.into_iter().find_map(|reading| whole_draft(text, &lines, reading)) {
        Some(whole) => *draft = whole,
        None => link(&lines, Reading::LongestWaiting, draft)?,
    }
    outcome
}

/// Whether the two strict readings both fit, and give different trees.
pub(super) fn fits_two_ways(text: &str) -> bool {
    let (lines, _) = parse_lines(text);
    let mut seen = HashSet::new();
    if lines.iter().all(|(_, line)| seen.insert(&line.question)) {
        return false;
    }
    let tree = |reading| whole_draft(text, &lines, reading)?.into_tree().ok();
    tree(Reading::BreadthFirst).zip(tree(Reading::DepthFirst)).is_some_and(|(a, b)| a != b)
}

/// The guess, if the text is one sentence alone on a line.
pub(super) fn lone_guess(text: &str) -> Option<Guess> {
    let mut lines = lines(text);
    let (_, line) = lines.next().filter(|_| lines.next().is_none())?;
    let is_question = |line: &str| text::as_question(line) == line;
    match qgame_line::unquote(line) {
        Some((sentence, "")) => is_question(&sentence).then(|| Guess::asking(&sentence)),
        _ if is_nested(line) => None,
        _ if after_tag(line, "Is it ").is_some() && !line.contains("?,") => {
            Some(Guess::asking(line))
        }
        _ if line.contains([',', ';', '\t']) || qgame_line::digits(line).is_some() => None,
        _ => is_question(line).then(|| Guess::asking(line)),
    }
}

/// Whether a line holds more than a sentence, as a whole tree in brackets does.
fn is_nested(line: &str) -> bool {
    let inner = line.trim_end_matches('?');
    let is_closed = inner != line;
    let has_sides = line.ends_with([')', ']', '}']) && line.contains([',', ';', '|', ':']);
    has_sides || inner.matches('?').count() > usize::from(is_closed) * 2
}

/// The lines before the first fault, and that fault.
fn parse_lines(text: &str) -> (Vec<(usize, Line)>, Result<(), ReadError>) {
    let mut parsed = Vec::new();
    // A spreadsheet saves a blank line as a row of commas.
    let mut lines =
        lines(text).filter(|(number, line)| *number == 1 || line.contains(|c| c != ','));
    let outcome = lines.try_for_each(|(number, line)| {
        check_size(2 * parsed.len() + 3, number)?;
        parsed.push((number, qgame_line::parse(line).map_err(|why| ReadError::new(number, why))?));
        Ok(())
    });
    (parsed, outcome)
}

fn whole_draft(text: &str, lines: &[(usize, Line)], reading: Reading) -> Option<Draft> {
    let mut draft = Draft::default();
    link(lines, reading, &mut draft).and_then(|()| draft.check_whole(text)).ok().map(|()| draft)
}

fn link(lines: &[(usize, Line)], reading: Reading, draft: &mut Draft) -> Result<(), ReadError> {
    let Some((number, first)) = lines.first() else { return Ok(()) };
    let root = draft.add(None, Part::Question(first.question.to_string()), *number)?;
    // The strict readings have one queue of waiting nodes, and the last has one for each text.
    let queue_of = |question| (reading == Reading::LongestWaiting).then_some(question);
    let mut queues = HashMap::new();
    queues.insert(queue_of(&*first.question), VecDeque::from([(&*first.question, root)]));

    for (number, Line { question, sides }) in lines {
        let waiting = queues.get_mut(&queue_of(&**question));
        let next = waiting.as_ref().and_then(|queue| queue.front()).copied();
        let Some((_, parent)) = next.filter(|(text, _)| text == question) else {
            let why = match waiting {
                Some(_) => "has its two sides already",
                None => "is not a question on any earlier line",
            };
            return Err(ReadError::new(*number, format!("\"{}\" {why}", text::excerpt(question))));
        };
        waiting.and_then(VecDeque::pop_front);
        // The no side comes first: it joins the back of a queue first, or its front last.
        for yes in if reading == Reading::DepthFirst { [true, false] } else { [false, true] } {
            let (is_guess, text) = &sides[usize::from(yes)];
            if *is_guess {
                draft.add(Some((parent, yes)), Part::Guess(Guess::asking(text)), *number)?;
                continue;
            }
            let node = draft.add(Some((parent, yes)), Part::Question(text.to_string()), *number)?;
            let queue = queues.entry(queue_of(&**text)).or_default();
            match reading {
                Reading::DepthFirst => queue.push_front((text, node)),
                _ => queue.push_back((text, node)),
            }
        }
    }
    Ok(())
}

pub(super) fn write(tree: &Tree) -> String {
    if let Node::Guess(guess) = tree.node(tree.root()) {
        return if *tree == Tree::default() { String::new() } else { write_lone(guess) };
    }
    let side = |id| match tree.node(id) {
        Node::Question { text, .. } => (0, text.clone()),
        Node::Guess(guess) => (1, leaf::sentence(guess)),
    };
    let mut out = String::new();
    let mut waiting = VecDeque::from([tree.root()]);
    while let Some(id) = waiting.pop_front() {
        if let Node::Question { text, yes, no } = tree.node(id) {
            let ((left_kind, left), (right_kind, right)) = (side(*no), side(*yes));
            let (text, left, right) = (field(text), field(&left), field(&right));
            out += &format!("{left_kind}{right_kind}{text},{left},{right}\n");
            waiting.extend([*no, *yes]);
        }
    }
    out
}

/// A tree of one guess. A sentence that could pass for anything else is put in quotes.
pub(super) fn write_lone(guess: &Guess) -> String {
    let sentence = guess.sentence();
    let is_plain = after_tag(&sentence, "Is it ").is_some()
        && !sentence.contains("?,")
        && !is_nested(&sentence);
    (if is_plain { sentence } else { qgame_line::quote(&sentence) }) + "\n"
}
