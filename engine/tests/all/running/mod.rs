//! Running actions.
