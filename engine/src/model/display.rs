//! Display hints. They say how to show a sheet and never affect a calculation.

use super::{ValueType, definitions, keywords};
use crate::base::{Id, Literal, Map};
use crate::formula::Formula;

keywords! {
    #[derive(Default)]
    pub enum GroupKind { #[default] Fields, Actions, Content }

    /// Which views show something, from all of them to only the editing one.
    #[derive(Default, PartialOrd, Ord)]
    pub enum Visibility { Primary, #[default] Secondary, Background }

    pub enum Widget { Number, Checkbox, Dots, Track, Text, Select }

    /// How a companion shows in another value's tile.
    pub enum CompanionRole { Modifier, Max, Detail }

    /// Whether a content group lists what the character has or what is applied to it.
    #[derive(Default)]
    pub enum MembersFrom { #[default] Own, Applied }
}

definitions! {
    #[derive(Default)]
    #[serde(default)]
    pub struct DisplayHints {
        pub groups: Vec<Group>,
        pub fields: Map<Hints>,
        pub types: Map<TypeHints>,
    }

    /// A section of the sheet.
    pub struct Group {
        pub id: Id,
        #[serde(default)]
        pub kind: GroupKind,
        pub label: Option<Id>,
        pub priority: Option<u32>,
        pub visibility: Option<Visibility>,
        pub members: Option<Members>,
        pub show_when: Option<Formula>,
        pub section_by: Option<Formula>,
        pub sort_by: Option<Formula>,
        /// The pack that declares it.
        #[serde(skip_deserializing)]
        pub pack: Id,
    }

    pub struct Members {
        #[serde(rename = "type")]
        pub of: Id,
        #[serde(rename = "where")]
        pub condition: Option<Formula>,
        #[serde(default)]
        pub from: MembersFrom,
    }

    /// How to show a field, a state key or an item field.
    #[derive(Default)]
    #[serde(default)]
    pub struct Hints {
        pub groups: Vec<Id>,
        pub priority: Option<u32>,
        pub visibility: Option<Visibility>,
        pub label: Option<Id>,
        pub short_label: Option<Id>,
        pub format: Format,
        pub unit: Option<Id>,
        pub input: InputHints,
        pub hidden: bool,
        pub show_when: Option<Formula>,
        pub rolls: Vec<FieldRoll>,
        pub with: Vec<Companion>,
        /// The pack that declares them, whose text has their labels and unit.
        #[serde(skip_deserializing)]
        pub pack: Id,
    }

    #[derive(Default, PartialEq)]
    pub enum Format {
        #[default]
        Plain,
        Signed,
        Percent,
        Dice,
        Fraction,
        /// Names the value by the first band of this set that holds for it.
        Bands(Id),
    }

    #[derive(Default, Copy, PartialEq)]
    pub struct InputHints {
        pub min: Option<f64>,
        pub max: Option<f64>,
        pub step: Option<f64>,
        pub widget: Option<Widget>,
    }

    /// A roll that a field's tile starts.
    #[derive(PartialEq)]
    pub struct FieldRoll {
        pub action: Id,
        #[serde(default)]
        pub params: Map<Literal>,
    }

    pub struct Companion {
        /// A field, or in a state hint a state key.
        #[serde(alias = "key")]
        pub field: Id,
        #[serde(rename = "as")]
        pub role: CompanionRole,
    }

    /// How to show the copies of a content type.
    #[derive(Default)]
    #[serde(default)]
    pub struct TypeHints {
        pub state: Map<Hints>,
        pub fields: Map<Hints>,
        pub quantity: Hints,
    }
}

impl Widget {
    pub(crate) fn usual(kind: ValueType) -> Self {
        match kind {
            ValueType::Integer | ValueType::Decimal => Widget::Number,
            ValueType::Boolean => Widget::Checkbox,
            ValueType::String | ValueType::Dice => Widget::Text,
            ValueType::Enum | ValueType::Id | ValueType::Set | ValueType::List => Widget::Select,
        }
    }

    /// Whether it can hold a value of the type.
    pub fn suits(self, kind: ValueType) -> bool {
        self == Self::usual(kind) || kind == ValueType::Integer && self != Self::Text
    }
}
