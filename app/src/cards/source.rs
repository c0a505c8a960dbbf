//! A card's YAML text: reading it, finding a part's line, and changing it with its comments left alone.

use std::collections::HashMap;

use serde_saphyr::granit_parser::{Event, Parser, Span, StructureStyle};
use sheaf_engine::{Json, JsonObject};

use super::Problem;
use crate::store::{Notation, to_text};
use crate::text::tr;

/// A whole character sheet in one block is a tenth of this.
const MAX_BYTES: usize = 256 * 1024;

pub fn parse(text: &str) -> Result<Json, Problem> {
    let problem = |line, text| Problem { line, text, is_warning: false };
    if text.len() > MAX_BYTES {
        return Err(problem(None, tr!("card-too-large", max = MAX_BYTES / 1024)));
    }
    let options = serde_saphyr::options! { strict_booleans: true, with_snippet: false };
    match serde_saphyr::from_str_with_options(text, options) {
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
        (Some(Json::Object(keys)), _, Some(value)) => drop(keys.insert(key, value)),
        (Some(Json::Object(keys)), _, None) => drop(keys.shift_remove(&key)),
        (Some(Json::Array(list)), Ok(at), Some(value)) if at < list.len() => list[at] = value,
        (Some(Json::Array(list)), _, Some(value)) => list.push(value),
        (Some(Json::Array(list)), Ok(at), None) if at < list.len() => drop(list.remove(at)),
        _ => {}
    }
}

/// Where one part is written.
struct Place {
    /// Its key's, or its own in a list.
    start: Span,
    scalar: Option<Span>,
    is_in_flow: bool,
}

/// By JSON Pointer.
pub struct Places(HashMap<String, Place>);

impl Places {
    pub fn of(text: &str) -> Self {
        struct Open {
            at: String,
            is_flow: bool,
            /// For a list, how many members it has so far.
            members: Option<usize>,
            key: Option<(String, Span)>,
        }
        let (mut places, mut open) = (HashMap::new(), Vec::<Open>::new());
        for (event, span) in Parser::new_from_str(text).map_while(Result::ok) {
            let (style, members) = match &event {
                Event::MappingStart { style, .. } => (Some(*style), None),
                Event::SequenceStart { style, .. } => (Some(*style), Some(0)),
                Event::Scalar { .. } | Event::Alias { .. } => (None, None),
                Event::MappingEnd { .. } | Event::SequenceEnd { .. } => {
                    open.pop();
                    continue;
                }
                _ => continue,
            };
            let is_in_flow = open.last().is_some_and(|parent| parent.is_flow);
            let (at, start) = match (open.last_mut(), &event) {
                (Some(Open { at, members: Some(count), .. }), _) => {
                    *count += 1;
                    (format!("{at}/{}", *count - 1), span)
                }
                (Some(Open { key: key @ None, .. }), Event::Scalar { value, .. }) => {
                    *key = Some((value.to_string(), span));
                    continue;
                }
                (Some(Open { at, key, .. }), _) => {
                    key.take().map_or(("?".into(), span), |(key, span)| (child(at, &key), span))
                }
                (None, _) => (String::new(), span),
            };
            places.insert(at.clone(), Place { start, scalar: style.is_none().then_some(span), is_in_flow });
            open.extend(style.map(|style| Open { at, is_flow: style == StructureStyle::Flow, members, key: None }));
        }
        Self(places)
    }

    /// The line of a part, or of the nearest that holds it.
    pub fn line(&self, at: &str) -> Option<usize> {
        self.0.get(at).map(|place| place.start.start.line()).or_else(|| self.line(at.rsplit_once('/')?.0))
    }

    /// The replacements that turn one part into another, if only scalars were changed or added.
    fn patches(&self, text: &str, at: &str, old: &Json, new: &Json) -> Option<Vec<(std::ops::Range<usize>, String)>> {
        let mut patches = Vec::new();
        match (old, new) {
            _ if old == new => {}
            (Json::Array(old), Json::Array(new)) if old.len() == new.len() => {
                for (position, (old, new)) in old.iter().zip(new).enumerate() {
                    patches.extend(self.patches(text, &format!("{at}/{position}"), old, new)?);
                }
            }
            (Json::Object(old), Json::Object(new)) => {
                let is_on_one_line =
                    |place: &&Place| place.scalar.is_some_and(|span| span.end.line() == place.start.start.line());
                let last = old.keys().filter_map(|key| self.0.get(&child(at, key))).rfind(is_on_one_line);
                for (key, value) in new {
                    if let Some(before) = old.get(key) {
                        patches.extend(self.patches(text, &child(at, key), before, value)?);
                        continue;
                    }
                    let (last, entry) = (last?, format!("{}: {}", scalar(&key.as_str().into())?, scalar(value)?));
                    let end = last.scalar?.byte_range()?.end;
                    let line_end = end + text.get(end..)?.find('\n').unwrap_or(text.len() - end);
                    patches.push(match last.is_in_flow {
                        true => (end..end, format!(", {entry}")),
                        false => (line_end..line_end, format!("\n{}{entry}", " ".repeat(last.start.start.col()))),
                    });
                }
            }
            _ => patches.push((self.0.get(at)?.scalar?.byte_range()?, scalar(new)?)),
        }
        Some(patches)
    }
}

/// JSON is valid YAML. Quotes are left out only where they surely aren't needed.
fn scalar(value: &Json) -> Option<String> {
    let is_bare = |text: &&str| {
        text.chars().all(|letter| letter.is_alphanumeric() || " +".contains(letter))
            && parse(&format!("key: {text}")).is_ok_and(|read| read["key"] == **text)
    };
    (!value.is_array() && !value.is_object())
        .then(|| value.as_str().filter(is_bare).map_or_else(|| value.to_string(), String::from))
}

/// The text with new data. It keeps its layout and comments as long as only scalars were changed or added.
pub fn rewritten(text: &str, old: &Json, new: &Json) -> String {
    let patched = Places::of(text).patches(text, "", old, new).and_then(|mut patches| {
        patches.sort_by_key(|(range, _)| range.start);
        patches.iter().rev().try_fold(text.to_string(), |text, (range, with)| {
            Some([text.get(..range.start)?, with, text.get(range.end..)?].concat())
        })
    });
    patched.filter(|text| parse(text).is_ok_and(|read| read == *new)).unwrap_or_else(|| to_text(new, Notation::Yaml))
}
