//! Applying changes, and what follows from them.

mod appliers;
mod costs;
mod incoming;
mod observing;
mod proposing;
mod readings;
