//! A roll's summary: its bands' conditions with everything but the roll filled in.

use super::{BandSummary, Comparison, RollTest, Summary};
use crate::base::Id;
use crate::formula::{BinaryOp, Bindings, Expr, Formula, Root, UnaryOp, Value};
use crate::model::{Amount, BandSet};
use crate::sheet::Evaluation;

pub(super) fn summarize(sheet: &Evaluation, set: Option<(&Id, &BandSet)>, roots: &Bindings) -> Summary {
    let flags = roots.get(Root::Flags).map(Value::to_record).unwrap_or_default();
    let mut summary = Summary {
        flags: flags.iter().map(|(key, value)| (key.clone(), value.to_literal())).collect(),
        ..Summary::default()
    };
    let Some((id, set)) = set else { return summary };
    let resolve =
        |formula: &Formula| match formula.program().and_then(|program| Some((program.tree(), program.pack()?))) {
            Some((tree, pack)) => resolved(sheet, tree, pack, roots),
            None => Value::from(formula.written()).to_expr().unwrap_or(Expr::Null),
        };
    summary.band_set = Some(id.clone());
    summary.value = set.value.as_ref().map(|value| resolve(value).to_string());
    for band in &set.bands {
        let when = resolve(&band.when);
        if when != (Expr::Bool { value: false }) {
            summary.bands.push(BandSummary {
                band: band.id.clone(),
                success: band.success,
                when: when.to_string(),
                tests: tests(&when),
            });
        }
        if when == (Expr::Bool { value: true }) {
            break;
        }
    }
    summary
}

fn resolved(sheet: &Evaluation, tree: &Expr, pack: &Id, roots: &Bindings) -> Expr {
    if !tree.any(&|node| matches!(node, Expr::Name { path } if path[0] == "roll")) {
        return sheet.literal_of(tree, pack, roots).unwrap_or_else(|_| tree.clone());
    }
    let mut tree = tree.clone();
    for child in tree.children_mut() {
        *child = resolved(sheet, child, pack, roots);
    }
    match tree {
        Expr::Binary { op: op @ (BinaryOp::And | BinaryOp::Or), left, right } => {
            let settles = op == BinaryOp::Or;
            match (&*left, &*right) {
                (Expr::Bool { value }, _) if *value == settles => *left,
                (Expr::Bool { .. }, _) => *right,
                (_, Expr::Bool { value }) if *value != settles => *left,
                _ => Expr::Binary { op, left, right },
            }
        }
        Expr::Conditional { test, then, otherwise } => match *test {
            Expr::Bool { value } => *if value { then } else { otherwise },
            _ => Expr::Conditional { test, then, otherwise },
        },
        Expr::Unary { op: UnaryOp::Not, operand } => match *operand {
            Expr::Bool { value } => Expr::Bool { value: !value },
            _ => Expr::Unary { op: UnaryOp::Not, operand },
        },
        other => other,
    }
}

/// A condition as plain comparisons of the roll, if that is all it is.
fn tests(when: &Expr) -> Option<Vec<RollTest>> {
    let Expr::Binary { op, left, right } = when else { return (*when == Expr::Bool { value: true }).then(Vec::new) };
    let (compare, mirrored) = match op {
        BinaryOp::And => return Some([tests(left)?, tests(right)?].concat()),
        BinaryOp::Less => (Comparison::Lt, Comparison::Gt),
        BinaryOp::AtMost => (Comparison::Le, Comparison::Ge),
        BinaryOp::Greater => (Comparison::Gt, Comparison::Lt),
        BinaryOp::AtLeast => (Comparison::Ge, Comparison::Le),
        BinaryOp::Equal => (Comparison::Eq, Comparison::Eq),
        _ => return None,
    };
    let test = |of: &Expr, compare, value| {
        is_roll_path(of).then_some(RollTest { of: of.to_string(), compare, value: Amount(number(value)?) })
    };
    test(left, compare, right).or_else(|| test(right, mirrored, left)).map(|test| vec![test])
}

fn is_roll_path(tree: &Expr) -> bool {
    match tree {
        Expr::Index { object, index } => object.to_string() == "roll.kept" && matches!(**index, Expr::Int { .. }),
        other => ["roll.total", "roll.value", "roll.unbounded"].contains(&other.to_string().as_str()),
    }
}

fn number(tree: &Expr) -> Option<f64> {
    match tree {
        Expr::Int { value } => Some(*value as f64),
        Expr::Decimal { value } => Some(*value),
        Expr::Unary { op: UnaryOp::Negate, operand } => number(operand).map(|number| -number),
        _ => None,
    }
}
