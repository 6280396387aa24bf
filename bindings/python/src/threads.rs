//! Threads for large tables, in a process that may have been forked.
//!
//! A child inherits Rayon's global pool without its threads, and would wait on them for ever. So
//! any process but the first makes a pool of its own.

use std::process;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rayon::{ThreadPool, ThreadPoolBuilder};

static FIRST_PROCESS: OnceLock<u32> = OnceLock::new();
/// A child's id, and its pool.
static POOL: Mutex<Option<(u32, Arc<ThreadPool>)>> = Mutex::new(None);

pub fn run<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    let id = process::id();
    if *FIRST_PROCESS.get_or_init(|| id) == id {
        return work();
    }
    let pool = {
        let mut held = POOL.lock().unwrap_or_else(PoisonError::into_inner);
        // Dropping an inherited pool would signal threads that are not there.
        std::mem::forget(held.take_if(|held| held.0 != id));
        let new = || ThreadPoolBuilder::new().build().expect("a process can start threads");
        held.get_or_insert_with(|| (id, Arc::new(new()))).1.clone()
    };
    pool.install(work)
}
