//! Upgrades and release checks.
