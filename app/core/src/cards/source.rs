//! A card's YAML text: reading it, and changing it with its comments left alone.

use sheaf_engine::{Json, JsonObject};
use sheaf_files::data::{self, SyntaxError};

use super::Problem;
use crate::store::{Notation, text_of};
use crate::text::tr;

/// A whole character sheet in one block is a tenth of this.
const MAX_BYTES: usize = 256 * 1024;

pub fn parse(text: &str) -> Result<Json, Problem> {
    let problem = |line, text| Problem { line, text, is_warning: false };
    if text.len() > MAX_BYTES {
        return Err(problem(None, tr!("card-too-large", max = MAX_BYTES / 1024)));
    }
    match serde_saphyr::from_str_with_options(text, data::yaml_options()) {
        Ok(Json::Null) => Ok(JsonObject::new().into()),
        Ok(data @ Json::Object(_)) => Ok(data),
        Ok(_) => Err(problem(Some(1), tr!("card-not-a-mapping"))),
        Err(error) => {
            let SyntaxError { message, position, .. } = SyntaxError::from(&error);
            let line = position.map(|at| at.line);
            let written = line.and_then(|line| text.lines().nth(line - 1)).unwrap_or_default();
            let is_unquoted =
                written.contains(": {{") || written.contains("{{") && written.contains("{ ") && !written.contains('"');
            Err(problem(
                line,
                if is_unquoted { tr!("card-needs-quotes") } else { tr!("card-not-yaml", message = message) },
            ))
        }
    }
}

/// A key as one step of a JSON Pointer.
pub fn child(at: &str, key: &str) -> String {
    format!("{at}/{}", key.replace('~', "~0").replace('/', "~1"))
}

/// Sets or removes what a pointer names. Mappings on the way to it are made as needed.
pub fn put(data: &mut Json, at: &str, value: Option<Json>) {
    let Some((parent, key)) = at.rsplit_once('/') else { return };
    if data.pointer(parent).is_none_or(|found| !found.is_object() && !found.is_array()) && value.is_some() {
        // An entry that was only a name becomes a mapping with that name.
        let name = data.pointer(parent).filter(|found| found.is_string()).map(|name| ("name".into(), name.clone()));
        put(data, parent, Some(JsonObject::from_iter(name).into()));
    }
    let key = key.replace("~1", "/").replace("~0", "~");
    match (data.pointer_mut(parent), key.parse::<usize>(), value) {
        (Some(Json::Object(keys)), _, Some(value)) => {
            keys.insert(key, value);
        }
        (Some(Json::Object(keys)), _, None) => {
            keys.shift_remove(&key);
        }
        (Some(Json::Array(list)), Ok(at), Some(value)) if at < list.len() => list[at] = value,
        (Some(Json::Array(list)), _, Some(value)) => list.push(value),
        (Some(Json::Array(list)), Ok(at), None) if at < list.len() => {
            list.remove(at);
        }
        _ => {}
    }
}

/// The text with new data, in its own layout and with its comments.
pub fn rewritten(text: &str, old: &Json, new: &Json) -> String {
    if old == new {
        return text.into();
    }
    text_of(new, data::parse(text).map_or(Notation::Yaml, |(_, notation)| notation), Some(text))
}
