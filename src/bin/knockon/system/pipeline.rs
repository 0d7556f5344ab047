//! Work spread over threads, with the results in the order of the jobs.
//!
//! Every thread does the same: take a job, do it, and emit whichever results are now due. So no
//! thread only reads or only writes, and a job's data stays in one core's cache.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use anyhow::Result;

/// Calls `emit` with `work`'s result for each job, in order, until the jobs end or `emit` fails.
///
/// Each thread may get `lead` jobs ahead of the oldest unfinished one, which bounds the memory.
pub fn ordered<J, R: Send>(
    threads: usize,
    lead: usize,
    jobs: impl Iterator<Item = J> + Send,
    work: impl Fn(J) -> R + Sync,
    emit: impl FnMut(R) -> Result<()> + Send,
) -> Result<()> {
    if threads == 1 {
        return jobs.map(work).try_for_each(emit);
    }
    let jobs = Mutex::new(jobs.fuse().enumerate());
    let queue = Mutex::new(Queue { emit, due: 0, early: BTreeMap::new(), result: Ok(()) });
    let progress = Condvar::new();
    let worker = || {
        loop {
            let Some((index, job)) = lock(&jobs).next() else { return };
            let result = work(job);
            let mut queue = lock(&queue);
            queue.add(index, result);
            progress.notify_all();
            while queue.result.is_ok() && index >= queue.due + lead * threads {
                queue = progress.wait(queue).unwrap_or_else(PoisonError::into_inner);
            }
            if queue.result.is_err() {
                return;
            }
        }
    };
    thread::scope(|scope| {
        // If the system refuses a thread, those that have started do the work.
        for _ in 1..threads {
            if thread::Builder::new().spawn_scoped(scope, worker).is_err() {
                break;
            }
        }
        worker();
    });
    queue.into_inner().unwrap_or_else(PoisonError::into_inner).result
}

/// Cuts a range of numbers into jobs of `size`.
pub fn split(whole: RangeInclusive<u64>, size: usize) -> impl Iterator<Item = RangeInclusive<u64>> {
    let last = *whole.end();
    whole.step_by(size).map(move |first| first..=last.min(first.saturating_add(size as u64 - 1)))
}

struct Queue<R, E> {
    emit: E,
    /// The index of the next result to emit.
    due: usize,
    early: BTreeMap<usize, R>,
    result: Result<()>,
}

impl<R, E: FnMut(R) -> Result<()>> Queue<R, E> {
    fn add(&mut self, index: usize, result: R) {
        self.early.insert(index, result);
        while self.result.is_ok()
            && let Some(result) = self.early.remove(&self.due)
        {
            self.result = (self.emit)(result);
            self.due += 1;
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::thread::sleep;
    use std::time::Duration;

    use anyhow::ensure;

    use super::ordered;

    #[test]
    fn results_keep_their_order_and_stop_at_a_failure() {
        for threads in [1, 2, 7] {
            let mut seen = Vec::new();
            let work = |job: u64| {
                sleep(Duration::from_micros(job * 37 % 11 * 50));
                job
            };
            let result = ordered(threads, 1, 0.., work, |job| {
                ensure!(job < 100, "enough");
                seen.push(job);
                Ok(())
            });
            assert_eq!(result.unwrap_err().to_string(), "enough");
            assert!(seen.into_iter().eq(0..100));
        }
    }
}
