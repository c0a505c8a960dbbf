//! Exports: characters in one file, with the pack releases that they pin.
