//! Resolves a tree's names once, so that evaluating looks nothing up by text.

use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::{Arc, OnceLock};

use super::function::{Fold, Function, Nesting, Over, unknown_function};
use super::names::{fill_in, with_dotted};
use super::picks::PicksOf;
use super::{BinaryOp, DiceCount, Expr, FamilyValue, FieldIndex, Names, Nothing, Root, UnaryOp, Value, placeholders};
use crate::base::{Error, ErrorCode, Id, text};
use crate::dice::{Dice, Die, Modifier, Term};

/// A formula ready to evaluate.
#[derive(Debug)]
pub struct Program {
    tree: Expr,
    node: OnceLock<Node>,
    origin: Origin,
    /// These two are worked out when they are first asked for, which for most formulas is never.
    pub(super) traits: OnceLock<Box<super::written::Traits>>,
    pub(super) guard: OnceLock<Option<usize>>,
}

#[derive(Debug)]
enum Origin {
    /// It was compiled at once, for this pack.
    Pack(Option<Id>),
    Deferred(SharedNames),
}

/// The names that a pack's formulas saw when it was loaded.
#[derive(Clone)]
pub(crate) struct SharedNames(pub Arc<dyn Names + Send + Sync + UnwindSafe + RefUnwindSafe>);

impl fmt::Debug for SharedNames {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("SharedNames").field(&self.0.pack()).finish()
    }
}

#[derive(Debug)]
pub(super) enum Node {
    Constant(Value),
    /// A mistake that only matters if evaluation reaches it.
    Fail(Error),
    Field(FieldIndex),
    Name(Name),
    List(Vec<Node>),
    Member(Box<Node>, Id),
    Index(Box<[Node; 2]>),
    Call(Function, Id, Vec<Node>),
    Aggregate(Box<Aggregate>),
    FieldOf(Box<FieldOf>),
    PicksOf(PicksOf),
    Unary(UnaryOp, Box<Node>),
    Binary(BinaryOp, Box<[Node; 2]>),
    Conditional(Box<[Node; 3]>),
    Dice(Box<Node>, Die, Vec<Modifier>),
}

/// A dotted name that starts with a root's: a path under that root if it is bound, else a field.
#[derive(Debug)]
pub(super) struct Name {
    pub root: Root,
    pub keys: Box<[Id]>,
    pub field: Option<FieldIndex>,
}

impl Name {
    pub fn dotted(&self) -> String {
        self.keys.iter().fold(self.root.name().into(), |name, key| name + "." + key)
    }
}

#[derive(Debug)]
pub(super) struct Aggregate {
    pub name: Id,
    pub fold: Fold,
    pub over: Over,
    pub list: Option<Node>,
    pub value: Option<Node>,
    pub condition: Option<Node>,
    /// Identifies a filter over fields, whose result is fixed per ruleset.
    pub filter_key: String,
}

/// A `fieldOf` over one family, with the fields that are known already. Other packs may add keys later.
#[derive(Debug)]
pub(super) struct FieldOf {
    pub pattern: Value,
    pub key: Node,
    known: Vec<(Id, FieldIndex)>,
}

impl FieldOf {
    pub fn field_for(&self, key: &Value) -> Option<FieldIndex> {
        let is_wanted = |own: &Id| match key {
            Value::Text(text) => **own == **text,
            Value::Int(digit @ 0..=9) => own.as_bytes() == [b'0' + *digit as u8],
            _ => false,
        };
        self.known.iter().find(|(own, _)| is_wanted(own)).map(|&(_, field)| field)
    }
}

pub(super) fn unknown_name(name: &str) -> Error {
    Error::new(ErrorCode::UnknownName).with("name", name)
}

/// Whether a condition over fields reads only what is fixed per ruleset.
pub(super) fn is_static_filter(condition: &Expr) -> bool {
    let is_static = match condition {
        Expr::Name { path } => {
            matches!(&path[..], [root, key, ..] if root == "f" && ["id", "type", "tags"].contains(&key.as_str()))
        }
        // A function that doesn't exist fails for every character alike.
        Expr::Call { function, args: _ } => Function::named(function).is_none_or(|(known, _)| !known.reads_character()),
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
        | Expr::Dice { .. } => true,
    };
    is_static && condition.children().into_iter().all(is_static_filter)
}

impl Program {
    /// Never fails: a name that resolves to nothing is an error once evaluated.
    pub fn compile(tree: Expr, names: &dyn Names) -> Self {
        let node = Compiler { names, nesting: Nesting::Any }.node(&tree);
        Self { node: node.into(), ..Self::uncompiled(tree, Origin::Pack(names.pack().cloned())) }
    }

    /// A program that is compiled when it is first evaluated. Most of a pack's formulas never are.
    pub(crate) fn deferred(tree: Expr, names: SharedNames) -> Self {
        Self::uncompiled(tree, Origin::Deferred(names))
    }

    fn uncompiled(tree: Expr, origin: Origin) -> Self {
        Self { tree, origin, node: OnceLock::new(), traits: OnceLock::new(), guard: OnceLock::new() }
    }

    #[inline]
    pub(super) fn node(&self) -> &Node {
        self.node.get_or_init(|| {
            let names: &dyn Names = if let Origin::Deferred(names) = &self.origin { &*names.0 } else { &Nothing };
            Compiler { names, nesting: Nesting::Any }.node(&self.tree)
        })
    }

