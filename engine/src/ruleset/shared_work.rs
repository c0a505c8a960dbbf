//! Shares the work of loading a large pack with a second thread.

use std::sync::{Mutex, PoisonError};
use std::thread;

/// How many items a thread takes on at a time.
pub(super) const ITEMS_AT_ONCE: usize = 32;

/// Fewer pieces are done sooner than a thread starts.
const WORTH_A_THREAD: usize = 8;

/// Does `first` and then the pieces, whose results come in order. Each thread works with its own tool.
pub(super) fn share_out<Tool, Piece: Send, First, Done: Send>(
    new_tool: impl Fn() -> Tool + Sync,
    first: impl FnOnce(&mut Tool) -> First,
    pieces: Vec<Piece>,
    work: impl Fn(&mut Tool, Piece) -> Done + Sync,
) -> (First, impl Iterator<Item = Done>) {
    let wants_help = pieces.len() >= WORTH_A_THREAD;
    let left = Mutex::new(pieces.into_iter().enumerate());
    let next = || left.lock().unwrap_or_else(PoisonError::into_inner).next();
    let work_through = |mut tool: Tool| -> Vec<(usize, Done)> {
        std::iter::from_fn(next).map(|(position, piece)| (position, work(&mut tool, piece))).collect()
    };
    thread::scope(|scope| {
        // Where no thread can be started, this one does it all.
        let helper = wants_help.then(|| thread::Builder::new().spawn_scoped(scope, || work_through(new_tool())));
        let mut tool = new_tool();
        let (first, mut done) = (first(&mut tool), work_through(tool));
        if let Some(Ok(helper)) = helper {
            done.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        done.sort_by_key(|(position, _)| *position);
        (first, done.into_iter().map(|(_, done)| done))
    })
}
