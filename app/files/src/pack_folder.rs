//! Assembles a pack's source folder into its release.

use std::path::{Path, PathBuf};

use serde_json::{Value as Json, json};

use crate::data::{self, Cause, FileProblem};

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

/// What a file of a pack is, by where it lies.
#[derive(Debug, Clone, PartialEq)]
pub enum Part {
    Manifest,
    Extras,
    Rules,
    Item,
    Upgrade,
    /// A file of messages, with the language that they are in.
    Text(String),
}

/// Every data file at or below a path, in path order.
fn data_files(path: &Path, root: &Path, depth: usize) -> Result<Vec<PathBuf>, FileProblem> {
    if path.is_symlink() && path.canonicalize().is_ok_and(|real| !real.starts_with(root)) {
        return Err(Cause::Outside.in_file(path));
    }
    if path.is_dir() && depth < MAX_DEPTH {
        let below: Result<Vec<_>, _> = children(path)?.iter().map(|child| data_files(child, root, depth + 1)).collect();
        return Ok(below?.concat());
    }
    Ok(if is_data_file(path) && path.is_file() { vec![path.into()] } else { Vec::new() })
}

/// A pack's files, in the order that they are put together.
pub fn files(folder: &Path) -> Result<Vec<(Part, PathBuf)>, FileProblem> {
    let root = folder.canonicalize().map_err(|error| Cause::Read(error).in_file(folder))?;
    let top = children(folder)?;
    let named = |stem: &str| {
        top.iter()
            .find(|path| is_data_file(path) && path.file_stem().is_some_and(|name| name.eq_ignore_ascii_case(stem)))
    };
    let mut places = vec![(Part::Manifest, named("pack").ok_or_else(|| Cause::NotAPack.in_file(folder))?.clone())];
    places.extend(named("extras").map(|path| (Part::Extras, path.clone())));
    places.extend(
        [(Part::Rules, "rules"), (Part::Item, "content"), (Part::Upgrade, "upgrades")]
            .map(|(part, name)| (part, folder.join(name))),
    );
    data_files(&folder.join("i18n"), &root, MAX_DEPTH)?;
    for path in children(&folder.join("i18n"))? {
        let language = if path.is_dir() { path.file_name() } else { path.file_stem() };
        places.push((Part::Text(language.unwrap_or_default().display().to_string()), path));
    }
    let mut files = Vec::new();
    for (part, path) in places {
        files.extend(data_files(&path, &root, 0)?.into_iter().map(|file| (part.clone(), file)));
    }
    Ok(files)
}

/// Reads a source folder. A file with nothing in it is skipped.
pub fn read(folder: &Path) -> Result<PackSource, FileProblem> {
    let mut source = PackSource::default();
    for (part, path) in files(folder)? {
        match data::read(&path) {
            Err(FileProblem { cause: Cause::Empty, .. }) if part != Part::Manifest => {}
            read => source.add(&part, &path, read?.0).map_err(|cause| cause.in_file(&path))?,
        }
    }
    Ok(source)
}

impl Default for PackSource {
    fn default() -> Self {
        let release = json!({ "manifest": null, "rules": {}, "content": [], "i18n": {} });
        Self { release, extras: Json::Null, content_files: Vec::new() }
    }
}

fn push(list: &mut Json, member: Json) {
    match list {
        Json::Array(members) => members.push(member),
        _ => *list = json!([member]),
    }
}

impl PackSource {
    pub fn add(&mut self, part: &Part, path: &Path, mut document: Json) -> Result<(), Cause> {
        match (part, &mut document) {
            (Part::Manifest, _) => self.release["manifest"] = document,
            (Part::Extras, _) => self.extras = document,
            (Part::Upgrade, _) => push(&mut self.release["upgrades"], document),
            (Part::Item, _) => {
                push(&mut self.release["content"], document);
                self.content_files.push(path.into());
            }
            (Part::Rules, Json::Object(_)) => merge(&mut self.release["rules"], document, &mut Vec::new())?,
            (Part::Text(language), Json::Object(messages)) => {
                // A message that is only a number, such as a section's name, is text all the same.
                for message in messages.values_mut().filter(|message| message.is_number() || message.is_boolean()) {
                    *message = message.to_string().into();
                }
                merge(&mut self.release["i18n"][language], document, &mut Vec::new())?;
            }
            _ => return Err(Cause::Shape { at: String::new(), message: "expected a map".into() }),
        }
        Ok(())
    }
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
