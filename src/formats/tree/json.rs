//! Nested JSON objects. A tree may be deeper than a recursive parser can go, so the nesting is
//! followed here with a stack, and `serde_json` reads the strings and skips other values.

use serde::de::{DeserializeOwned, IgnoredAny};

use super::draft::{Draft, Place, ReadError};
use super::{is_blank, leaf};
use crate::tree::{Guess, Node, Part, Tree};

const TEXT_KEYS: [&str; 3] = ["data", "value", "question"];
/// The key of the yes side and that of the no side.
const SIDE_KEYS: [[&str; 2]; 2] = [["yes", "no"], ["right", "left"]];
/// Indentation stops growing here, which keeps a deep tree's size linear.
const MOST_INDENTS: usize = 40;

/// The keys that a file uses, so that saving it keeps them.
#[derive(Debug, Clone, Default)]
pub(super) struct Habits {
    question_key: Option<&'static str>,
    guess_key: Option<&'static str>,
    side_keys: Option<[&'static str; 2]>,
    pub unread_key: Option<String>,
}

/// Whether the top-level object has a key of a tree, and does not start as a store's archive does.
pub(super) fn is_tree(text: &str) -> bool {
    let mut scanner = Scanner { text, rest: text, line: 1 };
    let mut more = scanner.take('{');
    while more && let Ok(key) = scanner.key() {
        if TEXT_KEYS.contains(&&*key) || SIDE_KEYS.as_flattened().contains(&&*key) {
            return true;
        }
        more = key != "guesswork" && scanner.value::<IgnoredAny>("").is_ok() && scanner.take(',');
    }
    false
}

/// An object that has been opened and not yet closed.
struct Open {
    node: usize,
    line: usize,
    text: Option<(&'static str, String)>,
    has_members: bool,
}

struct Reader<'a> {
    scanner: Scanner<'a>,
    draft: &'a mut Draft,
    habits: &'a mut Habits,
    open: Vec<Open>,
}

pub(super) fn read(text: &str, draft: &mut Draft, habits: &mut Habits) -> Result<(), ReadError> {
    let scanner = Scanner { text, rest: text, line: 1 };
    let mut reader = Reader { scanner, draft, habits, open: Vec::new() };
    let outcome = reader.read();
    // The questions of objects that a fault left open can still be salvaged.
    for Open { node, line, text, .. } in reader.open {
        if let Some((_, text)) = text {
            draft.fill(node, Part::Question(text), line).ok();
        }
    }
    outcome
}

impl Reader<'_> {
    fn read(&mut self) -> Result<(), ReadError> {
        self.side(None)?;
        while let Some(mut object) = self.open.pop() {
            if self.scanner.take('}') {
                self.close(object)?;
                continue;
            }
            let side = self.member(&mut object);
            self.open.push(object);
            if let Some(place) = side? {
                self.side(Some(place))?;
            }
        }
        self.scanner.skip_blanks();
        match self.scanner.rest {
            "" => Ok(()),
            _ => Err(self.scanner.unexpected("the end of the file")),
        }
    }

    /// Reads a key and its value, or stops before the value and gives its place if it is a side.
    fn member(&mut self, object: &mut Open) -> Result<Option<Place>, ReadError> {
        if std::mem::replace(&mut object.has_members, true) && !self.scanner.take(',') {
            return Err(self.scanner.unexpected("\",\" or \"}\""));
        }
        let key = self.scanner.key()?;
        let line = self.scanner.line;
        let repeated =
            || ReadError::new(line, format!("\"{key}\" repeats what this node has already"));
        if let Some(keys) = SIDE_KEYS.into_iter().find(|keys| keys.contains(&&*key)) {
            self.habits.side_keys.get_or_insert(keys);
            let place = (object.node, key == keys[0]);
            return if self.draft.has_side(place) { Err(repeated()) } else { Ok(Some(place)) };
        }
        if let Some(key) = TEXT_KEYS.into_iter().find(|&known| known == key) {
            let text: Option<String> = self.scanner.value("a text in quotes")?;
            if text.is_some_and(|text| object.text.replace((key, text)).is_some()) {
                return Err(repeated());
            }
        } else {
            self.scanner.value::<IgnoredAny>("a JSON value")?;
            self.habits.unread_key.get_or_insert(key);
        }
        Ok(None)
    }

