use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::base::Id;
use crate::dice::{Modifier, Sides};

/// A parsed formula. It serializes as the specification's tree and displays as canonical text.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Expr {
    Int {
        value: i64,
    },
    Decimal {
        value: f64,
    },
    String {
        value: String,
    },
    /// An ID literal, without its `@`.
    Ref {
        id: Id,
    },
    Bool {
        value: bool,
    },
    Null,
    List {
        items: Vec<Expr>,
    },
    Name {
        path: Vec<Id>,
    },
    Member {
        object: Box<Expr>,
        name: Id,
    },
    Index {
        object: Box<Expr>,
        index: Box<Expr>,
    },
    Call {
        #[serde(rename = "fn")]
        function: Id,
        args: Vec<Expr>,
    },
    Unary {
        op: UnaryOp,
        operand: Box<Expr>,
    },
    Binary {
        op: BinaryOp,
        left: Box<Expr>,
        right: Box<Expr>,
    },
    Conditional {
        test: Box<Expr>,
        then: Box<Expr>,
        #[serde(rename = "else")]
        otherwise: Box<Expr>,
    },
    Dice {
        count: DiceCount,
        sides: Sides,
        #[serde(default, skip_serializing_if = "Not::not")]
        zero: bool,
        modifiers: Vec<Modifier>,
    },
}

/// How many dice a dice node rolls.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum DiceCount {
    Fixed(usize),
    Computed(Box<Expr>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum UnaryOp {
    #[serde(rename = "-")]
    Negate,
    #[serde(rename = "!")]
    Not,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum BinaryOp {
    #[serde(rename = "||")]
    Or,
    #[serde(rename = "&&")]
    And,
    #[serde(rename = "<")]
    Less,
    #[serde(rename = "<=")]
    AtMost,
    #[serde(rename = ">")]
    Greater,
    #[serde(rename = ">=")]
    AtLeast,
    #[serde(rename = "==")]
    Equal,
    #[serde(rename = "!=")]
    NotEqual,
    #[serde(rename = "in")]
    In,
    #[serde(rename = "+")]
    Add,
    #[serde(rename = "-")]
    Subtract,
    #[serde(rename = "*")]
    Multiply,
    #[serde(rename = "/")]
    Divide,
    #[serde(rename = "%")]
    Remainder,
}

impl BinaryOp {
    /// Higher binds tighter; the conditional is 0.
    pub(super) fn precedence(self) -> u8 {
        match self {
            Self::Or => 1,
            Self::And => 2,
            Self::Less | Self::AtMost | Self::Greater | Self::AtLeast | Self::Equal | Self::NotEqual | Self::In => 3,
            Self::Add | Self::Subtract => 4,
            Self::Multiply | Self::Divide | Self::Remainder => 5,
        }
    }
}

impl Expr {
    /// The nodes directly below this one.
    pub fn children(&self) -> Vec<&Expr> {
        match self {
            Self::List { items } | Self::Call { args: items, .. } => items.iter().collect(),
            Self::Member { object: only, .. }
            | Self::Unary { operand: only, .. }
            | Self::Dice { count: DiceCount::Computed(only), .. } => vec![only],
            Self::Index { object: left, index: right } | Self::Binary { left, right, .. } => vec![left, right],
            Self::Conditional { test, then, otherwise } => vec![test, then, otherwise],
            Self::Int { .. }
            | Self::Decimal { .. }
            | Self::String { .. }
            | Self::Ref { .. }
            | Self::Bool { .. }
            | Self::Null
            | Self::Name { .. }
            | Self::Dice { count: DiceCount::Fixed(_), .. } => Vec::new(),
        }
    }

    /// The nodes directly below this one, to rewrite.
    pub fn children_mut(&mut self) -> Vec<&mut Expr> {
        match self {
            Self::List { items } | Self::Call { args: items, .. } => items.iter_mut().collect(),
            Self::Member { object: only, .. }
            | Self::Unary { operand: only, .. }
            | Self::Dice { count: DiceCount::Computed(only), .. } => vec![only],
            Self::Index { object: left, index: right } | Self::Binary { left, right, .. } => vec![left, right],
            Self::Conditional { test, then, otherwise } => vec![test, then, otherwise],
            Self::Int { .. }
            | Self::Decimal { .. }
            | Self::String { .. }
            | Self::Ref { .. }
            | Self::Bool { .. }
            | Self::Null
            | Self::Name { .. }
            | Self::Dice { count: DiceCount::Fixed(_), .. } => Vec::new(),
        }
    }

    /// Whether this node or any below it passes the test.
    pub fn any(&self, test: &impl Fn(&Expr) -> bool) -> bool {
        test(self) || self.children().into_iter().any(|child| child.any(test))
    }

    /// The first segment of the name that this path of members and indexes starts from.
    pub(crate) fn path_head(&self) -> Option<&Id> {
        match self {
            Self::Name { path } => path.first(),
            Self::Member { object, .. } | Self::Index { object, .. } => object.path_head(),
            _ => None,
        }
    }
}
