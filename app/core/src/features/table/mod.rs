//! The GM's table. Its file is a document like any character's, and so is each NPC that lives in it.

mod commands;
mod edit;
mod order;
mod pools;
mod row;
mod seating;

pub(crate) use commands::with_new_npcs;
pub use commands::{Newcomers, TableCommand};
pub use edit::TableEdit;
pub use order::{OrderChoice, Ordering};
pub use pools::{PoolMove, name_of_move};
pub use row::TableRow;
pub use seating::{Seat, Seating};
