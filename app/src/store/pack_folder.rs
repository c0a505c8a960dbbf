//! Assembles a pack's source folder into its release. The build script uses this file too.

use std::path::{Path, PathBuf};

use serde_json::{Map, Value as Json, json};

use super::data::{self, Cause, FileProblem};

/// Deeper than any pack nests its content, and a stop for folders that link to themselves.
const MAX_DEPTH: usize = 8;

pub struct PackSource {
    pub release: Json,
    /// `extras.yaml`, or null.
    pub extras: Json,
    /// The file of each content item, in the release's order.
    pub content_files: Vec<PathBuf>,
}

/// A folder's entries by name, without hidden ones. A folder that isn't there has none.
pub fn children(folder: &Path) -> Result<Vec<PathBuf>, FileProblem> {
    let entries = match std::fs::read_dir(folder) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect()),
    };
    let mut paths: Vec<PathBuf> = entries.map_err(|error| Cause::Read(error).in_file(folder))?;
    paths.retain(|path| path.file_name().is_some_and(|name| !name.to_string_lossy().starts_with('.')));
    paths.sort();
    Ok(paths)
}

pub fn is_data_file(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| ["yaml", "yml", "json"].iter().any(|known| extension.eq_ignore_ascii_case(known)))
}

/// Every data file at or below a path, in path order. One with nothing in it is skipped.
fn documents(path: &Path, depth: usize) -> Result<Vec<(PathBuf, Json)>, FileProblem> {
    if path.is_dir() && depth < MAX_DEPTH {
        let below: Result<Vec<_>, _> = children(path)?.iter().map(|child| documents(child, depth + 1)).collect();
        return Ok(below?.into_iter().flatten().collect());
    }
    match (path.is_file() && is_data_file(path)).then(|| data::read(path)) {
        None | Some(Err(FileProblem { cause: Cause::Empty, .. })) => Ok(Vec::new()),
        Some(read) => Ok(vec![(path.into(), read?.0)]),
    }
}

pub fn read(folder: &Path) -> Result<PackSource, FileProblem> {
    let named = |stem: &str| -> Result<Option<Json>, FileProblem> {
        let file = children(folder)?
            .into_iter()
            .find(|path| is_data_file(path) && path.file_stem().is_some_and(|name| name.eq_ignore_ascii_case(stem)));
        Ok(file.map(|file| documents(&file, 0)).transpose()?.and_then(|mut found| found.pop()).map(|(_, json)| json))
    };
    let manifest = named("pack")?.ok_or_else(|| Cause::NotAPack.in_file(folder))?;
    let mut i18n = Map::new();
    for path in children(&folder.join("i18n"))?.iter().filter(|path| path.is_dir() || is_data_file(path)) {
        let language =
            if path.is_dir() { path.file_name() } else { path.file_stem() }.unwrap_or_default().to_string_lossy();
        merge_all(i18n.entry(language).or_insert_with(|| json!({})), path)?;
    }
    // A message that is only a number, such as a section's name, is text all the same.
    for message in i18n
        .values_mut()
        .filter_map(Json::as_object_mut)
        .flat_map(Map::values_mut)
        .filter(|message| message.is_number() || message.is_boolean())
    {
        *message = message.to_string().into();
    }
    let mut rules = json!({});
    merge_all(&mut rules, &folder.join("rules"))?;
    let (content_files, content): (Vec<_>, Vec<_>) = documents(&folder.join("content"), 0)?.into_iter().unzip();
    let release = json!({ "manifest": manifest, "rules": rules, "content": content, "i18n": i18n });
    Ok(PackSource { release, extras: named("extras")?.unwrap_or_default(), content_files })
}

fn merge_all(into: &mut Json, path: &Path) -> Result<(), FileProblem> {
    documents(path, 0)?.into_iter().try_for_each(|(file, document)| match document {
        Json::Object(_) => merge(into, document, &mut Vec::new()).map_err(|cause| cause.in_file(&file)),
        _ => Err(Cause::Shape { at: String::new(), message: "expected a map".into() }.in_file(&file)),
    })
}

/// Sections merge; the definitions in them must each be written once.
fn merge(into: &mut Json, from: Json, keys: &mut Vec<String>) -> Result<(), Cause> {
    let is_section = keys.len() <= 1 || keys[0] == "settings" || keys[0] == "display" && keys.len() == 2;
    match (into, from) {
        (_, Json::Null) => Ok(()),
        (slot @ Json::Null, from) => {
            *slot = from;
            Ok(())
        }
        (Json::Object(into), Json::Object(from)) if is_section => from.into_iter().try_for_each(|(key, value)| {
            keys.push(key.clone());
            merge(into.entry(key).or_insert(Json::Null), value, keys)?;
            keys.pop();
            Ok(())
        }),
        (Json::Array(into), Json::Array(from)) if is_section => from.into_iter().try_for_each(|member| {
            if let Some(id) = member.get("id").filter(|id| into.iter().any(|earlier| earlier.get("id") == Some(id))) {
                return Err(Cause::DefinedTwice(format!("{}.{}", keys.join("."), id.as_str().unwrap_or_default())));
            }
            if !into.contains(&member) || member.is_object() {
                into.push(member);
            }
            Ok(())
        }),
        _ => Err(Cause::DefinedTwice(keys.join("."))),
    }
}
