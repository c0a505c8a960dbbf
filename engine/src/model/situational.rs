use std::sync::Arc;

use super::{Effect, IncomingFilter, ValueDecl, definitions};
use crate::base::Id;
use crate::formula::{Formula, Value};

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
