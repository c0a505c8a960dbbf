use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::json;
use sheaf_engine::{Error, Id, Json, JsonObject};

use super::{Portrait, Progress, Table};

/// Sheaf's namespace in a character's `extensions`.
pub const NAMESPACE: &str = "app.sheaf";
const VERSION: u32 = 1;

/// What Sheaf keeps in a character file beyond the format.
///
/// It stays JSON and is read key by key, so whatever a later version wrote is written back.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct OwnData {
    keys: JsonObject,
    /// Names that the file has as numbers. `keys` has them as text, and they are written back as they were.
    numeric_names: JsonObject,
    /// Apart from the rest, so that undo steps share it.
    pub portrait: Option<Portrait>,
    /// By the `picture` that a card names.
    pub pictures: Vec<(String, Portrait)>,
    /// Only a table's file has one.
    pub table: Option<Arc<Table>>,
}

/// The keys that Sheaf reads.
pub(super) const KEYS: [&str; 14] = [
    "version",
    "name",
    "notes",
    "folder",
    "portrait",
    "competing",
    "editions",
    "cards",
    "fromNotes",
    "pictures",
    "health",
    "template",
    "table",
    "wizard",
];

/// A block of a Markdown note, as it was when its card was last brought in.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct NoteBlock {
    /// The note's file name.
    pub note: String,
    pub card: String,
}

/// What stands where text belongs, as text. A list or a mapping reads well as YAML, which is Markdown too.
fn as_text(value: &Json) -> String {
    match value {
        Json::Null => String::new(),
        Json::String(text) => text.clone(),
        Json::Array(lines) if lines.iter().all(Json::is_string) => {
            lines.iter().map(|line| format!("- {}", as_text(line))).collect::<Vec<_>>().join("\n")
        }
        _ => super::to_text(value, super::Notation::Yaml).trim_end().into(),
    }
}

/// Whether Sheaf shows all of a key's value, so that the player knows what an edit replaces.
fn is_understood(key: &str, value: &Json) -> bool {
    match key {
        _ if value.is_null() => true,
        "notes" | "cards" => true,
        "template" => value.is_boolean(),
        "competing" => Vec::<String>::deserialize(value).is_ok(),
        "fromNotes" => Vec::<NoteBlock>::deserialize(value).is_ok(),
        "wizard" => Progress::deserialize(value).is_ok(),
        "name" | "folder" | "health" => value.is_string(),
        _ => false,
    }
}

/// Sets a key. A value that Sheaf couldn't read moves to another key instead of being lost.
fn replace(keys: &mut JsonObject, key: &str, value: Json) {
    if let Some(old) = keys.insert(key.into(), value).filter(|old| !is_understood(key, old)) {
        keys.insert(format!("{key}.unreadable"), old);
    }
}

impl OwnData {
    pub(super) fn read(mut keys: JsonObject) -> Result<Self, Error> {
        let is_newer = keys.get("version").and_then(Json::as_u64).is_some_and(|version| version > VERSION.into());
        // YAML reads a name such as 47 as a number.
        let mut numeric_names = JsonObject::new();
        for key in ["name", "folder"] {
            if let Some(value) = keys.get_mut(key).filter(|value| value.is_number()) {
                numeric_names.insert(key.into(), value.clone());
                *value = as_text(value).into();
            }
        }
        let table = match keys.get("table").map(Error::read::<Table>) {
            Some(Ok(mut table)) => {
                keys.shift_remove("table");
                table.tell_members_apart();
                Some(Arc::new(table))
            }
            Some(Err(error)) if !is_newer => return Err(error.under("/extensions/app.sheaf/table")),
            _ => None,
        };
        let portrait = keys.get("portrait").and_then(Json::as_str).map(Portrait::from_url);
        if portrait.is_some() {
            keys.shift_remove("portrait");
        }
        let picture = |(name, url): (&String, &Json)| Some((name.clone(), Portrait::from_url(url.as_str()?)));
        let pictures: Option<Vec<_>> =
            keys.get("pictures").and_then(|all| all.as_object()?.iter().map(picture).collect());
        if pictures.is_some() {
            keys.shift_remove("pictures");
        }
        Ok(Self { keys, numeric_names, portrait, pictures: pictures.unwrap_or_default(), table })
    }

