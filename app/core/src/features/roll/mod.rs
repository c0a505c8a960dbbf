//! Rolling: what a roll will do, running it, and what came of it.

mod amounts;
mod approval;
mod card_effects;
mod form;
mod handoff;
mod modifier;
mod preview;
mod report;
mod request;
mod routing;
mod running;
mod tray;

pub use approval::{Approval, Foretold, Waiting};
pub use form::{Form, FormField, FormInput, OddsView, RoleField, Slot};
pub use modifier::Modifier;
pub(crate) use preview::Previews;
pub use preview::{Link, RollPreview, Sentence};
pub use report::{Asking, Report, Thrown};
pub use request::{Prepared, RollOptions, RollOverride, RollRequest};
pub(crate) use routing::incoming_rolls;
pub(crate) use running::run_unasked;
pub use running::settle_foregone;
pub use tray::{RollCommand, Tray};
