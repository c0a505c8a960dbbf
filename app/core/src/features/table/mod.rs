//! The GM's table. Its file is a document like any character's, and so is each NPC that lives in it.

mod commands;
mod members;
mod order;
mod row;
mod seating;
mod turns;

pub use commands::{Newcomers, TableCommand};
pub(crate) use commands::{perform, with_new_npcs};
pub(crate) use members::change_members;
pub use members::{MembersCommand, PoolMove, name_of_move};
pub use order::{OrderChoice, Ordering, order_choices, turn_order_of};
pub use row::TableRow;
pub(crate) use seating::open_members;
pub use seating::{Seat, Seating};
pub use turns::OwnTurn;
pub(crate) use turns::{edit_table, take_own_turn};
