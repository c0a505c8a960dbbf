//! The active effects, in words.

use sheaf_engine::layout::field_value;
use sheaf_engine::model::{Op, SourceKind, Target};
use sheaf_engine::sheet::ActiveEffect;
use sheaf_engine::{Id, Literal};

use super::Worder;
use crate::text::{tr, translate};

/// What one source does.
pub struct EffectView {
    pub source: String,
    pub text: String,
    /// Whether it doesn't count, because of stacking or a competing option.
    pub suppressed: bool,
}

impl Worder<'_> {
    /// One entry per source, and another for what that source has suppressed.
    pub(super) fn effects(&self) -> Vec<EffectView> {
        let mut groups: Vec<(&ActiveEffect, bool, Vec<String>)> = Vec::new();
        // What the rules always do is no news.
        for effect in self.sheet.effects.iter().filter(|effect| effect.source.kind != SourceKind::Rules) {
            let Some(text) = self.effect(effect) else { continue };
            let suppressed = effect.suppressed || self.lost_out(effect);
            match groups.iter_mut().find(|(first, theirs, _)| first.source == effect.source && *theirs == suppressed) {
                Some((.., texts)) if texts.contains(&text) => {}
                Some((.., texts)) => texts.push(text),
                None => groups.push((effect, suppressed, vec![text])),
            }
        }
        groups
            .into_iter()
            .map(|(first, suppressed, texts)| EffectView {
                source: self.words.source(&first.source),
                text: texts.join(" · "),
                suppressed,
            })
            .collect()
    }

    fn lost_out(&self, effect: &ActiveEffect) -> bool {
        let on_its_field = self.sheet.competing.iter().filter(|group| {
            group.op == effect.op && matches!(&effect.target, Target::Field(field) if *field == group.field)
        });
        on_its_field.into_iter().any(|group| {
            group.options.iter().any(|option| option.source == effect.source && option.id != group.applied)
        })
    }

    /// `None` for what a player has no use for: grants, hidden helpers and additions of nothing.
    fn effect(&self, effect: &ActiveEffect) -> Option<String> {
        let tags =
            |tags: &[Id]| tags.iter().map(|tag| self.words.tag(tag)).collect::<Vec<_>>().join(&tr!("list-separator"));
        let value = Literal::from(effect.value.clone());
        if effect.op == Op::Grant
            || effect.op == Op::Add && effect.amount.as_ref().unwrap_or(&value) == &Literal::Int(0)
        {
            return None;
        }
        let amount = || Some(self.operation(effect.op, effect.amount.as_ref()?, None));
        let (target, change) = match &effect.target {
            Target::Field(id) if self.words.rules().display.fields.get(id).is_some_and(|hints| hints.hidden) => {
                return None;
            }
            Target::Field(id) => {
                let shown = field_value(self.evaluation, id)?;
                (
                    self.words.label(&shown),
                    if value == Literal::Bool(true) {
                        String::new()
                    } else {
                        self.operation(effect.op, &value, Some(&shown))
                    },
                )
            }
            Target::Rolls { rolls, .. } if effect.op == Op::RollModifier => {
                (tags(rolls), translate(&format!("modifier-{}", effect.value["kind"].as_str()?), None)?)
            }
            Target::Rolls { rolls, .. } => (tags(rolls), amount()?),
            Target::Incoming { incoming } if !effect.is_conditional => {
                (tr!("effect-incoming", kinds = incoming.tags.as_deref().map(tags)?), amount()?)
            }
            _ => return None,
        };
        let text = format!("{target} {change}").trim_end().to_string();
        Some(if effect.is_conditional { tr!("effect-conditional", effect = text) } else { text })
    }
}
