//! The formula language: text is [`parse`]d to an [`Expr`], which prints itself, is
//! type-[`check`]ed, and is compiled to a [`Program`] that evaluates.
//!
//! ```
//! use sheaf_engine::formula::{Bindings, Nothing, Program, Value, parse};
//!
//! let tree = parse("floor((15-10)/2)")?;
//! assert_eq!(tree.to_string(), "floor((15 - 10) / 2)");
//! let value = Program::compile(tree, &Nothing).evaluate(&Nothing, &Bindings::default())?;
//! assert_eq!(value, Value::Int(2));
//! # Ok::<(), sheaf_engine::Error>(())
//! ```

mod aggregate;
mod check;
mod compile;
mod evaluate;
mod function;
mod guard;
mod lex;
mod names;
pub(crate) mod operate;
mod parse;
mod picks;
mod print;
mod record;
mod rooted;
mod sieve;
mod tree;
mod types;
mod value;
mod written;

pub use check::{Place, check};
pub use compile::Program;
pub(crate) use compile::SharedNames;
pub use evaluate::{Bindings, Host, RulesHost};
pub use names::{FamilyValue, FieldIndex, FieldName, Names, Nothing, Root};
pub(crate) use names::{names_rules, placeholders};
pub use parse::parse;
pub use record::Record;
pub use tree::{BinaryOp, DiceCount, Expr, UnaryOp};
pub use types::{Shape, Type};
pub use value::Value;
pub use written::Formula;
