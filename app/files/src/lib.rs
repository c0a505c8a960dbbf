//! Reading JSON and YAML files, and the folders of them that packs are written in.
//!
//! It is a crate of its own so that the build script and the engine's tests can read packs without the app.

pub mod data;
pub mod pack_folder;
pub mod spans;
