//! Looking messages up in the files of `src/words/`.

use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const FILES: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/languages.rs"));
const ENGLISH: &str = include_str!("words/en.ftl");
/// A language without a file gets no English in its guesses.
const BARE_GUESS: &str = "guess = { $thing }";

/// The messages of one language.
pub struct Words {
    code: &'static str,
    bundle: FluentBundle<FluentResource>,
}

// Messages never change once read, so a panic cannot leave them half changed.
impl UnwindSafe for Words {}
impl RefUnwindSafe for Words {}

/// The code and the text of each language's file.
pub(crate) fn files() -> impl Iterator<Item = (&'static str, &'static str)> {
    FILES.iter().map(|(name, ftl)| (name.trim_end_matches(".ftl"), *ftl))
}

/// A message by its id, with values for its variables: `tr!(words, "turn", number = 3, turns = 20)`.
macro_rules! tr {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.message($id, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use tr;

impl Words {
    /// The English messages.
    pub fn english() -> &'static Self {
        static WORDS: LazyLock<Words> = LazyLock::new(|| Words::read("en", &[ENGLISH]));
        &WORDS
    }

    /// The messages of the language with this code, such as "es", and English where it has none.
    pub fn of(code: &str) -> &'static Self {
        static READ: [OnceLock<Words>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
        static OTHER: LazyLock<Words> = LazyLock::new(|| Words::read("en", &[ENGLISH, BARE_GUESS]));
        match files().zip(&READ).find(|(file, _)| file.0 == code) {
            Some((("en", _), _)) => Self::english(),
            Some(((code, ftl), words)) => words.get_or_init(|| Self::read(code, &[ENGLISH, ftl])),
            None => &OTHER,
        }
    }

    /// The code of the language that the messages are in.
    pub fn code(&self) -> &str {
        self.code
    }

    /// Reads Fluent files, each of which overrules those before it.
    pub(crate) fn read(code: &'static str, sources: &[&str]) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
        // Terminals would show the marks, and pages isolate users' text with markup.
        bundle.set_use_isolating(false);
        for &source in sources {
            let resource = FluentResource::try_new(source.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(whole_part, _)| whole_part));
        }
        Self { code, bundle }
    }

    pub(crate) fn message(&self, id: &str, values: Vec<(&str, FluentValue)>) -> String {
        let text = self.find(id, values);
        debug_assert!(text.is_some(), "there is no message {id}");
        text.unwrap_or_else(|| id.to_owned())
    }

    fn find(&self, id: &str, values: Vec<(&str, FluentValue)>) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        let (values, mut faults) = (FluentArgs::from_iter(values), Vec::new());
        let text = self.bundle.format_pattern(pattern, Some(&values), &mut faults).into_owned();
        debug_assert!(faults.is_empty(), "the message {id}: {faults:?}");
        Some(text)
    }

    /// The entries of a message that is a list, parted by commas.
    pub(crate) fn entries(&self, id: &str) -> Vec<String> {
        let list = self.find(id, Vec::new()).unwrap_or_default();
        list.split(',').map(crate::text::tidy).filter(|entry| !entry.is_empty()).collect()
    }

    /// Whether what was typed is in a list, in this language or in English.
    pub(crate) fn means(&self, id: &str, typed: &str) -> bool {
        let typed = plain(typed);
        [self, Self::english()]
            .iter()
            .flat_map(|words| words.entries(id))
            .any(|entry| plain(&entry) == typed)
    }

    /// A typed name without the article that opens it.
    pub(crate) fn without_article<'a>(&self, typed: &'a str) -> &'a str {
        let parted = typed.split_once([' ', '\'', '’']);
        let parted = parted.filter(|(first, _)| self.means("typed-articles", first));
        parted.map_or(typed, |(_, name)| name.trim_start())
    }
}

/// Typed words without their capitals, accents and marks.
fn plain(typed: &str) -> String {
    let letters = typed.nfd().filter(|&c| !is_combining_mark(c) && !"'’.!¡¿".contains(c));
    letters.collect::<String>().to_lowercase().replace(['_', '-'], " ").trim().to_owned()
}

impl std::fmt::Debug for Words {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Words").field(&self.code).finish()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::path::Path;

    use super::*;

    fn source(path: &Path) -> String {
        match std::fs::read_dir(path) {
            Ok(entries) => entries.map(|entry| source(&entry.unwrap().path())).collect(),
            Err(_) if path.extension().is_some_and(|end| end == "rs") => {
                std::fs::read_to_string(path).unwrap()
            }
            Err(_) => String::new(),
        }
    }

    /// Each entry's id, with its variables.
    fn outline(ftl: &str) -> BTreeMap<&str, BTreeSet<&str>> {
        let (mut entries, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
        for line in ftl.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            if !line.starts_with(' ') {
                id = line.split(' ').next().unwrap();
            }
            entries
                .entry(id)
                .or_default()
                .extend(line.split(' ').filter(|word| word.starts_with('$')));
        }
        entries
    }

    #[test]
    fn every_language_has_every_entry_with_the_same_variables() {
        let english = outline(ENGLISH.split_once("## Not to be translated").unwrap().0);
        for (code, ftl) in files().filter(|file| file.0 != "en") {
            assert!(FluentResource::try_new(ftl.to_owned()).is_ok(), "{code}.ftl cannot be read");
            let own = outline(ftl);
            for id in english.keys().chain(own.keys()) {
                assert_eq!(own.get(id), english.get(id), "{id} in {code}.ftl, and in en.ftl");
            }
        }
    }

    #[test]
    fn what_a_language_lacks_is_in_english_but_for_its_guesses() {
        assert_eq!(tr!(Words::of("de"), "hilo-y-or-n"), "Please enter Y or N.");
        assert_eq!(tr!(Words::of("it"), "undo"), "Undo");
        assert_eq!(tr!(Words::of("it"), "guess", thing = "rana"), "rana");
    }

    #[test]
    fn no_typed_word_has_two_meanings() {
        let lists = outline(ENGLISH).into_keys().filter(|id| id.starts_with("typed-"));
        let lists: Vec<_> = lists.filter(|&id| id != "typed-articles").collect();
        for words in files().map(|file| Words::of(file.0)) {
            for word in lists.iter().flat_map(|id| words.entries(id)) {
                let meanings = lists.iter().filter(|id| words.means(id, &word)).count();
                assert_eq!(meanings, 1, "{word} in {words:?}");
            }
        }
    }

    #[test]
    fn every_message_is_used_and_every_one_that_is_used_is_there() {
        let source = source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let lines = ENGLISH.lines().filter(|line| line.starts_with(char::is_alphabetic));
        let ids: BTreeSet<_> = lines.map(|line| line.split(' ').next().unwrap()).collect();
        for id in &ids {
            assert!(Words::english().bundle.has_message(id), "{id} cannot be read");
            let is_used =
                source.contains(&format!("\"{id}\"")) || ENGLISH.contains(&format!("{{ {id} }}"));
            assert!(is_used, "{id} is not used");
        }
        let calls = ["tr", "rich"].map(|name| format!("{name}!("));
        for call in calls.iter().flat_map(|call| source.split(call.as_str()).skip(1)) {
            let second = call.split(',').nth(1).unwrap_or_default().trim_start();
            let id = second.strip_prefix('"').and_then(|rest| rest.split('"').next());
            let is_ours = call.trim_start().starts_with(char::is_alphabetic);
            assert!(!is_ours || id.is_none_or(|id| ids.contains(id)), "{id:?} is missing");
        }
    }
}
