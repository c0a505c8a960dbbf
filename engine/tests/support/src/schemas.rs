//! The format's JSON Schemas: those of 0.1.0, with what `additions.yaml` lists from the later versions.

use std::collections::HashMap;

use jsonschema::{Retrieve, Uri, Validator};
use serde_json::json;
use sheaf_engine::Json;

use crate::{entries, project, read, shared};

const BASE: &str = "https://opencharacterformat.org/schemas/0.1";

#[derive(Clone)]
struct ById(HashMap<String, Json>);

impl Retrieve for ById {
    fn retrieve(&self, uri: &Uri<String>) -> Result<Json, Box<dyn std::error::Error + Send + Sync>> {
        self.0.get(uri.as_str()).cloned().ok_or_else(|| format!("no schema {uri}").into())
    }
}

/// The format lets a situational choice or a field be named in camel case, and its own cases expect such IDs in
/// output, yet its `qualifiedId` pattern refuses capitals after the colon.
fn with_capitals_in_ids(mut schema: Json) -> Json {
    if let Some(Json::String(pattern)) = schema.pointer_mut("/$defs/qualifiedId/pattern")
        && let Some((pack, local)) = pattern.split_once(':')
    {
        *pattern = format!("{pack}:{}", local.replace("a-z", "a-zA-Z"));
    }
    schema
}

/// Merges one of the additions into its place. `key` is the one that the place is under.
fn merge(place: &mut Json, key: &str, added: &Json) {
    match (place, added) {
        (Json::Object(known), Json::Object(added)) => {
            for (key, value) in added {
                match known.get_mut(key) {
                    Some(_) if value.is_null() => {
                        known.remove(key);
                    }
                    Some(place) => merge(place, key, value),
                    None => {
                        known.insert(key.clone(), value.clone());
                    }
                }
            }
        }
        (Json::Array(known), Json::Array(added)) if ["enum", "anyOf", "oneOf", "allOf"].contains(&key) => {
            known.extend_from_slice(added);
        }
        (place, added) => *place = added.clone(),
    }
}

fn bring_up_to_date(files: &mut ById) {
    let additions = read(&project("engine/tests/support/additions.yaml"));
    for (file, places) in additions.as_object().unwrap() {
        let schema = files.0.get_mut(&format!("{BASE}/{file}")).unwrap();
        for (pointer, added) in places.as_object().unwrap() {
            let place = schema.pointer_mut(pointer).unwrap_or_else(|| panic!("{file} has no {pointer}"));
            merge(place, pointer.rsplit('/').next().unwrap(), added);
        }
    }
}

pub struct Schemas {
    files: ById,
    compiled: HashMap<String, Validator>,
}

impl Schemas {
    pub fn load() -> Option<Self> {
        let paths = entries(&shared("schemas")?).into_iter().chain(entries(&shared("schemas/engine")?));
        let schemas = paths.filter(|path| path.is_file()).map(|path| read(&path)).map(with_capitals_in_ids);
        let mut files = ById(schemas.map(|schema| (schema["$id"].as_str().unwrap().into(), schema)).collect());
        bring_up_to_date(&mut files);
        Some(Self { files, compiled: HashMap::new() })
    }

    fn validator(&mut self, schema: &str) -> &Validator {
        self.compiled.entry(schema.into()).or_insert_with(|| {
            let reference = json!({ "$ref": format!("{BASE}/{schema}") });
            jsonschema::options().with_retriever(self.files.clone()).build(&reference).unwrap()
        })
    }

    pub fn accepts(&mut self, schema: &str, value: &Json) -> bool {
        self.validator(schema).is_valid(value)
    }

    #[track_caller]
    pub fn check(&mut self, schema: &str, value: &Json) {
        let faults =
            self.validator(schema).iter_errors(value).map(|error| format!("{}: {error:.600}", error.instance_path()));
        assert_eq!(faults.take(4).collect::<Vec<_>>(), [""; 0], "against {schema}");
    }

    #[track_caller]
    pub fn check_reply(&mut self, call: &str, reply: &Json) {
        let file: String = call
            .chars()
            .map(|letter| if letter.is_uppercase() { format!("-{}", letter.to_lowercase()) } else { letter.into() })
            .collect();
        self.check(&format!("engine/{file}.schema.json#/$defs/output"), reply);
    }
}
