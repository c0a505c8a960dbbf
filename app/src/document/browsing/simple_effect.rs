//! The effects that the homebrew form can write, and read back.

use serde_json::json;
use sheaf_engine::model::{Referent, ValueType};
use sheaf_engine::{Id, Json, Literal, Rules};

use super::Applies;
use crate::document::rolling::read_dice;

#[derive(Debug, Clone, PartialEq)]
pub struct SimpleEffect {
    pub target: EffectTarget,
    pub op: EffectOp,
    /// As typed or picked: a number, dice, a formula, or a member of a set.
    pub value: String,
}

#[derive(Debug, Clone, PartialEq)]
pub enum EffectTarget {
    Field(Id),
    /// The rolls with a tag.
    Rolls(Id),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EffectOp {
    Add,
    Set,
    AtLeast,
    AtMost,
    Multiply,
    Grant,
    Advantage,
    Disadvantage,
}

impl EffectOp {
    /// As the format writes it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Add => "add",
            Self::Set => "set",
            Self::AtLeast => "atLeast",
            Self::AtMost => "atMost",
            Self::Multiply => "multiply",
            Self::Grant => "grant",
            Self::Advantage => "advantage",
            Self::Disadvantage => "disadvantage",
        }
    }

    pub fn takes_value(self) -> bool {
        !matches!(self, Self::Advantage | Self::Disadvantage)
    }
}

impl EffectTarget {
    pub fn ops(&self, rules: &Rules) -> &'static [EffectOp] {
        use EffectOp::*;
        match self {
            Self::Rolls(_) => &[Add, Advantage, Disadvantage],
            Self::Field(id) if rules.fields.get(id).is_some_and(|field| field.decl.kind == ValueType::Set) => &[Grant],
            Self::Field(_) => &[Add, Set, AtLeast, AtMost, Multiply],
        }
    }

    /// The key that a grant to this set names its member under.
    fn member_key(&self, rules: &Rules) -> &'static str {
        match self {
            Self::Field(id) => match rules.fields.get(id).and_then(|field| field.decl.of.as_ref()) {
                Some(Referent::Tag) => "tag",
                Some(Referent::Field) => "field",
                _ => "item",
            },
            Self::Rolls(_) => "",
        }
    }
}

impl SimpleEffect {
    pub(super) fn to_json(&self, rules: &Rules, applies: Applies) -> Json {
        let target = match &self.target {
            EffectTarget::Field(id) => json!(id),
            EffectTarget::Rolls(tag) => json!({ "rolls": [tag] }),
        };
        let number = self.value.trim().replace('−', "-").parse().ok().filter(|number: &f64| number.is_finite());
        let (op, value) = match (self.op, number) {
            (EffectOp::Advantage | EffectOp::Disadvantage, _) => ("rollModifier", json!({ "kind": self.op.key() })),
            (EffectOp::Grant, _) => ("grant", json!({ self.target.member_key(rules): self.value })),
            (op, Some(number)) => (op.key(), json!(Literal::number(number))),
            (op, None) => (
                op.key(),
                json!(read_dice(&self.value).map_or_else(|_| self.value.trim().into(), |dice| dice.to_string())),
            ),
        };
        let mut effect = json!({ "target": target, "op": op, "value": value });
        match applies {
            Applies::Always => {}
            Applies::WhileEquipped => effect["when"] = "self.equipped".into(),
            Applies::WhenApplied => effect["scope"] = "applied".into(),
        }
        effect
    }

    /// `None` for an effect that writing it back wouldn't give again, but for qualifying its target.
    pub(super) fn from_json(written: &Json, rules: &Rules, pack: &Id, applies: Applies) -> Option<Self> {
        let target = match written["target"].as_str() {
            Some(field) => EffectTarget::Field(rules.resolve_name(pack, field)?),
            None => EffectTarget::Rolls(written["target"]["rolls"][0].as_str()?.into()),
        };
        let key = written["value"]["kind"].as_str().or(written["op"].as_str())?;
        let op = target.ops(rules).iter().copied().find(|op| op.key() == key)?;
        let value = if op == EffectOp::Grant { &written["value"][target.member_key(rules)] } else { &written["value"] };
        let effect = Self {
            value: if op.takes_value() { Literal::from(value.clone()).to_string() } else { String::new() },
            target,
            op,
        };
        let mut again = effect.to_json(rules, applies);
        if written["target"].is_string() {
            again["target"] = written["target"].clone();
        }
        (again == *written).then_some(effect)
    }
}
