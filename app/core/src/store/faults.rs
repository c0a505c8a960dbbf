//! Lets tests make writes fail as a full or broken disk would. Only the `faults` feature compiles it.

use std::cell::RefCell;
use std::io;
use std::path::Path;

pub use super::write::Step;

type Fault = Box<dyn FnMut(Step, &Path) -> io::Result<()>>;

thread_local! {
    static FAULT: RefCell<Option<Fault>> = const { RefCell::new(None) };
}

/// Has `fault` called before each step of this thread's writes, with the file that is being replaced.
pub fn inject(fault: impl FnMut(Step, &Path) -> io::Result<()> + 'static) {
    FAULT.set(Some(Box::new(fault)));
}

pub(super) fn before(step: Step, file: &Path) -> io::Result<()> {
    FAULT.with_borrow_mut(|fault| fault.as_mut().map_or(Ok(()), |fault| fault(step, file)))
}
