//! Rewrites formulas with what is known now, so that they can be evaluated elsewhere.

use super::Evaluation;
use crate::base::{Error, Id, Literal};
use crate::formula::{BinaryOp, Bindings, Expr, Formula, Names, Program, Root, UnaryOp};

/// What only the proposer of a change knows.
const PROPOSERS_OWN: [Root; 8] = [
    Root::Steps,
    Root::Flags,
    Root::Params,
    Root::Action,
    Root::Change,
    Root::Participants,
    Root::Participant,
    Root::Run,
];

fn is_proposers_own(tree: &Expr) -> bool {
    tree.path_head().and_then(|head| Root::named(head)).is_some_and(|root| PROPOSERS_OWN.contains(&root))
}

fn as_bool(tree: &Expr) -> Option<bool> {
    match tree {
        Expr::Bool { value } => Some(*value),
        _ => None,
    }
}

/// What becomes of the ID literals in a formula that is passed on.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum IdLiterals {
    Qualified,
    /// A follow-up leaves them as they are written, unless a pack of what the formula tests could mean something else.
    KeptWhereSafe,
}

impl Evaluation {
    /// The formula for the character that receives a change, with the proposer's values written in.
    pub(crate) fn passed_on(&self, formula: &Formula, roots: &Bindings, ids: IdLiterals) -> Result<Literal, Error> {
        let Some((tree, pack)) = formula.program().and_then(|program| Some((program.tree(), program.pack()?))) else {
            return Ok(formula.written().clone());
        };
        let substituted = self.substituted(tree, pack, roots, ids)?;
        Ok(if substituted == *tree { formula.written().clone() } else { substituted.to_string().as_str().into() })
    }

    /// A part of a formula as the literal it evaluates to.
    pub(crate) fn literal_of(&self, tree: &Expr, pack: &Id, roots: &Bindings) -> Result<Expr, Error> {
        Program::compile(tree.clone(), &self.rules().names(pack)).evaluate(self, roots)?.to_expr()
    }

    fn substituted(&self, tree: &Expr, pack: &Id, roots: &Bindings, ids: IdLiterals) -> Result<Expr, Error> {
        match tree {
            Expr::Ref { id } => {
                let rules = self.rules();
                let meant = rules.names(pack).reference(id);
                let is_kept = ids == IdLiterals::KeptWhereSafe
                    && rules.packs.keys().all(|other| rules.names(other).reference(id) == meant);
                if !is_kept {
                    return Ok(Expr::String { value: meant.as_ref().unwrap_or(id).to_string() });
                }
            }
            Expr::Call { function, args } if function == "has" && args.iter().all(is_proposers_own) => {
                return self.literal_of(tree, pack, roots);
            }
            path if is_proposers_own(path) => return self.literal_of(tree, pack, roots),
            _ => {}
        }
        let parts: Vec<Result<Expr, Error>> =
            tree.children().into_iter().map(|part| self.substituted(part, pack, roots, ids)).collect();
        // A part that fails is no matter where a guard, now a literal, skips it.
        let guard =
            parts.first().and_then(|guard| decided(guard.as_ref().ok()?)).filter(|_| parts.iter().any(Result::is_err));
        match (tree, guard) {
            (Expr::Binary { op: BinaryOp::And, .. }, Some(value @ false))
            | (Expr::Binary { op: BinaryOp::Or, .. }, Some(value @ true)) => Ok(Expr::Bool { value }),
            (Expr::Conditional { .. }, Some(holds)) => parts[if holds { 1 } else { 2 }].clone(),
            _ => {
                let mut rebuilt = tree.clone();
                for (slot, part) in rebuilt.children_mut().into_iter().zip(parts) {
                    *slot = part?;
                }
                Ok(rebuilt)
            }
        }
    }
}

/// The value of a guard that its literals decide.
fn decided(guard: &Expr) -> Option<bool> {
    match guard {
        Expr::Unary { op: UnaryOp::Not, operand } => decided(operand).map(|holds| !holds),
        Expr::Binary { op: op @ (BinaryOp::And | BinaryOp::Or), left, right } => {
            let settles = *op == BinaryOp::Or;
            if decided(left)? == settles { Some(settles) } else { decided(right) }
        }
        other => as_bool(other),
    }
}
