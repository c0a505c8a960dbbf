//! A card's YAML text: reading it, finding a part's line, and changing it with its comments left alone.

use std::collections::HashMap;

use serde_saphyr::granit_parser::{Event, Parser};
use sheaf_engine::{Json, JsonObject};
use sheaf_files::data;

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
            let line = error.location().map(|place| place.line() as usize).filter(|line| *line > 0);
            let written = line.and_then(|line| text.lines().nth(line - 1)).unwrap_or_default();
            let message = error.to_string();
            let message = message.split(" at line ").next().unwrap_or(&message);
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

/// The line of each part's key, or its own in a list, by JSON Pointer.
pub struct Places(HashMap<String, usize>);

impl Places {
    pub fn of(text: &str) -> Self {
        struct Open {
            at: String,
            /// For a list, how many members it has so far.
            members: Option<usize>,
            /// With its line.
            key: Option<(String, usize)>,
        }
        let mut places = HashMap::new();
        let mut open = Vec::<Open>::new();
        for (event, span) in Parser::new_from_str(text).map_while(Result::ok) {
            let (opens, members) = match &event {
                Event::MappingStart { .. } => (true, None),
                Event::SequenceStart { .. } => (true, Some(0)),
                Event::Scalar { .. } | Event::Alias { .. } => (false, None),
                Event::MappingEnd { .. } | Event::SequenceEnd { .. } => {
                    open.pop();
                    continue;
                }
                _ => continue,
            };
            let line = span.start.line();
            let (at, line) = match (open.last_mut(), &event) {
                (Some(Open { at, members: Some(count), .. }), _) => {
                    *count += 1;
                    (format!("{at}/{}", *count - 1), line)
                }
                (Some(Open { key: key @ None, .. }), Event::Scalar { value, .. }) => {
                    *key = Some((value.to_string(), line));
                    continue;
                }
                (Some(Open { at, key, .. }), _) => {
                    key.take().map_or(("?".into(), line), |(key, line)| (child(at, &key), line))
                }
                (None, _) => (String::new(), line),
            };
            places.insert(at.clone(), line);
            if opens {
                open.push(Open { at, members, key: None });
            }
        }
        Self(places)
    }

    /// The line of a part, or of the nearest that holds it.
    pub fn line(&self, at: &str) -> Option<usize> {
        self.0.get(at).copied().or_else(|| self.line(at.rsplit_once('/')?.0))
    }
}

/// The text with new data, in its own layout and with its comments.
pub fn rewritten(text: &str, old: &Json, new: &Json) -> String {
    if old == new {
        return text.into();
    }
    text_of(new, data::parse(text).map_or(Notation::Yaml, |(_, notation)| notation), Some(text))
}
