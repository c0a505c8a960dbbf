//! The opening of a condition that reads only the content that carries it, such as `self.equipped && …`.
//! Where that is false, nothing about the character or an action can make the whole true.

use super::compile::Node;
use super::evaluate::Evaluator;
use super::function::Function;
use super::{BinaryOp, Bindings, Nothing, Program, Root};

fn reads_only_carrier(node: &Node) -> bool {
    match node {
        Node::Constant(_) => true,
        Node::Name(name) => name.field.is_none() && matches!(name.root, Some(Root::Item | Root::Own)),
        Node::Unary(_, operand) => reads_only_carrier(operand),
        Node::Binary(_, operands) => operands.iter().all(reads_only_carrier),
        Node::Call(Function::Has | Function::Pure(_), _, args) => args.iter().all(reads_only_carrier),
        _ => false,
    }
}

impl Program {
    /// The whole condition, then what is left of each `&&` in turn.
    fn openings(&self) -> impl Iterator<Item = &Node> {
        std::iter::successors(Some(&self.node), |node| match node {
            Node::Binary(BinaryOp::And, operands) => Some(&operands[0]),
            _ => None,
        })
    }

    /// Whether `item` and `self` alone make the condition false.
    pub(crate) fn is_ruled_out_by(&self, roots: &Bindings) -> bool {
        let guard = self.guard.get_or_init(|| self.openings().position(reads_only_carrier));
        let evaluator = Evaluator { host: &Nothing, roots, pack: self.pack(), element: None };
        guard.and_then(|at| self.openings().nth(at)).is_some_and(|guard| matches!(evaluator.holds(guard), Ok(false)))
    }
}