    pub fn tree(&self) -> &Expr {
        &self.tree
    }

    /// The pack whose names it uses.
    pub fn pack(&self) -> Option<&Id> {
        match &self.origin {
            Origin::Pack(pack) => pack.as_ref(),
            Origin::Deferred(names) => names.0.pack(),
        }
    }
}

#[derive(Clone, Copy)]
struct Compiler<'a> {
    names: &'a dyn Names,
    nesting: Nesting,
}

impl Compiler<'_> {
    fn node(self, tree: &Expr) -> Node {
        match tree {
            Expr::Int { value } => Node::Constant(Value::Int(*value)),
            Expr::Decimal { value } => Node::Constant(Value::Decimal(*value)),
            Expr::String { value } => Node::Constant(Value::Text(text::shared(value))),
            Expr::Bool { value } => Node::Constant(Value::Bool(*value)),
            Expr::Null => Node::Constant(Value::Null),
            Expr::Ref { id } => {
                self.names.reference(id).map_or_else(|| Node::Fail(unknown_name(id)), |id| Node::Constant((&id).into()))
            }
            Expr::List { items } => list(items.iter().map(|item| self.node(item)).collect()),
            Expr::Name { path } => self.name(path),
            Expr::Member { object, name } => Node::Member(Box::new(self.node(object)), name.clone()),
            Expr::Index { object, index } => Node::Index(Box::new([self.node(object), self.node(index)])),
            Expr::Call { function, args } => self.call(function, args).unwrap_or_else(Node::Fail),
            Expr::Unary { op, operand } => Node::Unary(*op, Box::new(self.node(operand))),
            Expr::Binary { op, left, right } => Node::Binary(*op, Box::new([self.node(left), self.node(right)])),
            Expr::Conditional { test, then, otherwise } => {
                Node::Conditional(Box::new([self.node(test), self.node(then), self.node(otherwise)]))
            }
            Expr::Dice { count, sides, zero, modifiers } => {
                self.dice(count, Die { sides: *sides, zero: *zero }, modifiers.clone())
            }
        }
    }

    fn name(self, path: &[Id]) -> Node {
        let field = || with_dotted(path, |name| self.names.field(name)).map(|field| field.index);
        match path.first().and_then(|head| Root::named(head)) {
            Some(root) => {
                let field = self.names.has_fields_under(root).then(field).flatten();
                Node::Name(Name { root, keys: path[1..].into(), field })
            }
            None => field().map_or_else(|| Node::Fail(unknown_name(&path.join("."))), Node::Field),
        }
    }

    fn dice(self, count: &DiceCount, die: Die, modifiers: Vec<Modifier>) -> Node {
        match count {
            DiceCount::Fixed(count) => {
                Node::Constant(Dice { terms: vec![Term { modifiers, ..Term::plain(*count, die) }], flat: 0 }.into())
            }
            DiceCount::Computed(count) => Node::Dice(Box::new(self.node(count)), die, modifiers),
        }
    }

    fn fields_of(self, pattern: &str) -> Option<Vec<(Id, FieldIndex)>> {
        let family = placeholders(pattern).next()?;
        let field = |FamilyValue { key, .. }: &FamilyValue| {
            let mut name = pattern.to_string();
            fill_in(&mut name, family, key);
            Some((key.clone(), self.names.field(&name)?.index))
        };
        Some(self.names.family(family)?.iter().filter_map(field).collect())
    }

    fn call(self, name: &Id, args: &[Expr]) -> Result<Node, Error> {
        let function = Function::resolve(name, args.len())?;
        if let (Function::FieldOf, [Expr::String { value: pattern }, key]) = (function, args) {
            let known = self.fields_of(pattern).unwrap_or_default();
            let key = self.node(key);
            return Ok(Node::FieldOf(Box::new(FieldOf { pattern: pattern.as_str().into(), key, known })));
        }
        if matches!(function, Function::PicksOf | Function::GrantedPicksOf) {
            return PicksOf::compile(function, name, args, self.names).map(Node::PicksOf);
        }
        let Function::Aggregate(fold, over) = function else {
            return Ok(Node::Call(function, name.clone(), args.iter().map(|arg| self.node(arg)).collect()));
        };
        let nesting = self.nesting.enter(over).ok_or_else(|| unknown_function(name))?;
        let (list, rest) = args.split_at(usize::from(over == Over::List));
        let (value, condition) = fold.split(rest);
        let filter_key = match condition {
            Some(condition) if over == Over::Fields && !is_static_filter(condition) => return Err(Error::mismatch()),
            Some(condition) if over == Over::Fields => {
                format!("{} {condition}", self.names.pack().map_or("", Id::as_str))
            }
            _ => String::new(),
        };
        let inner = Self { nesting, ..self };
        Ok(Node::Aggregate(Box::new(Aggregate {
            name: name.clone(),
            fold,
            over,
            list: list.first().map(|list| self.node(list)),
            value: value.map(|value| inner.node(value)),
            condition: condition.map(|condition| inner.node(condition)),
            filter_key,
        })))
    }
}

/// A list of constants is built once, not at every evaluation.
fn list(items: Vec<Node>) -> Node {
    let constant = |item: &Node| match item {
        Node::Constant(value) => Some(value.clone()),
        _ => None,
    };
    items.iter().map(constant).collect::<Option<Value>>().map_or(Node::List(items), Node::Constant)
}
