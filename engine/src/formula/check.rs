//! Works out a formula's type without evaluating it.

use std::sync::LazyLock;

use super::compile::{is_static_filter, unknown_name};
use super::function::{Fold, Function, Nesting, Over, Pure, unknown_function};
use super::names::{fill_in, with_dotted};
use super::picks::written_arguments;
use super::rooted::Rooted;
use super::{BinaryOp, DiceCount, Expr, FamilyValue, Names, Root, Shape, Type, UnaryOp, names_rules, placeholders};
use crate::base::{Error, ErrorCode, Id, limits};

/// What a formula may use where it stands.
#[derive(Debug, Clone, Default)]
pub struct Place {
    roots: Rooted<Type>,
    /// Whether the functions over copies and fields are bound.
    pub character_functions: bool,
    /// Whether `hasChoice` is bound.
    pub has_choice: bool,
    /// Whether a `null` result, or branch of one, is allowed.
    pub nullable: bool,
    pub(crate) fields: Readable,
}

/// Which fields a place may read.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Readable {
    #[default]
    All,
    Inputs,
    None,
}

impl Place {
    /// A copy with a root bound, or bound anew.
    #[must_use]
    pub fn with(&self, root: Root, of: impl Into<Type>) -> Self {
        Self { roots: self.roots.with(root, Some(of.into())), ..*self }
    }

    #[must_use]
    pub(crate) fn without(&self, root: Root) -> Self {
        Self { roots: self.roots.with(root, None), ..*self }
    }

    /// The same place before any effect applies, where only input fields have values and nothing is active yet.
    #[must_use]
    pub fn inputs_only(&self) -> Self {
        Self { fields: Readable::Inputs, ..self.clone() }
    }

    /// The place of an effect that acts as an action runs, where `self` has its computed values.
    #[must_use]
    pub(crate) fn acting(&self) -> Self {
        match self.root(Root::Own) {
            Some(Type::Record(own)) if let Some(revealed) = own.revealed() => self.with(Root::Own, revealed),
            _ => self.clone(),
        }
    }

    /// A place that sees one root and nothing of the character.
    pub(crate) fn only(root: Root, of: impl Into<Type>) -> Self {
        Self { fields: Readable::None, ..Self::default() }.with(root, of)
    }

    pub(crate) fn root(&self, root: Root) -> Option<&Type> {
        self.roots.get(root)
    }
}

/// The formula's type, or the first thing wrong with it.
pub fn check(tree: &Expr, place: &Place, names: &dyn Names) -> Result<Type, Error> {
    let checker = Checker { place, names, nesting: Nesting::Any };
    if place.nullable { checker.nullable(tree) } else { checker.infer(tree) }
}

#[derive(Clone, Copy)]
struct Checker<'a> {
    place: &'a Place,
    names: &'a dyn Names,
    nesting: Nesting,
}

const NUMBER: &[Type] = &[Type::Decimal];

static ADDABLE: LazyLock<[Type; 4]> = LazyLock::new(|| [Type::Decimal, Type::Dice, Type::Text, Type::list(Type::Dyn)]);
static EACH_FIELD: LazyLock<Type> = LazyLock::new(|| Shape::closed().with_identity().with("value", Type::Dyn).into());
static EACH_COPY: LazyLock<Type> = LazyLock::new(|| {
    let copy = Shape::open().with_identity().with("item", Type::Text).with("templates", Type::list(Type::Text));
    copy.with("equipped", Type::Bool).with("quantity", Type::Int).into()
});

static EACH_PICK: LazyLock<Type> = LazyLock::new(|| {
    let content = Shape::closed().with("item", Type::Text).with("type", Type::Text);
    content.with("tags", Type::list(Type::Text)).with("fields", Type::Dyn).with("state", Type::Dyn).into()
});

fn unknown_reference(kind: &str, id: &str) -> Error {
    Error::new(ErrorCode::UnknownReference).with("kind", kind).with("id", id)
}