    /// `None` while there is nothing to keep.
    pub(super) fn to_json(&self) -> Option<Json> {
        let mut keys = JsonObject::from_iter([("version".into(), json!(VERSION))]);
        keys.extend(self.keys.clone());
        for (key, number) in self.numeric_names.iter().filter(|(key, number)| self.text(key) == as_text(number)) {
            keys.insert(key.clone(), number.clone());
        }
        if let Some(portrait) = &self.portrait {
            replace(&mut keys, "portrait", portrait.url().into());
        }
        if !self.pictures.is_empty() {
            let pictures = self.pictures.iter().map(|(name, picture)| (name.clone(), picture.url().into()));
            replace(&mut keys, "pictures", pictures.collect::<JsonObject>().into());
        }
        if let Some(table) = &self.table {
            replace(&mut keys, "table", json!(table));
        }
        (*self != Self::default()).then_some(keys.into())
    }

    fn text(&self, key: &str) -> &str {
        self.keys.get(key).and_then(Json::as_str).unwrap_or_default()
    }

    fn set(&mut self, key: &str, value: Json, empty: bool) {
        if !empty {
            replace(&mut self.keys, key, value);
        } else if self.keys.get(key).is_some_and(|old| is_understood(key, old)) {
            self.keys.shift_remove(key);
        }
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = &String> {
        self.keys.keys()
    }

    pub fn name(&self) -> &str {
        self.text("name")
    }

    pub fn set_name(&mut self, name: &str) {
        self.set("name", name.into(), name.is_empty());
    }

    /// The library's folder that it is filed in. Empty for none.
    pub fn folder(&self) -> &str {
        self.text("folder")
    }

    pub fn set_folder(&mut self, folder: &str) {
        if folder != self.folder() {
            self.set("folder", folder.into(), folder.is_empty());
        }
    }

    /// Whether tables offer copies of it as NPCs.
    pub fn is_template(&self) -> bool {
        self.keys.get("template") == Some(&Json::Bool(true))
    }

    pub fn set_template(&mut self, is_template: bool) {
        self.set("template", true.into(), !is_template);
    }

    /// Markdown.
    pub fn notes(&self) -> String {
        self.keys.get("notes").map(as_text).unwrap_or_default()
    }

    pub fn set_notes(&mut self, notes: &str) {
        if notes != self.notes() {
            self.set("notes", notes.into(), notes.is_empty());
        }
    }

    /// Each card's YAML. One that a script has written as data is read as well.
    pub fn cards(&self) -> Vec<String> {
        let text =
            |card: &Json| card.as_str().map_or_else(|| super::to_text(card, super::Notation::Yaml), String::from);
        match self.keys.get("cards") {
            Some(Json::Array(cards)) => cards.iter().map(text).collect(),
            other => other.filter(|lone| !lone.is_null()).map(text).into_iter().collect(),
        }
    }

    pub fn set_cards(&mut self, cards: &[String]) {
        if cards != self.cards() {
            self.set("cards", json!(cards), cards.is_empty());
        }
    }

    pub fn note_blocks(&self) -> Vec<NoteBlock> {
        self.keys.get("fromNotes").and_then(|blocks| Vec::deserialize(blocks).ok()).unwrap_or_default()
    }

    pub fn set_note_blocks(&mut self, blocks: &[NoteBlock]) {
        self.set("fromNotes", json!(blocks), blocks.is_empty());
    }

    /// The field that the player has named as the character's health.
    pub fn pool(&self) -> Option<Id> {
        self.keys.get("health").and_then(Json::as_str).map(Id::from)
    }

    pub fn set_pool(&mut self, field: &Id) {
        self.set("health", json!(field), false);
    }

    /// The player's picks among competing options, by option ID.
    pub fn competing(&self) -> Vec<Id> {
        self.keys
            .get("competing")
            .and_then(Json::as_array)
            .into_iter()
            .flatten()
            .filter_map(Json::as_str)
            .map(Id::from)
            .collect()
    }

    pub fn set_competing(&mut self, picks: &[Id]) {
        self.set("competing", json!(picks), picks.is_empty());
    }

    /// The wizard that is under way, if there is one that this version can take up.
    pub fn progress(&self) -> Option<Progress> {
        serde_json::from_value(self.keys.get("wizard")?.clone()).ok()
    }

    pub fn set_progress(&mut self, progress: Option<&Progress>) {
        if progress != self.progress().as_ref() {
            self.set("wizard", json!(progress), progress.is_none());
        }
    }

    /// Records which of Sheaf's editions of a pack the character was first edited with.
    pub fn note_edition(&mut self, pack: &str, edition: u32) {
        if let Json::Object(editions) = self.keys.entry("editions").or_insert_with(|| json!({})) {
            editions.entry(pack).or_insert(edition.into());
        }
    }
}
