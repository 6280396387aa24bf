//! Spreading work over the cores. Results come back in order, so threads never change a move.

/// A job on more cells than this is worth waking the other cores for.
pub(super) const LARGE: usize = 1 << 16;

/// `work` for each index below `count`, on every core if the job `is_large` and the build allows.
pub(super) fn map<T: Send>(
    count: usize,
    is_large: bool,
    work: impl Fn(usize) -> T + Sync + Send,
) -> Vec<T> {
    if is_large {
        #[cfg(feature = "parallel")]
        return rayon::iter::ParallelIterator::collect(rayon::iter::ParallelIterator::map(
            rayon::iter::IntoParallelIterator::into_par_iter(0..count),
            work,
        ));
    }
    (0..count).map(work).collect()
}

/// The value in `slot`, made by `work` if there is none. No thread waits for another's work, since
/// one that waits inside `map` takes up other jobs, and one of those could need this same slot.
pub(super) fn remember<T>(slot: &std::sync::OnceLock<T>, work: impl FnOnce() -> T) -> &T {
    slot.get().unwrap_or_else(|| {
        let value = work();
        slot.get_or_init(|| value)
    })
}
