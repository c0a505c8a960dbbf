//! Finds the copies that meet a condition. Most conditions open with plain tests of one member of `copy`, and those
//! are put to all copies at once, which is several times faster than evaluating them copy by copy.

use super::compile::Node;
use super::evaluate::{Element, Evaluator};
use super::function::Function;
use super::{BinaryOp, Root, Value, operate};
use crate::base::{Error, Id};

/// What is asked of a member.
#[derive(Clone, Copy)]
enum Test<'a> {
    IsPresent,
    IsTrue,
    Equals(&'a Value),
}

impl Test<'_> {
    /// `None` where evaluating the test fails.
    #[inline]
    fn decide(self, member: Option<&Value>) -> Option<bool> {
        match self {
            Self::IsPresent => Some(member.is_some()),
            Self::IsTrue => member?.to_bool().ok(),
            Self::Equals(wanted) => operate::equal(member?, wanted).ok(),
        }
    }
}

/// The sides of a chain of `&&`, in the order that they are evaluated.
fn add_conjuncts<'a>(node: &'a Node, all: &mut Vec<&'a Node>) {
    match node {
        Node::Binary(BinaryOp::And, operands) => {
            for operand in operands.iter() {
                add_conjuncts(operand, all);
            }
        }
        _ => all.push(node),
    }
}

fn member_keys(node: &Node) -> Option<&[Id]> {
    match node {
        Node::Name(name) if name.root == Root::Copy => Some(&name.keys),
        _ => None,
    }
}

impl Evaluator<'_> {
    /// The positions of the copies, of `count`, that a condition holds for.
    pub(super) fn copies_where(&self, condition: Option<&Node>, count: usize) -> Result<Vec<usize>, Error> {
        let mut conjuncts = Vec::new();
        if let Some(condition) = condition {
            add_conjuncts(condition, &mut conjuncts);
        }
        let of_type = match conjuncts.first().and_then(|first| self.plain_test(first)) {
            Some(([key], Test::Equals(Value::Text(wanted)))) if key == "type" => self.host.copies_of_type(wanted),
            _ => None,
        };
        let (mut positions, mut open): (Vec<usize>, _) = match of_type {
            Some(of_type) => (of_type.iter().copied().filter(|&at| at < count).collect(), &conjuncts[1..]),
            None => ((0..count).collect(), &conjuncts[..]),
        };
        while let [next, rest @ ..] = open
            && let Some((keys, test)) = self.plain_test(next)
        {
            // A copy that the test fails on stays, so that evaluating it gives the error.
            let mut is_decided = true;
            self.host.retain_copies(&mut positions, keys, &mut |member| {
                test.decide(member).unwrap_or_else(|| {
                    is_decided = false;
                    true
                })
            });
            if !is_decided {
                break;
            }
            open = rest;
        }
        if open.is_empty() {
            return Ok(positions);
        }
        let mut kept = Vec::with_capacity(positions.len());
        for position in positions {
            let at = Evaluator { element: Some(Element::Copy(position)), ..*self };
            if open.iter().try_fold(true, |so_far, conjunct| Ok::<_, Error>(so_far && at.holds(conjunct)?))? {
                kept.push(position);
            }
        }
        Ok(kept)
    }

    fn plain_test<'n>(&'n self, node: &'n Node) -> Option<(&'n [Id], Test<'n>)> {
        match node {
            Node::Call(Function::Has, _, args) => Some((member_keys(args.first()?)?, Test::IsPresent)),
            Node::Binary(BinaryOp::Equal, operands) => {
                let wanted = match &operands[1] {
                    Node::Constant(value) => value,
                    Node::Name(name) if name.root != Root::Copy => self.roots.get(name.root)?.select(&name.keys)?,
                    _ => return None,
                };
                Some((member_keys(&operands[0])?, Test::Equals(wanted)))
            }
            _ => Some((member_keys(node)?, Test::IsTrue)),
        }
    }
}
