//! Calls the engine with packs that are read from their folders.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use sheaf_engine::call::{Host, Server};
use sheaf_engine::dice::{DiceSource, Die};
use sheaf_engine::model::{Character, PackPin, PackRelease};
use sheaf_engine::upgrade::Carrier;
use sheaf_engine::{Error, ErrorCode, Id, Json, Map, Ruleset, load_ruleset};
use sheaf_files::{data, pack_folder};

use crate::{entries, project, read};

/// The project's own packs by ID, each read once for all tests.
static BUILT_IN: Mutex<BTreeMap<String, PackRelease>> = Mutex::new(BTreeMap::new());

/// The rules of the packs that characters have pinned, each loaded once for all tests.
static PINNED: Mutex<BTreeMap<Vec<Id>, Ruleset>> = Mutex::new(BTreeMap::new());

pub fn call(request: &Json) -> Json {
    Server::new(Folders).answer(request)
}

/// Reads a source folder or a release file.
pub fn read_release(path: &Path) -> Result<PackRelease, Error> {
    PackRelease::from_json(&read_published(path)?)
}

fn read_published(path: &Path) -> Result<Json, Error> {
    let json = if path.is_dir() {
        pack_folder::read(path).map(|source| source.release)
    } else {
        data::read(path).map(|(json, _)| json)
    };
    json.map_err(|problem| Error::new(ErrorCode::UnknownReference).with("message", format!("{problem:?}")))
}

/// A pack's path below `packs/` spells its ID.
fn built_in_folder(id: &str) -> Option<PathBuf> {
    let mut folders = entries(&project("packs")).into_iter().flat_map(|game| entries(&game));
    let name = |path: Option<&Path>| path.and_then(Path::file_name).unwrap_or_default().display().to_string();
    folders.find(|folder| format!("{}-{}", name(folder.parent()), name(Some(folder))) == id)
}

/// By content type, the item fields that name what an item granted in these packs' earlier editions.
fn former_grants(pins: &[PackPin]) -> Map<Vec<Id>> {
    let mut all = Map::default();
    for pin in pins {
        let file = built_in_folder(&pin.id).unwrap().join("former.yaml");
        if file.exists() {
            let grants: Option<Map<Vec<Id>>> = Error::read(&read(&file)["grants"]).unwrap();
            all.extend(grants.into_iter().flatten().map(|(of, fields)| (Id::qualify(&pin.id, &of), fields)));
        }
    }
    all
}

pub(crate) struct Folders;

impl Host for Folders {
    fn release(&self, name: &str) -> Result<PackRelease, Error> {
        let Some(folder) = built_in_folder(name) else { return read_release(Path::new(name)) };
        let mut known = BUILT_IN.lock().unwrap();
        if !known.contains_key(name) {
            known.insert(name.into(), read_release(&folder)?);
        }
        Ok(known[name].clone())
    }

    fn published(&self, name: &str) -> Result<Json, Error> {
        read_published(&built_in_folder(name).unwrap_or_else(|| name.into()))
    }

    fn published_for(&self, pin: &PackPin) -> Option<Json> {
        self.published(&pin.id).ok().filter(|release| release["manifest"]["version"] == pin.version)
    }

    fn ruleset(&self, pins: &[PackPin]) -> Result<Ruleset, Vec<Error>> {
        let ids: Vec<Id> = pins.iter().map(|pin| pin.id.clone()).collect();
        let mut known = PINNED.lock().unwrap();
        if !known.contains_key(&ids) {
            let releases: Result<Vec<_>, _> = ids.iter().map(|id| self.release(id)).collect();
            known.insert(ids.clone(), load_ruleset(&releases.map_err(|error| vec![error])?)?);
        }
        Ok(known[&ids].clone())
    }

    /// A character of an earlier edition of one of the project's packs is played under the present one.
    fn carried(&self, character: &Character, ruleset: &Ruleset) -> Option<Character> {
        let is_outdated = |pin: &&PackPin| {
            ruleset.packs.get(&pin.id).is_some_and(|pack| pack.manifest.version != pin.version)
                && built_in_folder(&pin.id).is_some()
        };
        let outdated: Vec<PackPin> = character.packs.iter().filter(is_outdated).cloned().collect();
        if outdated.is_empty() {
            return None;
        }
        Carrier::new(&outdated, ruleset).ok()?.character(character, &former_grants(&outdated)).ok()
    }

    fn dice(&self, seed: Option<u64>) -> Box<dyn DiceSource> {
        Box::new(TestDice(seed.unwrap_or_else(|| RandomState::new().hash_one(0))))
    }
}

/// A linear congruential generator, which is even enough for tests.
struct TestDice(u64);

impl DiceSource for TestDice {
    fn face(&mut self, die: Die) -> Option<i64> {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        let faces = die.faces();
        faces.start().checked_add_unsigned((self.0 >> 33) % (faces.end().abs_diff(*faces.start()) + 1))
    }
}
