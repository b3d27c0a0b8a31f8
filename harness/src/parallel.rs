//! Spreads work over threads and keeps its order.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// Runs `work` on `jobs` threads at once, and gives what each returned.
pub fn workers<R: Send>(jobs: usize, work: impl Fn() -> R + Sync) -> Vec<R> {
    thread::scope(|scope| {
        let others: Vec<_> = (1..jobs).map(|_| scope.spawn(&work)).collect();
        let mut results = vec![work()];
        results.extend(others.into_iter().map(|other| other.join().expect("a worker panicked")));
        results
    })
}

/// Maps `items`, starting them in order, with at most `jobs` under way.
pub fn map<'a, T: Sync, R: Send>(
    jobs: usize,
    items: &'a [T],
    work: impl Fn(&'a T) -> R + Sync,
) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let shares = workers(jobs.min(items.len()), || {
        let claims = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        claims.map_while(|index| Some((index, work(items.get(index)?)))).collect::<Vec<_>>()
    });
    let mut results: Vec<_> = shares.into_iter().flatten().collect();
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
