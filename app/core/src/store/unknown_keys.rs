//! Keys of a character file that Sheaf keeps without reading them. Most are misspelt.

use sheaf_engine::JsonObject;
use sheaf_engine::model::{ChoiceTree, SavedGrants};
use sheaf_engine::schema::segment;

use super::{CharacterFile, own_data};

type Known = &'static [&'static str];

const CHARACTER: Known = &[
    "$schema",
    "specVersion",
    "id",
    "packs",
    "creating",
    "homebrew",
    "values",
    "features",
    "inventory",
    "applied",
    "followUps",
    "choices",
    "links",
    "extensions",
];
const PIN: Known = &["id", "version"];
const ENTRY: Known = &["id", "item", "templates", "equipped", "quantity", "state", "fields", "choices", "grants"];
const APPLIED: Known = &["id", "source", "aura", "appliedBy", "active", "state"];
const FOLLOW_UP: Known = &["id", "followUp", "source", "to", "character", "params", "cause"];
const PICK: Known = &["option", "entry", "choices", "state", "grants"];
const GRANT: Known = &["state"];

pub struct UnknownKey {
    /// A JSON Pointer to the key.
    pub at: String,
    pub key: String,
    /// The keys that may stand there.
    pub known: Known,
}

#[derive(Default)]
struct Found(Vec<UnknownKey>);

impl Found {
    /// Nearly every part has no unknown key, so its place is only put into words when it has one.
    fn among(&mut self, unknown: &JsonObject, known: Known, at: &dyn Fn() -> String) {
        for key in unknown.keys().filter(|key| !known.contains(&key.as_str())) {
            self.0.push(UnknownKey { at: at() + &segment(key), key: key.clone(), known });
        }
    }

    fn in_grants(&mut self, grants: &SavedGrants, at: &dyn Fn() -> String) {
        for (item, grant) in grants {
            self.among(&grant.unknown, GRANT, &|| format!("{}/grants{}", at(), segment(item)));
        }
    }

    fn in_choices(&mut self, choices: &ChoiceTree, at: &dyn Fn() -> String) {
        for (choice, picks) in choices {
            for (position, pick) in picks.iter().enumerate() {
                let at = || format!("{}/choices{}/{position}", at(), segment(choice));
                self.among(&pick.unknown, PICK, &at);
                self.in_grants(&pick.grants, &at);
                self.in_choices(&pick.choices, &at);
            }
        }
    }
}

pub fn unknown_keys(file: &CharacterFile) -> Vec<UnknownKey> {
    let character = &file.character;
    let mut found = Found::default();
    found.among(&character.unknown, CHARACTER, &String::new);
    for (position, pin) in character.packs.iter().enumerate() {
        found.among(&pin.unknown, PIN, &|| format!("/packs/{position}"));
    }
    for (list, entries) in [("features", &character.features), ("inventory", &character.inventory)] {
        for (position, entry) in entries.iter().enumerate() {
            let at = || format!("/{list}/{position}");
            found.among(&entry.unknown, ENTRY, &at);
            found.in_grants(&entry.grants, &at);
            found.in_choices(&entry.choices, &at);
        }
    }
    for (position, applied) in character.applied.iter().enumerate() {
        found.among(&applied.unknown, APPLIED, &|| format!("/applied/{position}"));
    }
    for (position, follow_up) in character.follow_ups.iter().enumerate() {
        found.among(&follow_up.unknown, FOLLOW_UP, &|| format!("/followUps/{position}"));
    }
    found.in_choices(&character.choices, &String::new);
    // A later Sheaf may write keys of its own there, so only those that differ in case are taken for mistakes.
    for key in file.own.unusual_keys() {
        if own_data::KEYS.iter().any(|known| known != key && known.eq_ignore_ascii_case(key)) {
            let at = format!("/extensions/{}/{key}", own_data::NAMESPACE);
            found.0.push(UnknownKey { at, key: key.clone(), known: &own_data::KEYS });
        }
    }
    found.0
}
