//! The packs at hand: built in, installed or given for one run. Loading them into games, and checking their sources.

pub mod check;
mod game;
mod installed;
pub mod new_pack;
mod preload;
mod registry;
pub mod release;

pub use game::{Game, GameProblem, Origin, Pack};
pub use installed::Installed;
pub use registry::{FREEFORM, PackRegistry, built_in_source};
