use std::sync::Arc;

use serde::de::{Deserialize, DeserializeOwned, Deserializer, Error as _};

use super::{Effect, Immunity, Scope, ValueDecl, definitions, keywords};
use crate::base::{Id, JsonObject, Map};
use crate::formula::Formula;

keywords! {
    /// Whom an aura is meant for.
    #[derive(Default)]
    pub enum Affects { #[default] All, Allies, Enemies }
}

definitions! {
    /// An area whose effects are on whoever the app says is inside.
    pub struct Aura {
        pub id: Id,
        /// Whether holding the item projects it, or each applied entry that the character gave itself.
        #[serde(default)]
        pub scope: Scope,
        pub when: Option<Formula>,
        pub size: Option<Formula>,
        #[serde(default)]
        pub affects: Affects,
        /// What its effects may read of the character that projects it.
        #[serde(default)]
        pub fields: Map<ValueDecl>,
        #[serde(default, deserialize_with = "applied_by_default")]
        pub effects: Vec<Arc<Effect>>,
        #[serde(default, deserialize_with = "applied_by_default")]
        pub immune_to: Vec<Immunity>,
    }
}

/// Reads effects or immunities whose scope is `applied` where they name none.
fn applied_by_default<'de, D: Deserializer<'de>, T: DeserializeOwned>(deserializer: D) -> Result<Vec<T>, D::Error> {
    let mut all = Vec::new();
    for mut written in Vec::<JsonObject>::deserialize(deserializer)? {
        written.entry("scope").or_insert("applied".into());
        all.push(serde_json::from_value(written.into()).map_err(D::Error::custom)?);
    }
    Ok(all)
}
