use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Bindings, Expr, Host, Program, Root, Value};
use crate::base::{Error, Id, Literal};

/// A formula as a pack writes it: text, or a bare number or boolean.
///
/// Loading a pack compiles its text. What it leaves uncompiled stands for itself, as does the
/// value of an item's text field, which shares this type with the item's numbers.
#[derive(Debug, Clone)]
pub struct Formula {
    written: Literal,
    program: Option<Arc<Program>>,
}

impl Formula {
    pub fn written(&self) -> &Literal {
        &self.written
    }

    pub fn program(&self) -> Option<&Program> {
        self.program.as_deref()
    }

    pub(crate) fn set_program(&mut self, program: Arc<Program>) {
        self.program = Some(program);
    }

    pub fn evaluate(&self, host: &dyn Host, roots: &Bindings) -> Result<Value, Error> {
        match &self.program {
            Some(program) => program.evaluate(host, roots),
            None => Ok((&self.written).into()),
        }
    }

    /// Evaluates a condition.
    pub fn holds(&self, host: &dyn Host, roots: &Bindings) -> Result<bool, Error> {
        self.evaluate(host, roots)?.to_bool()
    }

    /// The pack whose names it uses, unless it is a bare value.
    pub(crate) fn pack(&self) -> Option<&Id> {
        self.program()?.pack()
    }

    /// Whether it names any of the roots.
    pub(crate) fn reads(&self, roots: &[Root]) -> bool {
        self.contains(|node| matches!(node, Expr::Name { path } if Root::named(&path[0]).is_some_and(|root| roots.contains(&root))))
    }

    /// Whether it reads nothing but `item`, so that its result is the same for every character.
    pub(crate) fn reads_only_item(&self) -> bool {
        self.reads_only(&[Root::Item])
    }

    /// Whether it reads these roots at most, and nothing of the character.
    pub(crate) fn reads_only(&self, roots: &[Root]) -> bool {
        !self.contains(|node| match node {
            Expr::Name { path } => {
                Root::named(&path[0]).is_none_or(|root| root != Root::Element && !roots.contains(&root))
            }
            Expr::Call { function, .. } => ["Copies", "Fields", "State", "Equipped", "Choice", "fieldOf"]
                .iter()
                .any(|part| function.ends_with(part)),
            _ => false,
        })
    }

    fn contains(&self, test: impl Fn(&Expr) -> bool) -> bool {
        self.program().is_some_and(|program| program.tree().any(&test))
    }
}

impl From<Literal> for Formula {
    fn from(written: Literal) -> Self {
        Self { written, program: None }
    }
}

impl Serialize for Formula {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.written.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Formula {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Literal::deserialize(deserializer)? {
            Literal::Other(json) => {
                Err(de::Error::custom(format_args!("expected a formula or a plain value, found {json}")))
            }
            written => Ok(written.into()),
        }
    }
}
