//! `sheaf call`: the engine over JSON lines.

use std::path::Path;

use sheaf_core::dice::RandomDice;
use sheaf_core::packs::{GameProblem, Migration, Pack, PackRegistry, Package, carried_add_ons};
use sheaf_core::store::FileProblem;
use sheaf_core::text::file_problem;
use sheaf_engine::call::{Host, Server};
use sheaf_engine::dice::DiceSource;
use sheaf_engine::model::{Character, PackPin, PackRelease};
use sheaf_engine::{Error, ErrorCode, Json, Ruleset, load_ruleset};

use super::{Failure, Streams};

pub(super) fn serve(registry: &PackRegistry, streams: &mut Streams) -> Result<(), Failure> {
    let mut server = Server::new(PacksAtHand(registry));
    let mut line = Vec::new();
    while streams.input.read_until(b'\n', &mut line)? > 0 {
        let request = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
        if !request.is_empty() {
            writeln!(streams.output, "{}", server.answer_text(request))?;
            streams.output.flush()?;
        }
        line.clear();
    }
    Ok(())
}

fn unreadable(name: &str, problem: &FileProblem) -> Error {
    Error::new(ErrorCode::UnknownReference).with("id", name).with("message", file_problem(problem))
}

struct PacksAtHand<'a>(&'a PackRegistry);

impl Host for PacksAtHand<'_> {
    fn release(&self, name: &str) -> Result<PackRelease, Error> {
        if let Some(pack) = self.0.find(name, "*") {
            return Ok(pack.release.clone());
        }
        Pack::read(Path::new(name)).map(|pack| pack.release).map_err(|problem| unreadable(name, &problem))
    }

    fn published(&self, name: &str) -> Result<Json, Error> {
        let package = match self.0.find(name, "*") {
            Some(pack) => Package::of(&pack),
            None => Package::read(Path::new(name)),
        };
        package.map(|package| package.source.release).map_err(|problem| unreadable(name, &problem))
    }

    fn published_for(&self, pin: &PackPin) -> Option<Json> {
        let pack = self.0.find(&pin.id, &pin.version).filter(|pack| pack.version() == pin.version)?;
        Some(Package::of(&pack).ok()?.source.release)
    }

    fn ruleset(&self, pins: &[PackPin]) -> Result<Ruleset, Vec<Error>> {
        match self.0.game(pins) {
            Ok(game) => Ok(game.ruleset.clone()),
            Err(GameProblem::Missing(pack)) => {
                Err(vec![Error::new(ErrorCode::UnknownReference).with("id", pack).at("/character/packs")])
            }
            Err(GameProblem::Broken(errors)) => Err(errors.into_iter().map(|(_, error)| error).collect()),
        }
    }

    fn load(&self, releases: Vec<PackRelease>) -> Result<Ruleset, Vec<Error>> {
        let carried = carried_add_ons(&releases.iter().collect::<Vec<_>>());
        load_ruleset(carried.iter().zip(&releases).map(|(carried, written)| carried.as_ref().unwrap_or(written)))
    }

    /// A request that names the earlier version itself gets its character as it is written.
    fn carried(&self, character: &Character, ruleset: &Ruleset) -> Option<Character> {
        let is_loaded =
            |pin: &PackPin| ruleset.packs.get(&pin.id).is_some_and(|own| own.manifest.version == pin.version);
        if !self.0.current_pins(&character.packs).iter().all(is_loaded) {
            return None;
        }
        Migration::to(ruleset, &character.packs, self.0)?.character(character)
    }

    fn dice(&self, seed: Option<u64>) -> Box<dyn DiceSource> {
        Box::new(seed.map_or_else(RandomDice::unpredictable, RandomDice::seeded))
    }
}
