//! The opening of a condition that reads only the content that carries it, such as `self.equipped && …`.
//! Where that is false, nothing about the character or an action can make the whole true.

use super::compile::{Name, Node};
use super::function::Function;
use super::{BinaryOp, Bindings, Nothing, Program, Root, Value};
use crate::base::Id;

fn reads_only(node: &Node, is_known: &impl Fn(&Name) -> bool) -> bool {
    match node {
        Node::Constant(_) => true,
        Node::Name(name) => name.field.is_none() && is_known(name),
        Node::Unary(_, operand) => reads_only(operand, is_known),
        Node::Binary(_, operands) => operands.iter().all(|operand| reads_only(operand, is_known)),
        Node::Call(Function::Has | Function::Pure(_), _, args) => args.iter().all(|arg| reads_only(arg, is_known)),
        _ => false,
    }
}

impl Program {
    /// The whole condition, then what is left of each `&&` in turn.
    fn openings(&self) -> impl Iterator<Item = &Node> {
        std::iter::successors(Some(self.node()), |node| match node {
            Node::Binary(BinaryOp::And, operands) => Some(&operands[0]),
            _ => None,
        })
    }

    fn is_false(&self, opening: Option<&Node>, roots: &Bindings) -> bool {
        opening.is_some_and(|opening| matches!(self.evaluator(&Nothing, roots).holds(opening), Ok(false)))
    }

    /// Whether `item` and `self` alone make the condition false.
    pub(crate) fn is_ruled_out_by(&self, roots: &Bindings) -> bool {
        let is_carrier = |name: &Name| matches!(name.root, Root::Item | Root::Own);
        let guard = self.guard.get_or_init(|| self.openings().position(|opening| reads_only(opening, &is_carrier)));
        self.is_false(guard.and_then(|at| self.openings().nth(at)), roots)
    }

    /// The IDs that a condition over items can hold for, if it opens with `item.id in` a list that `roots` has.
    pub(crate) fn admitted_ids<'a>(&self, roots: &'a Bindings) -> Option<&'a [Value]> {
        let Node::Binary(BinaryOp::In, operands) = self.openings().last()? else { return None };
        let [Node::Name(id), Node::Name(list)] = &**operands else { return None };
        let is_id = id.root == Root::Item && matches!(&*id.keys, [key] if key == "id");
        let ids = roots.get(list.root).filter(|_| is_id && !matches!(list.root, Root::Item | Root::Picks))?;
        ids.select(&list.keys)?.to_list().ok().filter(|ids| ids.iter().all(|id| matches!(id, Value::Text(_))))
    }

    /// [`Program::is_ruled_out_by`] where only some roots, or some keys of them, are known.
    pub(crate) fn is_ruled_out_knowing(&self, roots: &Bindings, is_known: impl Fn(Root, Option<&Id>) -> bool) -> bool {
        let is_known = |name: &Name| is_known(name.root, name.keys.first());
        self.is_false(self.openings().find(|opening| reads_only(opening, &is_known)), roots)
    }
}
