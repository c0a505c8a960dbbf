//! The shapes of a pack's documents.

use super::Spelling as S;
use super::shape::Rule::{Bars, Has, Needs, Open};
use super::shape::Shape::{Boolean, By, Either, Formula, Integer, List, Map, Null, Number, OneOf, Some, Text, Value};
use super::shape::{Record, Shape};

/// Keys with their shapes, then the rules among them.
macro_rules! record {
    ($($key:literal $shape:expr),* $(; $($rule:expr),*)?) => {
        Shape::Record(Record { keys: &[$(($key, &$shape)),*], rules: &[$($($rule),*)?] })
    };
}

mod action;
mod change;
mod common;
mod content;
mod display;
mod effect;
mod pack;
mod rules;
mod upgrade;

use action::*;
use change::*;
use common::*;
pub(super) use content::*;
use display::*;
use effect::*;
pub(super) use pack::*;
pub(super) use rules::*;
pub(super) use upgrade::*;
