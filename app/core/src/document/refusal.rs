//! Why a document wasn't changed.

use std::rc::Rc;

use sheaf_engine::sheet::Issue;
use sheaf_engine::{Error, Evaluation};

use crate::cards::CardError;

#[derive(Clone)]
pub enum Refusal {
    Closed,
    ReadOnly(ReadOnly),
    /// New homebrew would replace the part that doesn't load, and lose it.
    BrokenHomebrew,
    Rejected(SheetErrors),
    Card(CardError),
    /// Under the strict setting, the change would add this rules issue to this sheet.
    Issue(Box<Issue>, Rc<Evaluation>),
}

#[derive(Debug, Clone)]
pub enum ReadOnly {
    /// The file is of this version of the format.
    NewerFormat(String),
    PackMissing,
}

/// Errors of the engine, with the sheet that has the names of what they are about.
#[derive(Clone)]
pub struct SheetErrors {
    pub errors: Vec<Error>,
    pub sheet: Rc<Evaluation>,
}

impl SheetErrors {
    pub fn one(error: Error, sheet: &Rc<Evaluation>) -> Self {
        Self { errors: vec![error], sheet: sheet.clone() }
    }
}

impl From<ReadOnly> for Refusal {
    fn from(reason: ReadOnly) -> Self {
        Self::ReadOnly(reason)
    }
}