impl Checker<'_> {
    fn expect(&self, tree: &Expr, wanted: &[Type]) -> Result<Type, Error> {
        let found = self.infer(tree)?;
        found.require(wanted)?;
        Ok(found)
    }

    fn nullable(&self, tree: &Expr) -> Result<Type, Error> {
        let Expr::Conditional { test, then, otherwise } = tree else { return self.infer(tree) };
        self.expect(test, &[Type::Bool])?;
        match (self.nullable(then)?, self.nullable(otherwise)?) {
            (Type::Null, other) | (other, Type::Null) => Ok(other),
            (then, otherwise) => then.join(&otherwise).ok_or_else(|| clash(&then, &otherwise)),
        }
    }

    fn infer(&self, tree: &Expr) -> Result<Type, Error> {
        match tree {
            Expr::Int { .. } => Ok(Type::Int),
            Expr::Decimal { .. } => Ok(Type::Decimal),
            Expr::String { .. } => Ok(Type::Text),
            Expr::Bool { .. } => Ok(Type::Bool),
            Expr::Null => Ok(Type::Null),
            Expr::Ref { id } => self.names.reference(id).map(|_| Type::Text).ok_or_else(|| unknown_name(id)),
            Expr::List { items } => self.list(items),
            Expr::Name { path } => self.name(path),
            Expr::Member { object, name } => self.infer(object)?.member(name).cloned(),
            Expr::Index { object, index } => {
                self.infer(object)?.element().and_then(|element| self.expect(index, &[Type::Int]).and(Ok(element)))
            }
            Expr::Call { function, args } => self.call(function, args),
            Expr::Unary { op: UnaryOp::Not, operand } => self.expect(operand, &[Type::Bool]).and(Ok(Type::Bool)),
            Expr::Unary { op: UnaryOp::Negate, operand } => self.expect(operand, &[Type::Decimal, Type::Dice]),
            Expr::Binary { op, left, right } => binary(*op, &self.infer(left)?, &self.infer(right)?),
            Expr::Conditional { test, then, otherwise } => self.conditional(test, then, otherwise),
            Expr::Dice { count: DiceCount::Computed(count), .. } => {
                self.expect(count, &[Type::Int]).and(Ok(Type::Dice))
            }
            Expr::Dice { .. } => Ok(Type::Dice),
        }
    }

    fn conditional(&self, test: &Expr, then: &Expr, otherwise: &Expr) -> Result<Type, Error> {
        self.expect(test, &[Type::Bool])?;
        let then = self.infer(then)?;
        let otherwise = self.infer(otherwise)?;
        then.join(&otherwise).ok_or_else(|| clash(&then, &otherwise))
    }

    fn list(&self, items: &[Expr]) -> Result<Type, Error> {
        let mut all: Option<Type> = None;
        for item in items {
            let item = self.infer(item)?;
            all = Some(if let Some(all) = all { all.join(&item).unwrap_or(Type::Dyn) } else { item });
        }
        Ok(Type::list(all.unwrap_or(Type::Dyn)))
    }

    fn name(&self, path: &[Id]) -> Result<Type, Error> {
        let field = || with_dotted(path, |name| self.field(name));
        let bound = path.first().and_then(|head| self.place.root(Root::named(head)?));
        let Some(of) = bound else { return field() };
        let member = path[1..].iter().try_fold(of, |of, key| of.member(key)).cloned();
        // Packs that are older than a root may have fields under its name.
        member.or_else(|error| field().map_err(|_| error.with("name", path.join("."))))
    }

    fn field(&self, name: &str) -> Result<Type, Error> {
        let field =
            self.names.field(name).filter(|_| self.place.fields != Readable::None).ok_or_else(|| unknown_name(name))?;
        if self.place.fields == Readable::Inputs && !field.input {
            return Err(unknown_name(name).with("expected", "input field").with("actual", "derived field"));
        }
        Ok(field.of)
    }

    fn call(&self, name: &Id, args: &[Expr]) -> Result<Type, Error> {
        let function = Function::resolve(name, args.len())?;
        let bound = match function {
            Function::Aggregate(_, over) if self.nesting.enter(over).is_none() => false,
            Function::Aggregate(_, Over::List) => true,
            Function::Aggregate(_, Over::Grants) => self.knows_what_is_active(),
            Function::Aggregate(..)
            | Function::ItemField
            | Function::ItemTags
            | Function::CountEquipped
            | Function::CountState
            | Function::SumState => self.place.character_functions,
            Function::PicksOf if args.len() == 2 => self.place.character_functions,
            Function::PicksOf | Function::GrantedPicksOf => self.place.root(Root::OwnPicks).is_some(),
            Function::HasChoice => self.place.has_choice,
            _ => true,
        };
        if !bound {
            return Err(unknown_function(name));
        }
        match (function, &args[0]) {
            (Function::Pure(pure), _) => self.pure(pure, args),
            (Function::Aggregate(fold, over), _) => self.aggregate(fold, over, args),
            (Function::Has, path @ (Expr::Name { .. } | Expr::Member { .. })) => self.infer(path).and(Ok(Type::Bool)),
            (Function::FieldOf, Expr::String { value }) => self.field_of(name, value, &args[1..]),
            (Function::FieldId, Expr::String { value }) => {
                let fields = self.fields_of(name, value, &args[1..])?;
                let missing = fields.iter().find(|field| self.names.field(field).is_none());
                missing.map_or(Ok(Type::Text), |field| Err(unknown_name(field)))
            }
            (Function::PicksOf | Function::GrantedPicksOf, _) => self.picks_of(function, name, args),
            (Function::ItemField | Function::ItemTags, _) => self.of_item(name, args),
            (Function::KeysOf, Expr::String { value }) => Ok(Type::list(match self.family(value)? {
                Some(values) if values.iter().all(|value| value.key.parse::<i64>().is_ok()) => Type::Int,
                Some(_) => Type::Text,
                None => Type::Dyn,
            })),
            (Function::Has | Function::FieldOf | Function::FieldId | Function::KeysOf, _) => {
                Err(Error::mismatch().with("function", name))
            }
            (Function::HasChoice, Expr::String { value }) if !self.names.has_content_type(value) => {
                Err(unknown_reference("contentType", value))
            }
            (Function::HasChoice, content_type) => self.expect(content_type, &[Type::Text]).and(Ok(Type::Bool)),
            _ => args.iter().try_for_each(|arg| self.expect(arg, &[Type::Text]).map(drop)).and(Ok(Type::Int)),
        }
    }

    fn knows_what_is_active(&self) -> bool {
        self.place.character_functions && self.place.fields == Readable::All
    }

    fn picks_of(&self, function: Function, name: &Id, args: &[Expr]) -> Result<Type, Error> {
        let (owner, choice) = written_arguments(name, args)?;
        let is_declared = match owner {
            None => self.place.root(Root::OwnPicks).is_some_and(|own| own.member(&choice.into()).is_ok()),
            Some(owner) if function == Function::PicksOf && names_rules(owner) => {
                self.names.has_choice_key(owner, choice)
            }
            Some(_) if function == Function::PicksOf && !self.knows_what_is_active() => {
                return Err(unknown_function(name));
            }
            Some(owner) => {
                let content = self.names.content(owner).filter(|_| !names_rules(owner));
                self.names.has_choice_key(&content.ok_or_else(|| unknown_reference("content", owner))?, choice)
            }
        };
        if is_declared { Ok(Type::list(Type::Dyn)) } else { Err(unknown_reference("choice", choice)) }
    }

    /// `itemField`, or with no field's name `itemTags`.
    fn of_item(&self, function: &Id, args: &[Expr]) -> Result<Type, Error> {
        self.expect(&args[0], &[Type::Text])?;
        let content = |written: &str| self.names.content(written).ok_or_else(|| unknown_reference("content", written));
        let content = match &args[0] {
            Expr::String { value } => Some(content(value)?),
            Expr::Ref { id } => Some(content(id)?),
            _ => None,
        };
        match args.get(1) {
            None => Ok(Type::list(Type::Text)),
            Some(Expr::String { value }) if self.names.has_item_field(content.as_ref(), value) => {
                args.get(2).map_or(Ok(Type::Dyn), |default| self.infer(default))
            }
            Some(Expr::String { value }) => Err(unknown_reference("itemField", value)),
            Some(_) => Err(Error::mismatch().with("function", function)),
        }
    }

    fn pure(&self, function: Pure, args: &[Expr]) -> Result<Type, Error> {
        let list = || Type::list(Type::Dyn);
        let (first, result): (&[Type], _) = match function {
            Pure::Min | Pure::Max | Pure::Abs => {
                return args
                    .iter()
                    .try_fold(Type::Int, |all, arg| Ok(all.join(&self.expect(arg, NUMBER)?).unwrap_or(Type::Dyn)));
            }
            Pure::Round(_) => (&[Type::Decimal], Type::Int),
            Pure::Size => (&[list(), Type::Text], Type::Int),
            Pure::Text => (&[Type::Int, Type::Text, Type::Bool], Type::Text),
            Pure::Count | Pure::IndexOf => (&[list()], Type::Int),
            Pure::MaxOf | Pure::MinOf | Pure::CountOf => (&[Type::Dice], Type::Int),
            Pure::DieOf => (&[Type::Dice], Type::Dice),
        };
        self.expect(&args[0], first)?;
        if let Some(second) = args.get(1) {
            self.expect(second, &[if function == Pure::DieOf { Type::Int } else { Type::Dyn }])?;
        }
        Ok(result)
    }

    fn aggregate(&self, fold: Fold, over: Over, args: &[Expr]) -> Result<Type, Error> {
        let element = match over {
            Over::List => self.infer(&args[0])?.element()?,
            Over::Fields => EACH_FIELD.clone(),
            Over::Copies => EACH_COPY.clone(),
            Over::Picks | Over::Grants => EACH_PICK.clone(),
        };
        let mut place = self.place.with(over.root(), element.clone());
        if over == Over::List {
            place = place.with(Root::Position, Type::Int);
        }
        let inner = Checker { place: &place, nesting: self.nesting.enter(over).unwrap_or(Nesting::None), ..*self };
        let (value, condition) = fold.split(&args[usize::from(over == Over::List)..]);
        if let Some(condition) = condition {
            inner.expect(condition, &[Type::Bool])?;
            if over == Over::Fields && !is_static_filter(condition) {
                return Err(Error::mismatch().with("expected", "f.id, f.type or f.tags"));
            }
        }
        let value = value.map_or_else(|| Ok(element.clone()), |value| inner.infer(value))?;
        match fold {
            Fold::Count => Ok(Type::Int),
            Fold::Sum | Fold::Max | Fold::Min => value.require(NUMBER).and(Ok(value)),
            Fold::Filter | Fold::Map => Ok(Type::list(value)),
            Fold::Sort => value.require(&[Type::Decimal, Type::Text]).and(Ok(Type::list(element.clone()))),
        }
    }

    /// `None` outside a pack, where families are unknown rather than missing.
    fn family(&self, name: &str) -> Result<Option<&[FamilyValue]>, Error> {
        self.names.pack().map(|_| self.names.family(name).ok_or_else(|| unknown_name(name))).transpose()
    }

    /// The names of the fields that a pattern stands for. Outside a pack it has none.
    fn fields_of(&self, function: &Id, pattern: &str, keys: &[Expr]) -> Result<Vec<String>, Error> {
        let families: Vec<&str> = placeholders(pattern).collect();
        if families.is_empty() || (1..families.len()).any(|at| families[..at].contains(&families[at])) {
            return Err(Error::mismatch().with("function", function));
        }
        if families.len() != keys.len() {
            return Err(Error::new(ErrorCode::WrongArity).with("function", function));
        }
        keys.iter().try_for_each(|key| self.expect(key, &[Type::Text, Type::Int]).map(drop))?;
        let mut fields = vec![pattern.to_string()];
        for family in families {
            let Some(values) = self.family(family)? else { return Ok(Vec::new()) };
            // Values that other packs add name fields this pack can't see.
            let declared: Vec<_> = values.iter().take_while(|value| value.pack == values[0].pack).collect();
            limits::FAMILY_ENTRIES.check(fields.len() * declared.len())?;
            let filled = |field: &String, key: &Id| {
                let mut name = field.clone();
                fill_in(&mut name, family, key);
                name
            };
            fields = fields.iter().flat_map(|field| declared.iter().map(|value| filled(field, &value.key))).collect();
        }
        Ok(fields)
    }

    fn field_of(&self, function: &Id, pattern: &str, keys: &[Expr]) -> Result<Type, Error> {
        let fields = self.fields_of(function, pattern, keys)?;
        let types: Vec<Type> = fields.iter().map(|field| self.field(field)).collect::<Result<_, _>>()?;
        match types.iter().find(|of| **of != types[0]) {
            Some(odd) => Err(clash(&types[0], odd)),
            None => Ok(types.into_iter().next().unwrap_or(Type::Dyn)),
        }
    }
}

