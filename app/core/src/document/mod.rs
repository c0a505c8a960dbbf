//! One open character: its file, its computed sheet, the edits that it takes, and their undo steps.

mod apply;
mod commit;
pub(crate) mod computed;
mod edit;
pub mod links;
mod open_document;
mod pool;
pub(crate) mod ready_made;
pub(crate) mod undo;

pub use commit::{Committed, Part, Refusal, Transaction};
pub use edit::{Edit, TypingRun};
pub use open_document::{Document, Storage, Trouble};
pub use pool::{Pool, PoolChange};
