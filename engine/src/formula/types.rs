use std::fmt;
use std::sync::Arc;

use crate::base::{Error, ErrorCode, Id, text};

/// What the checker knows of a value.
#[derive(Debug, Clone, PartialEq)]
pub enum Type {
    Int,
    Decimal,
    Bool,
    Text,
    Null,
    Dice,
    List(Arc<Type>),
    Record(Arc<Shape>),
    /// A type that isn't known until evaluation.
    Dyn,
}

/// The keys of a record type.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Shape {
    keys: Vec<(Id, Type)>,
    /// Keys that may not be read here, even in an open shape.
    withheld: Vec<(Id, Type)>,
    open: bool,
}

impl Shape {
    /// A shape that refuses keys it doesn't list.
    pub fn closed() -> Self {
        Self::default()
    }

    /// A shape whose unlisted keys are `dyn`.
    pub fn open() -> Self {
        Self { open: true, ..Self::default() }
    }

    /// Lists a key, in place of any earlier listing.
    #[must_use]
    pub fn with(mut self, key: &str, of: impl Into<Type>) -> Self {
        self.keys.push((text::shared(key).into(), of.into()));
        self
    }

    /// Adds the keys that every field, item and copy has.
    #[must_use]
    pub(crate) fn with_identity(self) -> Self {
        self.with("id", Type::Text).with("type", Type::Text).with("tags", Type::list(Type::Text))
    }

    /// [`Shape::with`] for a key that is an ID already.
    #[must_use]
    pub(crate) fn with_id(self, key: &Id, of: Type) -> Self {
        self.with_all([(key, of)])
    }

    #[must_use]
    pub(crate) fn with_all<'a>(mut self, keys: impl IntoIterator<Item = (&'a Id, Type)>) -> Self {
        self.keys.extend(keys.into_iter().map(|(key, of)| (key.clone(), of)));
        self
    }

    #[must_use]
    pub(crate) fn withholding<'a>(mut self, keys: impl IntoIterator<Item = (&'a Id, Type)>) -> Self {
        self.withheld.extend(keys.into_iter().map(|(key, of)| (key.clone(), of)));
        self
    }

    /// Takes keys away, even from an open shape.
    #[must_use]
    pub(crate) fn refusing<'a>(mut self, keys: impl IntoIterator<Item = &'a Id>) -> Self {
        for refused in keys {
            self.keys.retain(|(key, _)| key != refused);
            self.withheld.push((refused.clone(), Type::Dyn));
        }
        self
    }

    /// The same with its withheld keys listed, if it has any.
    pub(super) fn revealed(&self) -> Option<Self> {
        let keys = || [&self.withheld[..], &self.keys].concat();
        (!self.withheld.is_empty()).then(|| Self { keys: keys(), withheld: Vec::new(), open: self.open })
    }

    /// Lists a dotted key as shapes within shapes.
    #[must_use]
    pub(crate) fn with_nested(mut self, path: &str, of: Type) -> Self {
        let Some((head, rest)) = path.split_once('.') else { return self.with(path, of) };
        match self.keys.iter_mut().rfind(|(key, _)| key == head) {
            Some((_, Type::Record(inner))) => {
                let inner = Arc::make_mut(inner);
                *inner = std::mem::take(inner).with_nested(rest, of);
                self
            }
            _ => self.with(head, Self::closed().with_nested(rest, of)),
        }
    }

    fn key(&self, name: &Id) -> Option<&Type> {
        match self.keys.iter().rfind(|(key, _)| key == name) {
            Some((_, of)) => Some(of),
            None if self.withheld.iter().any(|(key, _)| key == name) => None,
            None => self.open.then_some(&Type::Dyn),
        }
    }
}

impl From<Shape> for Type {
    fn from(shape: Shape) -> Self {
        Self::Record(Arc::new(shape))
    }
}

impl Type {
    pub fn list(element: impl Into<Type>) -> Self {
        Self::List(Arc::new(element.into()))
    }

    /// Whether a value of this type may stand where `wanted` is expected.
    #[inline]
    pub fn fits(&self, wanted: &Type) -> bool {
        match (self, wanted) {
            (Self::Dyn, _)
            | (_, Self::Dyn)
            | (Self::Int, Self::Decimal | Self::Dice)
            | (Self::Record(_), Self::Record(_)) => true,
            (Self::List(given), Self::List(wanted)) => given.fits(wanted),
            _ => std::mem::discriminant(self) == std::mem::discriminant(wanted),
        }
    }

    /// Refuses a type that fits none of the wanted ones.
    #[inline]
    pub fn require(&self, wanted: &[Type]) -> Result<(), Error> {
        if wanted.iter().any(|wanted| self.fits(wanted)) { Ok(()) } else { Err(self.unwanted(wanted)) }
    }

    #[cold]
    fn unwanted(&self, wanted: &[Type]) -> Error {
        let expected: Vec<_> = wanted.iter().map(Type::to_string).collect();
        Error::mismatch().with("expected", expected.join(" | ")).with("actual", self.to_string())
    }

    /// The one type that holds values of both.
    pub(crate) fn join(&self, other: &Type) -> Option<Type> {
        match (self, other) {
            (Self::Dyn, _) | (_, Self::Dyn) => Some(Self::Dyn),
            _ if self == other => Some(self.clone()),
            (Self::List(left), Self::List(right)) => left.join(right).map(Self::list),
            (Self::Record(_), Self::Record(_)) => Some(Self::Dyn),
            (Self::Int, wider @ (Self::Decimal | Self::Dice)) | (wider @ (Self::Decimal | Self::Dice), Self::Int) => {
                Some(wider.clone())
            }
            _ => None,
        }
    }

    pub(crate) fn member(&self, name: &Id) -> Result<&Type, Error> {
        match self {
            Self::Dyn => Ok(self),
            Self::Record(shape) => shape.key(name).ok_or_else(|| Error::new(ErrorCode::UnknownName).with("name", name)),
            other => Err(Error::mismatch().with("actual", other.to_string()).with("name", name)),
        }
    }

    pub(crate) fn element(&self) -> Result<Type, Error> {
        match self {
            Self::List(element) => Ok((**element).clone()),
            other => other.require(&[Self::list(Self::Dyn)]).map(|()| Self::Dyn),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Int => "int",
            Self::Decimal => "decimal",
            Self::Bool => "bool",
            Self::Text => "string",
            Self::Null => "null",
            Self::Dice => "dice",
            Self::Record(_) => "object",
            Self::Dyn => "dyn",
            Self::List(element) => return write!(f, "list<{element}>"),
        })
    }
}