fn clash(left: &Type, right: &Type) -> Error {
    Error::mismatch().with("expected", left.to_string()).with("actual", right.to_string())
}

fn binary(op: BinaryOp, left: &Type, right: &Type) -> Result<Type, Error> {
    let both = |wanted: &[Type]| left.require(wanted).and(right.require(wanted));
    let joined = || left.join(right).ok_or_else(|| clash(left, right));
    let comparable =
        || if *left == Type::Dice || *right == Type::Dice { Err(clash(left, right)) } else { Ok(Type::Bool) };
    match op {
        BinaryOp::Or | BinaryOp::And => both(&[Type::Bool]).and(Ok(Type::Bool)),
        BinaryOp::Less | BinaryOp::AtMost | BinaryOp::Greater | BinaryOp::AtLeast => {
            both(&[Type::Decimal, Type::Text]).and_then(|()| joined()).and(Ok(Type::Bool))
        }
        BinaryOp::Equal | BinaryOp::NotEqual => comparable(),
        BinaryOp::In => right.element().and_then(|_| comparable()),
        BinaryOp::Add if matches!((left, right), (Type::List(_), Type::List(_))) => {
            Ok(left.join(right).unwrap_or_else(|| Type::list(Type::Dyn)))
        }
        BinaryOp::Add => both(&*ADDABLE).and_then(|()| joined()),
        BinaryOp::Multiply if *left == Type::Dice && *right == Type::Dice => Err(clash(&Type::Int, right)),
        BinaryOp::Subtract | BinaryOp::Multiply => both(&[Type::Decimal, Type::Dice]).and_then(|()| joined()),
        BinaryOp::Divide => both(NUMBER).and(Ok(Type::Decimal)),
        BinaryOp::Remainder => both(&[Type::Int]).and(Ok(Type::Int)),
    }
}
