//! Picking the best few of many.

use std::cmp::Ordering;

/// Keeps the first `most` items by `order`, in that order, without sorting the rest.
pub(super) fn keep_first<T>(items: &mut Vec<T>, most: usize, order: impl Fn(&T, &T) -> Ordering) {
    if items.len() > most {
        items.select_nth_unstable_by(most, &order);
        items.truncate(most);
    }
    items.sort_unstable_by(order);
}
