//! The auras that a character projects, in words.

use sheaf_engine::Literal;
use sheaf_engine::model::Affects;
use sheaf_engine::sheet::ProjectedAura;

use super::ViewBuilder;
use crate::text::{plain_number, tr};

pub struct AuraView {
    pub aura: ProjectedAura,
    pub name: String,
    /// Its name with its size, if it has one.
    pub label: String,
}

impl AuraView {
    /// Whom it is meant for.
    pub fn affects(&self) -> String {
        match self.aura.affects {
            Affects::All => tr!("aura-for-all"),
            Affects::Allies => tr!("aura-for-allies"),
            Affects::Enemies => tr!("aura-for-enemies"),
        }
    }
}

impl ViewBuilder<'_> {
    pub(super) fn aura(&self, aura: ProjectedAura) -> AuraView {
        let name = self.words.aura(&aura.source, &aura.aura);
        let label = match aura.size.as_ref().and_then(Literal::as_number) {
            Some(size) => tr!("aura-sized", name = &name, size = plain_number(size)),
            None => name.clone(),
        };
        AuraView { aura, name, label }
    }
}
