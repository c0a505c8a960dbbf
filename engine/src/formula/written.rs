use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::function::{Function, Over};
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

    /// The formula inside, if this is written `{ formula }`, as a template's text may be.
    pub fn wrapped(&self) -> Option<Self> {
        let Literal::Other(written) = &self.written else { return None };
        Some(Literal::from(written.get("formula")?.clone()).into())
    }

    /// Makes a `{ formula }` evaluate as the formula inside it, once that is compiled.
    pub(crate) fn evaluate_as(&mut self, inner: Self) {
        self.program = inner.program;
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
        match &self.program {
            Some(program) => program.evaluator(host, roots).holds(program.node()),
            None => Value::from(&self.written).to_bool(),
        }
    }

    fn traits(&self) -> Option<&Traits> {
        let program = self.program()?;
        Some(program.traits.get_or_init(|| Box::new(Traits::of(program, &self.written))))
    }

    /// A key that is equal for formulas that mean the same.
    pub(crate) fn key(&self) -> Id {
        self.traits().map_or_else(|| self.written.to_string().into(), |traits| traits.key.clone())
    }

    /// Whether it names any of the roots.
    pub(crate) fn reads(&self, roots: &[Root]) -> bool {
        self.traits().is_some_and(|traits| traits.roots.iter().any(|root| roots.contains(root)))
    }

    /// Whether it reads nothing but `item`, so that its result is the same for every character.
    pub(crate) fn reads_only_item(&self) -> bool {
        self.reads_only(&[Root::Item])
    }

    /// Whether it reads these roots at most, and nothing of the character.
    pub(crate) fn reads_only(&self, roots: &[Root]) -> bool {
        self.traits()
            .is_none_or(|traits| !traits.reads_character && traits.roots.iter().all(|root| roots.contains(root)))
    }
}

/// What a formula depends on.
#[derive(Debug)]
pub(super) struct Traits {
    key: Id,
    roots: Vec<Root>,
    reads_character: bool,
}

impl Traits {
    fn of(program: &Program, written: &Literal) -> Self {
        let key = format!("{} {written}", program.pack().map_or("", Id::as_str)).into();
        let mut traits = Self { key, roots: Vec::new(), reads_character: false };
        // Each node comes with whether a list function binds `x` and `i` for it.
        let mut nodes = vec![(program.tree(), false)];
        while let Some((node, in_list)) = nodes.pop() {
            let mut is_over_list = false;
            match node {
                Expr::Name { path } => match Root::named(&path[0]) {
                    Some(Root::Element) if in_list => {}
                    Some(Root::Position) if in_list && path.len() == 1 => {}
                    Some(root) if traits.roots.contains(&root) => {}
                    Some(root) => traits.roots.push(root),
                    None => traits.reads_character = true,
                },
                Expr::Call { function, args: _ } => {
                    let known = Function::named(function).map(|(known, _)| known);
                    traits.reads_character |= known.is_some_and(Function::reads_character);
                    is_over_list = matches!(known, Some(Function::Aggregate(_, Over::List)));
                }
                Expr::Int { .. }
                | Expr::Decimal { .. }
                | Expr::String { .. }
                | Expr::Ref { .. }
                | Expr::Bool { .. }
                | Expr::Null
                | Expr::List { .. }
                | Expr::Member { .. }
                | Expr::Index { .. }
                | Expr::Unary { .. }
                | Expr::Binary { .. }
                | Expr::Conditional { .. }
                | Expr::Dice { .. } => {}
            }
            for (position, child) in node.children().into_iter().enumerate() {
                nodes.push((child, in_list || is_over_list && position > 0));
            }
        }
        traits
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
