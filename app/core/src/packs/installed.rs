//! The packs that the user has installed: a folder for each version.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use sheaf_engine::schema::Spelling;
use sheaf_engine::{Error, Id};
use sheaf_files::data;
use sheaf_files::pack_folder::{self, PackSource};

use super::{Pack, release};
use crate::store::{Cause, FileProblem, Force, Home, Notation, library, write};

const NOTE: &str = "installed.json";

/// What is known of one without reading its release.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Installed {
    pub id: Id,
    pub version: String,
    /// Where the pack was installed from.
    pub origin: String,
    #[serde(skip)]
    pub folder: PathBuf,
}

fn packs_of(home: &Home) -> PathBuf {
    home.data.join("packs")
}

impl Installed {
    pub fn all(home: &Home) -> Vec<Self> {
        let read = |folder: PathBuf| {
            Some(Self { folder: folder.clone(), ..Error::read(&data::read(&folder.join(NOTE)).ok()?.0).ok()? })
        };
        pack_folder::children(&packs_of(home)).unwrap_or_default().into_iter().filter_map(read).collect()
    }

    /// An earlier copy of the same version goes to the bin.
    pub fn add(home: &Home, pack: &Pack, source: &PackSource, origin: &Path) -> Result<(), FileProblem> {
        let id = pack.id().clone();
        let version = pack.version().to_string();
        // They name a folder.
        if !Spelling::Pack.fits(&id) || !Spelling::Version.fits(&version) {
            return Err(Cause::Shape {
                at: "/manifest".into(),
                message: "expected an ID like my-game and a version like 0.1.0".into(),
            }
            .in_file(origin));
        }
        // It gets its name only once it is whole.
        let folder = packs_of(home).join(format!("pack-{id}-{version}"));
        let unfinished = packs_of(home).join(".installing");
        std::fs::remove_dir_all(&unfinished).ok();
        release::write(source, &unfinished.join("release.json"), &Force::On)?;
        let installed = Self { id, version, origin: origin.display().to_string(), folder };
        write::write(&unfinished.join(NOTE), &serde_json::json!(installed), Notation::Json)?;
        if installed.folder.exists() {
            installed.remove(home)?;
        }
        write::rename(&unfinished, &installed.folder).map_err(|error| Cause::Write(error).in_file(&installed.folder))
    }

    /// Moves it to the bin, and gives its folder there.
    pub fn remove(&self, home: &Home) -> Result<PathBuf, FileProblem> {
        library::move_into(&home.data.join("bin/packs"), &self.folder)
    }
}
