//! Building characters: creation, and any action that shares out points or asks for picks.
//!
//! A wizard is its [`Progress`](crate::store::Progress), replayed whenever that changes.

mod allocation;
mod answering;
mod built;
mod commands;
mod creation;
mod levels;
mod npcs;
mod page;
mod replay;
mod script;
mod starting;
mod view;

pub use allocation::{Share, Sharing};
pub use answering::Reply;
pub(crate) use built::Built;
pub use commands::{BuildCommand, Finishing};
pub(crate) use commands::{Rolled, is_for_wizard};
pub use creation::{Mode, random_character};
pub(crate) use creation::{NewCharacter, new_file};
pub use levels::Level;
pub use npcs::NPC_COUNTS;
pub(crate) use npcs::numbered;
pub use page::{DiceLine, Page, Review};
pub use starting::{Named, Selection, Starting};
pub use view::{StepLine, StepState, Wizard};
