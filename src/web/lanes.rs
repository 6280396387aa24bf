//! Places for work, so that no kind of it crowds out another.

use std::sync::Arc;
use std::time::Duration;
use std::{io, thread};

use tokio::runtime::{Builder, Handle, Runtime};
use tokio::sync::Semaphore;

use crate::pages::Cost;

pub(super) struct Lanes {
    think: Arc<Semaphore>,
    /// The store has one writer at a time, so the others wait here, without a thread.
    write: Arc<Semaphore>,
    custom: Arc<Semaphore>,
    writer: Handle,
}

/// A pool of one thread, for all writing. Learning rebuilds the engine's tables now and then, and
/// an allocator would keep a table's worth of memory for every thread that had ever done so.
pub(super) fn writer() -> io::Result<Runtime> {
    let for_good = Duration::from_secs(u32::MAX.into());
    Builder::new_current_thread().max_blocking_threads(1).thread_keep_alive(for_good).build()
}

impl Lanes {
    pub fn new(writer: Handle) -> Self {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let lane = |width| Arc::new(Semaphore::new(width));
        Self { think: lane(2 * cores), write: lane(1), custom: lane(cores.div_ceil(2)), writer }
    }

    /// The queue for work of this cost, and the threads that do it.
    pub fn of(&self, cost: Cost) -> (Arc<Semaphore>, Handle) {
        match cost {
            Cost::Think => (self.think.clone(), Handle::current()),
            Cost::Write => (self.write.clone(), self.writer.clone()),
            Cost::Custom | Cost::Tree => (self.custom.clone(), Handle::current()),
        }
    }
}
