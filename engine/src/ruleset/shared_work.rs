//! Shares the work of loading a large pack with a helper that the caller lends.

use std::sync::{Mutex, PoisonError};

/// How many items are taken on at a time.
pub(super) const ITEMS_AT_ONCE: usize = 32;

/// Fewer pieces are done sooner than a thread starts.
const WORTH_HELP: usize = 8;

/// Works beside the engine, which starts no threads of its own. What is loaded is the same with any helper.
pub trait Helper {
    /// Calls `own`, and may call `spare` meanwhile on other threads. Returns when all those calls have.
    fn work_beside(&self, own: Box<dyn FnOnce() + '_>, spare: &(dyn Fn() + Sync));
}

/// No help.
pub(super) struct Alone;

impl Helper for Alone {
    fn work_beside(&self, own: Box<dyn FnOnce() + '_>, _: &(dyn Fn() + Sync)) {
        own();
    }
}

/// Does `first` and then the pieces, whose results come in order. Each worker has its own tool.
pub(super) fn share_out<Tool, Piece: Send, First, Done: Send>(
    helper: &dyn Helper,
    new_tool: impl Fn() -> Tool + Sync,
    mut first: impl FnMut(&mut Tool) -> First,
    pieces: Vec<Piece>,
    work: impl Fn(&mut Tool, Piece) -> Done + Sync,
) -> (First, impl Iterator<Item = Done>) {
    let helper = if pieces.len() >= WORTH_HELP { helper } else { &Alone };
    let left = Mutex::new(pieces.into_iter().enumerate());
    let done = Mutex::new(Vec::new());
    let next = || left.lock().unwrap_or_else(PoisonError::into_inner).next();
    let work_through = |mut tool: Tool| {
        let own: Vec<_> = std::iter::from_fn(next).map(|(place, piece)| (place, work(&mut tool, piece))).collect();
        done.lock().unwrap_or_else(PoisonError::into_inner).extend(own);
    };
    let mut own_share = || {
        let mut tool = new_tool();
        let first = first(&mut tool);
        work_through(tool);
        first
    };
    let mut outcome = None;
    helper.work_beside(Box::new(|| outcome = Some(own_share())), &|| work_through(new_tool()));
    let first = outcome.unwrap_or_else(own_share);
    let mut done = done.into_inner().unwrap_or_else(PoisonError::into_inner);
    done.sort_by_key(|(place, _)| *place);
    (first, done.into_iter().map(|(_, done)| done))
}
