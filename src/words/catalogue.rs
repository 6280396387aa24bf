//! Looking messages up.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

const ENGLISH: &str = include_str!("en.ftl");

/// The messages of one language.
pub struct Words(FluentBundle<FluentResource>);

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
        static WORDS: LazyLock<Words> = LazyLock::new(|| {
            let resource = FluentResource::try_new(ENGLISH.to_owned());
            let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().unwrap_or_default()]);
            // Terminals would show the marks, and pages isolate users' text with markup.
            bundle.set_use_isolating(false);
            bundle.add_resource_overriding(resource.expect("the tests read the catalogue"));
            Words(bundle)
        });
        &WORDS
    }

    pub(crate) fn message(&self, id: &str, values: Vec<(&str, FluentValue)>) -> String {
        let pattern = self.0.get_message(id).and_then(|message| message.value());
        let (values, mut faults) = (FluentArgs::from_iter(values), Vec::new());
        let text = pattern
            .map(|pattern| self.0.format_pattern(pattern, Some(&values), &mut faults).into_owned());
        debug_assert!(text.is_some() && faults.is_empty(), "the message {id}: {faults:?}");
        text.unwrap_or_else(|| id.to_owned())
    }
}

impl std::fmt::Debug for Words {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Words").field(&self.0.locales).finish()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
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

    #[test]
    fn every_message_is_used_and_every_one_that_is_used_is_there() {
        let source = source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let lines = ENGLISH.lines().filter(|line| line.starts_with(char::is_alphabetic));
        let ids: BTreeSet<_> = lines.map(|line| line.split(' ').next().unwrap()).collect();
        for id in &ids {
            assert!(Words::english().0.has_message(id), "{id} cannot be read");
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
