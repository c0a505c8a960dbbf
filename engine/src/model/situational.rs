use std::sync::Arc;

use super::{Effect, IncomingFilter, ProposedChange, ValueDecl, definitions, keywords};
use crate::base::Id;
use crate::formula::{Formula, Value};

keywords! {
    /// How far one selection of a choice on incoming changes reaches.
    #[derive(Default)]
    pub enum SituationalScope { #[default] Change, Batch }
}

definitions! {
    /// A choice made at roll time or when a change arrives, such as cover.
    pub struct Situational {
        pub id: Id,
        #[serde(flatten)]
        pub decl: ValueDecl,
        #[serde(default)]
        pub rolls: Vec<Id>,
        pub incoming: Option<IncomingFilter>,
        pub available: Option<Formula>,
        #[serde(default)]
        pub effects: Vec<Arc<Effect>>,
        #[serde(default)]
        pub scope: SituationalScope,
        /// What selecting it on an incoming change costs or gains, once a batch.
        #[serde(default)]
        pub changes: Vec<ProposedChange>,
    }
}

impl Situational {
    /// Its value until the player changes it.
    pub fn default_value(&self) -> Value {
        let written = self.decl.default.as_ref().map(|default| default.written().into());
        written.or_else(|| self.decl.values.first().map(Value::from)).unwrap_or_else(|| self.decl.kind.empty())
    }

    /// Whether this value switches its effects on.
    pub fn is_selected(&self, value: &Value) -> bool {
        value.to_bool().unwrap_or_else(|_| *value != self.default_value())
    }
}
