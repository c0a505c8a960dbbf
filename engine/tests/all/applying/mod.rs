//! Applying changes, and what follows from them.