    /// Reads the start of an object, or the whole of a bare name or a null.
    fn side(&mut self, place: Option<Place>) -> Result<(), ReadError> {
        let is_object = self.scanner.take('{');
        let line = self.scanner.line;
        if is_object {
            let node = self.draft.reserve(place, line)?;
            self.open.push(Open { node, line, text: None, has_members: false });
        } else if let Some(name) = self.scanner.value::<Option<String>>("a node in braces")? {
            self.draft.add(place, Part::Guess(Guess::named(&name)), line)?;
        }
        Ok(())
    }

    fn close(&mut self, Open { node, line, text, .. }: Open) -> Result<(), ReadError> {
        let (key, text) = text.ok_or_else(|| {
            ReadError::new(line, "this node has no text in \"data\", \"value\" or \"question\"")
        })?;
        let (habit, part) = match [true, false].map(|yes| self.draft.has_side((node, yes))) {
            [true, true] => (&mut self.habits.question_key, Part::Question(text)),
            [false, false] => (&mut self.habits.guess_key, Part::Guess(Guess::named(&text))),
            [has_yes, _] => {
                let side = if has_yes { "no" } else { "yes" };
                let text = crate::text::excerpt(&text);
                return Err(ReadError::new(line, format!("\"{text}\" has no side for \"{side}\"")));
            }
        };
        habit.get_or_insert(key);
        self.draft.fill(node, part, line)
    }
}

struct Scanner<'a> {
    text: &'a str,
    rest: &'a str,
    line: usize,
}

impl Scanner<'_> {
    fn advance(&mut self, bytes: usize) {
        let (passed, rest) = self.rest.split_at(bytes);
        self.line += passed.matches(['\r', '\n']).count() - passed.matches("\r\n").count();
        self.rest = rest;
    }

    fn skip_blanks(&mut self) {
        self.advance(self.rest.len() - self.rest.trim_start_matches(is_blank).len());
    }

    /// Passes this mark if it comes next.
    fn take(&mut self, mark: char) -> bool {
        self.skip_blanks();
        self.rest.strip_prefix(mark).map(|rest| self.rest = rest).is_some()
    }

    fn key(&mut self) -> Result<String, ReadError> {
        let key = self.value("a key in quotes")?;
        if self.take(':') { Ok(key) } else { Err(self.unexpected("\":\"")) }
    }

    fn value<T: DeserializeOwned>(&mut self, wanted: &str) -> Result<T, ReadError> {
        self.skip_blanks();
        let mut values = serde_json::Deserializer::from_str(self.rest).into_iter();
        match values.next() {
            Some(Ok(value)) => {
                self.advance(values.byte_offset());
                Ok(value)
            }
            Some(Err(error)) if error.is_eof() => Err(self.cut_off()),
            _ => Err(self.unexpected(wanted)),
        }
    }

    fn unexpected(&self, wanted: &str) -> ReadError {
        match self.rest.lines().next() {
            Some(found) => ReadError::expected(self.line, wanted, found),
            None => self.cut_off(),
        }
    }

    fn cut_off(&self) -> ReadError {
        ReadError::ends(self.text, "it ends inside a node")
    }
}

pub(super) fn write(tree: &Tree, habits: &Habits) -> String {
    let question_key = habits.question_key.or(habits.guess_key).unwrap_or(TEXT_KEYS[0]);
    let guess_key = habits.guess_key.unwrap_or(question_key);
    let [yes_key, no_key] = habits.side_keys.unwrap_or(SIDE_KEYS[0]);
    let new_line = |depth: usize| format!("\n{}", "  ".repeat(depth.min(MOST_INDENTS)));
    let closing = |depths: std::ops::Range<usize>| -> String {
        depths.rev().map(|depth| new_line(depth) + "}").collect()
    };
    let mut out = String::new();
    let mut open = 0;
    for visit in tree.walk() {
        out += &closing(visit.depth..open);
        if let Some((_, yes)) = visit.from {
            let key = if yes { yes_key } else { no_key };
            out += &format!(",{}\"{key}\": ", new_line(visit.depth));
        }
        let (key, text) = match visit.node {
            Node::Question { text, .. } => (question_key, text.clone()),
            Node::Guess(guess) => (guess_key, leaf::phrase(guess)),
        };
        open = visit.depth + 1;
        out += &format!("{{{}\"{key}\": {}", new_line(open), serde_json::Value::from(text));
    }
    out + &closing(0..open) + "\n"
}
