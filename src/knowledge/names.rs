//! Finding a thing or a question by its exact name or an alias.

use std::collections::{HashMap, HashSet};

/// Positions by name. A name beats an alias, and the first holder of an alias keeps it.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Names {
    names: HashMap<Box<str>, u32>,
    aliases: HashMap<Box<str>, u32>,
}

impl Names {
    pub fn insert(&mut self, name: &str, aliases: &[String], position: usize) {
        self.names.insert(name.into(), position as u32);
        for alias in aliases {
            self.aliases.entry(alias.as_str().into()).or_insert(position as u32);
        }
    }

    /// Gives an entry a new name, and keeps the old one as an alias.
    pub fn rename(&mut self, from: &str, to: &str, position: usize) {
        let position = position as u32;
        if from != to {
            self.names.remove(from);
            self.names.insert(to.into(), position);
            let holder = self.aliases.entry(from.into()).or_insert(position);
            *holder = position.min(*holder);
        }
    }

    /// Drops an entry and moves those after it up. Its aliases pass to whichever of the entries
    /// that are left holds them first.
    pub fn remove<'a>(&mut self, gone: usize, left: impl Iterator<Item = &'a Vec<String>>) {
        let (gone, mut freed) = (gone as u32, HashSet::new());
        let stays = |position: &mut u32| {
            let stays = *position != gone;
            *position -= u32::from(*position > gone);
            stays
        };
        self.names.retain(|name, position| stays(position) || !freed.insert(name.clone()));
        self.aliases.retain(|alias, position| {
            stays(position) || {
                freed.insert(alias.clone());
                false
            }
        });
        for (aliases, position) in left.zip(0..) {
            for alias in aliases.iter().filter(|alias| freed.contains(alias.as_str())) {
                self.aliases.entry(alias.as_str().into()).or_insert(position);
            }
        }
    }

    pub fn is_name(&self, name: &str) -> bool {
        self.names.contains_key(name)
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.names.get(name).or_else(|| self.aliases.get(name)).map(|&position| position as usize)
    }
}
