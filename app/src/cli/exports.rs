//! `sheaf export`, and exports as the input of other commands.

use std::path::{Path, PathBuf};

use sheaf_core::document::links::{Finder, link_all};
use sheaf_core::document::{DocId, Document, Documents};
use sheaf_core::features::exchange::{NeededPack, Outgoing, PacksGo, Standing, write_export};
use sheaf_core::import::{self, ExportFile};
use sheaf_core::packs::installation::Source;
use sheaf_core::packs::{Origin, PackRegistry, Package};
use sheaf_core::store::{FileProblem, Force, Home, Library, Notation};
use sheaf_core::text::{list, tr};
use sheaf_engine::Json;
use sheaf_engine::export::ListedPack;
use sheaf_files::data;

use super::{Failure, Streams, printable};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_name = "FILE", required = true, help = tr!("cli-export-files"))]
    files: Vec<PathBuf>,
    #[arg(short, long, value_name = "FILE", help = tr!("cli-export-output"))]
    output: Option<PathBuf>,
    #[arg(long, help = tr!("cli-export-embed"))]
    embed: bool,
}

pub(super) fn export(
    registry: &PackRegistry,
    arguments: &Arguments,
    force: &Force,
    streams: &mut Streams,
) -> Result<(), Failure> {
    let target = arguments.output.as_deref().map(|path| Ok::<_, Failure>((path, notation_of(path)?))).transpose()?;
    let mut documents = Documents::default();
    let mut chosen = Vec::new();
    for file in &arguments.files {
        if import::is_export(file) {
            return Err(Failure::Refused(vec![tr!("cli-export-of-export", file = file.display().to_string())]));
        }
        chosen.push(super::open(&mut documents, registry, std::slice::from_ref(file), streams)?);
    }
    for id in &chosen {
        super::warn_of(documents.require(*id)?, streams)?;
    }
    let packs = if arguments.embed { PacksGo::Inside } else { PacksGo::ByName };
    let outgoing = Outgoing::of(&documents, &chosen, packs, registry)?;
    match target {
        Some((path, notation)) => write(&outgoing.json, path, notation, force, streams)?,
        None => writeln!(streams.output, "{:#}", outgoing.json)?,
    }
    for remark in &outgoing.remarks {
        streams.warn(remark)?;
    }
    Ok(())
}

fn notation_of(path: &Path) -> Result<Notation, Failure> {
    Notation::of(path).ok_or_else(|| Failure::Usage(tr!("cli-export-extension", file = path.display().to_string())))
}

fn write(export: &Json, path: &Path, notation: Notation, force: &Force, streams: &mut Streams) -> Result<(), Failure> {
    let kept = write_export(export, path, notation, force, &Library::as_set(&Home::of_user()))?;
    Ok(super::tell_of_kept(path, kept, streams)?)
}

/// Writes an export again as JSON or YAML, with all that is in it.
pub(super) fn convert(input: &Path, output: &Path, force: &Force, streams: &mut Streams) -> Result<(), Failure> {
    ExportFile::read(input)?;
    write(&data::read(input)?.0, output, notation_of(output)?, force, streams)
}

/// The packs to play an export's characters with. Those that it embeds serve for this run, and aren't installed.
pub(super) struct Supplied {
    pub registry: PackRegistry,
    /// What is done about each pack, where that isn't plain.
    pub remarks: Vec<String>,
    /// Why a pack's characters can't be played as they were written.
    pub faults: Vec<String>,
}

impl Supplied {
    pub fn for_export(export: &ExportFile, at_hand: &PackRegistry) -> Result<Self, FileProblem> {
        let mut supplied = Self { registry: at_hand.clone(), remarks: Vec::new(), faults: Vec::new() };
        for (listed, needed) in export.packs.iter().zip(NeededPack::all_of(export, at_hand)) {
            supplied.supply(export, listed, &needed)?;
        }
        Ok(supplied)
    }

    fn supply(&mut self, export: &ExportFile, listed: &ListedPack, needed: &NeededPack) -> Result<(), FileProblem> {
        let name = &needed.name;
        let own = self.registry.find(&needed.pin.id, &needed.pin.version);
        let is_given = own.is_some_and(|own| matches!(own.origin, Origin::Given(_)));
        match (needed.standing, &needed.offer) {
            (Standing::Same, _) => {}
            (Standing::Differs, _) if is_given => self.remarks.push(tr!("cli-pack-given", name = name)),
            (_, Some(Source::Embedded { beside, .. })) => match listed.intact_release() {
                Some(release) => {
                    let package =
                        Package::embedded(release.clone(), beside).map_err(|cause| cause.in_file(&export.path))?;
                    self.registry = self.registry.behind(package.pack(&export.path)?.into());
                    self.remarks.push(tr!("cli-pack-embedded", name = name));
                }
                None => self.faults.push(tr!("cli-pack-altered", name = name)),
            },
            (Standing::OwnEdition, _) => self.remarks.push(tr!("cli-pack-own-edition", name = name)),
            (Standing::Differs, _) => self.faults.push(tr!("cli-pack-differs", name = name)),
            (Standing::Missing, Some(source)) => {
                self.remarks.push(tr!("cli-pack-linked", name = name, link = source.origin()));
            }
            (Standing::Missing, None) => self.remarks.push(tr!("cli-pack-missing", name = name)),
        }
        Ok(())
    }
}

/// The packs for whatever is in a file. For an export, this reports what is done about each.
pub(super) fn packs_for(registry: &PackRegistry, path: &Path, streams: &mut Streams) -> Result<PackRegistry, Failure> {
    if !import::is_export(path) {
        return Ok(registry.clone());
    }
    let supplied = Supplied::for_export(&ExportFile::read(path)?, registry)?;
    for remark in &supplied.remarks {
        writeln!(streams.messages, "{}", printable(remark))?;
    }
    if supplied.faults.is_empty() { Ok(supplied.registry) } else { Err(Failure::Refused(supplied.faults)) }
}

/// An export's characters link only to each other.
struct NowhereElse;

impl Finder for NowhereElse {
    fn in_library(&self, _: &str) -> Option<PathBuf> {
        None
    }

    fn near(&mut self, _: &Path, _: &str) -> Option<PathBuf> {
        None
    }
}

pub(super) fn open(documents: &mut Documents, export: &ExportFile, registry: &PackRegistry) -> Vec<DocId> {
    let mut all = Vec::new();
    for file in &export.characters {
        all.push(documents.add(Document::of_file(&ExportFile::file_name_of(file), file.clone(), registry)));
    }
    link_all(documents, registry, &mut NowhereElse);
    all
}

/// Opens every character of an export and names them, or else the one character of any other file.
pub(super) fn open_all(
    documents: &mut Documents,
    registry: &PackRegistry,
    paths: &[PathBuf],
    streams: &mut Streams,
) -> Result<Vec<DocId>, Failure> {
    match paths {
        [only] if import::is_export(only) => {
            let all = open(documents, &ExportFile::read(only)?, registry);
            let names = list(all.iter().filter_map(|id| documents.get(*id)).map(Document::name));
            let report = tr!("cli-export-read", file = only.display().to_string(), names = names);
            writeln!(streams.messages, "{}", printable(&report))?;
            Ok(all)
        }
        _ => Ok(vec![super::open(documents, registry, paths, streams)?]),
    }
}
