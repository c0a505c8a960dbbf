//! The operators, on values already evaluated.

use std::cmp::Ordering;

use super::function::dice_count;
use super::{BinaryOp, UnaryOp, Value};
use crate::base::number::MAX_INT;
use crate::base::{Error, ErrorCode, limits, text};
use crate::dice::Dice;

/// The result of checked integer arithmetic, if it is in the format's range.
pub fn integer(result: Option<i64>) -> Result<Value, Error> {
    result
        .filter(|number| (-MAX_INT..=MAX_INT).contains(number))
        .map(Value::Int)
        .ok_or_else(|| ErrorCode::Overflow.into())
}

pub fn unary(op: UnaryOp, operand: &Value) -> Result<Value, Error> {
    match (op, operand) {
        (UnaryOp::Not, _) => Ok(Value::Bool(!operand.to_bool()?)),
        (UnaryOp::Negate, Value::Int(number)) => integer(number.checked_neg()),
        (UnaryOp::Negate, Value::Decimal(number)) => Value::decimal(-number),
        (UnaryOp::Negate, _) => Ok(operand.to_dice()?.negated().into()),
    }
}

pub fn binary(op: BinaryOp, left: &Value, right: &Value) -> Result<Value, Error> {
    let holds = match op {
        BinaryOp::Or => left.to_bool()? || right.to_bool()?,
        BinaryOp::And => left.to_bool()? && right.to_bool()?,
        BinaryOp::Less | BinaryOp::AtMost | BinaryOp::Greater | BinaryOp::AtLeast => {
            is_in_order(op, order(left, right)?)
        }
        BinaryOp::Equal => equal(left, right)?,
        BinaryOp::NotEqual => !equal(left, right)?,
        BinaryOp::In => contains(right.to_list()?, left)?,
        BinaryOp::Add => return add(left, right),
        BinaryOp::Subtract => return add(left, &unary(UnaryOp::Negate, right)?),
        BinaryOp::Multiply => return multiply(left, right),
        BinaryOp::Divide => {
            let dividend = left.to_number()?;
            let divisor = right.to_number()?;
            return if divisor == 0.0 {
                Err(ErrorCode::DivisionByZero.into())
            } else {
                Value::decimal(dividend / divisor)
            };
        }
        BinaryOp::Remainder => {
            return left
                .to_int()?
                .checked_rem(right.to_int()?)
                .map(Value::Int)
                .ok_or_else(|| ErrorCode::DivisionByZero.into());
        }
    };
    Ok(Value::Bool(holds))
}

/// Whether a comparison holds between two values that are in this order.
#[inline]
pub(super) fn is_in_order(comparison: BinaryOp, order: Ordering) -> bool {
    match order {
        Ordering::Less => matches!(comparison, BinaryOp::Less | BinaryOp::AtMost),
        Ordering::Equal => matches!(comparison, BinaryOp::AtMost | BinaryOp::AtLeast),
        Ordering::Greater => matches!(comparison, BinaryOp::Greater | BinaryOp::AtLeast),
    }
}

pub(super) fn contains(members: &[Value], wanted: &Value) -> Result<bool, Error> {
    for member in members {
        let is_it = match (wanted, member) {
            (Value::Text(wanted), Value::Text(member)) => text::same(wanted, member),
            _ => equal(wanted, member)?,
        };
        if is_it {
            return Ok(true);
        }
    }
    Ok(false)
}

pub fn add(left: &Value, right: &Value) -> Result<Value, Error> {
    match (left, right) {
        (Value::Int(left), Value::Int(right)) => integer(left.checked_add(*right)),
        (Value::Text(left), Value::Text(right)) => {
            limits::VALUE_SIZE.check(left.len() + right.len())?;
            Ok(Value::Text([&**left, right].concat().into()))
        }
        (Value::List(left), Value::List(right)) => list(left.iter().chain(right.iter()).cloned().collect()),
        (Value::Dice(_), _) | (_, Value::Dice(_)) => {
            let mut sum = left.to_dice()?;
            let right = right.to_dice()?;
            sum.flat = integer(sum.flat.checked_add(right.flat))?.to_int()?;
            sum.terms.extend(right.terms);
            limits::DICE_PER_ITEM.check(sum.terms.len())?;
            Ok(sum.into())
        }
        _ => Value::decimal(left.to_number()? + right.to_number()?),
    }
}

/// A new list, unless it would be too large or too deep to print or compare.
pub fn list(members: Vec<Value>) -> Result<Value, Error> {
    fn weigh(members: &[Value], depth: usize, weight: &mut usize) -> Result<(), Error> {
        *weight += members.len();
        limits::VALUE_SIZE.check(*weight)?;
        limits::FORMULA_DEPTH.check(depth)?;
        members.iter().try_for_each(|member| match member {
            Value::List(inner) => weigh(inner, depth + 1, weight),
            _ => Ok(()),
        })
    }
    weigh(&members, 0, &mut 0)?;
    Ok(Value::List(members.into()))
}

pub fn multiply(left: &Value, right: &Value) -> Result<Value, Error> {
    match (left, right) {
        (Value::Int(left), Value::Int(right)) => integer(left.checked_mul(*right)),
        (Value::Dice(dice), Value::Int(factor @ 0..)) | (Value::Int(factor @ 0..), Value::Dice(dice)) => {
            let mut scaled =
                Dice { terms: dice.terms.clone(), flat: integer(dice.flat.checked_mul(*factor))?.to_int()? };
            for term in &mut scaled.terms {
                term.count = dice_count(&Value::Int(factor.saturating_mul(term.count as i64)))?;
            }
            Ok(scaled.into())
        }
        _ => Value::decimal(left.to_number()? * right.to_number()?),
    }
}

#[inline]
pub fn order(left: &Value, right: &Value) -> Result<Ordering, Error> {
    match (left, right) {
        (Value::Text(left), Value::Text(right)) => Ok(left.cmp(right)),
        _ => Ok(left.to_number()?.total_cmp(&right.to_number()?)),
    }
}

#[inline]
pub fn equal(left: &Value, right: &Value) -> Result<bool, Error> {
    match (left, right) {
        (Value::Text(left), Value::Text(right)) => Ok(text::same(left, right)),
        (Value::Int(left), Value::Int(right)) => Ok(left == right),
        _ => equal_otherwise(left, right),
    }
}

fn equal_otherwise(left: &Value, right: &Value) -> Result<bool, Error> {
    match (left, right) {
        (Value::Dice(_), _) | (_, Value::Dice(_)) => Err(Error::mismatch()),
        (Value::Int(whole), Value::Decimal(decimal)) | (Value::Decimal(decimal), Value::Int(whole)) => {
            Ok(*whole as f64 == *decimal)
        }
        (Value::List(left), Value::List(right)) if left.len() == right.len() => {
            left.iter().zip(right.iter()).try_fold(true, |same, (left, right)| Ok(same && equal(left, right)?))
        }
        _ => Ok(left == right),
    }
}
