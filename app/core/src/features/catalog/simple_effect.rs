//! The effects that the homebrew form can write, and read back.

use serde::{Deserialize, Serialize};
use serde_json::json;
use sheaf_engine::model::{Referent, ValueType};
use sheaf_engine::{Id, Json, Literal, Rules};

use super::Applies;
use crate::text::{dice_in_words, tr};
use crate::typed::{self, Quantity, Unreadable, write_number};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SimpleEffect {
    pub target: EffectTarget,
    pub op: EffectOp,
    /// As typed or picked: a number, dice, a formula, or a member of a set.
    pub value: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum EffectTarget {
    Field(Id),
    /// The rolls with a tag.
    Rolls(Id),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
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
    /// `None` for other text, which is a formula in the format's own language.
    fn quantity(&self) -> Option<Quantity> {
        Some(typed::read(&self.value).ok()?.without_words().ok()?.quantity)
    }

    /// What its value was read as, unless that goes without saying, or why it can't be saved.
    pub fn echo(&self) -> Result<String, String> {
        let words = match self.quantity().filter(|_| self.op.takes_value() && self.op != EffectOp::Grant) {
            Some(Quantity::Number(number)) => write_number(number),
            // Written as a formula, 1d6*10 would be ten dice.
            Some(Quantity::Dice(dice)) if dice.clone().into_plain().is_none() => {
                return Err(Unreadable::MultipliedDice.to_string());
            }
            Some(Quantity::Dice(dice)) => dice_in_words(&dice),
            None => return Ok(String::new()),
        };
        let is_as_typed = words == self.value.trim().trim_start_matches('+');
        Ok(if is_as_typed { String::new() } else { tr!("typed-read-as", value = words) })
    }

    pub(super) fn to_json(&self, rules: &Rules, applies: Applies) -> Json {
        let target = match &self.target {
            EffectTarget::Field(id) => json!(id),
            EffectTarget::Rolls(tag) => json!({ "rolls": [tag] }),
        };
        let (op, value) = match self.op {
            EffectOp::Advantage | EffectOp::Disadvantage => ("rollModifier", json!({ "kind": self.op.key() })),
            EffectOp::Grant => ("grant", json!({ self.target.member_key(rules): self.value })),
            op => match self.quantity() {
                Some(Quantity::Number(number)) => (op.key(), json!(Literal::number(number))),
                Some(Quantity::Dice(dice)) => (op.key(), json!(dice.to_string())),
                None => (op.key(), json!(self.value.trim())),
            },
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
        let value = match value.as_f64() {
            _ if !op.takes_value() => String::new(),
            Some(number) => write_number(number),
            None => Literal::from(value.clone()).to_string(),
        };
        let effect = Self { value, target, op };
        effect.echo().ok()?;
        let mut again = effect.to_json(rules, applies);
        if written["target"].is_string() {
            again["target"] = written["target"].clone();
        }
        (again == *written).then_some(effect)
    }
}
