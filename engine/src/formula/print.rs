//! Canonical text, which parses back to the same tree.

use std::fmt::{self, Display, Formatter, Write};

use serde::Serialize;

use super::{DiceCount, Expr};
use crate::dice::Die;

const UNARY: u8 = 6;
const POSTFIX: u8 = 7;

impl Expr {
    fn precedence(&self) -> u8 {
        match self {
            Self::Conditional { .. } => 0,
            Self::Binary { op, .. } => op.precedence(),
            Self::Unary { .. } => UNARY,
            _ => POSTFIX,
        }
    }

    /// Writes the node, in brackets if it binds less tightly than its place needs.
    fn write_within(&self, f: &mut Formatter<'_>, weakest: u8) -> fmt::Result {
        if self.precedence() < weakest { write!(f, "({self})") } else { self.fmt(f) }
    }
}

impl Display for Expr {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int { value } => write!(f, "{value}"),
            Self::Decimal { value } => write!(f, "{value}{}", if value.fract() == 0.0 { ".0" } else { "" }),
            Self::String { value } => write_string(f, value),
            Self::Ref { id } => write!(f, "@{id}"),
            Self::Bool { value } => write!(f, "{value}"),
            Self::Null => f.write_str("null"),
            Self::List { items } => write_list(f, '[', items, ']'),
            Self::Name { path } => f.write_str(&path.join(".")),
            // Bare, the member would read as more of the ID.
            Self::Member { object, name } if matches!(**object, Self::Ref { .. }) => write!(f, "({object}).{name}"),
            Self::Member { object, name } => {
                object.write_within(f, POSTFIX)?;
                write!(f, ".{name}")
            }
            Self::Index { object, index } => {
                object.write_within(f, POSTFIX)?;
                write!(f, "[{index}]")
            }
            Self::Call { function, args } => {
                f.write_str(function)?;
                write_list(f, '(', args, ')')
            }
            Self::Unary { op, operand } => {
                op.serialize(&mut *f)?;
                operand.write_within(f, UNARY)
            }
            Self::Binary { op, left, right } => {
                left.write_within(f, op.precedence())?;
                f.write_char(' ')?;
                op.serialize(&mut *f)?;
                f.write_char(' ')?;
                right.write_within(f, op.precedence() + 1)
            }
            Self::Conditional { test, then, otherwise } => {
                test.write_within(f, 1)?;
                f.write_str(" ? ")?;
                then.write_within(f, 1)?;
                write!(f, " : {otherwise}")
            }
            Self::Dice { count, sides, zero, modifiers } => {
                match count {
                    DiceCount::Fixed(count) => write!(f, "{count}")?,
                    DiceCount::Computed(count) => write!(f, "({count})")?,
                }
                Die { sides: *sides, zero: *zero }.fmt(f)?;
                crate::dice::write_modifiers(modifiers, f)
            }
        }
    }
}

fn write_list(f: &mut Formatter<'_>, open: char, items: &[Expr], close: char) -> fmt::Result {
    f.write_char(open)?;
    for (position, item) in items.iter().enumerate() {
        write!(f, "{}{item}", if position == 0 { "" } else { ", " })?;
    }
    f.write_char(close)
}

fn write_string(f: &mut Formatter<'_>, text: &str) -> fmt::Result {
    f.write_char('\'')?;
    for letter in text.chars() {
        match letter {
            '\\' | '\'' => write!(f, "\\{letter}"),
            '\n' => f.write_str("\\n"),
            '\r' => f.write_str("\\r"),
            '\t' => f.write_str("\\t"),
            ..' ' | '\u{7f}' => write!(f, "\\u{:04x}", u32::from(letter)),
            _ => f.write_char(letter),
        }?;
    }
    f.write_char('\'')
}
