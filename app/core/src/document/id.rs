//! Three ways to say which document is meant.

use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize};

/// An open document. It stays the same when the document's file moves, and is never given to another document.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DocId(u64);

impl DocId {
    pub(super) fn next() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// A document that may not be open yet, such as a line of the library.
#[derive(Debug, Clone, PartialEq)]
pub enum DocRef {
    Open(DocId),
    File(PathBuf),
}

impl From<DocId> for DocRef {
    fn from(id: DocId) -> Self {
        Self::Open(id)
    }
}

impl From<PathBuf> for DocRef {
    fn from(path: PathBuf) -> Self {
        Self::File(path)
    }
}

/// What finds a character again after a restart.
#[derive(Debug, Clone, PartialEq, Hash, Serialize, Deserialize)]
pub struct Address {
    /// The character's own ID, which finds it even if its file has moved.
    pub character: String,
    /// The file that held it, which for an NPC is its table's.
    pub file: Option<PathBuf>,
}
