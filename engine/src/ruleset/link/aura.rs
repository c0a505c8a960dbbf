//! Links auras.

use std::sync::Arc;

use super::effect::Holder;
use super::places::view_shape;
use super::{At, Linker, NUMBER};
use crate::base::{Error, ErrorCode, Id};
use crate::formula::{Place, Root};
use crate::model::{Aura, Scope};

impl Linker<'_> {
    pub(super) fn auras(&mut self, auras: &mut [Arc<Aura>], item: &Id, place: &Place, at: At) {
        let mut earlier = Vec::new();
        for (at, aura) in at.members(auras) {
            let invalid = Error::new(ErrorCode::InvalidAura).with("item", item).with("aura", &aura.id);
            if earlier.contains(&aura.id) {
                self.report(invalid.clone().with("reason", "duplicate"), at.key("id"));
            }
            earlier.push(aura.id.clone());
            if aura.effects.is_empty() && aura.immune_to.is_empty() {
                self.report(invalid.clone().with("reason", "empty"), at);
            }
            let of_effects = at.key("effects");
            let of_immunities = at.key("immuneTo");
            let effects = of_effects.members(&aura.effects).map(|(at, effect)| (at, effect.scope));
            let immunities = of_immunities.members(&aura.immune_to).map(|(at, immunity)| (at, immunity.scope));
            for (at, _) in effects.chain(immunities).filter(|(_, scope)| *scope != Scope::Applied) {
                self.report(invalid.clone().with("reason", "scope"), at.key("scope"));
            }
            self.aura(Arc::make_mut(aura), item, place, at);
        }
    }

    fn aura(&mut self, aura: &mut Aura, item: &Id, place: &Place, at: At) {
        let Aura { id, when, size, fields, effects, immune_to, scope: _, affects: _ } = aura;
        self.condition(when, place, at.key("when"));
        self.formulas(size, place, NUMBER, at.key("size"));
        self.view_fields(fields, self.pack, &format!("{item}#{id}"), at.key("fields"));
        let inside = place.with(Root::Applier, view_shape(fields));
        self.effects(effects, &inside, Holder::Item, at.key("effects"));
        for (at, immunity) in at.key("immuneTo").members(immune_to) {
            self.immunity(immunity, &inside, at);
        }
    }
}
