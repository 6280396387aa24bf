//! A few recently used tables, so that a server which replays a round at every request builds
//! each table once. What is cached changes how soon a move comes, never which.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

const CAPACITY: usize = 8;

/// The latest values built, the most recently used last.
pub(super) struct Cache<K, V>(Mutex<Vec<(K, Arc<V>)>>);

impl<K: PartialEq, V> Cache<K, V> {
    pub const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    /// The value for a key. It is built outside the lock, so that no other game waits for it.
    pub fn get(&self, key: K, build: impl FnOnce() -> V) -> Arc<V> {
        let known = self.entries().iter().find(|entry| entry.0 == key).map(|entry| entry.1.clone());
        let value = known.unwrap_or_else(|| Arc::new(build()));
        let mut entries = self.entries();
        entries.retain(|entry| entry.0 != key);
        if entries.len() == CAPACITY {
            entries.remove(0);
        }
        entries.push((key, value.clone()));
        value
    }

    fn entries(&self) -> MutexGuard<'_, Vec<(K, Arc<V>)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_least_recently_used_value_makes_room() {
        let cache = Cache::new();
        for key in (0..CAPACITY).chain([0, CAPACITY]) {
            cache.get(key, || "first");
        }
        assert_eq!(cache.entries().len(), CAPACITY);
        assert_eq!(*cache.get(0, || "second"), "first");
        assert_eq!(*cache.get(1, || "second"), "second");
    }
}
