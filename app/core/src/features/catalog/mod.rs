//! Looking through content: the catalog, a choice's options, and the form that makes homebrew.

mod choosing;
mod commands;
mod draft;
mod draft_form;
mod facets;
mod listing;
mod sections;
mod simple_effect;
mod ways;

pub use choosing::Choosing;
pub(crate) use commands::Browser;
pub use commands::{BrowseCommand, Browsed, Browsing};
pub use draft::{Applies, Draft};
pub use draft_form::{DraftForm, EffectForm};
pub use facets::Facet;
pub use listing::{Listing, Offering, Text};
pub use sections::{Catalog, Section};
pub use simple_effect::{EffectOp, EffectTarget, SimpleEffect};
pub use ways::{Way, Ways};
