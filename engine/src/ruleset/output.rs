//! A ruleset as the JSON that `loadRuleset` returns.

use serde::{Serialize, Serializer};
use serde_json::json;

use super::{Rules, Ruleset};
use crate::base::{Error, Json, Map};
use crate::model::ValueDecl;

impl Serialize for Ruleset {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut packs = Vec::new();
        for pack in self.packs.values() {
            let mut listed = json!(pack.manifest);
            listed["tags"] = json!(pack.tags);
            packs.push(listed);
        }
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
            "enumOrigins": self.enum_origins,
            "familyOrigins": self.family_origins,
            "optionOrigins": self.option_origins,
        });
        add_options(self, &self.template_fields, &mut ruleset["rules"]["templateFields"]);
        for (id, of) in &self.content_types {
            add_options(self, &of.fields, &mut ruleset["contentTypes"][id.as_str()]["fields"]);
            add_options(self, &of.state, &mut ruleset["contentTypes"][id.as_str()]["state"]);
        }
        for (id, item) in &self.content {
            add_options(self, &item.state, &mut ruleset["content"][id.as_str()]["state"]);
        }
        finish(self, &mut ruleset);
        ruleset.serialize(serializer)
    }
}

/// Lists the IDs that each declaration with a `where` takes.
fn add_options(rules: &Rules, decls: &Map<ValueDecl>, json: &mut Json) {
    for (name, decl) in decls.iter().filter(|(_, decl)| decl.takes.is_some()) {
        json[name.as_str()]["options"] = json!(rules.options_for(decl));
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
