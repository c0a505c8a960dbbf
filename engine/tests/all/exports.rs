//! Exports and the integrity of releases.
