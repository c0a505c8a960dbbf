//! Loading packs and computing sheets.
