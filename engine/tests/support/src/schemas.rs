//! The format's JSON Schemas.

use std::collections::HashMap;

use jsonschema::{Retrieve, Uri, Validator};
use serde_json::json;
use sheaf_engine::Json;

use crate::{entries, read, shared};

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

pub struct Schemas {
    files: ById,
    compiled: HashMap<String, Validator>,
}

impl Schemas {
    pub fn load() -> Option<Self> {
        let paths = entries(&shared("schemas")?).into_iter().chain(entries(&shared("schemas/engine")?));
        let schemas = paths.filter(|path| path.is_file()).map(|path| read(&path)).map(with_capitals_in_ids);
        let files = ById(schemas.map(|schema| (schema["$id"].as_str().unwrap().into(), schema)).collect());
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
