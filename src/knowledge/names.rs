//! Finding a thing or a question by its exact name or an alias.

use std::collections::HashMap;

/// Positions by name. A name beats an alias, and the first holder of an alias keeps it.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Names {
    names: HashMap<Box<str>, u32>,
    aliases: HashMap<Box<str>, u32>,
}

impl Names {
    pub fn of<'a>(entries: impl Iterator<Item = (&'a String, &'a Vec<String>)>) -> Self {
        let mut index = Self::default();
        for (position, (name, aliases)) in entries.enumerate() {
            index.insert(name, aliases, position);
        }
        index
    }

    pub fn insert(&mut self, name: &str, aliases: &[String], position: usize) {
        self.names.insert(name.into(), position as u32);
        for alias in aliases {
            self.aliases.entry(alias.as_str().into()).or_insert(position as u32);
        }
    }

    pub fn is_name(&self, name: &str) -> bool {
        self.names.contains_key(name)
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.names.get(name).or_else(|| self.aliases.get(name)).map(|&position| position as usize)
    }
}
