//! What a click on the sheet asks to have rolled.

use sheaf_engine::sheet::ActionRef;
use sheaf_engine::{Literal, Map};

use crate::cards::RollAt;

/// An action with the parameters that its place on the sheet gives it.
#[derive(Debug, Clone, PartialEq)]
pub struct RollRequest {
    pub action: ActionRef,
    pub params: Map<Literal>,
    /// What the tray and the log call it.
    pub title: String,
    /// The action's own name, for a button beside what it belongs to.
    pub label: String,
    /// For a card's roll, whose `action` only tells it from others.
    pub card: Option<RollAt>,
}
