//! A ruleset as the JSON that `loadRuleset` returns.

use serde::{Serialize, Serializer};
use serde_json::json;

use super::{Rules, Ruleset};
use crate::base::{Error, Json};

impl Serialize for Ruleset {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let packs: Vec<_> = self.packs.values().map(|pack| &pack.manifest).collect();
        let mut ruleset = json!({
            "specVersion": crate::base::SPEC_VERSION,
            "packs": packs,
            "fields": self.fields,
            "contentTypes": self.content_types,
            "content": self.content,
            "rules": {
                "settings": self.settings,
                "actions": self.actions,
                "situational": self.situational,
                "bands": self.bands,
                "links": self.links,
                "templateFields": self.template_fields,
                "display": self.display,
                "tags": self.tags,
            },
            "creation": self.creation,
            "conflicts": self.conflicts,
        });
        finish(self, &mut ruleset);
        ruleset.serialize(serializer)
    }
}

/// Leaves absent properties out, and lists the tags that each narrowed declaration takes.
fn finish(rules: &Rules, json: &mut Json) {
    if json.get("of") == Some(&json!("tag"))
        && json.get("members").is_some_and(Json::is_object)
        && let Ok(decl) = Error::read(json)
    {
        json["tagOptions"] = json!(rules.options_for(&decl));
    }
    match json {
        Json::Array(members) => {
            for member in members.iter_mut() {
                finish(rules, member);
            }
        }
        Json::Object(object) => {
            object.retain(|_, value| !value.is_null());
            for value in object.values_mut() {
                finish(rules, value);
            }
        }
        _ => {}
    }
}
