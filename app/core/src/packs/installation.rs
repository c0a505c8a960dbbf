//! The slow part of installing: fetching, reading, checking and writing. Nothing counts as installed until it is over.

use std::fmt;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use semver::Version;
use sheaf_engine::Json;
use sheaf_engine::export::{Integrity, release_integrity};
use sheaf_engine::model::PackPin;

use super::download::{DownloadFault, Downloader, Link};
use super::{Game, GameProblem, Installed, Pack, PackRegistry, Package, Parcel, Staged, TextPackage, Translation};
use crate::store::{FileProblem, Home};
use crate::text::{pack_name, tr};

#[derive(Debug, Clone, PartialEq)]
pub enum Source {
    File(PathBuf),
    Link(Link),
    /// A release in an export, with what Sheaf has written there beside it.
    Embedded {
        export: PathBuf,
        release: Arc<Json>,
        beside: Json,
    },
}

/// What to install, and what it must turn out to be.
#[derive(Debug, Clone, PartialEq)]
pub struct Order {
    pub source: Source,
    pub integrity: Option<Integrity>,
    pub pin: Option<PackPin>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Downloading { received: u64, total: Option<u64> },
    Checking,
}

impl fmt::Display for Progress {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match *self {
            Self::Downloading { received, total: Some(total) } => {
                tr!("install-downloading-of", received = received >> 10, total = total.div_ceil(1024))
            }
            Self::Downloading { received, total: None } => tr!("install-downloading", received = received >> 10),
            Self::Checking => tr!("install-checking"),
        })
    }
}

#[derive(Debug)]
pub enum InstallFault {
    File(FileProblem),
    Download(String, DownloadFault),
    /// What came from this place has another integrity than was expected.
    WrongIntegrity(String),
    /// What came from this place isn't the pack that was expected.
    WrongPack(String, Box<PackPin>),
    /// The translations from this place have no release to hold against an integrity.
    NoIntegrity(String),
    NoLanguages(String),
    /// The pack with this name doesn't load.
    DoesNotLoad(String, GameProblem),
}

impl From<FileProblem> for InstallFault {
    fn from(problem: FileProblem) -> Self {
        Self::File(problem)
    }
}

/// Something that has passed every check, and that only has to be given its place.
pub struct Prepared {
    pub name: String,
    /// It is none for translations.
    pub pack: Option<Pack>,
    /// Whether it would take the place of another release with its ID and version, or of newer translations.
    pub replaces: bool,
    pub staged: Staged,
}

impl Source {
    /// As it is shown and stored.
    pub fn origin(&self) -> String {
        match self {
            Self::File(path) | Self::Embedded { export: path, .. } => path.display().to_string(),
            Self::Link(link) => link.to_string(),
        }
    }
}

impl Order {
    pub fn of(source: Source) -> Self {
        Self { source, integrity: None, pin: None }
    }

    /// `goes_on` is told how far it is, and stops a download by answering no.
    pub fn prepare(
        &self,
        home: &Home,
        registry: &PackRegistry,
        downloader: &Downloader,
        mut goes_on: impl FnMut(Progress) -> bool,
    ) -> Result<Prepared, InstallFault> {
        let origin = self.source.origin();
        let parcel = match &self.source {
            Source::File(path) => Parcel::read(path)?,
            Source::Link(link) => {
                let fetched =
                    downloader.fetch(link, |received, total| goes_on(Progress::Downloading { received, total }));
                let bytes = fetched.map_err(|fault| InstallFault::Download(origin.clone(), fault))?;
                if !goes_on(Progress::Checking) {
                    return Err(InstallFault::Download(origin, DownloadFault::Cancelled));
                }
                Parcel::of_bytes(&bytes).map_err(|cause| cause.in_file(origin.as_ref()))?
            }
            Source::Embedded { export, release, beside } => {
                Parcel::Pack(Package::embedded(Json::clone(release), beside).map_err(|cause| cause.in_file(export))?)
            }
        };
        match parcel {
            Parcel::Pack(package) => self.prepare_pack(&package, origin, home, registry),
            Parcel::Translations(package) => self.prepare_translations(&package, origin, home),
        }
    }

    fn expected_integrities(&self) -> impl Iterator<Item = &Integrity> {
        let of_link = match &self.source {
            Source::Link(link) => link.integrity.as_ref(),
            Source::File(_) | Source::Embedded { .. } => None,
        };
        self.integrity.iter().chain(of_link)
    }

    fn prepare_pack(
        &self,
        package: &Package,
        origin: String,
        home: &Home,
        registry: &PackRegistry,
    ) -> Result<Prepared, InstallFault> {
        let pack = Rc::new(package.pack(origin.as_ref())?);
        if let Some(pin) = self.pin.as_ref().filter(|pin| **pin != pack.release.manifest().pin()) {
            return Err(InstallFault::WrongPack(origin, Box::new(pin.clone())));
        }
        let integrity = release_integrity(&package.source.release);
        if self.expected_integrities().any(|expected| *expected != integrity) {
            return Err(InstallFault::WrongIntegrity(origin));
        }
        let name = format!("{} {}", pack_name(&pack.release), pack.version());
        if let Err(problem) = Game::load(&registry.behind(pack.clone()).with_dependencies(std::slice::from_ref(&pack)))
        {
            return Err(InstallFault::DoesNotLoad(name, problem));
        }
        let earlier = registry.find(pack.id(), pack.version()).filter(|own| own.version() == pack.version());
        let replaces = earlier.is_some_and(|own| !is_installed_already(&own, package, &integrity));
        let staged = Installed::stage(home, &pack, package, integrity, &origin)?;
        Ok(Prepared { name, pack: Some(Rc::unwrap_or_clone(pack)), replaces, staged })
    }

    fn prepare_translations(
        &self,
        package: &TextPackage,
        origin: String,
        home: &Home,
    ) -> Result<Prepared, InstallFault> {
        if let Some(pin) = &self.pin {
            return Err(InstallFault::WrongPack(origin, Box::new(pin.clone())));
        }
        if self.expected_integrities().next().is_some() {
            return Err(InstallFault::NoIntegrity(origin));
        }
        if package.text.is_empty() {
            return Err(InstallFault::NoLanguages(origin));
        }
        let (translation, staged) = Translation::stage(home, package, &origin)?;
        let version = |translation: &Translation| Version::parse(&translation.version).ok();
        let replaces = Translation::all(home)
            .iter()
            .any(|own| own.pack == translation.pack && version(own) > version(&translation));
        let name = tr!("translation-named", pack = package.pack.as_str(), version = &package.version);
        Ok(Prepared { name, pack: None, replaces, staged })
    }
}

/// Whether a pack at hand is the same release, and has nothing beside it that the new package would change.
fn is_installed_already(own: &Pack, package: &Package, integrity: &Integrity) -> bool {
    Package::integrity_of(own).is_ok_and(|own| own == *integrity)
        && Package::of(own).is_ok_and(|own| own.beside().is_none_or(|beside| Some(beside) == package.beside()))
}
