//! Rolling: what a roll will do, running it, and what came of it.

mod approval;
mod card_effects;
mod form;
mod preview;
mod report;
mod request;
mod routing;
mod running;
mod tray;

pub use approval::{Approval, Foretold};
pub use form::{Form, FormField, FormInput, OddsView, RoleField, Slot};
pub(super) use preview::Previews;
pub use preview::{Link, RollPreview, Sentence};
pub use report::{Asking, Report, Thrown};
pub use request::{Prepared, RollOptions, RollRequest, Twist, read_dice};
pub(super) use running::run_unasked;
pub use running::settle_foregone;
pub use tray::{RollCommand, Tray};
